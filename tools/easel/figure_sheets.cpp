#include <functional>

#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/shade_figure.hpp"
#include "afterglass/view/figures/unlit_figure.hpp"
#include "afterglass/view/portraits/portraits.hpp"
#include "afterglass/view/portraits/sitter.hpp"
#include "core/per_enum.hpp"
#include "sheet.hpp"

namespace easel {
namespace {

using namespace afterglass;
using namespace afterglass::view;
using namespace afterglass::view::figures;

constexpr int kCostumes = static_cast<int>(Costume::Inspector) + 1;

/// A grid of figures against bare walls. `draw` is given a row, a column, and where the feet go.
engine::Surface parade(int rows, int columns, int wide, const std::function<Color(int)>& wall_of,
                       const std::function<void(const Brush&, int, int, Vec)>& draw) {
    const Rect page{kGrounds.x, floor_row(rows), columns * wide, rows * kStorey};
    Plate plate;
    for (Layer* layer : {&plate.paint, &plate.light, &plate.glow}) layer->cover(page);
    const Brush brush(plate, Side::Tain);
    for (int row = 0; row < rows; ++row) {
        brush.paint.fill({page.x, page.y + (row * kStorey) + 2, page.w, kRoomHeight}, wall_of(row));
        for (int column = 0; column < columns; ++column)
            draw(brush, row, column, {page.x + (column * wide) + (wide / 2), page.y + ((row + 1) * kStorey)});
    }
    engine::Surface sheet{page.w, page.h};
    const engine::Canvas canvas{sheet};
    canvas.shade(sheet.bounds(), [&](int x, int y) {
        const Color paint = plate.paint.pixels.at(x, y);
        return Color{paint.r, paint.g, paint.b, 255};
    });
    canvas.stamp(plate.glow.pixels, {});
    return sheet;
}

Color dark_or_lit(int row) { return row % 2 == 0 ? lit_by(kStone, kTainDark) : kOak; }

engine::Surface people() {
    const auto draw = [](const Brush& brush, int costume, int column, Vec feet) {
        const Age age = column < 6 ? static_cast<Age>(column / 2) : Age::Adult;
        const Guise guise{(costume * 6) + std::min(column, 6) + (column < 10 ? 0 : 1), age,
                          static_cast<Costume>(costume)};
        const auto frame = static_cast<float>(column);
        const Pose pose = column < 6    ? idling(guise, 0)
                          : column < 10 ? walking(guise, frame * 2.5F)
                                        : working(guise, (frame - 9.5F) * 0.3F);
        const Cel cel = column < 15    ? doll(guise, pose)
                        : column == 15 ? climber(guise, costume)
                                       : doll(guise, {}).laid_down();
        cel.edged().draw(brush.paint, feet, 1, dye_of(guise));
    };
    return parade(kCostumes, 17, 16, [](int row) { return row % 2 == 0 ? kIron : kUmber; }, draw);
}

engine::Surface shades() {
    constexpr int kBearings = static_cast<int>(Bearing::Hushed) + 1;
    return parade(10, kBearings + 5, 20, dark_or_lit, [](const Brush& brush, int row, int column, Vec feet) {
        ShadeFigure shade{.id = row,
                          .kind = static_cast<ShadeKind>(row / 2),
                          .feet = feet,
                          .light = static_cast<float>(row % 2)};
        if (column < kBearings) shade.bearing = static_cast<Bearing>(column);
        if (column == kBearings) shade.bearing = Bearing::Fighting;
        if (column == kBearings) shade.seconds = 0.25F;
        if (column > kBearings) shade.frayed = std::min(1.0F, 0.33F * static_cast<float>(column - kBearings));
        if (column == kBearings + 4) shade.gone = 0.5F;
        draw_shade(brush, shade);
    });
}

engine::Surface unlit() {
    constexpr std::array kDeeds{Deed::Stalking, Deed::Stalking, Deed::Gnawing, Deed::Battering,
                                Deed::Lurking,  Deed::Lurking,  Deed::Emerging};
    return parade(10, kDeeds.size(), 44, dark_or_lit, [&](const Brush& brush, int row, int column, Vec feet) {
        const auto kind = static_cast<UnlitKind>(row / 2);
        const bool weeps = kind == UnlitKind::Weeper && (column == 2 || column == 3);
        draw_unlit(brush, {.id = column,
                           .kind = kind,
                           .deed = weeps ? Deed::Weeping : kDeeds[column],
                           .feet = feet,
                           .seconds = 0.28F * static_cast<float>(column),
                           .light = static_cast<float>(row % 2),
                           .health = column == 4 ? 0.3F : 1,
                           .sunk = column == 6 ? 0.4F : 0,
                           .gone = column == 5 ? 0.5F : 0,
                           .burns = row % 2 == 1 && kind < UnlitKind::Maw,
                           .hung = column == 1});
    });
}

engine::Surface faces() {
    constexpr int kApart = 33;
    engine::Surface sheet{kCostumes * kApart, 8 * kApart};
    const auto hang = [&](int column, int row, const engine::Surface& face) {
        engine::Canvas{sheet}.stamp(face, {column * kApart, row * kApart});
    };
    for (int column = 0; column < kCostumes; ++column) {
        const auto guise_in = [column](int row) {
            return Guise{(column * 6) + row, static_cast<Age>((row / 2 + column) % 3),
                         static_cast<Costume>(column)};
        };
        for (int row = 0; row < 4; ++row) hang(column, row, portraits::face_of(guise_in(row), false));
        hang(column, 4, portraits::face_of(guise_in(column % 2), true));
        for (int row = 0; row < 2; ++row)
            hang(column, 5 + row,
                 portraits::face_in_the_glass(guise_in(row), static_cast<ShadeKind>(column % 6), column > 5));
    }
    for (const UnlitKind kind : core::every<UnlitKind>())
        hang(static_cast<int>(kind), 7, portraits::face_of(kind));
    hang(5, 7, *portraits::picture("raider"));
    hang(6, 7, *portraits::picture("inspector"));
    return sheet;
}

const Sheet kPeopleSheet("people", people);
const Sheet kShadesSheet("shades", shades);
const Sheet kUnlitSheet("unlit", unlit);
const Sheet kFacesSheet("faces", faces);

}  // namespace
}  // namespace easel
