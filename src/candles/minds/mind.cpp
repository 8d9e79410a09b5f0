#include "candles/minds/mind.hpp"

#include <algorithm>

#include "candles/minds/classic.hpp"
#include "candles/minds/errands.hpp"
#include "candles/minds/goals.hpp"
#include "candles/minds/tactics.hpp"
#include "candles/rules/streams.hpp"
#include "core/portable.hpp"

namespace candles::minds {
namespace {

// C-PERS-1.
Traits jittered(Traits traits, core::Random& random) {
    constexpr double kDeviation = 0.08;
    for (double* trait : {&traits.smart, &traits.aggression, &traits.patience, &traits.ears, &traits.guard,
                          &traits.thorough, &traits.temper, &traits.tools}) {
        *trait = std::clamp(*trait + (kDeviation * core::gaussian(random)), 0.0, 1.0);
    }
    return traits;
}

GiantInput act_in_character(Mind& mind, const Situation& now) {
    switch (mind.persona) {
        case Persona::Classic: return act_as_classic(mind, now);
        case Persona::Nightmare: return act_as_nightmare(mind, now);
        default: return act_by_traits(mind, now);
    }
}

}  // namespace

Mode Mind::mode() const { return spent_left() > 0 ? Mode::Spent : errand.mode; }

Ticks Mind::time_in_mode() const {
    if (spent_left() > 0) return kSpent - spent_left();
    return std::max(thought_at - errand.began_at, 0);
}

std::optional<Vec2> Mind::target() const {
    if (errand.mode == Mode::Sleep || errand.mode == Mode::Idle) return std::nullopt;
    return errand.target;
}

Ticks Mind::fury_left() const { return fury_at == kLongAgo ? 0 : std::max(fury_at + kFury - thought_at, 0); }

Ticks Mind::spent_left() const {
    if (persona == Persona::Nightmare || fury_at == kLongAgo || furious()) return 0;
    return std::max(fury_at + kFury + kSpent - thought_at, 0);
}

Mind begin_mind(Persona persona, std::uint64_t key, Moods moods) {
    Mind mind{.persona = persona, .traits = kTraits[persona], .random = stream_of(key, Stream::Mind)};
    if (is_trait_persona(persona)) mind.traits = jittered(mind.traits, mind.random);
    if (persona != Persona::Classic) mind.moods = moods;
    return mind;
}

GiantInput act(Mind& mind, const Situation& now) {
    if (!can_act(now)) return {};
    GiantInput input = act_in_character(mind, now);
    if (now.senses.light.phase == LightPhase::On)
        input.light_stick = unit(likeliest_place(mind) - now.senses.light.place);
    return input;
}

GiantInput think(Mind& mind, const Situation& now, const Policy* policy) {
    notice(mind, now);
    if (wants_choice(mind, now)) {
        const Observation observation = observe(mind, now);
        const Logits logits = evaluate(policy != nullptr ? *policy : our_policy(), observation.inputs);
        take(mind, now, sample(logits, observation, mind.random));
    }
    return act(mind, now);
}

}  // namespace candles::minds
