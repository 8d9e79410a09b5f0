#include "afterglass/view/card/card.hpp"

#include "afterglass/view/card/art.hpp"
#include "afterglass/view/card/layout.hpp"
#include "afterglass/view/card/lettering.hpp"
#include "afterglass/view/pictures.hpp"
#include "afterglass/view/scene.hpp"
#include "engine/pixels/easing.hpp"

namespace afterglass::view::card {
namespace {

using engine::Canvas;
using engine::Surface;

constexpr float kPosingSeconds = 5;

constexpr int kRule = 3;
constexpr int kFrameInset = 15;

/// Gold for a keep that stands, and blood for one that fell.
struct Livery {
    Color frame;
    Color edge;
    Color outcome;
};
constexpr Livery kHeld{kStraw, kSlate, kFlame};
constexpr Livery kFallen{kRust, kBlood, rgb(0xff7a68)};

void enlarge(const Canvas& canvas, const Surface& picture, Vec corner, int dot) {
    const Canvas placed = canvas.moved(corner);
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) placed.fill({x * dot, y * dot, dot, dot}, picture.at(x, y));
    }
}

/// A line just inside a box, with its corners nicked.
void rule_around(const Canvas& canvas, Rect box, Color color) {
    const Rect inside = box.grown(-kRule);
    for (const int y : {box.y, inside.bottom()}) canvas.fill({inside.x, y, inside.w, kRule}, color);
    for (const int x : {box.x, inside.right()}) canvas.fill({x, inside.y, kRule, inside.h}, color);
}

/// Dims the sky behind the heading, and the lake behind the plaques, in the keep's own pixels.
void cast_shadows(Surface& land, const Layout& layout) {
    constexpr float kSoftEdge = 90;
    const Lens& lens = layout.lens;
    const Rect world = lens.world();
    const Canvas canvas = Canvas(land).moved(world.corner() * -1);
    const Vec heading{layout.heading.w, layout.heading.h};
    canvas.haze(lens.to_world(layout.heading.centre()), heading * (0.9F / lens.step), faded(kInk, 0.6F));
    for (int y = world.y; y < world.bottom(); ++y) {
        const float depth = lens.to_screen({0, y}).y - static_cast<float>(layout.plaques_top);
        canvas.fill({world.x, y, world.w, 1}, faded(kInk, 0.6F * engine::clamp01(depth / kSoftEdge)));
    }
}

void paint_keep(const Canvas& canvas, const Percept& seen, const Layout& layout) {
    const Lens& lens = layout.lens;
    // At a season's end the living are asleep. They pose at their work instead.
    Percept posed = seen;
    if (seen.loss == Loss::None) posed.calendar.phase = Phase::Day;
    Scene scene;
    scene.notice(posed);
    scene.pass(kPosingSeconds);
    Painting painting;
    scene.draw({.seen = seen, .overlay = {.routes = false}}, lens, painting);
    Surface land = develop(painting);
    cast_shadows(land, layout);
    enlarge(canvas, land, lens.to_screen(lens.world().corner()), engine::whole(lens.step));
}

void paint_frame(const Canvas& canvas, Color color) {
    const Rect frame = kCard.grown(-kFrameInset);
    rule_around(canvas, frame.grown(kRule), faded(kVoid, 0.6F));
    rule_around(canvas, frame, color);
    for (const int y : {frame.y, frame.bottom() - kRule}) {
        for (const int x : {frame.x, frame.right() - kRule}) {
            const Rect stud{x, y, kRule, kRule};
            canvas.fill(stud.grown(3 * kRule), kVoid);
            rule_around(canvas, stud.grown(3 * kRule), color);
            canvas.fill(stud.grown(kRule), color);
        }
    }
}

/// Draws something in a dark outline, so that it shows on any sky.
void outlined(Vec corner, int dot, const auto& draw) {
    for (int y = -1; y <= 2; ++y) {
        for (int x = -1; x <= 1; ++x) draw(corner + Vec{x * dot, y * dot}, true);
    }
    draw(corner, false);
}

void paint_logotype(const Canvas& canvas, const Piece& piece) {
    outlined(piece.box.corner(), piece.dot, [&](Vec corner, bool dark) {
        Surface letters(decltype(kLogotype)::w, decltype(kLogotype)::h);
        Canvas(letters).blit(kLogotype, {}, {.tint = dark ? kVoid : Color{}});
        enlarge(canvas, letters, corner, piece.dot);
    });
}

void paint_line(const Canvas& canvas, const Piece& piece, const Livery& livery) {
    const std::array inks{kSnow, livery.outcome, kFrost, kBone, kFrost};
    const Color ink = inks[static_cast<std::size_t>(piece.voice)];
    outlined(piece.box.corner(), kRule, [&](Vec corner, bool dark) {
        letter(canvas, piece.text, corner, piece.dot, dark ? kVoid : ink);
    });
}

void paint_piece(const Canvas& canvas, const Piece& piece, const Livery& livery) {
    switch (piece.kind) {
        case Piece::Kind::Plaque:
            canvas.fill(piece.box.grown(-kRule), faded(kVoid, 0.78F));
            return rule_around(canvas, piece.box, livery.edge);
        case Piece::Kind::Logotype: return paint_logotype(canvas, piece);
        case Piece::Kind::Line: return paint_line(canvas, piece, livery);
        case Piece::Kind::Portrait:
            rule_around(canvas, piece.box.grown(kRule), livery.frame);
            [[fallthrough]];
        case Piece::Kind::Icon:
            if (const auto pixels = picture(piece.text))
                enlarge(canvas, *pixels, piece.box.corner(), piece.dot);
    }
}

}  // namespace

Surface paint(const Percept& seen, const Words& words) {
    const Layout layout = lay_out(words, seen.floors);
    const Livery& livery = seen.loss == Loss::None ? kHeld : kFallen;
    Surface card(kCard.w, kCard.h);
    const Canvas canvas(card);
    paint_keep(canvas, seen, layout);
    paint_frame(canvas, livery.frame);
    for (const Piece& piece : layout.pieces) paint_piece(canvas, piece, livery);
    return card;
}

Surface halved(const Surface& card) {
    Surface half(card.width() / 2, card.height() / 2);
    for (int y = 0; y < half.height(); ++y) {
        const auto pair = [&](int x, int row) {
            return mix(card.at(2 * x, row), card.at((2 * x) + 1, row), 0.5F);
        };
        for (int x = 0; x < half.width(); ++x)
            half.row(y)[x] = mix(pair(x, 2 * y), pair(x, (2 * y) + 1), 0.5F);
    }
    return half;
}

}  // namespace afterglass::view::card
