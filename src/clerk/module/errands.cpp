// The clerk as a WebAssembly module, for web/progress/clerk.ts.
#include "clerk/module/trays.hpp"

core::Result<std::string> clerk::attend(std::uint8_t errand, const Papers& papers) {
    return run_errand(static_cast<Errand>(errand), papers);
}
