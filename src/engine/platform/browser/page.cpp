#include "engine/platform/browser/page.hpp"

#include <emscripten/em_macros.h>

#include <array>
#include <utility>

namespace engine::browser {
namespace {

std::string& inbox(std::size_t slot) {
    static std::array<std::string, 2> slots;
    return slots.at(slot);
}

}  // namespace

std::string take_inbox(std::size_t slot) { return std::exchange(inbox(slot), {}); }

// Makes room for the page to write into.
extern "C" EMSCRIPTEN_KEEPALIVE char* shell_inbox(std::size_t slot, std::size_t size) {
    inbox(slot).resize(size);
    return inbox(slot).data();
}

}  // namespace engine::browser
