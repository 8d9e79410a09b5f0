# Native command-line programs.

# All of the simulator but its main() is a library, which the tests in tests/tools use too.
file(GLOB_RECURSE sim_sources CONFIGURE_DEPENDS "tools/sim/*.cpp")
list(FILTER sim_sources EXCLUDE REGEX "/tools/sim/main\\.cpp$")
add_library(sim_tools STATIC ${sim_sources})
target_compile_options(sim_tools PRIVATE ${FIRELIGHT_WARNINGS})
target_include_directories(sim_tools PUBLIC tools/sim)
target_link_libraries(sim_tools PUBLIC firelight_records firelight_bots firelight_stress
                      candles_records candles_trials_exam candles_trials_drills lib::cli11 lib::crypto lib::onnxruntime
                      afterglass_records Threads::Threads)
set_property(SOURCE tools/sim/candles/model.cpp
             PROPERTY COMPILE_DEFINITIONS FIRELIGHT_MODELS="${PROJECT_SOURCE_DIR}/web/models")
set_property(SOURCE tools/sim/candles/onnx.cpp
             PROPERTY COMPILE_DEFINITIONS FIRELIGHT_ONNXRUNTIME="${ONNXRUNTIME_LIBRARY}")
compile_in_batches(sim_tools)
use_precompiled(sim_tools tools)
add_program(sim "tools/sim/main.cpp" USES sim_tools)
add_program(cues "tools/cues/*.cpp" USES firelight_sound firelight_records firelight_bots candles_sound candles_records
            afterglass_sound afterglass_records lib::cli11)
add_program(easel "tools/easel/*.cpp" USES afterglass_view afterglass_bots lib::cli11)
set_target_properties(easel PROPERTIES EXCLUDE_FROM_ALL ON)

# A trainer's games: a library for the tests and, in the `train` preset, a module for Python.
function(add_training_games name)
    file(GLOB sources CONFIGURE_DEPENDS "tools/train/${name}/*.cpp")
    add_library(${name} OBJECT ${sources})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(${name} PRIVATE ${FIRELIGHT_WARNINGS})
    target_include_directories(${name} PUBLIC tools/train)
    target_link_libraries(${name} PUBLIC ${ARGN})
    if(CMAKE_POSITION_INDEPENDENT_CODE)
        add_library(${name}_module MODULE)
        set_target_properties(${name}_module PROPERTIES PREFIX "" OUTPUT_NAME ${name} SUFFIX .so)
        target_link_libraries(${name}_module PRIVATE ${name})
    endif()
endfunction()

add_training_games(league candles_records)
add_training_games(school candles_trials_drills)
