#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "afterglass/records/piloted.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass::bots {

/// A keep that is set by hand, to see what the autopilot makes of it. Nothing in it is left to luck.
struct Scene : PilotedKeep {
    /// Those that a keep begins with, by their traits (A-KEEP-8).
    enum : Id {
        kBrave,
        kCoward,
        kDevout,
        kStubborn,
        kCheerful,
        kDiligent,
        kGreedy,
        kGentle,
        kLoyal,
        kSerene
    };

    /// The two-room start as the autopilot builds it up: the Barracks and the Chapel on the line's level, the
    /// Chandlery and the Glazier below it, then the Infirmary and a Forge.
    explicit Scene(Plan plan = Plan::Balanced, std::initializer_list<Variant> variants = {})
        : PilotedKeep(1, {}, {.plan = plan}) {
        for (const Variant variant : variants) pilot.variants[variant] = true;
        state.fate = {};
        state.stores = {.food = 12, .candles = 20};
        state.floors = 4;
        int room = 2;
        for (const RoomKind kind : {RoomKind::Barracks, RoomKind::Chapel, RoomKind::Chandlery,
                                    RoomKind::Glazier, RoomKind::Infirmary, RoomKind::Forge})
            state.rooms[room++].kind = kind;
    }

    /// One turn of the autopilot's at that moment, and the tick that follows it.
    void turn_at(Phase phase, int day, Ticks tick = 0) {
        state.calendar.phase = phase;
        state.calendar.day = day;
        state.calendar.tick = tick;
        state.calendar.dark_tick = phase == Phase::Night ? tick : 0;
        state.calendar.dark_ticks = 1200;
        advance();
    }

    template <class Verb>
    [[nodiscard]] std::vector<Verb> sent_of() const {
        std::vector<Verb> found;
        for (const Command& command : sent) {
            if (const Verb* one = std::get_if<Verb>(&command)) found.push_back(*one);
        }
        return found;
    }

    template <class Verb>
    [[nodiscard]] int times() const {
        return static_cast<int>(sent_of<Verb>().size());
    }

    [[nodiscard]] int holding(Job job) const {
        return static_cast<int>(std::ranges::count(state.living, job, &Person::job));
    }
    [[nodiscard]] Person& person(Id id) { return *with_id(state.living, id); }
    [[nodiscard]] bool keeps(Id id) const { return with_id(state.shades, id) != nullptr; }
    [[nodiscard]] Shade& shade(Id id) {
        REQUIRE(keeps(id));
        return *with_id(state.shades, id);
    }
    [[nodiscard]] RoomKind room_of(Id id) { return state.kind_at(shade(id).post); }

    /// In a hand mirror of its own, if it is housed.
    Id add_shade(ShadeKind kind, double memory, Trait trait = Trait::None,
                 Spot post = middle_of(kWakingRoom)) {
        Shade added{Life{.id = state.next_id++, .trait = trait}};
        added.kind = added.true_kind = kind;
        added.memory = memory;
        added.choice = usual_choice(added);
        stand(added, post);
        if (added.housed()) {
            added.mirror = state.next_id++;
            state.mirrors.push_back({added.mirror, MirrorKind::Hand});
        }
        state.shades.push_back(added);
        return added.id;
    }

    Id add_body(ShadeKind kind) {
        Body body{Life{.id = state.next_id++}};
        body.kind = kind;
        state.bodies.push_back(body);
        return body.id;
    }

    Unlit& raise(UnlitKind kind, Spot at) {
        state.unlit.push_back({.id = state.next_id++,
                               .kind = kind,
                               .health = 50,
                               .full_health = 50,
                               .walker = {.at = at, .to = at.x}});
        return state.unlit[state.unlit.size() - 1];
    }
};

}  // namespace afterglass::bots
