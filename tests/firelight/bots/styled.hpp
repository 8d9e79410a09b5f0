#pragma once

#include "firelight/bots/roster.hpp"
#include "firelight/rules/cabin.hpp"

namespace firelight {

/// A fixed style, and for the learner the lessons that it has heard.
struct Style {
    BotName name = BotName::Strong;
    int lessons = 0;

    [[nodiscard]] std::unique_ptr<Bot> in(const Cabin& cabin) const {
        auto bot = make_bot(name, {.seed = cabin.state.whim});
        for (int lesson = 1; lesson <= lessons; ++lesson)
            bot->hear({.kind = EventKind::LessonGiven, .amount = lesson}, 0);
        return bot;
    }

    /// The first thing that it would do there.
    [[nodiscard]] std::optional<Command> does(const Cabin& cabin) const {
        return in(cabin)->decide(cabin.seen());
    }
};

inline constexpr Style kBeginner{.name = BotName::Beginner};
inline constexpr Style kStrong{.name = BotName::Strong};
inline constexpr Style kSkilled{.name = BotName::Skilled};
inline constexpr Style kHoarder{.name = BotName::Hoarder};
constexpr Style learner_after(int lessons) { return {.name = BotName::Learner, .lessons = lessons}; }

}  // namespace firelight
