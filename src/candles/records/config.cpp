#include "candles/records/config.hpp"

#include <memory>
#include <numeric>

#include "candles/minds/policy.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/streams.hpp"

namespace candles {
namespace {

/// A batch keeps its games only while these keep their numbers: add to the end.
enum class Draw : std::uint8_t { Persona, Style, Skill, Chaos, Keyboard, Curious, Varied, Start };

core::Random stream_for(std::uint64_t key, Draw draw) {
    return {core::mix(stream_of(key, Stream::Count).word, static_cast<std::uint64_t>(draw))};
}

template <class Enum>
Enum by_weight(const core::PerEnum<Enum, double>& weights, core::Random& random) {
    double left = random.unit() * std::accumulate(weights.values.begin(), weights.values.end(), 0.0);
    Enum chosen{};
    for (const Enum value : core::every<Enum>()) {
        if (weights[value] > 0 && left >= 0) chosen = value;
        left -= weights[value];
    }
    return chosen;
}

minds::Persona draw_persona(const Mix& mix, core::Random random) {
    constexpr core::PerEnum<minds::Persona, double> kTraitPersonas{{0, 1, 1, 1, 1, 1, 0}};
    return random.chance(mix.trait_personas) ? by_weight(kTraitPersonas, random) : mix.persona;
}

// C-START-1.
Start draw_start(const Mix& mix, core::Random random) {
    constexpr core::PerEnum<Start, double> kShares{{0, 30, 20, 20, 15, 10, 5}};
    if (!random.chance(mix.mid_game)) return Start::Fresh;
    return mix.start ? *mix.start : by_weight(kShares, random);
}

}  // namespace

Mix league_mix() {
    return {.skill = {0.3, 1},
            .chaos = 0.05,
            .keyboard = 0.35,
            .varied = 1,
            .mid_game = 0.4,
            .limit = to_ticks(150)};
}

Mix data_mix() {
    return {.trait_personas = 0.2,
            .styles = {{1, 1, 2, 1.5, 1}},
            .skill = {0.2, 1},
            .chaos = 0.05,
            .keyboard = 0.35,
            .curious = 0.5,
            .varied = 0.5,
            .mid_game = 0.4};
}

Config draw_config(const Mix& mix, std::uint64_t key, std::uint64_t index) {
    core::Random styles = stream_for(key, Draw::Style);
    return {.key = key,
            .house = mix.houses > 0 ? mix.house + "-" + std::to_string(index % mix.houses) : mix.house,
            .persona = draw_persona(mix, stream_for(key, Draw::Persona)),
            .kid = {.style = by_weight(mix.styles, styles),
                    .skill = stream_for(key, Draw::Skill).within(mix.skill),
                    .chaos = stream_for(key, Draw::Chaos).chance(mix.chaos),
                    .keyboard = stream_for(key, Draw::Keyboard).chance(mix.keyboard),
                    .curious = stream_for(key, Draw::Curious).chance(mix.curious),
                    .varied = stream_for(key, Draw::Varied).chance(mix.varied)},
            .start = draw_start(mix, stream_for(key, Draw::Start)),
            .limit = mix.limit};
}

Config batch_config(std::string_view batch, std::uint64_t index, const Mix& mix) {
    return draw_config(mix, core::mix(core::hash_bytes(batch), index), index);
}

House house_of(std::string_view key) { return key.empty() ? our_house() : generate_house(key); }

std::uint64_t our_weights() {
    static const std::uint64_t hash =
        *minds::read_policy(minds::our_policy_file(), *std::make_unique<minds::Policy>());
    return hash;
}

}  // namespace candles
