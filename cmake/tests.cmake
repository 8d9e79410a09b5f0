# One Catch2 program for each folder of tests/ that holds a *_test.cpp: tests/engine/pixels becomes
# test_engine_pixels.

enable_testing()

# A test that only `npm run test:long` runs.
function(add_long_test name)
    add_test(NAME ${name}_long COMMAND ${ARGN} CONFIGURATIONS long WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    set_tests_properties(${name}_long PROPERTIES LABELS long TIMEOUT 7200)
endfunction()

# Sets `result` to the libraries that the tests in `folder` may use: the layer they mirror and, in a
# game, what it takes to play a night.
function(libraries_under_test result folder)
    if(folder MATCHES "^firelight/(rules|records|bots)")
        set(${result} firelight_records firelight_bots firelight_stress PARENT_SCOPE)
    elseif(folder MATCHES "^firelight/([^/]+)")
        set(${result} firelight_${CMAKE_MATCH_1} firelight_bots PARENT_SCOPE)
    elseif(folder MATCHES "^candles/rules/house")
        set(${result} candles_rules_house Threads::Threads PARENT_SCOPE)
    elseif(folder MATCHES "^candles/rules")
        set(${result} candles_rules PARENT_SCOPE)
    elseif(folder MATCHES "^candles/view/models")
        set(${result} candles_view_models candles_records PARENT_SCOPE)
    elseif(folder MATCHES "^candles/(gamenet|trials)")
        set(${result} candles_trials_exam candles_trials_drills candles_gamenet_worker PARENT_SCOPE)
    elseif(folder MATCHES "^candles/([^/]+)")
        set(${result} candles_${CMAKE_MATCH_1} candles_records PARENT_SCOPE)
    elseif(folder MATCHES "^afterglass/(view|screens)")
        set(${result} afterglass_${CMAKE_MATCH_1} afterglass_records PARENT_SCOPE)
    elseif(folder MATCHES "^afterglass/bots")
        set(${result} afterglass_records PARENT_SCOPE)
    elseif(folder MATCHES "^afterglass/([^/]+)")
        set(${result} afterglass_${CMAKE_MATCH_1} PARENT_SCOPE)
    elseif(folder MATCHES "^engine/([^/]+)")
        set(${result} engine_${CMAKE_MATCH_1} PARENT_SCOPE)
    elseif(folder MATCHES "^clerk")
        set(${result} clerk PARENT_SCOPE)
    elseif(folder STREQUAL "referee")
        set(${result} referee PARENT_SCOPE)
    elseif(folder STREQUAL "fuzz")
        set(${result} firelight_app candles_app afterglass_app referee PARENT_SCOPE)
    elseif(folder MATCHES "^tools/train")
        set(${result} league school PARENT_SCOPE)
    elseif(folder MATCHES "^tools")
        set(${result} sim_tools PARENT_SCOPE)
    else()
        set(${result} core PARENT_SCOPE)
    endif()
endfunction()

function(add_test_folder folder)
    string(REPLACE "/" "_" name "${folder}")
    libraries_under_test(libraries "${folder}")
    set(sources "*.cpp")
    # Random play comes to every event, and the scenarios would triple the time under the sanitizers.
    if(FIRELIGHT_SANITIZE AND folder STREQUAL "afterglass/rules")
        set(sources "random_play_test.cpp")
    endif()
    add_program(test_${name} "tests/${folder}/${sources}" USES ${libraries} Catch2::Catch2WithMain)
    target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_definitions(test_${name} PRIVATE FIRELIGHT_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
    target_compile_options(test_${name} PRIVATE ${FIRELIGHT_TEST_OPTIMISATION})
    use_precompiled(test_${name} tests)
    add_test(NAME ${name} COMMAND test_${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
    # The sanitizers slow these games' tests about twentyfold, so their soaks run in the native build alone.
    if(NOT (FIRELIGHT_SANITIZE AND folder MATCHES "^(candles|afterglass)"))
        add_long_test(${name} test_${name} "[long]" --allow-running-no-tests)
    endif()
endfunction()

file(GLOB_RECURSE test_folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/tests" "tests/*_test.cpp")
list(TRANSFORM test_folders REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES test_folders)
if(FIRELIGHT_SANITIZE)
    list(FILTER test_folders INCLUDE REGEX "^(core|firelight/(rules|records)|candles/rules(/house)?$|afterglass/rules)")
endif()
foreach(folder IN LISTS test_folders)
    add_test_folder("${folder}")
endforeach()
# The flash meter reads every pixel of every scene, and is many times slower unoptimised.
set_source_files_properties(tests/firelight/app/flashes.cpp PROPERTIES COMPILE_OPTIONS -O2
                            SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
list(TRANSFORM test_folders PREPEND test_ OUTPUT_VARIABLE test_programs)
string(REPLACE "/" "_" test_programs "${test_programs}")
compile_in_batches(${test_programs})

if(FIRELIGHT_SANITIZE)
    return()
endif()

# Never built here. It gives clang-tidy the flags of the sources that only the fuzz build compiles.
file(GLOB fuzzer_sources CONFIGURE_DEPENDS tests/fuzz/fuzzer/*.cpp)
add_library(fuzzer_sources OBJECT EXCLUDE_FROM_ALL ${fuzzer_sources})
target_include_directories(fuzzer_sources PRIVATE tests)
target_compile_definitions(fuzzer_sources PRIVATE FIRELIGHT_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(fuzzer_sources PRIVATE core)

add_program(native_dream tests/browser/native_dream.cpp USES sim_tools)

# The TypeScript tests. The browser's need dist/ and the simulator, and the cores to themselves.
set(npm_programs "${PROJECT_SOURCE_DIR}/node_modules/.bin")
add_test(NAME typescript COMMAND "${npm_programs}/vitest" run WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
add_test(NAME browser COMMAND "${npm_programs}/playwright" test --grep-invert @long
         WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
add_long_test(browser "${npm_programs}/playwright" test --grep @long --pass-with-no-tests)
set_tests_properties(browser browser_long PROPERTIES RUN_SERIAL ON)
set_tests_properties(browser PROPERTIES TIMEOUT 1800)

add_long_test(stress sim firelight stress --seed 1000001 --runs 30000)
