# `fuzzer`: one program for every reader of players' files. docs/fuzzing.md says how to run it.

get_directory_property(layers BUILDSYSTEM_TARGETS)
set_target_properties(${layers} PROPERTIES EXCLUDE_FROM_ALL ON)

set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
# Comparisons are not traced: the checksum would undo whatever they taught, and they halve the speed.
set(guidance -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,stack-depth,indirect-calls)

# The sanitizers watch the code that takes a file's values. The screens, the picture and the sound have only the
# standard library's bounds checks, since they would take most of the compiling.
foreach(layer IN LISTS layers)
    if(layer MATCHES "^core$|^clerk|^referee|_(rules|records|bots|minds|app|profile|preferences)")
        target_compile_options(${layer} PRIVATE ${sanitizers} ${guidance} -gline-tables-only)
    elseif(layer MATCHES "_(screens|sound|trials)")
        target_compile_options(${layer} PRIVATE -O0)
    endif()
endforeach()
set_target_properties(core PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

file(GLOB sources CONFIGURE_DEPENDS tests/fuzz/*.cpp tests/fuzz/fuzzer/*.cpp)
list(FILTER sources EXCLUDE REGEX "_test\\.cpp$")
add_executable(fuzzer ${sources})
target_compile_options(fuzzer PRIVATE ${FIRELIGHT_WARNINGS})
target_include_directories(fuzzer PRIVATE tests)
target_compile_definitions(fuzzer PRIVATE FIRELIGHT_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
target_link_libraries(fuzzer PRIVATE firelight_app candles_app afterglass_app referee)
target_link_options(fuzzer PRIVATE ${sanitizers} -fsanitize=fuzzer)
