#include "firelight/view/room/window.hpp"

#include <algorithm>

#include "firelight/view/room/salt.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr int kTransomRow = 47;  // small panes above it; one wide one below, where the tells are
constexpr std::array kMullions{kWindow.x + 20, kWindow.x + 40};
constexpr Rect kWithFrame = kWindow.grown(8);
constexpr std::array kBoardTilts{0.02F, -0.035F, 0.03F};

Surface painted(auto paint) {
    Surface picture(kWithFrame.w, kWithFrame.h);
    paint(Canvas{picture}.moved(Vec{} - kWithFrame.corner()));
    return picture;
}

void paint_frame(const Canvas& canvas) {
    draw_plank(canvas, {kWindow.x - 4, kWindow.y, 4, kWindow.h}, 2.9F, 1);
    draw_plank(canvas, {kWindow.right(), kWindow.y, 4, kWindow.h}, 2.9F, 2);
    draw_plank(canvas, {kWindow.x - 6, kWindow.y - 5, kWindow.w + 12, 5}, 2.9F, 3);
    draw_plank(canvas, kSill, 4, 4);
    canvas.fill({kSill.x + 2, kSill.bottom(), kSill.w - 4, 1}, kInk);
    for (const int x : kMullions) canvas.fill({x, kWindow.y, 1, kTransomRow - kWindow.y}, kBark);
    canvas.fill({kWindow.x, kTransomRow, kWindow.w, 2}, kBark);
    canvas.fill({kWindow.x, kTransomRow, kWindow.w, 1}, kWood);
}

void paint_whole_glass(const Canvas& canvas) {
    canvas.shade(kWindow, [](int x, int y) {
        const auto from_side = static_cast<float>(std::min(x - kWindow.x, kWindow.right() - 1 - x));
        const auto from_sill = static_cast<float>(kWindow.bottom() - 1 - y);
        const float frost =
            2.6F + 3 * noise(Vec{x, y} * 0.6F, 2) - std::sqrt((from_side + 1) * (from_sill + 0.6F));
        if (frost > 0) return frost > 2.2F ? kFrost : kSlate;
        return Color{};
    });
    for (const Vec glint : {Vec{89, 51}, Vec{93, 51}, Vec{75, 36}})
        canvas.line(glint, glint + Vec{-4, 4}, kSlate);
}

void paint_broken_glass(const Canvas& wall) {
    const Canvas canvas = wall.moved(kWindow.corner());
    const auto shard = [&](Vec from, Vec to, Vec tip) {
        canvas.polygon({from, to, tip}, mix(kSlate, kFrost, 0.45F));
        canvas.polygon({mix(from, to, 0.55F), to, tip}, kSlate);
        canvas.line(from, tip, kSnow);
    };

    constexpr int kTop = kTransomRow + 1 - kWindow.y;
    constexpr std::array<std::array<Vec, 3>, 9> kShards{{
        {Vec{0, 30}, Vec{0, 46}, Vec{7, 36}},
        {Vec{0, 46}, Vec{14, 46}, Vec{9, 38}},
        {Vec{21, 46}, Vec{28, 46}, Vec{25, 42}},
        {Vec{36, 46}, Vec{46, 46}, Vec{39, 40}},
        {Vec{50, 46}, Vec{60, 46}, Vec{58, 38}},
        {Vec{0, kTop}, Vec{12, kTop}, Vec{3, 26}},
        {Vec{14, kTop}, Vec{21, kTop}, Vec{19, 19}},
        {Vec{39, kTop}, Vec{47, kTop}, Vec{41, 20}},
        {Vec{49, kTop}, Vec{60, kTop}, Vec{56, 25}},
    }};
    for (const auto& [from, to, tip] : kShards) shard(from, to, tip);
    for (const Vec end : {Vec{31, 2}, Vec{54, 5}}) canvas.line({40, kTop - 1}, end, kFrost);
}

