#include "candles/gamenet/pieces/senses.hpp"

#include "candles/gamenet/pieces/nearby.hpp"

namespace candles::gamenet {

std::optional<Vec2> Ear::source(const Step& step, int slot) {
    const Event* made = nullptr;
    switch (kind_of(slot)) {
        case NoiseKind::Door:
            made = step.find(EventKind::DoorOpened);
            if (made == nullptr) made = step.find(EventKind::DoorShut);
            break;
        case NoiseKind::Smash: made = step.find(EventKind::DoorSmashed); break;
        case NoiseKind::Creak: made = step.find(EventKind::Creak); break;
        case NoiseKind::Squeak: made = step.find(EventKind::Squeak); break;
        case NoiseKind::Landing: made = step.find(EventKind::ToyLanded); break;
        default: return step.now.kid.position;
    }
    return made != nullptr ? std::optional(made->place) : std::nullopt;
}

void Ear::read(Reading& in, const Step& step, int slot) {
    const std::optional<Vec2> made = source(step, slot);
    const Vec2 ear = step.now.monster.position;
    const Vec2 place = made.value_or(ear);
    const bool own = kind_of(slot) == NoiseKind::Kid;
    in.flag(made.has_value());
    in.choice(kind_of(slot));
    in.choice(step.was.kid.noise);
    in.choice(step.now.kid.noise);
    in.flag(step.kid.creep);
    in.flag(step.kid.blow);
    in.flag(step.now.kid.hidden());
    in.number(length(step.was.kid.velocity));
    in.number(distance(step.kid_from(), step.now.kid.position));
    in.pass((own ? step.kid_from() : place) - step.was.monster.position, place - ear);
    in.line(ear, place);
    in.pair(step.chance.misheard);
}

void Ear::apply(Step& step, int slot) const {
    const std::optional<Vec2> made = source(step, slot);
    if (!made || !heard) return;
    const Noise noise{kind_of(slot), on_the_map(*made + *heard)};
    step.now.unread.noise = noise;
    step.report(EventKind::Heard, noise.place, static_cast<int>(noise.kind));
}

void Eye::read(Reading& in, const Step& step, int /*slot*/) {
    const House& house = *step.house;
    const State& now = step.now;
    const Vec2 eye = now.monster.position;
    const Vec2 kid = now.kid.position;
    in.flag(now.monster.awake);
    in.flag(now.kid.hidden());
    in.metres(distance(eye, kid));
    in.angle(now.monster.heading, kid - eye);
    in.tile(eye);
    in.tile(kid);
    in.line(eye, kid);

    in.choice(now.light.phase);
    in.metres(distance(now.light.place, kid));
    const Nearby flame = nearest_flame(house, now.candles, kid);
    read_flame(in, house, flame, kid);
    read_flame(in, house, nearest_flame(house, now.candles, kid, flame.id), kid);
}

void Eye::apply(Step& step, int /*slot*/) const {
    step.now.monster.sees = sees;
    if (step.was.monster.sees && !sees)
        step.report_felt(EventKind::SightLost, Feeling::SightLost, step.was.sighting.place);
}

void Trail::read(Reading& in, const Step& step, int /*slot*/) {
    const State& was = step.was;
    in.flag(was.monster.sees);
    in.flag(step.now.monster.sees);
    in.flag(step.now.kid.hidden());
    in.flag(step.has(EventKind::EnteredPassage));
    in.time(was.clock - was.sighting.seen_at);
    in.time(was.sighting.seen_for);
    in.number(was.monster.bloodlust);
    in.pair(step.now.kid.position - step.kid_from());
}

void Trail::apply(Step& step, int /*slot*/) const {
    State& now = step.now;
    if (seen_at) {
        now.sighting.place = on_the_map(now.kid.position + *seen_at);
        now.sighting.seen_at = now.clock - static_cast<Ticks>(std::lround(std::abs(seen_ago.value_or(0))));
    }
    now.sighting.seen_for = seen_for.after(now.sighting.seen_for);
    if (spots) step.report_felt(EventKind::Spotted, Feeling::Spotted, now.kid.position);

    now.monster.bloodlust = bloodlust.value_or(0);
    if (bloodlust_rises) step.report(EventKind::BloodlustRose, now.monster.position);

    if (forgets_passages) now.passage_uses = {};
    const Event* entered = step.find(EventKind::EnteredPassage);
    if (!saw_passage || entered == nullptr) return;
    const int passage = entered->id;
    now.unread.saw_passage = passage;
    ++now.passage_uses[passage];
    step.report_felt(EventKind::SawPassage, Feeling::Escape, now.kid.position, passage);
}

void Ping::read(Reading& in, const Step& step, int /*slot*/) {
    const Event* heard = step.find(EventKind::Heard);
    in.time(step.was.ping_in);
    in.flag(heard != nullptr && heard->id == static_cast<int>(NoiseKind::Kid));
    in.choice(step.was.kid.noise);
    in.choice(step.now.kid.noise);
    in.number(count_lit(step.now.candles));
    in.pair(step.chance.ping_off);
    in.number(step.chance.ping_wait);
}

void Ping::apply(Step& step, int /*slot*/) const {
    State& now = step.now;
    now.ping_in = ping_in.after(now.ping_in);
    if (!given) return;
    now.unread.ping = on_the_map(now.kid.position + *given);
    step.report(EventKind::Ping, *now.unread.ping);
}

}  // namespace candles::gamenet
