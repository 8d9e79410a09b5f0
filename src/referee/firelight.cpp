#include <utility>

#include "core/members.hpp"
#include "firelight/records/fields.hpp"
#include "firelight/records/files.hpp"
#include "firelight/records/remember.hpp"
#include "firelight/records/tonight.hpp"
#include "firelight/records/walker.hpp"
#include "firelight/rules/challenges.hpp"
#include "referee/bars.hpp"
#include "referee/ruling.hpp"

namespace referee {
namespace {

/// The viewer dwells for up to 8 s on each, and gives up after 10,000 s. Five nights take about 250.
constexpr int kMostChoices = 900;

Claim claim_of(const firelight::Verdict& verdict) {
    return {verdict.outcome, verdict.score, verdict.ticks, verdict.hash};
}

/// Tonight's night is played one way only. Its seed on other terms is a seed like any other.
Board board_of(const firelight::Setup& setup) {
    Board board{
        .game = std::string(firelight::kGameName),
        .rules = firelight::kRulesVersion,
        .difficulty = std::string(core::name_of(setup.difficulty)),
        .day = setup == firelight::Setup{.seed = setup.seed} ? firelight::date_of_seed(setup.seed) : ""};
    for (const auto challenge : core::members_of(firelight::effective(setup.challenges)))
        board.challenges.emplace_back(core::name_of(challenge));
    return board;
}

/// Walks to the end, and answers with a snapshot for each morning, dusk and 2 am.
core::Result<std::vector<firelight::Snapshot>> walk_through(firelight::Walker& walker) {
    using namespace firelight;
    std::vector<Snapshot> snapshots;
    int moves = 0;
    int choices = 0;
    for (;;) {
        const bool stands_still = walker.state().talking() || walker.state().phase != Phase::Night;
        const Walker::Stride stride = walker.stride(walker.last());
        if (stride == Walker::Stride::None) return snapshots;
        if (stride == Walker::Stride::Move) {
            ++moves;
            if (stands_still && ++choices > kMostChoices) return core::Error{"it is too long to watch"};
        }
        const Events& events = walker.events();
        if (events.empty()) continue;
        const bool halfway = events.has(EventKind::HourStruck) && walker.state().time == kNightLength / 2;
        if (halfway || begins_afresh(events)) snapshots.push_back({.moves = moves, .state = walker.state()});
    }
}

/// A moot challenge changes the hash and nothing else, so a run is known by how it ends without any.
std::uint64_t identity_of(firelight::Replay replay) {
    const firelight::Challenges chosen = replay.setup.challenges;
    replay.setup.challenges = firelight::effective(chosen);
    if (replay.setup.challenges == chosen) return replay.verdict.hash;
    const core::Result<firelight::Playback> plain = firelight::play_back(replay);
    return plain ? plain->verdict.hash : replay.verdict.hash;
}

}  // namespace

core::Result<Ruling> judge_firelight(core::StoredFile&& file) {
    core::Result<firelight::Replay> replay = firelight::replay_in(std::move(file));
    if (!replay) return replay.error();
    const Marks marks{.rules = replay->rules,
                      .playtest = replay->staged || replay->setup.opening.is_playtest(),
                      .by_bot = replay->by_bot,
                      .slowed = replay->slowed.has_value(),
                      .tuned = replay->tuning != firelight::Tuning{}};
    if (auto bar = barred(marks, firelight::kRulesVersion)) return *bar;

    replay->snapshots.clear();
    firelight::Walker walker(*replay);
    auto snapshots = walk_through(walker);
    if (!snapshots) return snapshots.error();
    const core::Result<firelight::Playback> playback = walker.playback();
    if (!playback) return playback.error();
    const firelight::Verdict& verdict = playback->verdict;
    if (auto error = disproved(claim_of(replay->verdict), claim_of(verdict))) return *error;

    const firelight::State& end = walker.state();
    if (!end.halted()) return core::Error{"it ends at neither a dawn nor a death"};
    if (end.later.silly) return core::Error{"it used an experimental extra"};
    if (verdict.score == 0) return core::Error{"it has no score"};
    replay->snapshots = std::move(*snapshots);
    return Ruling{.board = board_of(replay->setup),
                  .score = verdict.score,
                  .outcome = end.ending ? std::string(core::name_of(*end.ending)) : verdict.outcome,
                  .nights = end.demise ? end.night - 1 : end.night,
                  .finished = end.ending.has_value(),
                  .hash = identity_of(*replay),
                  .replay = firelight::write_replay(*replay)};
}

}  // namespace referee
