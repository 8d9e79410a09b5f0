#include "candles/rules/house/checker.hpp"

#include <algorithm>

#include "candles/rules/house/design.hpp"
#include "candles/rules/house/region.hpp"

namespace candles {
namespace {

std::string in_metres(double walk) {
    if (walk >= kUnreachable) return "no way";
    const int tenths = (static_cast<int>(walk * 20) + 1) / 2;
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " m";
}

std::string candle_name(int room) { return std::string("candle ") + sign::candle(room); }

std::string passage_name(const Passage& passage) {
    switch (passage.kind) {
        case Tile::Vent: return "vent";
        case Tile::Crack: return "crack";
        case Tile::Bed: return "bed";
        default: return "table";
    }
}

/// C-HOUSE-4: where the monster could stand, short of the candle itself, and leave the kid no way to another
/// room. It bars the tiles all round its own.
std::optional<Cell> trapping_spot(const Atlas& atlas, int room) {
    const House& house = atlas.house();
    const Cell candle = cell_of(house.candles[room]);
    const auto leads_out = [&](Cell monster) {
        const Block barred = Block{monster.x, monster.z}.grown(1);
        bool out = false;
        const auto passable = [&](Cell cell) {
            if (out || barred.holds(cell) || !atlas.enters(Walker::Kid, cell)) return false;
            out = house.belongs[cell].room != kNone && house.belongs[cell].room != room;
            return true;
        };
        return barred.holds(candle) || (!region_from(candle, passable).empty() && out);
    };

    // To bar every way out it must bar this one, so only the tiles along it are worth trying.
    const Cell elsewhere = cell_of(house.candles[(room + 1) % kRoomCount]);
    Grid<bool> tried;
    for (Cell at = candle, before{}; at != before;
         before = at, at = atlas.next_step(Walker::Kid, at, elsewhere)) {
        for (const Cell spot : Block{at.x, at.z}.grown(2)) {
            if (!atlas.enters(Walker::Monster, spot) || tried[spot]) continue;
            tried[spot] = true;
            if (!leads_out(spot)) return spot;
        }
    }
    return std::nullopt;
}

void check_starts(const Atlas& atlas, HouseReport& report) {
    const House& house = atlas.house();
    report.starts_apart = atlas.walk(Walker::Monster, house.kid_start, house.monster_start);
    if (report.starts_apart < kLeastStartsApart) {
        report.failures.push_back({"the starts are " + in_metres(report.starts_apart) +
                                       " apart on foot, under " + in_metres(kLeastStartsApart),
                                   cell_of(house.monster_start)});
    }
}

void check_candles(const Atlas& atlas, HouseReport& report) {
    const House& house = atlas.house();
    for (int room = 0; room < kRoomCount; ++room) {
        const Vec2 candle = house.candles[room];
        CandleReport& walks = report.candles[room];
        walks = {atlas.walk(Walker::Kid, candle, house.kid_start),
                 atlas.walk(Walker::Monster, candle, house.monster_start)};
        if (walks.monster_walk >= kUnreachable) {
            report.failures.push_back({"the monster cannot reach " + candle_name(room), cell_of(candle)});
        }
        if (walks.kid_walk >= kUnreachable) {
            report.failures.push_back({"the kid cannot reach " + candle_name(room), cell_of(candle)});
        } else if (const std::optional<Cell> spot = trapping_spot(atlas, room)) {
            report.failures.push_back(
                {candle_name(room) + " has no escape route past a monster that stands here", spot});
        }
    }
}

/// C-CRAWL-1: wherever the kid can get, the monster can stand on that tile or beside it.
void check_refuges(const Atlas& atlas, HouseReport& report) {
    const House& house = atlas.house();
    const Field& kid = atlas.field(Walker::Kid, cell_of(house.kid_start));
    const Field& monster = atlas.field(Walker::Monster, cell_of(house.monster_start));
    const auto monster_stands = [&](Cell cell) {
        return atlas.enters(Walker::Monster, cell) && monster[cell] != kNoWalk;
    };
    for (const Cell cell : kWholeHouse) {
        if (!atlas.enters(Walker::Kid, cell) || kid[cell] == kNoWalk || monster_stands(cell)) continue;
        if (is_crawl(house.tiles[cell]) &&
            std::ranges::any_of(kSideSteps, [&](Cell step) { return monster_stands(cell + step); }))
            continue;
        report.failures.push_back({"the kid is out of the monster's reach here", cell});
        return;
    }
}

PassageReport measure_passage(const Atlas& atlas, const Passage& passage) {
    PassageReport measured{.dead_end = passage.exits.size() < 2};
    for (const Cell to : passage.exits) {
        const Field& monster = atlas.field(Walker::Monster, to);
        const Field& kid = atlas.field(Walker::Kid, to);
        for (const Cell from : passage.exits) {
            const Paces further = monster[from] == kNoWalk ? kNoWalk : monster[from] - kid[from];
            measured.detour = std::max(measured.detour, metres_of(further));
        }
    }
    return measured;
}

void check_dead_ends(const Atlas& atlas, HouseReport& report) {
    const House& house = atlas.house();
    for (int index = 0; index < kPassageCount; ++index) {
        const Passage& passage = house.passages[index];
        report.passages[index] = measure_passage(atlas, passage);
        if (report.passages[index].dead_end)
            report.dead_ends.push_back({"the " + passage_name(passage) + " leads nowhere", passage.tiles[0]});
    }
    for (const Cell cell : kWholeHouse) {
        if (is_nook(house.tiles, cell)) report.dead_ends.push_back({"a nook with one way out", cell});
    }
}

}  // namespace

bool is_nook(const Grid<Tile>& tiles, Cell cell) {
    return tiles[cell] == Tile::Floor && std::ranges::count_if(kSideSteps, [&](Cell step) {
                                             return !stops(tiles[cell + step], Stops::Kid);
                                         }) < 2;
}

HouseReport check_house(const Atlas& atlas) {
    HouseReport report;
    check_starts(atlas, report);
    check_candles(atlas, report);
    check_refuges(atlas, report);
    check_dead_ends(atlas, report);
    return report;
}

std::string describe(const House& house, const HouseReport& report) {
    std::string text = "starts: " + in_metres(report.starts_apart) + " apart\n";
    for (int room = 0; room < kRoomCount; ++room) {
        text += candle_name(room) + ", " + std::string(word_for(house.rooms[room].theme)) + ": kid " +
                in_metres(report.candles[room].kid_walk) + ", monster " +
                in_metres(report.candles[room].monster_walk) + "\n";
    }
    const auto so_many = [](int count, const std::string& thing) {
        return std::to_string(count) + " " + thing + (count == 1 ? "" : "s");
    };
    for (int index = 0; index < kPassageCount; ++index) {
        const Passage& passage = house.passages[index];
        text += describe({passage_name(passage), passage.tiles[0]}) + ": " +
                so_many(passage.tiles.size(), "tile") + ", " + so_many(passage.exits.size(), "exit") +
                ", detour " + in_metres(report.passages[index].detour) + "\n";
    }
    for (const std::string_view aim : missed_aims(house, report))
        text.append("off the design: ").append(aim).append("\n");
    for (const Flaw& flaw : report.dead_ends) text += "dead end: " + describe(flaw) + "\n";
    for (const Flaw& flaw : report.failures) text += "failure: " + describe(flaw) + "\n";
    return text + (report.passes() ? "The house passes.\n" : "The house fails.\n");
}

}  // namespace candles
