#include "candles/bots/bot.hpp"

#include <algorithm>

#include "candles/bots/outlook.hpp"
#include "candles/rules/streams.hpp"
#include "core/portable.hpp"

namespace candles::bots {
namespace {

void glance_at_monster(Bot& bot, const Percept& seen) {
    if (bot.steps == 0) bot.scored_at = seen.clock;
    bot.glances[bot.steps++ % bot.glances.size()] = {.position = seen.monster.position,
                                                     .awake = seen.monster.awake,
                                                     .chases = seen.danger == Danger::Chase,
                                                     .strains = seen.monster.strains};
}

// C-BOT-2. A thumb that rests does not shake.
KidInput fumbled(Bot& bot, KidInput input) {
    if (bot.reflexes.stick_noise > 0 && input.stick != Vec2{}) {
        input.stick.x += bot.reflexes.stick_noise * core::gaussian(bot.random);
        input.stick.z += bot.reflexes.stick_noise * core::gaussian(bot.random);
    }
    if (bot.random.chance(bot.reflexes.stray_button)) {
        const std::array buttons{&input.creep, &input.blow, &input.use, &input.throw_toy};
        *buttons[bot.random.between(0, buttons.size() - 1)] = true;
    }
    return input;
}

}  // namespace

Reflexes reflexes_at(double skill) {
    const double lack = 1 - std::clamp(skill, 0.0, 1.0);
    return {.delay = (to_ticks(0.1 + (0.3 * lack)) + 1) / kTicksPerStep,
            .between_plans = to_ticks(0.25 + (0.3 * lack)),
            .stick_noise = 0.15 * lack,
            .stray_button = 0.01 + (0.02 * lack)};
}

Bot begin_bot(const KidKind& kind, std::uint64_t key) {
    Bot bot{.kind = kind,
            .habits = kHabits[kind.style],
            .reflexes = reflexes_at(kind.skill),
            .random = stream_of(key, Stream::Kid)};
    if (kind.varied) bot.habits = varied(bot.habits, bot.random);
    return bot;
}

KidInput decide(Bot& bot, const Percept& seen, const Atlas& atlas) {
    if (bot.kind.chaos) return flail(bot, seen.clock);

    glance_at_monster(bot, seen);
    const Outlook now{.seen = seen, .atlas = atlas, .monster = bot.monster()};
    take_stock(bot, now);
    if (seen.clock - bot.plan.made_at >= bot.reflexes.between_plans) make_plan(bot, now);
    const KidInput input = fumbled(bot, follow_plan(bot, now));
    return bot.kind.keyboard ? on_keyboard(bot, input, seen) : input;
}

}  // namespace candles::bots
