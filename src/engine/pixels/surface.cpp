#include "engine/pixels/surface.hpp"

#include <cstring>

namespace engine {

void Surface::clear() {
    const auto count = static_cast<std::size_t>(row(touched_.last) - row(touched_.first));
    std::memset(static_cast<void*>(row(touched_.first)), 0, count * sizeof(Color));
    touched_ = {};
}

}  // namespace engine
