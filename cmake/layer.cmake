# add_layer(FOLDER [FAST] [UNITY | BATCHED] [AS TARGET] [WITHOUT PART | ONLY PART] USES TARGETS...)
#
# Makes a static library of every source under src/FOLDER; engine/pixels becomes engine_pixels.
# A PART is a pattern for subfolders, or for sources without their extension.
# FAST marks code that runs for each pixel, sample or tick: it is optimised for speed even where the rest
# is optimised for size. UNITY compiles the layer as one unit, so that a tick's many small rules are
# inlined into it. BATCHED only quickens a first build: see batches.cmake.
function(add_layer folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "FAST;UNITY;BATCHED" "AS;WITHOUT;ONLY" "USES")
    string(REPLACE "/" "_" target "${folder}")
    if(arg_AS)
        set(target ${arg_AS})
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "src/${folder}/*.cpp")
    if(arg_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "^src/${folder}/${arg_WITHOUT}(/|\\.cpp$)")
    elseif(arg_ONLY)
        list(FILTER sources INCLUDE REGEX "^src/${folder}/${arg_ONLY}(/|\\.cpp$)")
    endif()

    if(sources)
        set(scope PUBLIC)
        add_library(${target} STATIC ${sources})
        target_compile_options(${target} PRIVATE ${FIRELIGHT_WARNINGS})
        if(arg_UNITY AND (FIRELIGHT_BATCH OR NOT CMAKE_BUILD_TYPE STREQUAL "Debug"))
            set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
        endif()
        if(arg_BATCHED)
            compile_in_batches(${target})
        endif()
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

# Clang builds the project sooner, but GCC's code for a tick has a fifth fewer instructions. Conda's two
# compilers share one standard library, so an optimised native build can take each where it is better.
function(prefer_gcc target)
    set(gcc "${FIRELIGHT_PREFIX}/bin/g++")
    if(CMAKE_BUILD_TYPE STREQUAL "Release" AND CMAKE_CXX_COMPILER STREQUAL "${FIRELIGHT_PREFIX}/bin/clang++"
       AND EXISTS "${gcc}")
        set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON
                              CXX_COMPILER_LAUNCHER "${PROJECT_SOURCE_DIR}/cmake/with-gcc.sh;${gcc}")
        target_compile_options(${target} PRIVATE -fPIE)
    endif()
endfunction()

# add_program(TARGET PATTERN [SUBFOLDERS] USES TARGETS...)
#
# Makes an executable of the sources that match PATTERN, if there are any. With SUBFOLDERS, the folders
# below are searched too.
function(add_program target pattern)
    cmake_parse_arguments(PARSE_ARGV 2 arg "SUBFOLDERS" "" "USES")
    if(arg_SUBFOLDERS)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${pattern}")
    else()
        file(GLOB sources CONFIGURE_DEPENDS "${pattern}")
    endif()
    if(NOT sources)
        return()
    endif()
    add_executable(${target} ${sources})
    target_compile_options(${target} PRIVATE ${FIRELIGHT_WARNINGS})
    target_link_libraries(${target} PRIVATE ${arg_USES})
endfunction()
