#include "firelight/records/replay.hpp"

#include <fmt/format.h>

#include "core/document.hpp"
#include "firelight/records/fields.hpp"
#include "firelight/records/files.hpp"

namespace firelight {
namespace {

std::string_view outcome_of(const State& state) {
    if (state.demise) return core::name_of(state.demise->cause);
    return state.halted() ? "dawn" : "unfinished";
}

class Player {
  public:
    explicit Player(const Replay& replay)
        : replay_(replay),
          lenient_(replay.staged || replay.rules != kRulesVersion),
          state_(begin_run(replay.setup, replay.tuning)) {}

    core::Result<Playback> play() {
        for (const Snapshot& snapshot : replay_.snapshots) {
            if (auto error = play_to(static_cast<std::size_t>(snapshot.moves), snapshot.state.tick))
                return *error;
            State recorded = snapshot.state;
            if (replay_.rules == 1) recorded.earned = state_.earned;  // Those rules had no achievements.
            if (state_ != recorded) drifts_.push_back(recorded.tick);
            if (lenient_) state_ = recorded;
        }
        if (auto error = play_to(replay_.moves.size(), replay_.verdict.ticks)) return *error;

        const Verdict verdict = verdict_of(state_);
        Verdict claimed = replay_.verdict;
        if (replay_.rules != kRulesVersion)
            claimed.hash = verdict.hash;  // Hashes compare only within a version.
        if (verdict != claimed) drifts_.push_back(claimed.ticks);
        return Playback{
            .verdict = verdict, .drifts = drifts_, .night = state_.night, .ending = state_.ending};
    }

  private:
    void step_to(Ticks tick) {
        while (state_.tick < tick && !state_.halted()) {
            if (waits_for_player(state_)) {
                state_.tick = tick;
                return;
            }
            events_.clear();
            step(state_, replay_.tuning, events_);
        }
    }

    std::optional<core::Error> play_to(std::size_t moves, Ticks tick) {
        for (; moves_made_ < moves; ++moves_made_) {
            const Move& move = replay_.moves[moves_made_];
            step_to(move.tick);
            events_.clear();
            const Refusal refusal = perform(state_, replay_.tuning, move.command, events_);
            if (refusal == Refusal::None || lenient_) continue;
            return core::Error{fmt::format("the rules refuse commands[{}], {} at tick {} ({})", moves_made_,
                                           core::name_of(move.command), move.tick, core::name_of(refusal))};
        }
        step_to(tick);
        return std::nullopt;
    }

    const Replay& replay_;
    bool lenient_;
    State state_;
    Events events_;
    std::size_t moves_made_ = 0;
    std::vector<Ticks> drifts_;
};

}  // namespace

Verdict verdict_of(const State& state) {
    State walked = state;
    return {.outcome = std::string(outcome_of(state)),
            .score = state.score,
            .ticks = state.tick,
            .hash = core::hash_fields(core::fields_of(walked))};
}

core::Result<Playback> play_back(const Replay& replay) { return Player(replay).play(); }

std::string playback_json(const Playback& playback) {
    std::string drifts;
    for (const Ticks tick : playback.drifts) drifts += fmt::format("{}{}", drifts.empty() ? "" : ",", tick);
    const Verdict& verdict = playback.verdict;
    const std::string ending = playback.ending ? core::quoted(core::name_of(*playback.ending)) : "null";
    return fmt::format(R"({{"game":"{}","outcome":"{}","score":{},"ticks":{},"hash":"{}","drifts":[{}],)"
                       R"("night":{},"ending":{}}})",
                       kGameName, verdict.outcome, verdict.score, verdict.ticks, core::to_hex(verdict.hash),
                       drifts, playback.night, ending);
}

}  // namespace firelight
