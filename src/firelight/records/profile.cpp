#include "firelight/records/profile.hpp"

#include <algorithm>

namespace firelight {
namespace {

constexpr std::string_view kUnsigned = "???";

// P-BOARD-1: the earlier entry wins a tie.
void place(Board& board, const BoardEntry& entry) {
    const auto beaten = [&](const BoardEntry& other) { return other.score < entry.score; };
    board.insert(std::ranges::find_if(board, beaten), entry);
    if (board.size() > kBoardSize) board.pop_back();
}

}  // namespace

void enter_run(Profile& profile, const Run& run, std::int64_t now) {
    if (!run.halted() || run.staged() || profile.last_run == run.id()) return;
    profile.last_run = run.id();

    // P-BOARD-2
    const Percept end = run.perceive();
    const int dawns = end.demise ? end.night - 1 : end.night;
    profile.tally.nights += end.night;
    profile.tally.dawns += dawns;
    if (end.demise) ++profile.tally.deaths[end.demise->cause];

    if (end.score == 0) return;
    place(profile.boards[end.difficulty], {.initials = std::string(kUnsigned),
                                           .score = end.score,
                                           .nights = dawns,
                                           .at = now,
                                           .run = run.id()});
}

std::vector<Achievement> unlock_earned(Profile& profile, const Run& run, std::int64_t now) {
    std::vector<Achievement> fresh;
    if (!run.counts()) return fresh;
    const Achievements held = unlocked_in(profile);
    for (const Achievement each : core::every<Achievement>()) {
        if (!run.earned()[each] || held[each]) continue;
        profile.unlocks.push_back({.achievement = each, .at = now});
        fresh.push_back(each);
    }
    return fresh;
}

Achievements unlocked_in(const Profile& profile) {
    Achievements held;
    for (const Unlock& unlock : profile.unlocks) held[unlock.achievement] = true;
    return held;
}

Record record_for(const Profile& /*profile*/, Difficulty /*difficulty*/, const Challenges& /*challenges*/) {
    return {};
}

bool wants_initials(const Profile& profile, const Run& run) { return place_of(profile, run).has_value(); }

std::optional<int> place_of(const Profile& profile, const Run& run) {
    const Board& board = profile.boards[run.setup().difficulty];
    const auto row = std::ranges::find(board, run.id(), &BoardEntry::run);
    if (row == board.end()) return std::nullopt;
    return static_cast<int>(row - board.begin());
}

void sign(Profile& profile, const Run& run, std::string_view typed) {
    const std::optional<int> row = place_of(profile, run);
    if (!row) return;
    const std::string initials = clean_initials(typed);
    profile.boards[run.setup().difficulty][static_cast<std::size_t>(*row)].initials = initials;
    if (initials != kUnsigned) profile.initials = initials;
}

std::string clean_initials(std::string_view typed) {
    std::string initials;
    for (char letter : typed) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
        const bool allowed = (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9');
        if (allowed && initials.size() < kMostInitials) initials += letter;
    }
    return initials.empty() ? std::string(kUnsigned) : initials;
}

}  // namespace firelight