Surface paint_board(std::size_t board) {
    const Rect box = kBoards.at(board);
    Surface flat(box.w, box.h);
    const Canvas canvas(flat);
    draw_plank(canvas, {0, 0, box.w, box.h}, 4.5F + 0.4F * static_cast<float>(board % 2),
               static_cast<int>(board));
    for (const int x : {3, box.w - 5}) {
        draw_nail(canvas, {x, 1});
        draw_nail(canvas, {x + 1, 4});
    }
    return painted([&](const Canvas& onto) {
        onto.shade(box.grown(2), [&](int x, int y) {
            const int row =
                y - box.y - nearest(kBoardTilts.at(board) * (static_cast<float>(x) - box.centre().x));
            const int splintered = whole(2.5F * scatter(row, box.y));
            const bool inside = Rect{splintered, 0, box.w - 2 * splintered, box.h}.contains(x - box.x, row);
            if (inside) return flat.at(x - box.x, row);
            const bool outline = (row == -1 || row == box.h) && x >= box.x && x < box.right();
            return outline && !kWindowGap.contains(x, y) ? kInk : Color{};
        });
    });
}

void draw_boards(const Canvas& canvas, const Sight& sight) {
    static const std::array kPainted{paint_board(0), paint_board(1), paint_board(2)};
    const WindowSeen& window = sight.percept.window;
    const float strain = window.phase == WindowPhase::Pull ? 0.5F + 1.1F * sight.through(window.timer) : 0;
    for (int board = 0; board < std::min(window.boards, kMostBoards); ++board) {
        const float seconds = sight.moment.seconds;
        const Vec rattle = Vec{wobble(seconds * 17, board), wobble(seconds * 13, board + 5)} * strain;
        canvas.stamp(kPainted.at(static_cast<std::size_t>(board)), kWithFrame.corner() + rattle);
    }
}

// Pieces thrown into the room by a blow, falling to the floor.
void draw_burst(const Canvas& canvas, float since, Color color) {
    constexpr int kPieces = 26;
    constexpr float kGravity = 150;
    if (since > 1) return;
    for (int piece = 0; piece < kPieces; ++piece) {
        const Vec thrown{70 * scatter(piece, 1) - 22, -40 * scatter(piece, 2)};
        const Vec start = kWindow.centre() + Vec{44 * scatter(piece, 3) - 22, 22 * scatter(piece, 4) - 6};
        const Vec at = start + thrown * since + Vec{0, kGravity * since * since};
        if (at.y < kFloorRow + 14)
            canvas.line(at, at + rotated({2, 0}, since * 20 * scatter(piece, 5)), color);
    }
}

void draw_snow_blowing_in(const Canvas& canvas, int boards, float seconds) {
    for (int flake = 0; flake < 34 - 9 * boards; ++flake) {
        const float flights = seconds / mix(1.8F, 3.2F, scatter(flake, 1)) + scatter(flake, 2);
        const int flight = whole(flights) * 41 + flake;
        const float age = fraction(flights);
        const Vec start =
            kWindowGap.corner() + Vec{kWindowGap.w * scatter(flight, 3), kWindowGap.h * scatter(flight, 4)};
        const Vec blown{(20 + 50 * scatter(flight, 5)) * ease_out(age),
                        58 * age * age + 3 * wobble(age * 5, flight)};
        canvas.plot(start + blown, age < 0.6F ? kFrost : kSlate);
    }
}

bool lets_snow_in(const Percept& percept) {
    const bool snowing = percept.sky == Sky::Clear || percept.sky == Sky::Blizzard;
    return snowing && percept.phase != Phase::Day && !percept.window.curtains_shut;
}

// The rows of the window that are open to the sky, as shares of its height from the top.
bool lets_light_through(int boards, float down) {
    const int row = kWindow.y + whole(down * kWindow.h);
    if (row >= kTransomRow - 1 && row <= kTransomRow + 2) return false;
    for (int board = 0; board < std::min(boards, kMostBoards); ++board) {
        if (kBoards.at(static_cast<std::size_t>(board)).contains(kWindow.x, row)) return false;
    }
    return true;
}

}  // namespace

