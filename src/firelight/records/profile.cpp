#include "firelight/records/profile.hpp"

#include <algorithm>

#include "core/members.hpp"
#include "firelight/bots/champions.hpp"
#include "firelight/records/fields.hpp"
#include "firelight/rules/challenges.hpp"

namespace firelight {
namespace {

constexpr std::string_view kUnsigned = "???";

// P-BOARD-1: the earlier entry wins a tie.
void place(Board& board, BoardEntry entry) {
    if (const auto row = std::ranges::find(board, entry.run, &BoardEntry::run); row != board.end()) {
        if (entry.slowed) row->slowed = entry.slowed;
        if (row->score >= entry.score) return;
        entry.initials = row->initials;
        board.erase(row);
    }
    const auto beaten = [&](const BoardEntry& other) { return other.score < entry.score; };
    board.insert(std::ranges::find_if(board, beaten), entry);
    if (board.size() > kBoardSize) board.pop_back();
}

auto find_finish(auto& finishes, Difficulty difficulty, const Challenges& challenges, bool slowed) {
    return std::ranges::find_if(finishes, [&](const Finish& finish) {
        return finish.difficulty == difficulty && finish.challenges == effective(challenges) &&
               finish.slowed.has_value() == slowed;
    });
}

// F-CHAL-2
void keep_best(std::vector<Finish>& finishes, const Finish& finish) {
    const auto best = find_finish(finishes, finish.difficulty, finish.challenges, finish.slowed.has_value());
    if (best == finishes.end()) {
        finishes.push_back(finish);
    } else if (finish.score > best->score) {
        *best = finish;
    }
}

int dawns_in(const Percept& end) { return end.demise ? end.night - 1 : end.night; }

// P-BOARD-2
void tally_nights(Profile& profile, std::uint64_t run, const Percept& end) {
    const int entered = profile.last_run == run ? profile.last_night : 0;
    if (end.night <= entered) return;
    profile.last_run = run;
    profile.last_night = end.night;

    const auto add = [](int& total, int more) { total = std::min(total + more, kMostInTally); };
    add(profile.tally.nights, end.night - entered);
    add(profile.tally.dawns, dawns_in(end) - entered);
    if (end.demise) add(profile.tally.deaths[end.demise->cause], 1);
}

}  // namespace

// An imported copy of a run may end better on a night that has been tallied, so the score does not depend on
// that.
void enter_run(Profile& profile, const Run& run, std::int64_t now) {
    if (!run.halted() || !run.counts()) return;
    const Percept end = run.perceive();
    tally_nights(profile, run.id(), end);

    // An edited save may hold a score that no board's row can, and the whole profile would then not read.
    const int score = std::min(end.score, static_cast<int>(kAnyScore.most));
    if (score == 0 || dawns_in(end) == 0) return;
    const std::string initials(kUnsigned);
    place(profile.boards[end.difficulty], {.initials = initials,
                                           .score = score,
                                           .nights = dawns_in(end),
                                           .challenges = core::members_of(end.challenges),
                                           .at = now,
                                           .run = run.id(),
                                           .slowed = run.slowed()});
    if (!end.ending) return;
    keep_best(profile.finishes, {.difficulty = end.difficulty,
                                 .challenges = effective(end.challenges),
                                 .initials = initials,
                                 .score = score,
                                 .at = now,
                                 .run = run.id(),
                                 .slowed = run.slowed()});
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

Record record_for(const Profile& profile, Difficulty difficulty, const Challenges& challenges, bool slowed) {
    for (const bool kind : {slowed, !slowed}) {
        const auto best = find_finish(profile.finishes, difficulty, challenges, kind);
        if (best == profile.finishes.end()) continue;
        return {.holder = Record::Holder::Player,
                .score = best->score,
                .initials = best->initials,
                .slowed = best->slowed};
    }
    const BestRun* run = record_book().record_for(contest_of(difficulty, challenges));
    if (run == nullptr) return {.holder = Record::Holder::Nobody};
    if (!run->finished()) return {.holder = Record::Holder::Nobody, .tries = run->tries};
    return {.holder = Record::Holder::Bots, .score = run->score, .tries = run->tries};
}

bool wants_initials(const Profile& profile, const Run& run) {
    return place_of(profile, run) || std::ranges::count(profile.finishes, run.id(), &Finish::run) > 0;
}

std::optional<int> place_of(const Profile& profile, const Run& run) {
    const Board& board = profile.boards[run.setup().difficulty];
    const auto row = std::ranges::find(board, run.id(), &BoardEntry::run);
    if (row == board.end()) return std::nullopt;
    return static_cast<int>(row - board.begin());
}

void sign(Profile& profile, const Run& run, std::string_view typed) {
    if (!wants_initials(profile, run)) return;
    const std::string initials = clean_initials(typed);
    const auto sign_among = [&](auto& entries) {
        for (auto& entry : entries) {
            if (entry.run == run.id()) entry.initials = initials;
        }
    };
    sign_among(profile.boards[run.setup().difficulty]);
    sign_among(profile.finishes);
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
