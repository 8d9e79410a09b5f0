# Third-party libraries: from the conda environment that FIRELIGHT_PREFIX names, else downloaded.
# Keep the versions in step with environment.yml.

include(FetchContent)

set(FIRELIGHT_PREFIX "" CACHE PATH "The conda environment that holds the C++ libraries")

# Sets `result` to the folder of a release's sources, without adding its own targets to the build.
function(download_library result repository tag)
    get_filename_component(name "${repository}" NAME)
    string(TOLOWER "${name}" name)
    FetchContent_Declare(${name} URL "https://github.com/${repository}/archive/refs/tags/${tag}.tar.gz"
                         SOURCE_SUBDIR no-targets)
    FetchContent_MakeAvailable(${name})
    set(${result} "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

# Defines lib::NAME. The build sees just this library's folder: the environment's whole include
# folder holds the host's headers, which must not reach Emscripten.
function(add_header_library name folder repository tag)
    if(FIRELIGHT_PREFIX AND EXISTS "${FIRELIGHT_PREFIX}/include/${folder}")
        set(source "${FIRELIGHT_PREFIX}")
    else()
        download_library(source ${repository} ${tag})
    endif()
    if(EXISTS "${source}/include/${folder}")
        string(APPEND source "/include")
    endif()
    file(COPY "${source}/${folder}" DESTINATION "${PROJECT_BINARY_DIR}/libraries")
    add_library(lib::${name} INTERFACE IMPORTED)
    target_include_directories(lib::${name} INTERFACE "${PROJECT_BINARY_DIR}/libraries")
endfunction()

add_header_library(json nlohmann nlohmann/json v3.12.0)
add_header_library(magic_enum magic_enum Neargye/magic_enum v0.9.7)
add_header_library(fmt fmt fmtlib/fmt 12.2.0)
add_header_library(glm glm g-truc/glm 1.0.3)

if(EMSCRIPTEN)
    target_compile_definitions(lib::fmt INTERFACE FMT_HEADER_ONLY)
    # Locales and stream operators would pull much of the standard library into the download.
    target_compile_definitions(lib::fmt INTERFACE FMT_USE_LOCALE=0)
    # Link only the formatters that are used.
    target_compile_definitions(lib::fmt INTERFACE FMT_BUILTIN_TYPES=0 FMT_OPTIMIZE_SIZE=1)
    target_compile_definitions(lib::json INTERFACE JSON_NO_IO)
    include(cmake/sdl.cmake)
    return()
endif()

# As headers alone, fmt costs every source that formats several seconds.
find_library(FMT_LIBRARY fmt PATHS "${FIRELIGHT_PREFIX}/lib" NO_DEFAULT_PATH)
if(FIRELIGHT_PREFIX AND FMT_LIBRARY)
    target_link_libraries(lib::fmt INTERFACE "${FMT_LIBRARY}")
else()
    target_compile_definitions(lib::fmt INTERFACE FMT_HEADER_ONLY)
endif()

add_header_library(cli11 CLI CLIUtils/CLI11 v2.7.2)
find_package(Threads REQUIRED)

find_package(Catch2 3 QUIET CONFIG PATHS "${FIRELIGHT_PREFIX}" NO_DEFAULT_PATH)
if(NOT Catch2_FOUND)
    download_library(catch2_source catchorg/Catch2 v3.16.0)
    add_subdirectory("${catch2_source}" catch2 EXCLUDE_FROM_ALL SYSTEM)
endif()

# Defines lib::onnxruntime: its headers, and the means to open ONNXRUNTIME_LIBRARY when a network is needed.
set(onnxruntime_root "${FIRELIGHT_PREFIX}")
set(onnxruntime_headers "${FIRELIGHT_PREFIX}/include/onnxruntime/core/session")
if(NOT (FIRELIGHT_PREFIX AND EXISTS "${onnxruntime_headers}"))
    if(APPLE)
        set(platform osx-arm64)
    elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
        set(platform linux-aarch64)
    else()
        set(platform linux-x64)
    endif()
    set(release "https://github.com/microsoft/onnxruntime/releases/download/v1.24.2")
    FetchContent_Declare(onnxruntime URL "${release}/onnxruntime-${platform}-1.24.2.tgz" SOURCE_SUBDIR no-targets)
    FetchContent_MakeAvailable(onnxruntime)
    set(onnxruntime_root "${onnxruntime_SOURCE_DIR}")
    set(onnxruntime_headers "${onnxruntime_SOURCE_DIR}/include")
endif()
set(ONNXRUNTIME_LIBRARY "${onnxruntime_root}/lib/libonnxruntime${CMAKE_SHARED_LIBRARY_SUFFIX}")
file(COPY "${onnxruntime_headers}/" DESTINATION "${PROJECT_BINARY_DIR}/libraries/onnxruntime")
add_library(lib::onnxruntime INTERFACE IMPORTED)
target_include_directories(lib::onnxruntime INTERFACE "${PROJECT_BINARY_DIR}/libraries")
target_link_libraries(lib::onnxruntime INTERFACE ${CMAKE_DL_LIBS})

# Defines lib::crypto, which checks a model's SHA-256.
add_library(lib::crypto INTERFACE IMPORTED)
if(FIRELIGHT_PREFIX AND EXISTS "${FIRELIGHT_PREFIX}/include/openssl")
    file(COPY "${FIRELIGHT_PREFIX}/include/openssl" DESTINATION "${PROJECT_BINARY_DIR}/libraries")
    target_include_directories(lib::crypto INTERFACE "${PROJECT_BINARY_DIR}/libraries")
    target_link_libraries(lib::crypto INTERFACE "${FIRELIGHT_PREFIX}/lib/libcrypto.so")
else()
    find_package(OpenSSL REQUIRED COMPONENTS Crypto)
    target_link_libraries(lib::crypto INTERFACE OpenSSL::Crypto)
endif()
