# The rules and the bots with nothing around them. Under Emscripten it links the page's own libraries, and
# runs in Node.

add_program(bench_ticks tools/bench/ticks.cpp USES firelight_bots)
set_target_properties(bench_ticks PROPERTIES EXCLUDE_FROM_ALL ON)
if(EMSCRIPTEN)
    set_target_properties(bench_ticks PROPERTIES SUFFIX .cjs)
    target_link_options(bench_ticks PRIVATE -sENVIRONMENT=node -sMALLOC=emmalloc -sSTACK_SIZE=1MB)
endif()
