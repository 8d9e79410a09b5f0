#include "clerk/desk.hpp"

#include <algorithm>

namespace clerk {
namespace {

bool is_vaulted(std::string_view key) { return std::ranges::count(keys::kVaulted, key) > 0; }

}  // namespace

Desk::Sound Desk::first_sound(Side side, std::string_view key, const Judge& judge) {
    const Texts& texts = (side == Side::Here ? here : offer).texts;
    bool damaged = false;
    for (const std::string& copy : {std::string(key), spare_of(key)}) {
        const auto found = texts.find(copy);
        if (found == texts.end()) continue;
        const std::optional<core::Fault> fault = judge(found->second);
        if (!fault) return {.text = found->second};
        if (fault == core::Fault::TooNew) {
            note(side, key, Unread::Why::Newer);
            return {.newer = true};
        }
        damaged = true;
        if (side == Side::Here && is_vaulted(key)) damaged_here_.emplace(key, found->second);
    }
    if (damaged && side == Side::Offer) note(side, key, Unread::Why::Damaged);
    return {};
}

void Desk::note(Side side, std::string_view key, Unread::Why why) {
    const Unread unread{core::named<Game>(key.substr(0, key.find(':'))).value_or(Game::Site), side, why};
    if (std::ranges::count(review.unread, unread) == 0) review.unread.push_back(unread);
}

void Desk::write(std::string_view key, std::string text) {
    const auto [first, last] = damaged_here_.equal_range(key);
    for (auto damaged = first; damaged != last; ++damaged) set_aside(key, damaged->second);
    review.writes.push_back({.key = std::string(key), .text = std::move(text), .spared = is_vaulted(key)});
}

void Desk::set_aside(std::string_view key, std::string_view text) {
    if (text.empty()) return;
    std::string place;
    for (int number = 1; number <= kDamagedCopies; ++number) {
        place = damaged_copy_of(key, number);
        const bool written = std::ranges::count(review.writes, place, &Write::key) > 0;
        if (written && number == kDamagedCopies) return;
        if (!written && !here.texts.contains(place)) break;
    }
    review.writes.push_back({.key = place, .text = std::string(text)});
}

void Desk::sum(Game game, Sum::Of of, int offered, int gained) {
    if (offered > 0 || gained > 0) review.sums.push_back({game, of, offered, gained});
}

}  // namespace clerk
