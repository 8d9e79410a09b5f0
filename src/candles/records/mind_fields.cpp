#include "candles/records/fields.hpp"
#include "candles/rules/fields.hpp"

namespace candles::minds {
namespace {

constexpr core::Range kShare{0, 1};
constexpr core::Range kAnySeconds{0, 1e6};

constexpr bool is_among(Goal goal, Goal first, Goal last) { return goal >= first && goal <= last; }

/// How many there are of what the errand's subject must be, or 0 if it is never looked up.
constexpr int subjects_of(const Mind& mind) {
    const bool nightmare = mind.persona == Persona::Nightmare;
    const Goal goal = mind.choice.goal;
    if (mind.errand.mode == Mode::Check || (nightmare && is_among(goal, Goal::Wardrobe1, Goal::Wardrobe3)))
        return kWardrobeCount;
    if (mind.errand.mode == Mode::Guard || (nightmare && is_among(goal, Goal::Guard1, Goal::Guard6)))
        return kCandleCount;
    return mind.errand.mode == Mode::Ambush ? kPassageCount : 0;
}

void entry_field(core::Fields& f, std::string_view name, Entry& entry, int count) {
    f.object(name, [&] {
        f("into", entry.into, limits::none_or_one_of(count));
        f("at", entry.at, limits::kMoment);
    });
}

}  // namespace

void fields(core::Fields& f, Traits& traits) {
    f("smart", traits.smart, kShare);
    f("aggression", traits.aggression, kShare);
    f("patience", traits.patience, kShare);
    f("ears", traits.ears, kShare);
    f("guard", traits.guard, kShare);
    f("thorough", traits.thorough, kShare);
    f("temper", traits.temper, kShare);
    f("tools", traits.tools, kShare);
}

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(core::Fields& f, Lead& lead) {
    f("source", lead.source);
    f("place", lead.place);
    f("at", lead.at, limits::kMoment);
}

static void fields(core::Fields& f, Guess& guess) {
    f("place", guess.place);
    f("spread", guess.spread, limits::kSmall);
    f("confidence", guess.confidence, {1e-9, 2});
    f("source", guess.source);
    f("led_at", guess.led_at, limits::kMoment);
    f("visited", guess.visited);
    f.require(guess.confidence > 0, "the confidence is missing");
}

void fields(core::Fields& f, Guesses& guesses) { f.list("guesses", guesses.list_); }

static void fields(core::Fields& f, Memory& memory) {
    f("lead", memory.lead);
    f("noise", memory.noise);
    f.object("glimpse", [&] {
        f("position", memory.glimpse.position);
        f("velocity", memory.glimpse.velocity);
        f("crawling", memory.glimpse.crawling);
    });
    f("sees", memory.sees);
    f("kid_apart", memory.kid_apart, limits::kSmall);
    entry_field(f, "hide", memory.hide, kWardrobeCount);
    entry_field(f, "passage", memory.passage, kPassageCount);
    f("own_door", memory.own_door, limits::none_or_one_of(kDoorCount));
    f("stalled_for", memory.stalled_for, kAnySeconds);
}

static void fields(core::Fields& f, Errand& errand) {
    f("mode", errand.mode);
    f("target", errand.target);
    f("watch", errand.watch);
    f("centre", errand.centre);
    f("subject", errand.subject, limits::none_or_one_of(kPassageCount));
    f("pace", errand.pace, {0, kFlatOut});
    f("wait", errand.wait, limits::kTicks);
    f("spots_left", errand.spots_left, limits::kSmall);
    f("began_at", errand.began_at, limits::kMoment);
    f("ends_at", errand.ends_at, limits::kMoment);
    f("arrived_at", errand.arrived_at, limits::kMoment);
    f("done_at", errand.done_at, limits::kMoment);
}

static void fields(core::Fields& f, Route& route) {
    f("goal", route.goal);
    f("waypoint", route.waypoint);
    f("last_leg", route.last_leg);
    f("planned_at", route.planned_at, limits::kMoment);
}

void fields(core::Fields& f, Mind& mind) {
    f("persona", mind.persona);
    f("traits", mind.traits);
    f.hex("random", mind.random.word);
    f("thought_at", mind.thought_at, limits::kMoment);
    f("memory", mind.memory);
    f.object("tidings", [&] {
        f("urgent", mind.tidings.urgent);
        f("lead", mind.tidings.lead);
        f("new_trail", mind.tidings.new_trail);
        f("fury", mind.tidings.fury);
    });
    fields(f, mind.guesses);
    f.object("moods", [&] {
        f("anger", mind.moods.anger, kShare);
        f("frustration", mind.moods.frustration, kShare);
        f("confidence", mind.moods.confidence, kShare);
    });
    f("menace", mind.menace, kAnySeconds);
    f("fury_at", mind.fury_at, limits::kMoment);
    f("wants_yell", mind.wants_yell);
    f("errand", mind.errand);
    f("route", mind.route);
    f("decided_at", mind.decided_at, limits::kMoment);
    f("plans", mind.plans, limits::kTicks);
    f.object("choice", [&] {
        f("goal", mind.choice.goal);
        f("run", mind.choice.run);
        f("tool", mind.choice.tool);
    });
    f("goal_chosen_at", mind.goal_chosen_at, limits::kMoment);
    f("light_due_at", mind.light_due_at, limits::kMoment);
    f("hand_due_at", mind.hand_due_at, limits::kMoment);

    const int subjects = subjects_of(mind);
    f.require(subjects == 0 || (mind.errand.subject >= 0 && mind.errand.subject < subjects),
              "the subject does not suit the errand");
}

}  // namespace candles::minds
