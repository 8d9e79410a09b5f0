#include "candles/trials/slips.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace candles::trials {
namespace {

using Readings = decltype(Slips::readings);

/// A bit for each thing of which a sign is so.
using Bits = std::uint32_t;

constexpr Bits bit_if(bool so) { return so ? 1 : 0; }
constexpr Bits bit_of(int id) { return id == kNone ? 0 : Bits{1} << static_cast<unsigned>(id); }

Bits bits_where(const auto& things, const auto& is_so) {
    Bits bits = 0;
    for (int id = 0; id < std::ssize(things); ++id) bits |= is_so(things[id]) ? bit_of(id) : 0;
    return bits;
}

Bits bits_of(Sign sign, const State& state) {
    const Kid& kid = state.kid;
    const Monster& monster = state.monster;
    const auto toys = [&](ToyPhase phase) {
        return bits_where(state.toys, [&](const Toy& toy) { return toy.phase == phase; });
    };
    switch (sign) {
        case Sign::Crawling: return bit_if(kid.crawling);
        case Sign::Running: return bit_if(kid.running);
        case Sign::NoiseRunning: return bit_if(kid.noise == KidNoise::Running);
        case Sign::NoiseBlowing: return bit_if(kid.noise == KidNoise::Blowing);
        case Sign::NoiseRattling: return bit_if(kid.noise == KidNoise::Rattling);
        case Sign::Hidden: return bit_of(kid.wardrobe);
        case Sign::Blowing: return bit_of(kid.blowing);
        case Sign::StickReleased: return bit_if(kid.stick_released);
        case Sign::BlowHeld: return bit_if(kid.blow_held);
        case Sign::Awake: return bit_if(monster.awake);
        case Sign::Sees: return bit_if(monster.sees);
        case Sign::Bloodlust: return bit_if(monster.bloodlust > 0);
        case Sign::Rage: return bit_if(monster.rage_left > 0);
        case Sign::ActionOpen: return bit_if(monster.action == Action::Open);
        case Sign::ActionSmash: return bit_if(monster.action == Action::Smash);
        case Sign::ActionLook: return bit_if(monster.action == Action::Look);
        case Sign::ActionYell: return bit_if(monster.action == Action::Yell);
        case Sign::ActionCrouch: return bit_if(monster.action == Action::Crouch);
        case Sign::ActionLunge: return bit_if(monster.action == Action::Lunge);
        case Sign::ActionRecover: return bit_if(monster.action == Action::Recover);
        case Sign::Heard: return bit_if(state.unread.noise.has_value());
        case Sign::Alerted: return bit_if(state.unread.alert.has_value());
        case Sign::Pinged: return bit_if(state.unread.ping.has_value());
        case Sign::SawHide: return bit_of(state.unread.saw_hide);
        case Sign::SawPassage: return bit_of(state.unread.saw_passage);
        case Sign::Felt: return bits_where(state.unread.felt.values, [](bool felt) { return felt; });
        case Sign::CandleLit:
            return bits_where(state.candles, [](const Candle& candle) { return candle.lit; });
        case Sign::DoorShut: return state.doors.shut;
        case Sign::ToyHeld: return toys(ToyPhase::Held);
        case Sign::ToyFlying: return toys(ToyPhase::Flying);
        case Sign::SqueakyResting:
            return bits_where(state.squeakies,
                              [&](const Squeaky& toy) { return state.clock < toy.rests_until; });
        case Sign::LightWarning: return bit_if(state.light.phase == LightPhase::Warning);
        case Sign::LightOn: return bit_if(state.light.phase == LightPhase::On);
        case Sign::LightHasSpotted: return bit_if(state.light.has_spotted);
        case Sign::HandArmed: return bit_if(state.hand.armed);
        case Sign::HandShadow: return bit_if(state.hand.phase == HandPhase::Shadow);
        case Sign::HandDown: return bit_if(state.hand.phase == HandPhase::Down);
        case Sign::HandHold: return bit_if(state.hand.phase == HandPhase::Hold);
        case Sign::HandUp: return bit_if(state.hand.phase == HandPhase::Up);
        case Sign::Count: break;
    }
    return 0;
}

Agreement agreement_of(Bits ruled, Bits told) {
    return {.both = std::popcount(ruled & told),
            .extra = std::popcount(told & ~ruled),
            .missed = std::popcount(ruled & ~told)};
}

using LastEvents = core::PerEnum<EventKind, const Event*>;

LastEvents last_of_each_kind(const Events& events) {
    LastEvents last{};
    for (const Event& event : events) last[event.kind] = &event;
    return last;
}

void keep_worse(std::optional<Reading>& worst, const Reading& reading) {
    if (!worst || reading.error > worst->error) worst = reading;
}

Reading read_gap(Vec2 place, Vec2 ruled, Vec2 told) { return {distance(ruled, told), place, ruled, told}; }

Reading read_angle(Vec2 place, Vec2 ruled, Vec2 told) {
    const double radians = std::atan2(std::abs(cross(ruled, told)), dot(ruled, told));
    return {radians * 180 / std::numbers::pi, place, ruled, told};
}

void read_kid(Readings& readings, const Kid& was, const Kid& ruled, const Kid& told) {
    readings[Gauge::KidPosition] = read_gap(was.position, ruled.position, told.position);
    readings[Gauge::KidVelocity] = read_gap(was.position, ruled.velocity, told.velocity);
    readings[Gauge::KidDirection] = read_angle(was.position, ruled.facing, told.facing);
}

void read_monster(Readings& readings, const Monster& was, const Monster& ruled, const Monster& told) {
    readings[Gauge::MonsterPosition] = read_gap(was.position, ruled.position, told.position);
    readings[Gauge::MonsterVelocity] = read_gap(was.position, ruled.velocity, told.velocity);
    readings[Gauge::MonsterDirection] = read_angle(was.position, ruled.heading, told.heading);
}

void read_things(Readings& readings, const House& house, const State& was, const State& ruled,
                 const State& told) {
    const auto read_if_moved = [&](Gauge gauge, Vec2 place, Vec2 from, Vec2 by_rules, Vec2 as_told) {
        if (by_rules != from || as_told != from)
            keep_worse(readings[gauge], read_gap(place, by_rules, as_told));
    };
    for (int id = 0; id < kToyCount; ++id) {
        const Vec2 from = was.toys[id].position;
        const Toy& by_rules = ruled.toys[id];
        const Toy& as_told = told.toys[id];
        // One that stays in the kid's hands would only repeat the kid's error.
        if (by_rules.phase == ToyPhase::Held && as_told.phase == ToyPhase::Held) continue;
        read_if_moved(Gauge::ToyPosition, from, from, by_rules.position, as_told.position);
        if (by_rules.phase == ToyPhase::Flying && as_told.phase == ToyPhase::Flying)
            keep_worse(readings[Gauge::ToyDirection],
                       read_angle(from, by_rules.direction, as_told.direction));
    }
    for (int id = 0; id < kSqueakyCount; ++id) {
        const Vec2 from = was.squeakies[id].position;
        read_if_moved(Gauge::SqueakyPosition, from, from, ruled.squeakies[id].position,
                      told.squeakies[id].position);
    }
    for (int id = 0; id < kCandleCount; ++id) {
        const auto progress = [&](const State& state) { return Vec2{state.candles[id].progress, 0}; };
        read_if_moved(Gauge::CandleProgress, house.candles[id], progress(was), progress(ruled),
                      progress(told));
    }
}

void read_tools(Readings& readings, const State& was, const State& ruled, const State& told) {
    if (ruled.light.phase != LightPhase::Idle && told.light.phase != LightPhase::Idle) {
        readings[Gauge::LightPosition] = read_gap(was.light.place, ruled.light.place, told.light.place);
        // The dice give it its first direction.
        if (was.light.phase != LightPhase::Idle)
            readings[Gauge::LightDirection] =
                read_angle(was.light.place, ruled.light.direction, told.light.direction);
    }
    if (ruled.hand.phase != HandPhase::Idle && told.hand.phase != HandPhase::Idle)
        readings[Gauge::HandPosition] = read_gap(was.hand.place, ruled.hand.place, told.hand.place);
}

}  // namespace

