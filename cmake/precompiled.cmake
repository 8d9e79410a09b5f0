# Precompiled headers. Most of a first build would otherwise go on reading the same library headers for
# each file. Each set is compiled once, and shared by the targets that have its compiler options.

# add_precompiled(NAME HEADERS... [OPTIONS ...] [USES TARGETS...])
function(add_precompiled name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "OPTIONS;USES")
    set(empty "${PROJECT_BINARY_DIR}/precompiled.cpp")
    file(CONFIGURE OUTPUT "${empty}" CONTENT "")
    add_library(precompiled_${name} OBJECT EXCLUDE_FROM_ALL "${empty}")
    target_precompile_headers(precompiled_${name} PRIVATE ${arg_UNPARSED_ARGUMENTS})
    target_compile_options(precompiled_${name} PRIVATE ${FIRELIGHT_WARNINGS} ${arg_OPTIONS})
    target_link_libraries(precompiled_${name} PRIVATE lib::json lib::magic_enum lib::fmt ${arg_USES})
endfunction()

function(use_precompiled target name)
    if(FIRELIGHT_PRECOMPILE)
        target_precompile_headers(${target} REUSE_FROM precompiled_${name})
    endif()
endfunction()

if(NOT FIRELIGHT_PRECOMPILE)
    return()
endif()

# ccache cannot cache what uses a precompiled header.
set(CMAKE_CXX_COMPILER_LAUNCHER "")

set(common_headers <algorithm> <array> <cmath> <functional> <numbers> <optional> <span> <string> <variant>
                   <vector> <magic_enum/magic_enum.hpp>)
# Clang reads of a precompiled header only what a source uses, so a rarely used library costs the rest nothing.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    list(APPEND common_headers <memory> <ranges> <fmt/format.h> <nlohmann/json.hpp>)
endif()
add_precompiled(standard ${common_headers})
if(EMSCRIPTEN)
    add_precompiled(fast ${common_headers} OPTIONS -O2)
else()
    add_precompiled(tools ${common_headers} <chrono> <filesystem> <fstream> <thread>)
    add_precompiled(tests ${common_headers} <catch2/catch_test_macros.hpp>
                    <catch2/generators/catch_generators.hpp> OPTIONS ${FIRELIGHT_TEST_OPTIMISATION}
                    USES Catch2::Catch2WithMain)
endif()
