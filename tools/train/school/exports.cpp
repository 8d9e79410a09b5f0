#include "school/exports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "candles/gamenet/layout.hpp"
#include "candles/gamenet/reading.hpp"

namespace {

std::string describe(const candles::gamenet::PieceLayout& piece) {
    std::vector<std::string> heads;
    for (const auto& head : piece.heads)
        heads.push_back(fmt::format(R"({{"name":"{}","width":{}}})", head.name, head.width));
    return fmt::format(R"({{"name":"{}","stage":{},"slots":{},"reads":{},"codes":{},"heads":[{}]}})",
                       piece.role.name, static_cast<int>(piece.role.stage), piece.role.slots, piece.reads,
                       piece.codes, fmt::join(heads, ","));
}

}  // namespace

const char* school_layout() {
    using namespace candles::gamenet;
    static const std::string json = [] {
        std::vector<std::string> pieces;
        for (const PieceLayout& piece : piece_layouts()) pieces.push_back(describe(piece));
        return fmt::format(R"({{"hash":"{:016x}","tile_kinds":{},"step_seconds":{},"pieces":[{}]}})",
                           layout_hash(), kTileKinds, candles::to_seconds(kTicksPerDream),
                           fmt::join(pieces, ","));
    }();
    return json.c_str();
}

train::Classroom* school_open(std::uint64_t key, int houses, bool whole_steps) {
    return new train::Classroom(key, houses, whole_steps);
}

void school_close(train::Classroom* room) { delete room; }

void school_study(train::Classroom* room, int steps) { room->study(steps); }

void school_seat(train::Classroom* room, int pupils) { room->seat(pupils); }

void school_ask(train::Classroom* room, float* questions, std::int64_t count) {
    room->ask({questions, static_cast<std::size_t>(count)});
}

void school_take(train::Classroom* room, const float* answers, std::int64_t count) {
    room->take({answers, static_cast<std::size_t>(count)});
}

const float* school_table(train::Classroom* room, int piece, std::int64_t* count) {
    const std::vector<float>& table = room->lessons().table(piece);
    *count = std::ssize(table);
    return table.data();
}
