#include "afterglass/view/rooms/fitter.hpp"

#include "afterglass/view/upturned.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr engine::Palette kWoad = kPalette.with({{'q', kNight}, {'r', kSlate}, {'s', kSky}});
constexpr engine::Palette kWeld = kPalette.with({{'q', kFir}, {'r', kLeaf}, {'s', kGrass}});
constexpr engine::Blit kAsShadow{.tint = kInk};
constexpr float kShadowDepth = 0.38F;

}  // namespace

void Fitter::fix(Sprite prop, int x, int y) const {
    canvas.faded(kShadowDepth).blit(prop, {x + 1, y + 1}, kAsShadow);
    canvas.blit(prop, {x, y});
}

void Fitter::fix_upturned(Sprite prop, int x, int y) const {
    blit_upturned(canvas.faded(kShadowDepth), prop, {x + 1, y - 1}, kAsShadow);
    blit_upturned(canvas, prop, {x, y});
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
