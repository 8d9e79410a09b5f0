#include "clerk/stories.hpp"

#include <algorithm>

#include "afterglass/records/files.hpp"
#include "afterglass/rules/command_fields.hpp"
#include "candles/records/files.hpp"
#include "core/hash.hpp"
#include "firelight/records/files.hpp"

namespace clerk {
namespace {

constexpr std::string_view kUnfinished = "unfinished";

/// Several figures as one, each in so many bits, so that the earlier ones weigh more.
std::int64_t followed_by(std::int64_t earlier, auto figure, unsigned bits) {
    const std::int64_t room = std::int64_t{1} << bits;
    return (earlier * room) + std::clamp<std::int64_t>(static_cast<std::int64_t>(figure), 0, room - 1);
}

Story story_of(const firelight::Replay& replay) {
    Story story{.shown = {.mode = std::string(core::name_of(replay.setup.difficulty)),
                          .score = replay.verdict.score,
                          .seconds = replay.verdict.ticks / core::kTicksPerSecond},
                .identity = replay.setup.seed,
                .state = replay.verdict.hash,
                .now = replay.verdict.ticks,
                .reach = replay.verdict.ticks};
    std::vector<Step>& steps = story.steps.emplace();
    for (const firelight::Move& move : replay.moves)
        steps.push_back({move.tick, static_cast<std::uint64_t>(move.command)});
    return story;
}

Story story_of(const candles::Replay& replay) {
    Story story{.shown = {.mode = std::string(core::name_of(replay.setup.persona)),
                          .score = replay.verdict.score,
                          .seconds = replay.verdict.ticks / candles::kTicksPerSecond,
                          .over = replay.verdict.outcome != kUnfinished},
                .identity = replay.setup.key,
                .state = replay.verdict.hash,
                .now = replay.verdict.ticks,
                .reach = followed_by(replay.verdict.score, replay.verdict.ticks, 32)};
    std::vector<Step>& steps = story.steps.emplace();
    for (const candles::Move& move : replay.moves)
        steps.push_back({move.tick, core::hash_bytes(candles::spell_moves({{.input = move.input}}))});
    return story;
}

/// Two replays of one seed are two games, though one may be the start of the other.
template <class Replay>
core::Result<Story> story_of_replay(const core::Result<Replay>& replay) {
    if (!replay) return replay.error();
    Story story = story_of(*replay);
    story.steps.reset();
    return story;
}

std::int64_t time_of(const afterglass::Moment& moment) {
    const std::int64_t day = followed_by(followed_by(0, moment.season, 24), moment.day, 10);
    return followed_by(followed_by(day, moment.phase, 4), moment.tick, 24);
}

std::uint64_t hash_of(afterglass::Action action) {
    return core::hash_fields([&](core::Fields& f) {
        if (auto* command = std::get_if<afterglass::Command>(&action.what)) f("command", *command);
        if (auto* change = std::get_if<afterglass::Change>(&action.what)) {
            f.text("path", change->setting.path, change->setting.path.size());
            f("value", change->setting.value, {});
        }
    });
}

}  // namespace

core::Result<Story> firelight_run(std::string_view text) {
    core::Result<firelight::Save> save = firelight::read_save(text);
    if (!save) return save.error();
    Story story = story_of(save->replay);
    story.shown.chapter = save->state.night;
    story.shown.over = save->state.over();
    story.reach = followed_by(save->state.night, save->state.tick, 32);
    story.identity = firelight::Run(std::move(*save)).id();
    return story;
}

core::Result<Story> firelight_replay(std::string_view text) {
    return story_of_replay(firelight::read_replay(text));
}

core::Result<Story> candles_game(std::string_view text) {
    const core::Result<candles::Save> save = candles::read_save(text);
    if (!save) return save.error();
    Story story = story_of(save->replay);
    story.identity = candles::game_id(*save);
    return story;
}

core::Result<Story> candles_replay(std::string_view text) {
    return story_of_replay(candles::read_replay(text));
}

core::Result<Story> afterglass_keep(std::string_view text) {
    const core::Result<afterglass::KeepFile> file = afterglass::read_keep_file(text);
    if (!file) return file.error();
    const afterglass::Record& record = *file->record;
    const afterglass::SlotSummary keep = afterglass::summary_of(record, file->stamp);
    Story story{.shown = {.mode = keep.daily,
                          .chapter = keep.when.season,
                          .day = keep.when.day,
                          .score = keep.living,
                          .over = keep.when.phase == afterglass::Phase::Over},
                .identity = record.state.seed,
                .state = afterglass::hash_of(record.state),
                .now = time_of(keep.when),
                .reach = time_of(keep.when)};
    if (!record.recording.whole) return story;
    std::vector<Step>& steps = story.steps.emplace();
    for (const afterglass::Action& action : record.recording.actions)
        steps.push_back({time_of(action.when), hash_of(action)});
    return story;
}

}  // namespace clerk
