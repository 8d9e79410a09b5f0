#include "firelight/view/badges.hpp"

#include <catch2/catch_test_macros.hpp>

#include "firelight/view/later/badges/emblems.hpp"
#include "firelight/view/people/icons.hpp"

namespace firelight::view {
namespace {

int pixels_apart(const engine::Surface& a, const engine::Surface& b, int rows = kBadgeSize) {
    int apart = 0;
    for (int y = 0; y < rows; ++y) {
        for (int x = 0; x < kBadgeSize; ++x) apart += a.at(x, y) == b.at(x, y) ? 0 : 1;
    }
    return apart;
}

TEST_CASE("P-ACH-1: every achievement has a badge unlike any other") {
    for (const Achievement one : core::every<Achievement>()) {
        const engine::Surface picture = badge(one);
        for (Achievement other{}; other < one; other = after(other, 1)) {
            CAPTURE(one, other);
            CHECK(pixels_apart(picture, badge(other)) > 60);
        }
    }
}

TEST_CASE("P-ACH-1: a badge's frame tells its group") {
    using enum Achievement;
    for (Achievement one = DieStarve; one < Count; one = after(one, 1)) {
        CAPTURE(one);
        const bool starts_a_group = one == Night1 || one == EndKeeper || one == ChNoAxe || one == NotAlone;
        CHECK((pixels_apart(badge(one), badge(after(one, -1)), 2) > 0) == starts_a_group);
    }
}

TEST_CASE("Every emblem fits inside its frame") {
    using namespace badges;
    for (const Emblems group :
         {death_emblems(), dawn_emblems(), ending_emblems(), challenge_emblems(), deed_emblems()}) {
        for (const Sprite& emblem : group) CHECK(std::max(emblem.w, emblem.h) <= kBadgeSize - 4);
    }
}

TEST_CASE("No icon borrows another's picture") {
    for (const Icon one : core::every<Icon>()) {
        for (const Icon other : core::every<Icon>())
            CHECK((icon(one).glyphs == icon(other).glyphs) == (one == other));
    }
}

}  // namespace
}  // namespace firelight::view
