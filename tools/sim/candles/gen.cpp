// `sim candles gen`: G-DATA's folder of shards.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <numeric>

#include "candles/commands.hpp"
#include "candles/records/fields.hpp"
#include "candles/row.hpp"
#include "candles/schema.hpp"
#include "candles/series.hpp"
#include "core/document.hpp"
#include "disk.hpp"
#include "parallel.hpp"
#include "progress.hpp"

namespace sim::dollhouse {
namespace {

namespace fs = std::filesystem;
namespace exported = candles::exported;

static_assert(std::endian::native == std::endian::little, "the .f32 files are written as they lie in memory");

/// One game, as its shard will hold it.
struct Episode {
    std::shared_ptr<const candles::Atlas> atlas;
    std::optional<candles::BotGame> game;
    Census census;
    std::vector<exported::Row> states;
    std::vector<exported::KidRow> kid_inputs;
    std::vector<exported::GiantRow> giant_inputs;
    std::string events;
    bool sound = true;  ///< Every number of its rows is one.

    void play(Batch& batch, std::int64_t number) {
        atlas = batch.atlas(number);
        game = batch.begin(number, *atlas);
        census = {};
        states.clear();
        kid_inputs.clear();
        giant_inputs.clear();
        events.clear();
        sound = true;
        for (note_state(); !game->over(); note_state()) {
            game->step();
            census.note(*game);
            for (const candles::Event& event : game->events()) {
                fmt::format_to(std::back_inserter(events), R"({}[{},"{}",{:.3f},{:.3f},{},"{}"])",
                               events.empty() ? "" : ",", kid_inputs.size(), core::name_of(event.kind),
                               event.place.x, event.place.z, event.id, core::name_of(event.cause));
            }
            kid_inputs.push_back(exported::row_of(game->kid_input()));
            giant_inputs.push_back(exported::row_of(game->giant_input()));
        }
    }

  private:
    void note_state() {
        states.push_back(exported::row_of(game->state(), game->mind(), atlas->house(), candles::kTuning));
        sound = sound && !std::isnan(std::reduce(states.back().begin(), states.back().end()));
    }
};

// G-DATA-7.
std::string_view split_of(std::int64_t game) {
    constexpr int kOneIn = 20;
    if (game % kOneIn == kOneIn - 1) return "exam";
    return game % kOneIn == kOneIn - 2 ? "check" : "train";
}

Object config_json(candles::Config config, const std::string& house) {
    return {{"key", std::to_string(config.key)},
            {"house", house},
            {"persona", core::name_of(config.persona)},
            {"kid", Value::spelled(core::write_fields(core::fields_of(config.kid)))},
            {"start", core::name_of(config.start)},
            {"limit", config.limit}};
}

/// The files of one shard. `episodes.jsonl` is written last, so a shard that has one is whole.
class ShardWriter {
  public:
    explicit ShardWriter(fs::path folder) : folder_(std::move(folder)) {
        std::error_code ignored;
        fs::remove(folder_ / "episodes.jsonl", ignored);
        for (std::size_t file = 0; file < files_.size(); ++file)
            files_[file].open(folder_ / kNames[file], std::ios::binary);
    }

    /// `about` begins the game's line.
    void add(Object about, std::int64_t number, const Episode& episode) {
        const candles::BotGame& game = *episode.game;
        candles::minds::Traits traits = game.mind().traits;
        const exported::PersonaRow persona = exported::persona_row_of(game.mind());
        about.add({{"traits", Value::spelled(core::write_fields(core::fields_of(traits)))},
                   {"persona_row", std::vector<double>(persona.begin(), persona.end())},
                   {"outcome", candles::outcome_name(game.outcome())},
                   {"seconds", candles::to_seconds(game.ticks())},
                   {"steps", episode.kid_inputs.size()},
                   {"hash", core::to_hex(game.hash())},
                   {"rule_counts", episode.census.rule_counts()},
                   {"state_offset", states_},
                   {"input_offset", inputs_}});
        episodes_ += Value(about).json() + '\n';
        states_ += episode.states.size();
        inputs_ += episode.kid_inputs.size();
        append(files_[0], episode.states);
        append(files_[1], episode.kid_inputs);
        append(files_[2], episode.giant_inputs);
        files_[3] << R"({"game":)" << number << R"(,"events":[)" << episode.events << "]}\n";
    }

    [[nodiscard]] Failure trouble() const {
        for (std::size_t file = 0; file < files_.size(); ++file) {
            if (files_[file]) continue;
            return core::Error{fmt::format("cannot write {}: {}", (folder_ / kNames[file]).string(),
                                           std::generic_category().message(errno))};
        }
        return std::nullopt;
    }

    [[nodiscard]] Failure finish() {
        for (std::ofstream& file : files_) file.close();
        if (auto error = trouble()) return error;
        return write_text(folder_ / "episodes.jsonl", episodes_);
    }

  private:
    static constexpr std::array kNames{"states.f32", "ki.f32", "gi.f32", "events.jsonl"};

