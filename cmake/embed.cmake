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
