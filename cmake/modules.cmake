# The WebAssembly modules that run without Emscripten's JavaScript.

# add_module(TARGET PATTERN USES TARGETS... LINK OPTIONS...)
function(add_module target pattern)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "USES;LINK")
    add_program(${target} "${pattern}" USES ${arg_USES})
    set_target_properties(${target} PROPERTIES SUFFIX .wasm)
    target_link_options(${target} PRIVATE
        --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 -sASSERTIONS=0 -sMALLOC=emmalloc ${arg_LINK})
endfunction()

# A game's synthesiser, which the AudioWorklet instantiates.
function(add_synth game)
    add_module(${game}-synth src/${game}/sound/worklet/cues.cpp USES ${game}_sound
               LINK -sSTACK_SIZE=128KB -sINITIAL_MEMORY=4MB)
    target_sources(${game}-synth PRIVATE src/engine/synth/worklet/exports.cpp)
endfunction()

add_synth(firelight)
add_synth(candles)
add_synth(afterglass)

# The later cues, linked to lie in the top 512 kB of the synthesiser's memory, where the page copies them.
add_module(firelight-cues src/firelight/sound/worklet/later_cues.cpp USES firelight_sound
           LINK -sGLOBAL_BASE=3670016 -sSTACK_SIZE=16KB -sINITIAL_MEMORY=4MB)

# The whole view, for what the first download cannot draw.
add_module(firelight-annex src/firelight/app/annex/exports.cpp USES firelight_view
           LINK -sSTACK_SIZE=1MB -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=32MB)
target_sources(firelight-annex PRIVATE src/firelight/app/parcel.cpp)

# GameNet's game, which its worker instantiates.
add_module(candles-gamenet src/candles/gamenet/worker/module/exports.cpp USES candles_gamenet_worker
           LINK -sSTACK_SIZE=1MB -sINITIAL_MEMORY=8MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=32MB)

# The clerk, for the Progress page.
add_module(clerk-module src/clerk/module/*.cpp USES clerk
           LINK -sSTACK_SIZE=1MB -sINITIAL_MEMORY=4MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=512MB)
set_target_properties(clerk-module PROPERTIES OUTPUT_NAME clerk)

# The referee, for the boards' server. No page fetches it.
add_module(referee-module src/referee/module/errands.cpp USES referee
           LINK -sSTACK_SIZE=1MB -sINITIAL_MEMORY=16MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=128MB)
target_sources(referee-module PRIVATE src/clerk/module/trays.cpp)
set_target_properties(referee-module PROPERTIES OUTPUT_NAME referee)

# G-CORE-1: tests/tools/link-map.test.ts finds the rules in the page's map, and none in the worker's.
foreach(target candles candles-gamenet)
    target_link_options(${target} PRIVATE "-Wl,-Map=${PROJECT_BINARY_DIR}/${target}.map")
endforeach()