    template <class Values>
    static void append(std::ofstream& file, const std::vector<Values>& rows) {
        file.write(reinterpret_cast<const char*>(rows.data()),
                   static_cast<std::streamsize>(rows.size() * sizeof(Values)));
    }

    fs::path folder_;
    std::array<std::ofstream, kNames.size()> files_;
    std::string episodes_;
    std::size_t states_ = 0;
    std::size_t inputs_ = 0;
};

class Gen final : public Series {
  public:
    Gen() : Series(MixName::Data, kGamesPerShard) {}

    void declare(Flags& flags) override {
        Flag& out = flags.file("--out", folder_, "The batch's folder");
        out.required = true;
        out.placeholder = "FOLDER";
        Series::declare(flags);
        batch_.declare_drill(flags);
    }

    Failure play(const Common& common) override {
        if (auto error = check_one_persona(batch_)) return error;
        if (auto error = batch_.prepare(common.seed)) return error;
        if (auto error = open_folder(common.threads)) return error;

        const std::int64_t shards = common.shard.size((batch_.runs() + kGamesPerShard - 1) / kGamesPerShard);
        std::int64_t games = 0;
        for (std::int64_t index = 0; index < shards; ++index) games += games_in(common.shard.piece(index));
        Progress progress(games, "games");
        found_ = no_findings();
        for (std::int64_t index = 0; index < shards; ++index) {
            if (auto error = write_shard(common.shard.piece(index), common.threads, progress)) return error;
        }
        return std::nullopt;
    }

    [[nodiscard]] Report report() const override {
        Report report = report_scores(batch_, found_.trials);
        const std::int64_t rows = found_.census.steps + found_.trials[0].all.runs;
        report.tables.resize(1);
        report.notes.push_back(fmt::format("Wrote {} rows.", rows));
        report.json.add({{"steps", found_.census.steps}, {"rows", rows}});
        return report;
    }

  private:
    [[nodiscard]] std::int64_t games_in(std::int64_t shard) const {
        return std::min<std::int64_t>(kGamesPerShard, batch_.runs() - (shard * kGamesPerShard));
    }

    // The same batch writes the same bytes again. Any other would mix with what is there.
    Failure open_folder(int threads) {
        if (auto error = prepare_folder(folder_)) return error;
        const std::string schema = schema_of(batch_, threads);
        const std::string path = fs::path(folder_) / "schema.json";
        if (std::error_code unknown; fs::exists(path, unknown)) {
            const auto there = read_text(path, schema.size());
            if (!there) return there.error();
            if (*there != schema) return core::Error{folder_ + " holds another batch: choose a new folder"};
        } else if (auto error = write_text(path, schema)) {
            return error;
        }
        return note_errors("");
    }

    [[nodiscard]] Failure note_errors(std::string_view lines) const {
        const std::string path = fs::path(folder_) / "errors.jsonl";
        if (std::ofstream file(path, std::ios::app); file << lines << std::flush) return std::nullopt;
        return core::Error{fmt::format("cannot write {}: {}", path, std::generic_category().message(errno))};
    }

    // A few games for each thread at a time, so that memory does not grow with the shard.
    Failure write_shard(std::int64_t shard, int threads, Progress& progress) {
        constexpr int kGamesPerThread = 8;
        const fs::path folder = fs::path(folder_) / fmt::format("shard-{:03}", shard);
        if (auto error = prepare_folder(folder)) return error;
        ShardWriter writer(folder);
        std::vector<Episode> episodes(std::min(threads * kGamesPerThread, kGamesPerShard));
        const std::int64_t end = (shard * kGamesPerShard) + games_in(shard);
        for (std::int64_t first = shard * kGamesPerShard; first < end; first += std::ssize(episodes)) {
            if (auto error = writer.trouble()) return error;
            const std::int64_t count = std::min<std::int64_t>(std::ssize(episodes), end - first);
            for_each_index(count, threads, [&](std::int64_t index) {
                episodes[index].play(batch_, first + index);
                progress.advance();
            });
            for (std::int64_t index = 0; index < count; ++index) {
                if (auto error = keep(first + index, episodes[index], writer)) return error;
            }
        }
        return writer.finish();
    }

    Failure keep(std::int64_t number, const Episode& episode, ShardWriter& writer) {
        const candles::Config config = batch_.config(number);
        const auto house = static_cast<int>(number % batch_.houses());
        Object about{{"game", number}, {"config", config_json(config, batch_.house_name(house))}};
        if (const auto drill = batch_.drill()) about.set("drill", core::name_of(*drill));
        if (!episode.sound) return note_errors(Value(about.set("error", "a row holds NaN")).json() + '\n');
        writer.add(about.add({{"house", house}, {"split", split_of(number)}}), number, episode);
        found_.trials[0].add(config, house, *episode.game);
        found_.census += episode.census;
        return std::nullopt;
    }

    std::string folder_;
};

}  // namespace

std::unique_ptr<Tool> make_gen() { return std::make_unique<Gen>(); }

}  // namespace sim::dollhouse
