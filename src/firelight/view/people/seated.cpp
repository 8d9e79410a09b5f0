#include "firelight/view/people/seated.hpp"

#include <algorithm>

#include "firelight/view/people/art/stranger.hpp"
#include "firelight/view/people/gait.hpp"

namespace firelight::view {
namespace {

// Where the parts lie on seated_stranger()'s sprite.
constexpr Vec kBodyAt{0, 12};
constexpr Vec kHeadAt{6, 0};
constexpr Vec kArmAt{-5, 11};
constexpr int kShoulderRows = 6;
constexpr int kHemRows = 3;

constexpr float kMealSeconds = 3.2F;
constexpr float kRemarkSeconds = 2.2F;

// With each plea the colour goes out of her cloak, and the embers out of its hem.
constexpr Palette waned(float share) {
    const auto greyed = [share](char glyph, Color to) {
        return Swatch{glyph, mix(kWardrobe[glyph], to, share)};
    };
    return kWardrobe.with({greyed('D', kInk), greyed('E', kSoot), greyed('F', kIron), greyed('G', kStone),
                           greyed('n', kSoot), greyed('r', kIron), greyed('s', kStone), greyed('J', kAsh),
                           greyed('I', kStone)});
}
constexpr std::array<Palette, kPleas + 1> kWaning{kWardrobe, waned(0.25F), waned(0.55F), waned(0.85F)};

struct Posture {
    Sprite arm = art::kArmClasped;
    bool bowed = false;
    Vec shoulders{};  // offsets in whole pixels
    Vec head{};       // from the shoulders
    Vec hand{};
};

int beat(float seconds, float per_second) { return fraction(seconds * per_second) < 0.5F ? 1 : 0; }

void eat(Posture& posture, float since_fed) {
    posture.arm = art::kArmEating;
    posture.bowed = false;
    posture.head = {0, beat(since_fed, 2.6F)};
    posture.hand = {0, since_fed < 0.3F ? 2 : -beat(since_fed, 1.3F)};
}

bool is_speaking(const Sight& sight) {
    const Talk talk = sight.percept.dialogue.talk;
    return talk == Talk::Lesson || talk == Talk::Plea || talk == Talk::Demand;
}

Posture false_posture(const Sight& sight) {
    Posture posture;
    if (is_speaking(sight)) posture.arm = art::kArmSpeaking;
    const float since_fed = std::min(sight.since(EventKind::FedCooked), sight.since(EventKind::FedRaw));
    if (since_fed < kMealSeconds) posture.arm = art::kArmEating;
    return posture;
}

// What her hands do when nothing else is asked of them.
Sprite resting_arm(int pleas, float fire, float seconds) {
    if (pleas == kPleas) return art::kArmLimp;
    const float turn = fraction(seconds / 11);
    if (fire < 1.5F || turn < 0.35F) return art::kArmClasped;
    if (turn < 0.37F || turn > 0.98F) return art::kArmSpeaking;
    return art::kArmWarming;
}

void speak(Posture& posture, const Sight& sight) {
    const float seconds = sight.moment.seconds;
    const bool lesson = sight.percept.dialogue.talk == Talk::Lesson;
    posture.arm = art::kArmSpeaking;
    if (lesson && fraction(seconds * 0.55F) < 0.4F) posture.arm = art::kArmRaised;
    posture.hand.y += static_cast<float>(beat(seconds, 1.1F));
    posture.bowed = sight.percept.stranger.pleas == kPleas;
}

Posture real_posture(const Sight& sight, const Stage& stage) {
    const float seconds = sight.moment.seconds;
    const int pleas = std::clamp(sight.percept.stranger.pleas, 0, kPleas);
    const float weakness = static_cast<float>(pleas) / kPleas;
    const float chill = std::max(weakness, 1 - progress(stage.fire, 0.5F, 2));
    const bool shivering = fraction(seconds / 3.7F) < mix(0.18F, 0.75F, chill);
    const int shiver = shivering ? beat(seconds, 7) : 0;
    const float sway = wave(seconds, 0.21F) * mix(1.2F, 1.8F, weakness);
    const int breath = beat(seconds, mix(0.32F, 0.6F, weakness));
    const int settling = nearest(2 * arch(progress(sight.since(EventKind::StrangerSat), 0, 0.7F)));

    Posture posture{.arm = resting_arm(pleas, stage.fire, seconds),
                    .bowed = pleas >= 2 || settling > 1,
                    .shoulders = {nearest(sway * 0.5F) + shiver, pleas / 2 - breath},
                    .head = {nearest(sway) - nearest(sway * 0.5F) - pleas, (pleas + 1) / 2 + settling},
                    .hand = {-shiver, 0}};
    if (is_speaking(sight)) speak(posture, sight);
    if (std::min(sight.since(EventKind::StrangerCautioned), sight.since(EventKind::StrangerDistressed)) <
        kRemarkSeconds) {
        posture.arm = art::kArmRaised;
        posture.bowed = false;
    }
    if (const float since_fed = sight.since(EventKind::FedCooked); since_fed < kMealSeconds)
        eat(posture, since_fed);
    return posture;
}

// Her hem smoulders while the fire burns. It is amber and on the floor, so it is never taken for eyes.
void draw_smouldering_hem(Frame& frame, Vec corner, float heat, float seconds) {
    const Sprite hem = band(art::kStrangerSeated, art::kStrangerSeated.h - kHemRows, art::kStrangerSeated.h);
    const Vec at = corner + kBodyAt + Vec{0, art::kStrangerSeated.h - kHemRows};
    const Canvas glow = frame.glow().moved(fine(at));
    for (int y = 0; y < hem.h; ++y) {
        for (int x = 0; x < hem.w; ++x) {
            const char glyph = hem.glyph(x, y);
            if (glyph != 's' && glyph != 'r') continue;
            const float life = heat * noise(seconds * 1.3F + static_cast<float>(x), x + y);
            glow.fill(fine(Rect{x, y, 1, 1}), faded(glyph == 's' ? kAmber : kEmber, life * life));
        }
    }
}

// The stronger she is, the higher the embers have climbed the folds of her cloak.
void draw_embers(Frame& frame, Vec corner, int strength, float warmth, float seconds) {
    const Sprite body = art::kStrangerSeated;
    const Canvas glow = frame.glow().moved(fine(corner + kBodyAt)).faded(warmth);
    const float share = static_cast<float>(strength) / 100;
    for (int y = kShoulderRows; y < body.h; ++y) {
        const float reached =
            0.2F + share * 1.1F - static_cast<float>(body.h - y) / static_cast<float>(body.h);
        for (int x = 0; x < body.w; ++x) {
            const char glyph = body.glyph(x, y);
            if ((glyph != 'D' && glyph != '0') || scatter(x, y / 2) > reached) continue;
            const float heat =
                noise(Vec{static_cast<float>(x) * 0.7F, static_cast<float>(y) * 0.4F + seconds * 0.8F}, 3);
            glow.fill(fine(Rect{x, y, 1, 1}),
                      faded(tone(kFireRamp, heat * (2.2F + 2 * reached)), 0.4F + heat));
        }
    }
    for (int spark = 0; spark < (strength - 45) / 12; ++spark) {
        const float flown = fraction(seconds / 4 + scatter(spark, 2));
        const Vec at{6 + 18 * scatter(spark, 1) + 4 * wobble(flown * 3, spark), 10 - 28 * flown};
        glow.plot(fine(at), faded(kAmber, arch(flown)));
    }
}

}  // namespace

void draw_seated(Frame& frame, const Sight& sight, const Stage& stage) {
    const StrangerSeen& stranger = sight.percept.stranger;
    const Posture posture = stranger.red_eyed ? false_posture(sight) : real_posture(sight, stage);
    const int pleas = std::clamp(stranger.pleas, 0, kPleas);
    const Palette& colors = kWaning[static_cast<std::size_t>(pleas)];
    const Figure whole_figure = seated_stranger();
    const Vec corner = kStrangerSeat - whole_figure.feet;
    const Vec upper = corner + posture.shoulders;

    const Canvas canvas = frame.standing(kStrangerSeat.y);
    const Sprite body = art::kStrangerSeated.with(colors);
    const Sprite head =
        posture.bowed ? art::kStrangerHeadBowed.with(colors) : art::kStrangerHead.with(colors);
    canvas.blit(band(body, kShoulderRows - 1, body.h), corner + kBodyAt + Vec{0, kShoulderRows - 1});
    canvas.blit(band(body, 0, kShoulderRows), upper + kBodyAt);
    canvas.blit(head, upper + kHeadAt + posture.head);
    canvas.blit(posture.arm.with(colors), upper + kArmAt + posture.hand);

    // A little moonlight keeps her in sight when the fire fails.
    const float dark = (1 - progress(stage.fire, 0.3F, 1.5F)) * stage.moonlight;
    if (dark > 0) frame.add_light({corner + whole_figure.eyes, 11, kFrost, 0.7F * dark});

    if (stranger.red_eyed) {
        draw_red_eyes(frame, corner + whole_figure.eyes);
        return;
    }
    const float fed = 1 + recoil(sight.since(EventKind::FedCooked), 3 * kMealSeconds);
    const float heat = progress(stage.fire, 0.8F, 3) * fed * (1 - static_cast<float>(pleas) / kPleas);
    draw_smouldering_hem(frame, corner, heat, sight.moment.seconds);
    if (sight.percept.night > 1)
        draw_embers(frame, corner, stranger.strength, mix(0.3F, 1, clamp01(stage.fire)) * stage.moonlight,
                    sight.moment.seconds);
}

}  // namespace firelight::view
