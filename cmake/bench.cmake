# The rules and the bots with nothing around them. Under Emscripten it links the page's own libraries, and
# runs in Node.

add_program(bench_ticks tools/bench/ticks.cpp USES firelight_bots)
add_program(bench_houses tools/bench/houses.cpp USES candles_rules_house)
add_program(bench_afterglass_saves tools/bench/afterglass_saves.cpp USES afterglass_records)
set_target_properties(bench_ticks bench_houses bench_afterglass_saves PROPERTIES EXCLUDE_FROM_ALL ON)
if(EMSCRIPTEN)
    set_target_properties(bench_ticks bench_houses bench_afterglass_saves PROPERTIES SUFFIX .cjs)
    foreach(bench bench_ticks bench_houses bench_afterglass_saves)
        target_link_options(${bench} PRIVATE -sENVIRONMENT=node -sMALLOC=emmalloc -sSTACK_SIZE=1MB)
    endforeach()
    target_link_options(bench_afterglass_saves PRIVATE -sALLOW_MEMORY_GROWTH)
    # The loop around the libraries is optimised as it is natively.
    target_compile_options(bench_ticks PRIVATE -O2)
endif()

add_program(bench_candles_rules tools/bench/candles_rules.cpp USES candles_rules)
target_include_directories(bench_candles_rules PRIVATE tests)
set_target_properties(bench_candles_rules PROPERTIES EXCLUDE_FROM_ALL ON)
if(EMSCRIPTEN)
    set_target_properties(bench_candles_rules PROPERTIES SUFFIX .cjs)
    target_link_options(bench_candles_rules PRIVATE -sENVIRONMENT=node -sMALLOC=emmalloc -sSTACK_SIZE=1MB)
endif()
