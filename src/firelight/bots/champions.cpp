#include "firelight/bots/champions.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "firelight/rules/challenges.hpp"

namespace firelight {

Contest contest_of(Difficulty difficulty, const Challenges& challenges) {
    return {.difficulty = difficulty, .challenges = effective(challenges)};
}

std::string name_of(const Contest& contest) {
    std::string name(core::name_of(contest.difficulty));
    for (const Challenge each : core::every<Challenge>()) {
        if (contest.challenges[each]) name.append("+").append(core::name_of(each));
    }
    return name;
}

std::vector<Contest> every_contest() {
    std::vector<Contest> contests;
    for (const Difficulty difficulty : core::every<Difficulty>()) {
        for (unsigned bits = 0; bits < 1U << core::kCountOf<Challenge>; ++bits) {
            Challenges set;
            for (const Challenge each : core::every<Challenge>())
                set[each] = ((bits >> static_cast<unsigned>(each)) & 1U) != 0;
            if (set == effective(set)) contests.push_back({.difficulty = difficulty, .challenges = set});
        }
    }
    return contests;
}

const Champion* RecordBook::champion_for(const Contest& contest) const {
    const auto own = [&](const Challenges& set) -> const Champion* {
        const auto found = std::ranges::find(champions, Contest{contest.difficulty, set}, &Champion::contest);
        return found == champions.end() ? nullptr : &*found;
    };
    if (const Champion* exact = own(contest.challenges)) return exact;

    // The harder a challenge, the more it pays.
    constexpr auto kHardness = BonusTuning{}.challenge_percent;
    const Champion* chosen = own({});
    int hardest = 0;
    for (const Challenge each : core::every<Challenge>()) {
        Challenges alone;
        alone[each] = true;
        if (!contest.challenges[each] || kHardness[each] <= hardest || own(alone) == nullptr) continue;
        hardest = kHardness[each];
        chosen = own(alone);
    }
    return chosen;
}

const BestRun* RecordBook::record_for(const Contest& contest) const {
    const auto found = std::ranges::find(runs, contest, &BestRun::contest);
    return found == runs.end() ? nullptr : &*found;
}

std::unique_ptr<Bot> RecordBook::player_of(const BestRun& run) const {
    return make_bot(bot, run.genome, run.seed);
}

std::string_view built_in_book_text() {
    return
#include "firelight/bots/champions.inc"
        ;
}

// A test shows that the text can be read.
const RecordBook& record_book() {
    static const core::Result<RecordBook> kRead = read_record_book(built_in_book_text());
    static const RecordBook kEmpty;
    return kRead ? *kRead : kEmpty;
}

}  // namespace firelight
