#include "candles/schema.hpp"

#include "candles/records/replay.hpp"
#include "candles/row.hpp"
#include "candles/rules/house/house_file.hpp"
#include "core/document.hpp"
#include "parallel.hpp"

namespace sim::dollhouse {
namespace {

template <class Enum>
std::vector<std::string_view> names_listed() {
    return {core::names_of<Enum>().begin(), core::names_of<Enum>().end()};
}

Object json_of(const std::vector<candles::exported::Column>& columns) {
    std::vector<Object> listed;
    for (const candles::exported::Column& column : columns) {
        Object& json = listed.emplace_back(Object{{"piece", column.piece},
                                                  {"slot", column.slot},
                                                  {"name", column.name},
                                                  {"kind", core::name_of(column.kind)},
                                                  {"at", column.at},
                                                  {"width", column.width}});
        if (!column.scale.empty()) json.set("scale", column.scale);
        if (!column.names.empty()) json.set("names", column.names);
    }
    return {{"width", columns.back().at + columns.back().width}, {"fields", listed}};
}

Value map_of(const candles::House& house, const std::string& name) {
    std::vector<std::vector<int>> tiles(candles::kHouseDepth);
    std::vector<std::vector<int>> doors(candles::kHouseDepth);
    for (const candles::Cell cell : candles::kWholeHouse) {
        tiles[cell.z].push_back(static_cast<int>(house.tiles[cell]));
        doors[cell.z].push_back(house.belongs[cell].door);
    }
    std::vector<std::vector<int>> creaks;
    creaks.reserve(house.creaks.size());
    for (const candles::Cell cell : house.creaks) creaks.push_back({cell.x, cell.z});
    return Object{{"name", name},
                  {"tiles", tiles},
                  {"doors", doors},
                  {"creaks", creaks},
                  {"text", candles::write_house(house)}};
}

}  // namespace

std::string schema_of(Batch& batch, int threads) {
    std::vector<Value> houses(batch.houses());
    for_each_index(batch.houses(), threads, [&](std::int64_t index) {
        const auto house = static_cast<int>(index);
        houses[house] = map_of(batch.house(house), batch.house_name(house));
    });
    const candles::exported::Layout layout = candles::exported::layout();
    const Object schema{
        {"game", "candles"},
        {"kind", "batch"},
        {"format", 1},
        {"rules", candles::kRulesVersion},
        {"options", Value::spelled(core::write_fields([&](core::Fields& f) { batch.fields(f); }))},
        {"games_per_shard", kGamesPerShard},
        {"step_seconds", candles::to_seconds(candles::kTicksPerStep)},
        {"state", json_of(layout.state)},
        {"kid_input", json_of(layout.kid_input)},
        {"giant_input", json_of(layout.giant_input)},
        {"persona", json_of(layout.persona)},
        {"events", names_listed<candles::EventKind>()},
        {"causes", names_listed<candles::Cause>()},
        {"tiles", names_listed<candles::Tile>()},
        {"houses", houses}};
    return Value(schema).json() + '\n';
}

}  // namespace sim::dollhouse
