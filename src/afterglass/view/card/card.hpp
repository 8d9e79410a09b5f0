#pragma once

#include <string_view>
#include <vector>

#include "afterglass/rules/percept.hpp"
#include "engine/pixels/surface.hpp"

// The recap card (A-CARD-1).
namespace afterglass::view::card {

inline constexpr engine::Rect kCard{0, 0, 1080, 1350};

/// A figure and its label, or one of the dead and their line.
struct Entry {
    std::string_view picture;  ///< For `view::picture`.
    std::string_view large;
    std::string_view small;
};

struct Words {
    std::string_view title;
    std::string_view outcome;
    std::string_view date;      ///< May be empty.
    std::string_view slowed{};  ///< Likewise.
    std::vector<Entry> figures{};
    std::vector<Entry> dead{};  ///< Up to three.
};

/// At *end* or *over*. Every pixel is opaque, and one keep always gives the same card.
[[nodiscard]] engine::Surface paint(const Percept& seen, const Words& words);

/// Half as wide and half as high.
[[nodiscard]] engine::Surface halved(const engine::Surface& card);

}  // namespace afterglass::view::card
