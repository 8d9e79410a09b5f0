# One Catch2 program for each folder of tests/ that holds a *_test.cpp: tests/engine/pixels becomes
# test_engine_pixels.

enable_testing()

# Sets `result` to the libraries that the tests in `folder` may use: the layer they mirror and, in a
# game, what it takes to play a night.
function(libraries_under_test result folder)
    if(folder MATCHES "^firelight/(rules|records|bots)")
        set(${result} firelight_records firelight_bots PARENT_SCOPE)
    elseif(folder MATCHES "^firelight/([^/]+)")
        set(${result} firelight_${CMAKE_MATCH_1} firelight_bots PARENT_SCOPE)
    elseif(folder MATCHES "^engine/([^/]+)")
        set(${result} engine_${CMAKE_MATCH_1} PARENT_SCOPE)
    else()
        set(${result} core PARENT_SCOPE)
    endif()
endfunction()

function(add_test_folder folder)
    string(REPLACE "/" "_" name "${folder}")
    libraries_under_test(libraries "${folder}")
    add_program(test_${name} "tests/${folder}/*.cpp" USES ${libraries} Catch2::Catch2WithMain)
    target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
    target_compile_definitions(test_${name} PRIVATE FIRELIGHT_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
    add_test(NAME ${name} COMMAND test_${name})
    set_tests_properties(${name} PROPERTIES LABELS cpp)
endfunction()

file(GLOB_RECURSE test_folders CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/tests" "tests/*_test.cpp")
list(TRANSFORM test_folders REPLACE "/[^/]+$" "")
list(REMOVE_DUPLICATES test_folders)
if(FIRELIGHT_SANITIZE)
    list(FILTER test_folders INCLUDE REGEX "^(core|firelight/(rules|records))")
endif()
foreach(folder IN LISTS test_folders)
    add_test_folder("${folder}")
endforeach()
