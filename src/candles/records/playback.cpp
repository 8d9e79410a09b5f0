#include "candles/records/playback.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "candles/records/files.hpp"
#include "candles/rules/house/plan.hpp"
#include "core/fields.hpp"

namespace candles {
namespace {

constexpr Ticks kBetweenMarks = to_ticks(5);
static_assert(kBetweenMarks % kTicksPerStep == 0, "a mark holds no input of the giant's");

}  // namespace

Playback::Playback(Replay replay)
    : Match(replay.setup, replay.tuning),
      replay_(std::move(replay)),
      same_game_(replay_.rules == kRulesVersion && replay_.weights == weights() &&
                 replay_.house_hash == house_hash(house())) {
    play_through();
    seek(0);
}

const Snapshot* Playback::recorded_now() const {
    const auto found = std::ranges::lower_bound(replay_.snapshots, ticks(), {}, &Snapshot::tick);
    return found != replay_.snapshots.end() && found->tick == ticks() ? &*found : nullptr;
}

void Playback::play_tick() { advance(input_at(replay_.moves, ticks())); }

// A game that has drifted to an early end stands still until the next snapshot takes it up again.
void Playback::play_through() {
    const Ticks last_snapshot = lenient() && !replay_.snapshots.empty() ? replay_.snapshots.back().tick : 0;
    for (;; play_tick()) {
        const Snapshot* recorded = recorded_now();
        if (recorded != nullptr) {
            const bool agrees = same_game_ ? *recorded == snapshot() : recorded->state == state();
            if (!agrees) drifts_.push_back(ticks());
            if (lenient()) restore(*recorded);
        }
        if (ticks() % kBetweenMarks == 0) marks_.push_back(snapshot());
        if (ticks() >= replay_.verdict.ticks || (over() && ticks() >= last_snapshot)) break;
    }

    ending_ = verdict();
    Verdict claimed = replay_.verdict;
    if (replay_.rules != kRulesVersion) claimed.hash = ending_.hash;  // Hashes compare only within a version.
    if (claimed != ending_ && (drifts_.empty() || drifts_.back() != claimed.ticks))
        drifts_.push_back(claimed.ticks);
}

void Playback::tick() {
    if (ended()) return;
    play_tick();
    const Snapshot* recorded = lenient() ? recorded_now() : nullptr;
    if (recorded != nullptr) restore(*recorded);
}

void Playback::seek(Ticks tick) {
    const Ticks wanted = std::clamp(tick, 0, length());
    restore(marks_[wanted / kBetweenMarks]);
    while (ticks() < wanted) this->tick();
    forget_events();
}

std::string playback_json(const Playback& playback) {
    std::string drifts;
    for (const Ticks tick : playback.drifts()) drifts += fmt::format("{}{}", drifts.empty() ? "" : ",", tick);
    const Verdict& verdict = playback.ending();
    return fmt::format(
        R"({{"game":"{}","outcome":"{}","score":{},"ticks":{},"hash":"{}","drifts":[{}],"persona":"{}"{}}})",
        kGameName, verdict.outcome, verdict.score, verdict.ticks, core::to_hex(verdict.hash), drifts,
        core::name_of(playback.setup().persona), core::json_member(playback.replay().slowed));
}

}  // namespace candles
