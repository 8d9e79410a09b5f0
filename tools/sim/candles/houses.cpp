// `sim candles check` and `sim candles house`.

#include "candles/commands.hpp"
#include "candles/rules/house/checker.hpp"
#include "candles/rules/house/house_file.hpp"
#include "candles/venue.hpp"
#include "core/fields.hpp"
#include "disk.hpp"

namespace sim::dollhouse {
namespace {

Value walk_or_null(double metres) { return metres < candles::kUnreachable ? Value(metres) : Value(); }

std::vector<std::string> spelled(const std::vector<candles::Flaw>& flaws) {
    std::vector<std::string> lines;
    lines.reserve(flaws.size());
    for (const candles::Flaw& flaw : flaws) lines.push_back(candles::describe(flaw));
    return lines;
}

Object about(const Venue& venue, const candles::House& house) {
    return {{"game", "candles"}, {"house", venue.name()}, {"hash", core::to_hex(candles::house_hash(house))}};
}

class Check final : public Tool {
  public:
    void declare(Flags& flags) override { venue_.declare(flags); }

    core::Result<Report> run(const Common& /*common*/) override {
        const auto atlas = std::make_unique<candles::Atlas>(venue_.house());
        const candles::House& house = atlas->house();
        const candles::HouseReport found = candles::check_house(*atlas);

        std::vector<Object> walks;
        walks.reserve(found.candles.size());
        for (const candles::CandleReport& candle : found.candles)
            walks.push_back({{"kid_walk", walk_or_null(candle.kid_walk)},
                             {"monster_walk", walk_or_null(candle.monster_walk)}});

        std::vector<Object> passages;
        Table table{.columns = {"kind", "tiles", "exits", "detour", "dead_end"}};
        for (int id = 0; id < candles::kPassageCount; ++id) {
            const auto& [kind, tiles, exits] = house.passages[id];
            const auto [detour, dead_end] = found.passages[id];
            passages.push_back({{"kind", core::name_of(kind)},
                                {"tiles", tiles.size()},
                                {"exits", exits.size()},
                                {"detour", detour},
                                {"dead_end", dead_end}});
            table.rows.push_back({core::name_of(kind), tiles.size(), exits.size(), Cell::real(detour),
                                  dead_end ? "true" : "false"});
        }
        return Report{.json = about(venue_, house)
                                  .add({{"passes", found.passes()},
                                        {"failures", spelled(found.failures)},
                                        {"dead_ends", spelled(found.dead_ends)},
                                        {"starts_apart", walk_or_null(found.starts_apart)},
                                        {"candles", walks},
                                        {"passages", passages}}),
                      .csv = table,
                      .text = candles::describe(house, found),
                      .failed = !found.passes()};
    }

  private:
    Venue venue_;
};

class Print final : public Tool {
  public:
    void declare(Flags& flags) override {
        venue_.declare(flags);
        flags.output("--out", file_, "Also write it to this file");
    }

    core::Result<Report> run(const Common& /*common*/) override {
        const candles::House house = venue_.house();
        const std::string text = candles::write_house(house);
        Table tiles{.columns = {"x", "z", "tile"}};
        for (const candles::Cell cell : candles::kWholeHouse)
            tiles.rows.push_back({cell.x, cell.z, core::name_of(house.tiles[cell])});
        return Report{.json = about(venue_, house).set("text", text),
                      .csv = tiles,
                      .text = text,
                      .unsaved = file_.empty() ? std::nullopt : write_text(file_, text)};
    }

  private:
    Venue venue_;
    std::string file_;
};

}  // namespace

std::unique_ptr<Tool> make_check() { return std::make_unique<Check>(); }
std::unique_ptr<Tool> make_house() { return std::make_unique<Print>(); }

}  // namespace sim::dollhouse
