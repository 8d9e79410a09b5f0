#include "firelight/app/replays/sources.hpp"

#include "core/names.hpp"
#include "firelight/bots/champions.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/files.hpp"
#include "firelight/screens/words/menus_replays.hpp"

namespace firelight::replays {
namespace {

namespace words = screens::words;
using screens::Billing;

constexpr std::string_view kLastRunKey = "last-run";

core::Error because(screens::Phrase cause) { return {std::string(cause)}; }

/// Takes the first word off a name.
std::string_view take_word(std::string_view& name) {
    const std::string_view word = name.substr(0, name.find('-'));
    name.remove_prefix(std::min(name.size(), word.size() + 1));
    return word;
}

core::Result<Replay> record_named(std::string_view name) {
    const auto difficulty = core::named<Difficulty>(take_word(name));
    if (!difficulty) return because(words::kNoSuchReplay);
    Challenges challenges;
    while (!name.empty()) {
        const auto challenge = core::named<Challenge>(take_word(name));
        if (!challenge) return because(words::kNoSuchReplay);
        challenges[*challenge] = true;
    }
    const BestRun* best = record_book().record_for(contest_of(*difficulty, challenges));
    if (best == nullptr || !best->finished()) return because(words::kNeverFinished);
    Run run(best->setup());
    run.hand_to_bot();
    play_out(*record_book().player_of(*best), run, kNightsInRun);
    return run.replay();
}

}  // namespace

void keep_last_run(engine::Files& files, const Run& run) {
    files.keep(kLastRunKey, write_replay(run.replay()));
}

std::optional<core::Result<Replay>> last_run(const engine::Files& files) {
    const std::optional<std::string> text = files.kept(kLastRunKey);
    if (!text) return std::nullopt;
    return read_replay(*text);
}

Record bots_record(Difficulty difficulty, const Challenges& challenges) {
    const BestRun* best = record_book().record_for(contest_of(difficulty, challenges));
    if (best == nullptr) return {};
    if (!best->finished()) return {.tries = best->tries};
    return {.holder = Record::Holder::Bots, .score = best->score, .tries = best->tries};
}

core::Result<Replay> replay_named(std::string_view name, const Run& in_hand, const engine::Files& files) {
    if (name == screens::kRunInHand) return in_hand.replay();
    if (name == screens::kLastRun) return last_run(files).value_or(because(words::kNoneKept));
    return record_named(name);
}

Billing billing_of(const Replay& replay, const Playback& playback, bool own) {
    const Billing::Player person = own ? Billing::Player::You : Billing::Player::Someone;
    return {.player = replay.by_bot ? Billing::Player::Bot : person,
            .difficulty = replay.setup.difficulty,
            .challenges = replay.setup.challenges,
            .night = playback.night,
            .at_dawn = playback.verdict.outcome == "dawn",
            .death = core::named<Death>(playback.verdict.outcome),
            .score = playback.verdict.score,
            .slowed = replay.slowed};
}

std::string file_name_of(const Billing& run) {
    std::string_view outcome = run.at_dawn ? "dawn" : "unfinished";
    if (run.death) outcome = core::name_of(*run.death);
    return screens::fill("{game}-{terms}-night{night}-{outcome}-{score}.json",
                         {{"game", kGameName},
                          {"terms", screens::record_name(run.difficulty, run.challenges)},
                          {"night", run.night},
                          {"outcome", outcome},
                          {"score", run.score}});
}

}  // namespace firelight::replays
