#include <algorithm>

#include "candles/minds/mind.hpp"
#include "candles/minds/places.hpp"

// The first part of every thought: what the senses bring becomes memory, guesses and moods.
namespace candles::minds {
namespace {

constexpr double kMenacesWithin = 8;
constexpr double kMenaceDrain = 0.5;
constexpr double kStallsBelow = 0.75;  // Metres a second.
constexpr double kReasonsAbove = 0.5;  // Smart.
constexpr Ticks kRestlessAfter = to_ticks(10);
constexpr Ticks kTrailBroken = to_ticks(0.5);

constexpr double kYellsFrom = 0.7;
constexpr double kFuryAnger = 0.85;
constexpr double kFuryFrustration = 0.7;
constexpr Ticks kBetweenFuries = to_ticks(30);

constexpr core::PerEnum<Feeling, Fortune> kFortuneOf = [] {
    core::PerEnum<Feeling, Fortune> fortune{};
    fortune[Feeling::CandleOut] = Fortune::CandleOut;
    fortune[Feeling::DoorInFace] = Fortune::DoorInFace;
    fortune[Feeling::LungeMissed] = Fortune::LungeMissed;
    fortune[Feeling::Escape] = Fortune::Escape;
    fortune[Feeling::SightLost] = Fortune::SightLost;
    fortune[Feeling::Spotted] = Fortune::Spotted;
    fortune[Feeling::WardrobeEmpty] = Fortune::WardrobeEmpty;
    fortune[Feeling::LightHit] = Fortune::LightHit;
    fortune[Feeling::HandMissed] = Fortune::HandMissed;
    return fortune;
}();

constexpr Source source_of(NoiseKind kind) {
    if (kind == NoiseKind::Kid) return Source::KidNoise;
    return kind == NoiseKind::Landing ? Source::Landing : Source::Noise;
}

void follow_lead(Mind& mind, const Lead& lead) {
    const Lead& last = mind.memory.lead;
    mind.tidings.lead = true;
    mind.tidings.new_trail = lead.source != last.source || lead.at - last.at > kTrailBroken;
    mind.memory.lead = lead;
    if (mind.persona == Persona::Classic) return;
    if (mind.traits.smart > kReasonsAbove && mind.tidings.new_trail) mind.guesses.rule_out_by(lead);
    mind.guesses.add(lead);
}

// The kid's own noise counts once a step, so that a mind which thinks every tick is no surer for it. The
// door that the monster has just opened is no lead.
void listen(Mind& mind, const Situation& now) {
    Memory& memory = mind.memory;
    const int own_door = memory.own_door;
    const Monster& body = now.senses.body;
    memory.own_door =
        body.action == Action::Open || body.action == Action::Smash ? body.action_target : kNone;

    const std::optional<Noise>& noise = now.senses.news.noise;
    if (!noise) return;
    const bool of_door = noise->kind == NoiseKind::Door || noise->kind == NoiseKind::Smash;
    if (of_door && own_door != kNone && now.house().door_at(noise->place) == own_door) return;
    if (noise->kind == NoiseKind::Kid && now.since(memory.noise.at) < kTicksPerStep) return;
    memory.noise = {source_of(noise->kind), out_of_the_wall(now, noise->place), now.senses.clock};
    if (!now.senses.kid) follow_lead(mind, memory.noise);
}

// The surest lead comes last, and so is the one remembered.
void gather_leads(Mind& mind, const Situation& now, Ticks last_thought) {
    const Senses& senses = now.senses;
    const News& news = senses.news;
    if (!senses.kid && senses.sighting.seen_at > last_thought) {
        if (!mind.memory.sees) mind.memory.glimpse = {.position = senses.sighting.place};
        follow_lead(mind, {Source::Sight, senses.sighting.place, senses.sighting.seen_at});
    }
    if (news.ping && !senses.kid) follow_lead(mind, {Source::Ping, *news.ping, senses.clock});
    listen(mind, now);
    if (news.alert) follow_lead(mind, {Source::Alert, *news.alert, senses.clock});
    if (senses.kid) follow_lead(mind, {Source::Sight, senses.kid->position, senses.clock});

    if (news.saw_hide != kNone) mind.memory.hide = {news.saw_hide, senses.clock};
    if (news.saw_passage != kNone) mind.memory.passage = {news.saw_passage, senses.clock};
    mind.tidings.urgent = senses.kid.has_value() != mind.memory.sees || news.saw_hide != kNone || news.alert;
}

/// Gives the metres that it has closed in sight since its last thought.
double watch_kid(Mind& mind, const Situation& now, double seconds) {
    Memory& memory = mind.memory;
    const std::optional<Glimpse>& kid = now.senses.kid;
    double closed = 0;
    if (kid) {
        const double apart = distance(now.here(), kid->position);
        if (memory.sees) closed = std::max(memory.kid_apart - apart, 0.0);
        memory.kid_apart = apart;
        memory.glimpse = *kid;
    }
    memory.sees = kid.has_value();

    if (!kid || !kid->crawling) {
        memory.stalled_for = 0;
    } else if (now.senses.body.speed < kStallsBelow) {
        memory.stalled_for += seconds;
    }
    // C-CLASSIC-7.
    const bool menaces = kid && memory.kid_apart <= kMenacesWithin;
    mind.menace = menaces ? mind.menace + seconds : std::max(mind.menace - (kMenaceDrain * seconds), 0.0);
    return closed;
}

// C-MIND-8.
void weigh_fortunes(Mind& mind, const Situation& now, double seconds, double closed) {
    const auto befall = [&](Fortune fortune, double amount = 1) {
        feel(mind.moods, mind.traits, fortune, amount);
    };
    const auto& felt = now.senses.news.felt;
    if (felt != decltype(News::felt){}) {
        for (const Feeling feeling : core::every<Feeling>()) {
            if (felt[feeling]) befall(kFortuneOf[feeling]);
        }
    }
    if (mind.memory.noise.at == now.senses.clock) befall(Fortune::Noise);
    if (closed > 0) befall(Fortune::Closing, closed);
    if (mind.memory.lead.ever() && now.since(mind.memory.lead.at) > kRestlessAfter)
        befall(Fortune::NoLead, seconds);
}

// C-MIND-9 and 10.
void lose_temper(Mind& mind, const Situation& now, double anger_before) {
    const Moods& moods = mind.moods;
    if (!now.senses.body.awake || now.senses.body.yell_cooldown > 0) return;
    if (anger_before < kYellsFrom && moods.anger >= kYellsFrom) mind.wants_yell = true;

    const Ticks rest = mind.persona == Persona::Nightmare ? 0 : kSpent + kBetweenFuries;
    if (moods.anger < kFuryAnger || moods.frustration < kFuryFrustration ||
        now.since(mind.fury_at) < kFury + rest)
        return;
    mind.fury_at = now.senses.clock;
    mind.tidings.fury = true;
    mind.wants_yell = true;
}

}  // namespace

void notice(Mind& mind, const Situation& now) {
    const Ticks last_thought = mind.thought_at;
    const double seconds = last_thought == kLongAgo ? 0 : to_seconds(std::max(now.since(last_thought), 0));
    mind.thought_at = now.senses.clock;
    mind.tidings = {};

    if (!now.senses.kid) {
        if (mind.traits.smart > kReasonsAbove) mind.guesses.reason(now, seconds);
        mind.guesses.fade(seconds);
    }
    gather_leads(mind, now, last_thought);
    const double closed = watch_kid(mind, now, seconds);
    if (mind.persona == Persona::Classic) return;

    calm(mind.moods, mind.traits, seconds);
    const double anger_before = mind.moods.anger;
    weigh_fortunes(mind, now, seconds, closed);
    lose_temper(mind, now, anger_before);
}

}  // namespace candles::minds
