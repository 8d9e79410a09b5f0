#pragma once

#include "candles/bots/bot.hpp"

// What the parts of a bot share.
namespace candles::bots {

/// All that a bot goes by in one step.
struct Outlook {
    const Percept& seen;
    const Atlas& atlas;
    const Glance& monster;

    [[nodiscard]] const House& house() const { return atlas.house(); }
    [[nodiscard]] Vec2 here() const { return seen.kid.position; }

    /// In metres, with the vent counted by the time that it takes.
    [[nodiscard]] double monster_walk(Vec2 to) const {
        return atlas.walk(Walker::MonsterByTime, to, monster.position);
    }
    [[nodiscard]] double own_walk(Vec2 to) const { return atlas.walk(Walker::Kid, here(), to); }
};

/// A round piece of floor.
struct Patch {
    Vec2 centre{};
    double radius = 0;
};

/// Where to go, and the first tiles of the way there.
struct Refuge {
    Vec2 place{};
    Way way{};
};

// refuge.cpp

/// C-BOT-4. It wants the monster `well_away` metres off, or else cover if `may_sit`.
[[nodiscard]] Refuge refuge_from_monster(const Outlook& now, double well_away, double crawl_bonus,
                                         bool may_sit);

/// C-BOT-3: out from under the searchlight or the hand.
[[nodiscard]] Refuge refuge_from_tool(const Outlook& now, Patch danger);

// planning.cpp

/// Keeps the bot's counts of time and luck. Called at every step.
void take_stock(Bot& bot, const Outlook& now);

/// C-BOT-3.
void make_plan(Bot& bot, const Outlook& now);

// acting.cpp

/// What a perfect hand would do about the plan.
[[nodiscard]] KidInput follow_plan(Bot& bot, const Outlook& now);

// extras.cpp: C-BOT-7.

[[nodiscard]] KidInput flail(Bot& bot, Ticks clock);
[[nodiscard]] KidInput on_keyboard(Bot& bot, KidInput wanted, const Percept& seen);
[[nodiscard]] Habits varied(Habits habits, core::Random& random);

/// Begins a side trip if one is due and something is near. Says whether one is under way.
[[nodiscard]] bool on_side_trip(Bot& bot, const Outlook& now);

}  // namespace candles::bots
