# Each game's module for the page, such as firelight.js and firelight.wasm.

set(page_library "${PROJECT_SOURCE_DIR}/src/engine/platform/browser/page.js")

# add_page(GAME PRESENTER): PRESENTER is the target that draws it through GL.
function(add_page game presenter)
    add_program(${game} src/${game}/main.cpp USES ${game}_app ${presenter})
    if(NOT TARGET ${game})
        return()
    endif()
    set_target_properties(${game} PROPERTIES LINK_DEPENDS "${page_library}")
    target_link_options(${game} PRIVATE
        -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
        -sDYNAMIC_EXECUTION=0 # the site's content security policy forbids eval
        -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
        -sMALLOC=emmalloc -sSTACK_SIZE=1MB -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=64MB
        --js-library=${page_library} -sEXPORTED_RUNTIME_METHODS=HEAPU8,createContext
        -sINCOMING_MODULE_JS_API=canvas,instantiateWasm)
endfunction()

add_page(firelight engine_gl)
add_page(candles candles_view_gl)
add_page(afterglass afterglass_view_gl)

# add_own_calls(GAME LIBRARY): calls into the page that the other games do without.
function(add_own_calls game library)
    target_link_options(${game} PRIVATE "--js-library=${PROJECT_SOURCE_DIR}/${library}")
    set_property(TARGET ${game} APPEND PROPERTY LINK_DEPENDS "${PROJECT_SOURCE_DIR}/${library}")
endfunction()

# Candles' page also holds its end of GameNet's worker.
target_sources(candles PRIVATE src/candles/gamenet/worker/browser/page_dreamer.cpp)
# Over many games it peaks at about 23 MB, so it starts with enough.
target_link_options(candles PRIVATE -sINITIAL_MEMORY=32MB)
add_own_calls(candles src/candles/gamenet/worker/browser/page_dreamer.js)
add_own_calls(afterglass src/engine/platform/browser/page_device.js)

# The first loads are tight, so what the pages share is optimised as one at the link. So is what only Firelight's
# page holds, and all of Afterglass, which has no annex; its view trades a little size for speed.
if(CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
    set(whole rules bots records sound view view_gl screens app)
    list(TRANSFORM whole PREPEND afterglass_)
    list(APPEND whole firelight firelight_app firelight_screens firelight_records firelight_first_view)
    foreach(target sdl core engine_ui engine_platform engine_gl afterglass ${whole})
        target_compile_options(${target} PRIVATE -flto)
    endforeach()
    target_compile_options(afterglass_view PRIVATE -Os)
    # A second round of the optimiser finds another 0.5 kB.
    target_link_options(firelight PRIVATE -sBINARYEN_EXTRA_PASSES=-Oz)
endif()
