#include "afterglass/view/card/layout.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "afterglass/view/card/art.hpp"
#include "afterglass/view/card/lettering.hpp"

namespace afterglass::view::card {
namespace {

using Kind = Piece::Kind;
using Pieces = std::vector<Piece>;

constexpr int kMostLowFloors = 4;
constexpr float kLeastCentredScale = 3;

constexpr int kMargin = 42;
constexpr int kGutter = 12;
constexpr int kPadding = 15;
constexpr int kFullWidth = kCard.w - (2 * kMargin);
constexpr int kSideWidth = 468;  // Beside a tall keep.
constexpr int kSideFiguresWidth = 324;
constexpr int kTallKeepMiddle = 744;

constexpr int kLeastLake = 48;  // That shows above the plaques.
constexpr int kLargeScale = 4;  // A larger one is not worth any of the lake.
constexpr int kFlagRows = 4;    // Of the crown, that may rise beside the heading.

constexpr int dot_of(Voice voice) { return std::array{6, 4, 3, 4, 3}[static_cast<std::size_t>(voice)]; }

/// Sets lines one under another.
struct Column {
    Pieces& pieces;
    Rect box;  ///< It grows downward.
    bool centred = false;

    void put(Kind kind, Vec size, int dot, std::string_view text = {}, Voice voice = {}) {
        const int width = engine::whole(size.x);
        const int left = centred ? box.x + ((box.w - width) / 2) : box.x;
        pieces.push_back({kind, {left, box.bottom(), width, engine::whole(size.y)}, dot, text, voice});
        box.h += engine::whole(size.y);
    }

    void write(std::string_view text, Voice voice) {
        const int dot = dot_of(voice);
        while (!text.empty()) {
            const std::string_view line = take_line(text, box.w, dot);
            put(Kind::Line, {width_of(line, dot), kLinePitch * dot}, dot, line, voice);
        }
    }
};

Rect set_heading(Pieces& pieces, const Words& words, bool low) {
    const int dot = low ? 5 : 4;
    Column column{pieces, {kMargin, kMargin, low ? kFullWidth : kSideWidth, 0}, low};
    column.put(Kind::Logotype, Vec{decltype(kLogotype)::w, decltype(kLogotype)::h} * static_cast<float>(dot),
               dot);
    column.box.h += 2 * kGutter;
    column.write(words.title, Voice::Title);
    column.box.h += kGutter / 2;
    column.write(words.outcome, Voice::Outcome);
    column.box.h += kGutter / 2;
    column.write(words.date, Voice::Date);
    column.write(words.slowed, Voice::Date);
    return column.box;
}

/// Sets plaques of one height side by side, from the top of `room`. Answers with their foot.
int set_row(Pieces& pieces, std::span<const Entry> entries, Kind picture, Rect room) {
    const int count = static_cast<int>(entries.size());
    const std::size_t first = pieces.size();
    const int dot = picture == Kind::Icon ? 5 : 3;
    const int side = dot * (picture == Kind::Icon ? 11 : 32);
    Rect plaque{room.x, room.y, ((room.w + kGutter) / count) - kGutter, 0};
    for (const Entry& entry : entries) {
        const Rect inside = plaque.grown(-kPadding);
        const int drop = picture == Kind::Icon ? dot : 0;
        pieces.push_back({Kind::Plaque, plaque});
        pieces.push_back({picture, {inside.x, inside.y + drop, side, side}, dot, entry.picture});
        Column column{pieces, {inside.x + side + kGutter, inside.y, inside.w - side - (kGutter / 2), 0}};
        column.write(entry.large, Voice::Large);
        column.write(entry.small, Voice::Small);
        plaque.h = std::max({plaque.h, column.box.h + (2 * kPadding) - (kGutter / 2), side + (2 * kPadding)});
        plaque.x += plaque.w + kGutter;
    }
    for (Piece& piece : std::span(pieces).subspan(first)) {
        if (piece.kind == Kind::Plaque) piece.box.h = plaque.h;
    }
    return plaque.bottom();
}

/// Answers with where a next row would begin.
int set_figures(Pieces& pieces, std::span<const Entry> figures, std::size_t columns, Rect room) {
    while (!figures.empty()) {
        const auto row = figures.first(std::min(columns, figures.size()));
        room.y = set_row(pieces, row, Kind::Icon, room) + kGutter;
        figures = figures.subspan(row.size());
    }
    return room.y;
}

/// `low` is for a keep in the middle. Answers with nothing if the figures do not fit beside the keep.
std::optional<Layout> arrange(const Words& words, int floors, bool low, bool figures_beside) {
    Layout layout;
    Pieces& pieces = layout.pieces;

    // What lies on the lake is set from the top, and then sunk to the foot of the card.
    Rect lake{kMargin, 0, kFullWidth, 0};
    if (!figures_beside) lake.y = set_figures(pieces, words.figures, 3, lake);
    if (!words.dead.empty()) lake.y = set_row(pieces, words.dead, Kind::Portrait, lake) + kGutter;
    const int plaques_top = kCard.h - kMargin + kGutter - lake.y;
    for (Piece& piece : pieces) piece.box.y += plaques_top;

    layout.heading = set_heading(pieces, words, low);
    const int heading_foot = layout.heading.bottom();
    const Rect beside{kMargin, heading_foot + kGutter, kSideFiguresWidth, 0};
    if (figures_beside && set_figures(pieces, words.figures, 1, beside) > plaques_top) return std::nullopt;

    const int sky = low ? heading_foot : kMargin;
    const int rows = kVeilRow - roof_row(floors) + kCrownHeight - (low ? kFlagRows : 0);
    const int room = plaques_top - kLeastLake - sky;
    const bool ample = low && room - (2 * kLeastLake) >= (kLargeScale + 1) * rows;
    const int scale = ample ? kLargeScale + 1 : std::clamp(room / rows, 1, kLargeScale);
    // Most of what is to spare goes to the lake.
    const int waterline = sky + (rows * scale) + ((room - (rows * scale)) * 2 / 5);
    const int middle = low ? kCard.w / 2 : kTallKeepMiddle;
    layout.plaques_top = plaques_top;
    layout.lens = {.window = {kCard.w, kCard.h},
                   .origin = {middle - (kWidth / 2 * scale), waterline - (kVeilRow * scale)},
                   .step = static_cast<float>(scale)};
    return layout;
}

}  // namespace

Layout lay_out(const Words& words, int floors) {
    std::optional<Layout> layout;
    if (floors <= kMostLowFloors) layout = arrange(words, floors, true, false);
    if (!layout || layout->lens.step < kLeastCentredScale) layout = arrange(words, floors, false, true);
    if (!layout) layout = arrange(words, floors, false, false);
    return std::move(layout).value_or(Layout{});
}

}  // namespace afterglass::view::card
