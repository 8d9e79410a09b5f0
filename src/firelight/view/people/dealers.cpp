#include "firelight/view/people/dealers.hpp"

#include "firelight/view/people/art/dealers.hpp"

namespace firelight::view {
namespace {

constexpr Joints kWoodcutterJoints{
    .chest = 22, .waist = 32, .hem = 32, .leg = art::kWoodcutterLeg, .leg_gap = 6, .stride = 4};
constexpr Joints kTraderJoints{
    .chest = 21, .waist = 28, .hem = 41, .leg = art::kTraderLeg, .leg_gap = 3, .stride = 5};

constexpr Walk kWalkIn{kDoorstep, kVisitorStand, 0.7F, 1.8F};
constexpr float kCoatOpens = kWalkIn.end + 0.25F;
constexpr Vec kCoatHinge{11, 13};
constexpr std::array kGlints{Vec{1, 21}, Vec{6, 25}, Vec{5, 21}, Vec{6, 32}};

// Each thing in the coat catches the fire in its turn.
void draw_glint(Frame& frame, Vec corner, float seconds) {
    const float turn = seconds * 0.8F;
    const Vec at = fine(corner + kGlints[static_cast<std::size_t>(turn) % kGlints.size()]);
    const int reach = nearest(3 * arch(progress(fraction(turn), 0, 0.45F)));
    if (reach == 0) return;
    frame.glow().line(at - Vec{reach, 0}, at + Vec{reach, 0}, faded(kFlame, 0.7F));
    frame.glow().line(at - Vec{0, reach}, at + Vec{0, reach}, faded(kFlame, 0.7F));
}

void draw_wares(Frame& frame, const Canvas& canvas, Vec corner, float since_entered, float seconds) {
    const float opening = progress(since_entered, kCoatOpens, kCoatOpens + 0.4F);
    if (opening <= 0) return;
    canvas.warp(art::kTraderWares, corner + kCoatHinge,
                {.pivot = {art::kTraderWares.w, 0}, .scale = {overshoot(opening), 1}});
    if (opening >= 1) draw_glint(frame, corner, seconds);
}

// The snow on him thaws and drips.
void draw_drips(Frame& frame, const Figure& figure, Vec corner, float seconds) {
    for (int drip = 0; drip < 2; ++drip) {
        const float fallen = fraction(seconds * 0.45F + 0.6F * static_cast<float>(drip)) * 4;
        if (fallen >= 1) continue;
        const Vec from = corner + Vec{drip == 0 ? 1 : figure.sprite.w - 3, figure.eyes.y + 2};
        frame.lit().plot(from + Vec{0, fallen * fallen * (figure.feet.y - figure.eyes.y - 2)}, kSnow);
    }
}

void draw_dealer(Frame& frame, const Sight& sight, const Stage& stage, Person who, const Footing& footing,
                 Side side) {
    const auto canvas = canvas_at(frame, footing.at, side);
    if (!canvas) return;
    const float seconds = sight.moment.seconds;
    const bool trader = who == Person::Trader;
    const float nod = arch(progress(sight.since(EventKind::Traded), 0, 0.6F));
    const Figure figure = standing_figure(who);
    const Bearing bearing{.breath = footing.paces ? 0 : 0.5F + wave(seconds, trader ? 0.45F : 0.7F),
                          .stoop = 0.14F * nod};
    const Vec corner =
        draw_on_foot(*canvas, figure, trader ? kTraderJoints : kWoodcutterJoints, footing, bearing);
    // The door is at the edge of the firelight: a little more falls on whoever stands there.
    const float inside = progress(footing.at.y, kDoorstep.y, kVisitorStand.y);
    frame.add_light({footing.at + Vec{-10, -28}, 30, kFlame, 0.32F * inside * progress(stage.fire, -1, 3)});
    if (footing.at != kVisitorStand || footing.leaving) return;
    if (trader) draw_wares(frame, *canvas, corner, sight.since(EventKind::Entered), seconds);
    draw_drips(frame, figure, corner, seconds);
}

}  // namespace

void draw_dealers(Frame& frame, const Sight& sight, const Stage& stage, Side side) {
    const DialogueSeen& dialogue = sight.percept.dialogue;
    const float since_entered = sight.since(EventKind::Entered);
    if (dialogue.talk == Talk::Woodcutter || dialogue.talk == Talk::Trader) {
        const Person who = dialogue.talk == Talk::Trader ? Person::Trader : Person::Woodcutter;
        draw_dealer(frame, sight, stage, who, kWalkIn.after(since_entered), side);
        return;
    }

    const auto& left = sight.memory.last(EventKind::Left);
    if (!left || left->event.who == Person::Stranger) return;
    // A quick answer turns him round wherever he had got to.
    const float since_left = sight.since(EventKind::Left);
    const Vec from = kWalkIn.after(since_entered - since_left).at;
    if (const auto footing = walk_out(from, 0.3F, since_left))
        draw_dealer(frame, sight, stage, left->event.who, *footing, side);
}

}  // namespace firelight::view
