// The referee as a WebAssembly module, for tools/board.
#include "clerk/module/trays.hpp"
#include "referee/counter.hpp"

core::Result<std::string> clerk::attend(std::uint8_t errand, const Papers& papers) {
    return referee::run_errand(static_cast<referee::Errand>(errand), papers);
}
