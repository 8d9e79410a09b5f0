#include <fmt/format.h>
#include <fmt/ranges.h>

#include "commands.hpp"
#include "core/fields.hpp"
#include "core/json.hpp"
#include "disk.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/files.hpp"

namespace sim {
namespace {

void print(const firelight::Playback& playback, const Options& options) {
    if (options.json) {
        fmt::println("{}", firelight::playback_json(playback));
        return;
    }
    const firelight::Verdict& verdict = playback.verdict;
    fmt::println("Game     {}\nOutcome  {}\nScore    {}\nTicks    {}\nHash     {}", firelight::kGameName,
                 verdict.outcome, verdict.score, verdict.ticks, core::to_hex(verdict.hash));
    fmt::println("Night    {}", playback.night);
    if (playback.ending) fmt::println("Ending   {}", core::name_of(*playback.ending));
    if (!playback.drifts.empty()) {
        fmt::println("Play differs from the recording at ticks {}.", fmt::join(playback.drifts, ", "));
    }
}

core::Error in_file(const Options& options, const core::Error& error) {
    return {fmt::format("cannot replay {}: {}", options.file, error.message)};
}

}  // namespace

std::optional<core::Error> record(const Options& options) {
    firelight::Run run(
        {.seed = options.seed, .difficulty = options.difficulty, .challenges = options.challenges});
    const auto bot = firelight::make_bot(firelight::BotName::Strong, {.seed = options.seed});
    firelight::play_out(*bot, run, options.nights);
    if (auto error = write_text(options.file, firelight::write_replay(run.replay()) + '\n')) return error;
    const firelight::Percept end = run.perceive();
    print({.verdict = run.verdict(), .night = end.night, .ending = end.ending}, options);
    return std::nullopt;
}

std::optional<core::Error> replay(const Options& options) {
    const auto text = read_text(options.file, core::kMostJsonBytes);
    if (!text) return text.error();
    const auto recording = firelight::read_replay(*text);
    if (!recording) return in_file(options, recording.error());
    const auto playback = firelight::play_back(*recording);
    if (!playback) return in_file(options, playback.error());
    print(*playback, options);
    return std::nullopt;
}

}  // namespace sim
