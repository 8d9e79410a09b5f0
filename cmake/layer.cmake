# add_layer(FOLDER [FAST] [WITHOUT SUBFOLDER] USES TARGETS...)
#
# Makes a static library of every source under src/FOLDER; engine/pixels becomes engine_pixels.
# FAST marks code that runs for each pixel or sample: it is optimised for speed even where the rest
# is optimised for size.
function(add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FAST" "WITHOUT" "USES")
    string(REPLACE "/" "_" target "${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "src/${folder}/*.cpp")
    if(arg_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "^src/${folder}/${arg_WITHOUT}/")
    endif()

    if(sources)
        set(scope PUBLIC)
        add_library(${target} STATIC ${sources})
        target_compile_options(${target} PRIVATE ${FIRELIGHT_WARNINGS})
        if(arg_FAST AND CMAKE_BUILD_TYPE STREQUAL "MinSizeRel")
            target_compile_options(${target} PRIVATE -O2)
            use_precompiled(${target} fast)
        else()
            use_precompiled(${target} standard)
        endif()
    else()
        set(scope INTERFACE)
        add_library(${target} INTERFACE)
    endif()
    target_include_directories(${target} ${scope} "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(${target} ${scope} ${arg_USES})
endfunction()

# add_program(TARGET PATTERN USES TARGETS...)
#
# Makes an executable of the sources that match PATTERN, if there are any.
function(add_program target pattern)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES")
    file(GLOB sources CONFIGURE_DEPENDS "${pattern}")
    if(NOT sources)
        return()
    endif()
    add_executable(${target} ${sources})
    target_compile_options(${target} PRIVATE ${FIRELIGHT_WARNINGS})
    target_link_libraries(${target} PRIVATE ${arg_USES})
endfunction()
