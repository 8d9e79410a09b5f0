#include "candles/rules/reading/reading.hpp"

#include "candles/rules/reading/queries.hpp"

namespace candles {

// C-SENSE-1.
Senses peek_senses(const State& state, const House& house, const Tuning& tuning) {
    const Kid& kid = state.kid;
    return {
        .clock = state.clock,
        .body = state.monster,
        .in_vent = monster_in_vent(state, house),
        .top_speed = running_speed(state.monster, tuning),
        .kid = state.monster.sees ? std::optional(Glimpse{kid.position, kid.velocity, kid.crawling})
                                  : std::nullopt,
        .sighting = state.sighting,
        .news = state.unread,
        .candles = state.candles,
        .lit = count_lit(state.candles),
        .shut = state.doors.shut,
        .looked_at = state.looked_at,
        .passage_uses = state.passage_uses,
        .light = state.light,
        .hand = state.hand,
        .light_ready = light_refusal(state) == Cause::None,
        .hand_ready = hand_refusal(state) == Cause::None,
    };
}

}  // namespace candles