void draw_window(Frame& frame, const Sight& sight) {
    static const Surface kFrame = painted(paint_frame);
    static const Surface kWhole = painted(paint_whole_glass);
    static const Surface kBroken = painted(paint_broken_glass);
    const WindowSeen& window = sight.percept.window;
    const Canvas canvas = frame.lit();
    const Canvas glass = frame.lit(Mark::SelfLit);

    // The glass is painted in the first night's blue. Under another sky it takes on some of that.
    const float own_color = is_bloody(sight.percept.sky) ? 0.4F : 0.7F;
    glass.clipped(kWindow)
        .faded(sight.percept.night == 1 ? 1 : own_color)
        .stamp(window.glass_broken ? kBroken : kWhole, kWithFrame.corner());
    canvas.stamp(kFrame, kWithFrame.corner());
    draw_boards(canvas, sight);
    if (sight.percept.gear[Gear::SillSalt]) draw_salt_line(canvas, {kSill.x + 3, kSill.y + 2}, kSill.w - 6);
    if (window.glass_broken && lets_snow_in(sight.percept))
        draw_snow_blowing_in(glass, window.boards, sight.moment.seconds);
    draw_burst(glass, sight.since(EventKind::GlassBroke), kSnow);
    draw_burst(canvas, sight.since(EventKind::BoardTorn), kSap);
}

void draw_sunbeams(Frame& frame, const Sight& sight, const Stage& stage) {
    constexpr int kBeams = 5;
    const float risen = ease(progress(stage.daylight, 0.3F, 1));
    if (risen <= 0 || sight.percept.phase == Phase::Day) return;
    const Canvas air = frame.lit().adding();
    for (int beam = 0; beam < kBeams; ++beam) {
        const float turn = 0.3F + 0.19F * static_cast<float>(beam) + 0.05F * scatter(beam);
        const float spread = mix(0.06F, 0.13F, scatter(beam, 1));
        const float reach = risen * mix(150, 230, scatter(beam, 2));
        const Color light = faded(kAmber, risen * (0.07F + 0.07F * noise(sight.moment.seconds * 0.5F, beam)));
        air.polygon(
            {kSun, kSun + rotated({reach, 0}, turn), kSun + rotated({reach * 1.3F, 0}, turn + spread / 2),
             kSun + rotated({reach, 0}, turn + spread)},
            light);
    }
    frame.glow().adding().haze(fine(kSun), {30, 24},
                               faded(kFlame, risen * (sight.percept.window.boards > 1 ? 0.4F : 0.8F)));
}

void draw_window_light(Frame& frame, const Sight& sight, const Stage& stage) {
    const float moon =
        stage.moonlight * (sight.percept.phase == Phase::Unlit ? 1 : 0.5F) * (1 - progress(stage.fire, 0, 1));
    const float strength = std::max(moon, stage.daylight);
    if (strength <= 0 || sight.percept.phase == Phase::Day) return;

    // The window's sill lands on the far edge of the patch, and its head on the near one.
    constexpr int kFarRow = 124;
    constexpr int kNearRow = 156;
    if (sight.percept.window.curtains_shut && stage.daylight <= 0) return;
    const Color light = mix(rgb(0x7088a0), rgb(0x4c3418), stage.daylight);
    const Canvas canvas = frame.lit().adding().faded(strength);
    for (int y = kFarRow; y < kNearRow; ++y) {
        const float out = progress(static_cast<float>(y), kFarRow, kNearRow);
        if (!lets_light_through(sight.percept.window.boards, 0.99F - out)) continue;
        const int left = nearest(mix(92, 132, out));
        const int pane = nearest(mix(21, 27, out));
        const int bar = out > 0.72F ? 2 : 0;
        for (int part = 0; part < 3; ++part) canvas.fill({left + part * pane, y, pane - bar, 1}, light);
    }
    const Vec sill = kWindow.corner() + Vec{0, kWindow.h};
    for (int ray = 0; ray < 4; ++ray) {
        const float from = 2 + 15 * static_cast<float>(ray);
        const float shimmer = 0.08F + 0.12F * noise(sight.moment.seconds * 0.4F, ray);
        canvas.clipped({0, kSill.bottom(), kRoom.w, kRoom.h})
            .faded(shimmer)
            .polygon({sill + Vec{from, -8},
                      sill + Vec{from + 11, -8},
                      {118 + from * 1.3F, 140},
                      {102 + from * 1.3F, 140}},
                     light);
    }
}

}  // namespace firelight::view
