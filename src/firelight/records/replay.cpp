#include "firelight/records/replay.hpp"

#include <fmt/format.h>

#include "core/document.hpp"
#include "firelight/records/fields.hpp"
#include "firelight/records/files.hpp"
#include "firelight/records/walker.hpp"

namespace firelight {
namespace {

std::string_view outcome_of(const State& state) {
    if (state.demise) return core::name_of(state.demise->cause);
    return state.halted() ? "dawn" : "unfinished";
}

}  // namespace

Verdict verdict_of(const State& state) {
    State walked = state;
    return {.outcome = std::string(outcome_of(state)),
            .score = state.score,
            .ticks = state.tick,
            .hash = core::hash_fields(core::fields_of(walked))};
}

core::Result<Playback> play_back(const Replay& replay) {
    Walker walker(replay);
    while (walker.stride(walker.last()) != Walker::Stride::None) {
    }
    return walker.playback();
}

std::string playback_json(const Playback& playback) {
    std::string drifts;
    for (const Ticks tick : playback.drifts) drifts += fmt::format("{}{}", drifts.empty() ? "" : ",", tick);
    const Verdict& verdict = playback.verdict;
    const std::string ending = playback.ending ? core::quoted(core::name_of(*playback.ending)) : "null";
    return fmt::format(R"({{"game":"{}","outcome":"{}","score":{},"ticks":{},"hash":"{}","drifts":[{}],)"
                       R"("night":{},"ending":{}{}}})",
                       kGameName, verdict.outcome, verdict.score, verdict.ticks, core::to_hex(verdict.hash),
                       drifts, playback.night, ending, core::json_member(playback.slowed));
}

}  // namespace firelight
