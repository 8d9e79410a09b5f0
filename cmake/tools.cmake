# Native command-line programs.

# All of the simulator but its main() is a library, which the tests in tests/tools use too.
file(GLOB_RECURSE sim_sources CONFIGURE_DEPENDS "tools/sim/*.cpp")
list(FILTER sim_sources EXCLUDE REGEX "/tools/sim/main\\.cpp$")
add_library(sim_tools STATIC ${sim_sources})
target_compile_options(sim_tools PRIVATE ${FIRELIGHT_WARNINGS})
target_include_directories(sim_tools PUBLIC tools/sim)
target_link_libraries(sim_tools PUBLIC firelight_records firelight_bots firelight_stress
                      candles_records candles_trials_exam candles_trials_drills lib::cli11 lib::onnxruntime
                      Threads::Threads)
set_property(SOURCE tools/sim/candles/model.cpp
             PROPERTY COMPILE_DEFINITIONS FIRELIGHT_MODELS="${PROJECT_SOURCE_DIR}/web/models")
set_property(SOURCE tools/sim/candles/onnx.cpp
             PROPERTY COMPILE_DEFINITIONS FIRELIGHT_ONNXRUNTIME="${ONNXRUNTIME_LIBRARY}")
compile_in_batches(sim_tools)
add_program(sim "tools/sim/main.cpp" USES sim_tools)
add_program(cues "tools/cues/*.cpp" USES firelight_sound firelight_records firelight_bots candles_sound candles_records
            lib::cli11)

# The nightmare's training games: a library for the tests and, in the `train` preset, a module for Python.
file(GLOB league_sources CONFIGURE_DEPENDS "tools/train/league/*.cpp")
add_library(league OBJECT ${league_sources})
set_target_properties(league PROPERTIES UNITY_BUILD ON)
target_compile_options(league PRIVATE ${FIRELIGHT_WARNINGS})
target_include_directories(league PUBLIC tools/train)
target_link_libraries(league PUBLIC candles_records)
if(CMAKE_POSITION_INDEPENDENT_CODE)
    add_library(league_module MODULE)
    set_target_properties(league_module PROPERTIES PREFIX "" OUTPUT_NAME league SUFFIX .so)
    target_link_libraries(league_module PRIVATE league)
endif()