Agreement& Agreement::operator+=(const Agreement& other) {
    both += other.both;
    extra += other.extra;
    missed += other.missed;
    return *this;
}

Slips find_slips(const House& house, const State& was, const Stepped& ruled, const Stepped& told) {
    Slips slips;
    const LastEvents by_rules = last_of_each_kind(ruled.events);
    const LastEvents as_told = last_of_each_kind(told.events);
    for (const EventKind kind : core::every<EventKind>()) {
        slips.events[kind] =
            agreement_of(bit_if(by_rules[kind] != nullptr), bit_if(as_told[kind] != nullptr));
        slips.mistold[kind] = slips.events[kind].both > 0 && (by_rules[kind]->id != as_told[kind]->id ||
                                                              by_rules[kind]->cause != as_told[kind]->cause);
    }
    for (const Sign sign : core::every<Sign>()) {
        const Bits before = bits_of(sign, was);
        const Bits truly = bits_of(sign, ruled.state);
        const Bits said = bits_of(sign, told.state);
        slips.signs[sign] = agreement_of(truly, said);
        slips.changes[sign] = agreement_of(truly ^ before, said ^ before);
    }

    if (ruled.state.status != Status::Play || told.state.status != Status::Play) return slips;
    read_kid(slips.readings, was.kid, ruled.state.kid, told.state.kid);
    if (slips.events[EventKind::Kicked] == Agreement{})
        read_monster(slips.readings, was.monster, ruled.state.monster, told.state.monster);
    read_things(slips.readings, house, was, ruled.state, told.state);
    read_tools(slips.readings, was, ruled.state, told.state);
    return slips;
}

}  // namespace candles::trials
