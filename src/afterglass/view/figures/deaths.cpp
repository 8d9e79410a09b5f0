#include "afterglass/view/figures/deaths.hpp"

#include "afterglass/view/figures/art/people.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/happenings.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/rooms/places.hpp"

namespace afterglass::view::figures {
namespace {

// The beats of a death, in seconds.
constexpr float kKneelsAt = 0.6F;
constexpr float kFallsAt = 1.4F;
constexpr float kBorneOffAt = 4.2F;
constexpr float kLaidOutAt = 5;

constexpr int kHandsAtFace = 3;
constexpr int kHandsFlungUp = 5;

constexpr bool is_by_the_sword(Death death) {
    return death == Death::Gate || death == Death::Breach || death == Death::Raiding;
}

Cel last_pose(const Dying& dying) {
    const bool sudden = is_by_the_sword(dying.death) || dying.death == Death::Fire;
    if (dying.age < kKneelsAt) {
        const Cel upright = doll(dying.guise, {.hands = art::kHands[sudden ? kHandsFlungUp : kHandsAtFace]});
        return upright.bent([sudden](int y) { return sudden ? y / 5 : -y / 9; });
    }
    if (dying.age < kFallsAt)
        return doll(dying.guise, {.stance = Stance::Kneel, .hands = art::kHands[0], .bowed = true});
    return doll(dying.guise, {.hands = art::kHands[0]}).laid_down();
}

// A-HOLLOW-3: arms come out of the floor and drag them under.
void draw_taken(const Brush& brush, const Dying& dying) {
    const float reach = engine::ease_out(engine::progress(dying.age, 0, 0.8F));
    const int sunk = engine::whole(18 * engine::ease_in(engine::progress(dying.age, 1.4F, 3.2F)));
    Cel cel;
    const Cel victim = doll(dying.guise, {.hands = art::kHands[kHandsFlungUp]});
    const Rect floor_up{engine::whole(dying.feet.x) - 16, engine::whole(dying.feet.y) - 20, 32, 20};
    const Vec shaken = dying.feet + Vec{engine::wave(dying.age, 7) * 0.7F, sunk};
    brush.add_light({.at = dying.feet + Vec{0, -5},
                     .radius = 26,
                     .color = kSnow,
                     .strength = -engine::arch(dying.age / kLaidOutAt)});
    victim.edged().draw(brush.bright.clipped(floor_up), shaken, dying.facing, dye_of(dying.guise));
    for (int arm = 0; arm < 2; ++arm) {
        const float side = arm % 2 == 0 ? -1 : 1;
        const float high = (reach * static_cast<float>(5 + (3 * arm))) - static_cast<float>(sunk);
        const Vec elbow{side * 9, -high - 4};
        cel.line({side * 5, 1}, elbow, 'b');
        cel.line(elbow, {side * 3, -high}, 'b');
        for (const int finger : {-2, 0})
            cel.line({side * 3, -high}, {side, -high + static_cast<float>(finger + 1)}, 'B');
    }
    cel.edged().draw(brush.bright, dying.feet, 1, dye_of(UnlitKind::Hollow, 0));
    const float wide = 10 * reach * (1 - engine::progress(dying.age, 3.2F, kLaidOutAt));
    brush.bright.ellipse(dying.feet + Vec{0.5F, 0}, {wide, 1.5F}, kVoid);
}

void draw_fall(const Brush& brush, const Sight& sight, const Dying& dying) {
    const float left = 1 - engine::progress(dying.age, kBorneOffAt, kLaidOutAt);
    const Vec chest = dying.feet + Vec{0, dying.age < kFallsAt ? -7 : -2};
    const Complexion complexion = dying.age < kFallsAt ? Complexion::Well : Complexion::Dead;
    last_pose(dying).edged().draw(brush.paint.dithered(left), dying.feet, dying.facing,
                                  dye_of(dying.guise, complexion));
    if (is_by_the_sword(dying.death)) {
        const Motes blood{.from = dying.feet + Vec{0, -7},
                          .travel = {-6 * dying.facing, -3},
                          .stray = {4, 3},
                          .fall = 9,
                          .count = 10,
                          .color = kRust,
                          .seed = dying.id};
        draw_burst(brush.paint, blood, dying.age / kKneelsAt);
        const int pool = engine::whole(6 * engine::progress(dying.age, kFallsAt, 3));
        brush.paint.dithered(left).fill(
            {engine::whole(dying.feet.x) - pool, engine::whole(dying.feet.y), 2 * pool, 1}, kBlood);
    }
    if (dying.death == Death::Fire) {
        const Motes flames{.from = chest,
                           .area = {3, 3},
                           .travel = {0, -7},
                           .count = 18,
                           .color = faded(kAmber, left),
                           .seed = dying.id};
        draw_stream(brush.glow, flames, sight.restless_seconds() * 2);
    }

    // Their last breath hangs over them in their own shape.
    const float risen = engine::progress(dying.age, kFallsAt + 0.5F, kLaidOutAt);
    if (risen <= 0) return;
    Cel breath = doll(dying.guise, {});
    breath.change([](char glyph, int, int) { return glyph == 'e' || glyph == '\0' ? '\0' : '4'; });
    breath.draw(brush.glow.faded(0.7F * engine::arch(risen)),
                dying.feet + Vec{0, -6 * engine::ease_out(risen)}, dying.facing, kShadeDye, 1);
}

/// The slabs, then the floor before them, then on top of one another.
Vec resting_place(int rank) {
    constexpr int kSlabs = rooms::kSlabs.size();
    const int layer = std::min(rank / kSlabs, 5);
    const int x = room_box(kWakingRoom).x + rooms::kSlabs[(rank + 1) % kSlabs];
    if (layer == 0) return {x, -rooms::kSlabHeight};
    return {x + 5 + (layer % 2), -2 * (layer - 1)};
}

}  // namespace

void Deaths::pass(float seconds) {
    for (Dying& dying : dying_) dying.age += seconds;
    std::erase_if(dying_, [](const Dying& dying) { return dying.age >= kLaidOutAt; });
}

void Deaths::draw_crypt(const Brush& brush, const Sight& sight) const {
    for (int rank = 0; rank < sight.seen.bodies.size(); ++rank) {
        const SeenBody& body = sight.seen.bodies[rank];
        const Dying* dying = with_id(dying_, body.id);
        const float shown = dying != nullptr ? engine::progress(dying->age, kBorneOffAt, kLaidOutAt) : 1;
        const Vec place = resting_place(rank);
        Cel cel;
        cel.put(art::kLaidOut[body.funeral ? 1 : 0]);
        cel.edged().draw(brush.paint.dithered(shown), place, 1, dye_of(guise_of(body)));
        if (!body.funeral) continue;
        cel.draw(brush.glow, place, 1, kFlameDye);
        brush.add_light(
            {.at = place + Vec{1, -5}, .radius = 12, .strength = 0.6F, .within = room_box(kWakingRoom)});
    }
}

void Deaths::draw_dying(const Brush& brush, const Sight& sight) const {
    for (const Dying& dying : dying_) {
        if (dying.death == Death::Hollow) {
            draw_taken(brush, dying);
        } else {
            draw_fall(brush, sight, dying);
        }
    }
}

}  // namespace afterglass::view::figures
