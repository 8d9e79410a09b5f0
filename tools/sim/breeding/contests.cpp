#include "breeding/contests.hpp"

#include <algorithm>

#include "core/members.hpp"

namespace sim {

using firelight::Contest;

void ContestChoice::declare(Flags& flags) {
    flags.choices("--difficulty", difficulties_, "Only these difficulties");
    flags.set("--challenges", challenges_, "Only these challenges, each by itself");
    flags.toggle("--stacked", stacked_, "Take --challenges together, as one set");
    flags.toggle("--plain", plain_, "The difficulties with no challenge");
}

core::Result<std::vector<Contest>> ContestChoice::contests(std::size_t fewest, std::size_t most) const {
    const bool named = challenges_ != firelight::Challenges{};
    if (stacked_ && !named) return core::Error{"--stacked needs --challenges"};
    const auto chosen = [&](const Contest& contest) {
        if (!difficulties_.empty() && std::ranges::count(difficulties_, contest.difficulty) == 0)
            return false;
        const auto members = core::members_of(contest.challenges);
        if (!named && !plain_) return members.size() >= fewest && members.size() <= most;
        if (members.empty()) return plain_;
        if (stacked_) return contest == firelight::contest_of(contest.difficulty, challenges_);
        return members.size() == 1 && challenges_[members[0]];
    };
    std::vector<Contest> contests = firelight::every_contest();
    std::erase_if(contests, std::not_fn(chosen));
    return contests;
}

}  // namespace sim
