#include "afterglass/view/rooms/fitter.hpp"

#include "afterglass/view/sprite_rows.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr engine::Palette kWoad = kPalette.with({{'q', kNight}, {'r', kSlate}, {'s', kSky}});
constexpr engine::Palette kWeld = kPalette.with({{'q', kFir}, {'r', kLeaf}, {'s', kGrass}});
constexpr engine::Blit kAsShadow{.tint = kInk};
constexpr float kShadowDepth = 0.38F;

/// In a twin a thing is shadowed all round and a little bleached, so that it keeps its shape in the dark.
void set_down(const Fitter& room, Vec at, auto blit) {
    const engine::Canvas shadow = room.canvas.faded(kShadowDepth);
    if (!room.look.twin) {
        blit(shadow, at + Vec{1, 1}, kAsShadow);
        return blit(room.canvas, at, {});
    }
    for (const Vec side : {Vec{-1, 0}, Vec{1, 0}, Vec{0, -1}, Vec{0, 1}}) blit(shadow, at + side, kAsShadow);
    blit(room.canvas, at, {});
    blit(room.canvas.adding().faded(0.3F), at, {});
}

}  // namespace

void Fitter::fix(Sprite prop, int x, int y) const {
    set_down(*this, {x, y},
             [&](const engine::Canvas& on, Vec at, engine::Blit how) { on.blit(prop, at, how); });
}

void Fitter::fix_upturned(Sprite prop, int x, int y) const {
    set_down(*this, {x, y},
             [&](const engine::Canvas& on, Vec at, engine::Blit how) { blit_upturned(on, prop, at, how); });
}

void Fitter::stand(Sprite prop, int x, int raised) const { fix(prop, x, kAir.h - raised - prop.h); }

void Fitter::hang(Sprite prop, int x) const {
    if (look.twin) return fix_upturned(prop, x, kAir.h - prop.h);
    fix(prop, x, 0);
}

void Fitter::leave(Sprite prop, int x, int raised) const {
    if (look.twin) return fix_upturned(prop, x, 1);
    stand(prop, x, raised);
}

void Fitter::shelve(int x, int y, int width) const {
    canvas.fill({x + 1, y + 1, width, 1}, faded(kInk, kShadowDepth));
    canvas.fill({x, y, width, 1}, kOak);
    canvas.plot(x + width - 1, y, kWood);
    for (const int bracket : {x + 1, x + width - 2}) canvas.plot(bracket, y + 1, kWood);
}

Sprite Fitter::dyed(Sprite prop) const {
    constexpr std::array kDyes{&kPalette, &kWoad, &kWeld};
    return prop.with(*kDyes[static_cast<std::size_t>(look.copy) % kDyes.size()]);
}

}  // namespace afterglass::view::rooms
