# Compiler settings shared by every target.

option(FIRELIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(FIRELIGHT_FUZZ "Build only the fuzzer, which takes Clang" OFF)
option(FIRELIGHT_PRECOMPILE "Use precompiled headers, for a quicker first build" OFF)
option(FIRELIGHT_BATCH "Compile several sources as one, for a quicker first build" ${FIRELIGHT_PRECOMPILE})

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, which would split native replays from WebAssembly's.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
    add_compile_options(-fno-exceptions -fno-rtti -fno-c++-static-destructors -msimd128)
    # conda-forge offers no binaryen of the exact version that Emscripten expects.
    add_link_options(-fno-exceptions -msimd128 -Wno-version-check)
endif()

if(FIRELIGHT_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

# For our own code only. Designated initialisers leave fields at their defaults on purpose.
set(FIRELIGHT_WARNINGS -Wall -Wextra -Werror -Wno-missing-field-initializers)

# A test's time goes on the code under test, so optimising its own would only slow the build. Clang's -Og is
# nearly as slow to compile as its -O2.
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    set(FIRELIGHT_TEST_OPTIMISATION -O0)
else()
    set(FIRELIGHT_TEST_OPTIMISATION -Og)
endif()
