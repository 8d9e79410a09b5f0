#include "referee/bars.hpp"

#include <fmt/format.h>

namespace referee {

std::optional<core::Error> barred(const Marks& marks, int todays_rules) {
    if (marks.rules != todays_rules) {
        return core::Error{fmt::format("it was played by rules {}, and the boards take rules {}", marks.rules,
                                       todays_rules)};
    }
    if (marks.playtest) return core::Error{"it is a playtest, or was not played by the rules from its start"};
    if (marks.by_bot) return core::Error{"a bot played it"};
    if (marks.slowed) return core::Error{"it was played at a slower speed"};
    if (marks.tuned) return core::Error{"its tuning is not the shipped one"};
    return std::nullopt;
}

std::optional<core::Error> disproved(const Claim& claimed, const Claim& played) {
    const auto differs = [](std::string_view what, const auto& said, const auto& found) {
        return core::Error{fmt::format("it claims {} {}, but plays to {}", what, said, found)};
    };
    if (claimed.score != played.score) return differs("the score", claimed.score, played.score);
    if (claimed.outcome != played.outcome)
        return differs("the outcome", core::quoted(claimed.outcome), core::quoted(played.outcome));
    if (claimed.ticks != played.ticks) return differs("to end at tick", claimed.ticks, played.ticks);
    if (claimed.hash != played.hash)
        return differs("the hash", core::to_hex(claimed.hash), core::to_hex(played.hash));
    return std::nullopt;
}

}  // namespace referee
