// The whole view as a WebAssembly module of its own, for web/shell/annex.ts. main.cpp is the caller.
#include <malloc.h>

#include <array>
#include <cstring>

#include "firelight/app/parcel.hpp"
#include "firelight/view/badges.hpp"
#include "firelight/view/view.hpp"

#define ANNEX_EXPORT extern "C" __attribute__((used, visibility("default")))

namespace firelight {
namespace {

// An answer points into this, and is good until the next call.
struct Easel {
    std::array<std::byte, sizeof(parcel::Order)> inbox{};
    engine::Frame frame;
    parcel::Painting painting;
    engine::Surface badge{0, 0};
    parcel::Pixels badge_pixels;
};

Easel& easel() {
    static Easel only;
    return only;
}

template <class Request>
Request request() {
    Request copy{};
    std::memcpy(&copy, easel().inbox.data(), sizeof copy);
    return copy;
}

const void* draw() {
    const auto order = request<parcel::Order>();
    view::draw(easel().frame, order.seen, order.memory, order.moment);
    easel().painting = parcel::pack(easel().frame);
    return &easel().painting;
}

const void* badge() {
    easel().badge = view::badge(request<Achievement>());
    easel().badge.touch({.first = 0, .last = view::kBadgeSize});
    easel().badge_pixels = parcel::pack(easel().badge);
    return &easel().badge_pixels;
}

}  // namespace

ANNEX_EXPORT std::byte* annex_inbox() { return easel().inbox.data(); }

ANNEX_EXPORT const void* annex_call(int entry) {
    return entry == static_cast<int>(parcel::Errand::Draw) ? draw() : badge();
}

ANNEX_EXPORT std::size_t annex_heap_in_use() { return mallinfo().uordblks; }

}  // namespace firelight
