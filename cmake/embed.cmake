# embed_text(TARGET FILE FUNCTION HEADER)
#
# Defines `std::string_view FUNCTION()`, which HEADER declares, to give the text of FILE.
function(embed_text target file function header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${PROJECT_SOURCE_DIR}/${file}" text)
    string(MAKE_C_IDENTIFIER "${function}" name)
    set(source "${PROJECT_BINARY_DIR}/embedded/${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "@header@"

std::string_view @function@() { return R"embedded(@text@)embedded"; }
]])
    target_sources(${target} PRIVATE "${source}")
endfunction()

# embed_bytes(TARGET FILE FUNCTION HEADER)
#
# The same for a file that is not text.
function(embed_bytes target file function header)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${PROJECT_SOURCE_DIR}/${file}" digits HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${digits}")
    string(MAKE_C_IDENTIFIER "${function}" name)
    set(source "${PROJECT_BINARY_DIR}/embedded/${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "@header@"

std::string_view @function@() {
    static constexpr char kBytes[] = "@escaped@";
    return {kBytes, sizeof kBytes - 1};
}
]])
    target_sources(${target} PRIVATE "${source}")
    set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
