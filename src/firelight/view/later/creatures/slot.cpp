#include <algorithm>

#include "firelight/view/later/creatures/creatures.hpp"
#include "firelight/view/later/creatures/grub.hpp"

#include "firelight/view/stagecraft/staging.hpp"

// F-DOOR-5: the look through the slot. A mimic breathes and blinks as its victim does, but for its one flaw.
namespace firelight::view {
namespace creatures {
namespace {

constexpr Rect kPanel{0, 20, 320, 102};
constexpr Rect kOpening{94, 27, 132, 88};
constexpr Vec kEyes{320, 122};  // on the glow layer
constexpr Vec kCollar{0, 54};   // from the eyes
constexpr float kSnatchLasts = 1.5F;

constexpr Palette kUnderColdMoon = kCallerPalette.with({{'(', kFrost}, {')', kSlate}});

constexpr auto kGrip = sprite<R"(
    .0000...
    0jiih0..
    0i0hg00.
    0hiihih0
    .000jih0
    ...0jih0
    ...0kih0
    ...0kih0
    ...0jih0
    ...0jhg0
    ...0jhg0
    .000ihg0
    0jiihhg0
    0i0hg00.
    0hhgg0..
    .0000...
)">(kPalette);

Palette with_her_skin(const Palette& palette) {
    return palette.with({{'1', palette['H']},
                         {'2', palette['I']},
                         {'3', palette['I']},
                         {'4', palette['J']},
                         {'5', palette['K']},
                         {'6', palette['O']},
                         {'7', palette['P']}});
}

void paint_firs(const Canvas& canvas, int count, float foot, float height, Color color) {
    for (int fir = 0; fir < count; ++fir) {
        const float x = kOpening.x + kOpening.w * (static_cast<float>(fir) + scatter(fir, count)) /
                                         static_cast<float>(count);
        const float tall = height * mix(0.6F, 1.0F, scatter(fir, count, 1));
        for (int row = 0; row < whole(tall); ++row) {
            const float half = static_cast<float>(row) * 0.13F * (0.7F + 0.3F * static_cast<float>(row % 4));
            canvas.fill(
                {whole(x - half), whole(foot - tall) + row, 1 + whole(2 * half + scatter(row, fir)), 1},
                color);
        }
    }
}

void paint_night(const Canvas& canvas, Ramp ramp) {
    constexpr Vec kMoon{210, 44};
    constexpr float kMoonRadius = 11;
    constexpr int kSnowRow = 92;
    canvas.shade(kOpening, [&](int x, int y) {
        const Vec at{x, y};
        const float out = length(at - kMoon);
        if (out < kMoonRadius)
            return tone(ramp, 6.6F - 1.5F * noise(at * 0.22F, 3) - 0.05F * (kMoon.x - at.x));
        if (y >= kSnowRow) {
            const float drift = noise({at.x / 30, at.y / 2.5F}, 5);
            return tone(ramp, 1.4F + 1.5F * drift + 0.9F * progress(at.x, 120, 220) + 0.6F * dither(x, y));
        }
        const float cloud = noise({at.x / 34, at.y / 5}, 2);
        return tone(ramp, 1.3F + 2.6F * recoil(out - kMoonRadius, 120) + 0.7F * cloud + 0.7F * dither(x, y));
    });
    paint_firs(canvas, 19, kSnowRow, 30, ramp[1]);
    paint_firs(canvas, 8, kSnowRow + 3, 46, ramp[0]);
}

// An iron plate with a grip near its leading edge.
void draw_shutter(const Canvas& canvas, Rect plate) {
    canvas.shade(plate, [&](int x, int y) {
        const Vec own = Vec{x, y} - plate.corner();
        if (x == plate.right() - 1 || y == plate.bottom() - 1) return kVoid;
        if (noise(own * 0.13F, 6) + 0.2F * scatter(x - plate.x, y) > 0.82F) return kBark;
        return tone(kStoneRamp, (y == plate.y ? 2.4F : 1.2F) - own.x / 50 +
                                    noise({own.x / 12, own.y}, 4) * 0.8F + 0.4F * dither(x, y));
    });
    canvas.blit(kGrip, plate.corner() + Vec{9, plate.h / 2 - kGrip.h / 2});
}

// The door's planks, and the iron frame round the opening.
void paint_door(const Canvas& canvas) {
    constexpr int kPlank = 32;
    canvas.shade(kPanel, [](int x, int y) {
        const int across = x % kPlank;
        if (across == 0) return kVoid;
        const float fibres = noise(
            {static_cast<float>(x) * 0.55F + 3 * noise(Vec{x, y} * 0.04F, 1), static_cast<float>(y) / 22},
            x / kPlank);
        const float edge = across == 1 ? 0.7F : across == kPlank - 1 ? -0.7F : 0;
        const float light = clamp01(1.25F - std::abs(static_cast<float>(x) - kRoom.centre().x) / 135) *
                            progress(static_cast<float>(std::min(y - kPanel.y, kPanel.bottom() - y)), -1, 14);
        const float step = (2.6F + 2.2F * fibres + edge) * light + 0.5F * dither(x, y);
        return step < 0.6F ? kVoid : tone(kWoodRamp, step - 0.4F);
    });
    draw_shutter(canvas, {kOpening.right() + 3, kOpening.y - 1, 44, kOpening.h + 2});
    const Rect iron = kOpening.grown(5);
    canvas.shade(iron, [&](int x, int y) {
        const int in = std::min({x - iron.x, y - iron.y, iron.right() - 1 - x, iron.bottom() - 1 - y});
        if (in == 0 || in >= 4) return kVoid;
        if (noise(Vec{x, y} * 0.2F, 8) + 0.25F * scatter(x, y) > 0.85F) return in == 1 ? kWood : kUmber;
        return in == 1 ? kIron : in == 2 ? kSoot : kInk;
    });
    for (int rivet = 0; rivet <= 6; ++rivet) {
        for (const int y : {iron.y + 1, iron.bottom() - 4}) {
            const int x = iron.x + 1 + rivet * (iron.w - 5) / 6;
            canvas.fill({x, y, 3, 3}, kInk);
            canvas.fill({x, y, 2, 2}, kStone);
            canvas.plot(x, y, kBone);
        }
    }
}

Surface paint_view(Ramp ramp) {
    Surface view(kPanel.w, kPanel.h);
    const Canvas canvas = Canvas{view}.moved(Vec{} - kPanel.corner());
    paint_door(canvas);
    paint_night(canvas.clipped(kOpening), ramp);
    return view;
}

const Surface& view_under(Sky sky) {
    if (is_bloody(sky)) {
        static const Surface kRed = paint_view(
            std::array{rgb(0x0e050c), rgb(0x240914), kClot, rgb(0x5a1220), kBlood, kMeat, rgb(0xe8503c)});
        return kRed;
    }
    static const Surface kCold = paint_view(kNightRamp);
    return kCold;
}

Caller caller_of(Person who) {
    if (who == Person::Stranger) return stranger_at_slot();
    return who == Person::Woodcutter ? woodcutter_at_slot() : trader_at_slot();
}

// The shoulders stand off to one side, and the head has come round on its own to look in.
void draw_wrong_neck(const Canvas& glow, const Caller& caller, const Palette& palette, Person who,
                     float seconds) {
    const Vec collar = kEyes + Vec{-58, 80};
    const Palette skin = who == Person::Stranger ? with_her_skin(palette) : palette;
    glow.blit(caller.shoulders.with(palette), collar - Vec{caller.shoulders.w / 2, 20});
    glow.blit(long_neck().with(skin), collar + Vec{-41, -90});
    glow.warp(caller.head.sprite.with(palette), collar + Vec{92, -72 + wave(seconds, 0.3F)},
              {.pivot = Vec{} - caller.head.at, .scale = {0.9F, 0.9F}, .turn = 1.36F});
}

void draw_caller(const Canvas& glow, const Sight& sight, const Palette& palette) {
    const Person who = sight.percept.dialogue.who;
    const Flaw flaw = sight.percept.door.flaw;
    const Caller caller = caller_of(who);
    const float seconds = sight.moment.seconds;
    if (flaw == Flaw::Neck) {
        draw_wrong_neck(glow, caller, palette, who, seconds);
        return;
    }
    const float breath = wave(seconds, 0.55F);
    const Vec eyes = kEyes + Vec{nearest(2 * wobble(seconds * 0.6F)), nearest(breath)};
    glow.blit(caller.shoulders.with(palette), kEyes + kCollar + Vec{-caller.shoulders.w / 2, 0.6F * breath});
    const auto put = [&](const Patch& patch) { glow.blit(patch.sprite.with(palette), eyes + patch.at); };
    put(caller.head);
    if (flaw != Flaw::Eyes && fraction(seconds / 2.3F) > 0.97F) put(caller.blink);
    if (flaw == Flaw::Eyes) put(caller.eyes);
    if (flaw == Flaw::Mouth) put(caller.mouth);
    if (flaw == Flaw::Skin) put(caller.skin);
}

void draw_empty_hood(const Canvas& glow, const Palette& palette, float seconds) {
    const Sprite shoulders = stranger_at_slot().shoulders;
    glow.blit(shoulders.with(palette), kEyes + kCollar - Vec{shoulders.w / 2, 0},
              {.tint = faded(kInk, 0.7F)});
    glow.blit(empty_hood().sprite.with(palette), kEyes + empty_hood().at);
    glow.adding().haze(kEyes + Vec{0, 32}, {46, 58}, faded(kGlare, 0.15F + 0.3F * noise(seconds * 3)));
    for (int flake = 0; flake < 50; ++flake) {
        const float age = fraction(seconds * mix(0.3F, 0.7F, scatter(flake, 1)) + scatter(flake, 2));
        const Vec at =
            kEyes + Vec{24 * wobble(0, flake) + 70 * age * age * noise(age * 2, flake), 50 - 130 * age};
        glow.fill({whole(at.x), whole(at.y), 1 + flake % 2, 1 + flake % 2},
                  tone(std::array{kAmber, kEmber, kCoal, kAsh, kStone}, age * 5));
    }
}

void draw_snow(const Canvas& glow, Color color, float seconds) {
    const Rect area = glow.area();
    for (int flake = 0; flake < 36; ++flake) {
        const float fallen = fraction(seconds * mix(0.15F, 0.4F, scatter(flake, 1)) + scatter(flake, 2));
        const float across = fraction(scatter(flake, 3) + 0.2F * fallen + 0.02F * wobble(seconds, flake));
        glow.fill({area.x + whole(across * static_cast<float>(area.w)),
                   area.y + whole(fallen * static_cast<float>(area.h)), 2, 2},
                  color);
    }
}

// F-DOOR-9: an arm comes in past the player's ear, and goes back with what it found.
void draw_snatch(Frame& frame, const Sight& sight) {
    constexpr float kHasIt = 0.5F;
    const float logs = sight.since(EventKind::LogsSnatched);
    const float now = std::min(logs, sight.since(EventKind::MeatSnatched));
    if (now >= kSnatchLasts) return;
    const float out = ease_out(progress(now, 0, 0.25F)) - ease(progress(now, kHasIt, kSnatchLasts));
    const Vec shoulder{kOpening.x + 22, kOpening.bottom() + 4};
    const Vec wrist = mix(shoulder + Vec{0, 12}, {26, 84}, out) - Vec{0, 26 * arch(out)};
    const Canvas glow = frame.glow().clipped(fine(Rect{0, kPanel.y, kRoom.w, kOpening.bottom() - kPanel.y}));
    const float size = 2 + 2 * out;
    if (now > kHasIt) {
        glow.warp(logs <= now ? snatched_logs() : snatched_haunch(), fine(wrist + Vec{-6 * size, 0}),
                  {.pivot = {36, 22}, .scale = Vec{size, size} * 0.45F, .turn = 1.2F});
    }
    const Palette skin = shaded(kGrubPalette, {.light = 0.62F, .dark = rgb(0x1a060c)});
    draw_long_arm(glow,
                  {.shoulder = shoulder,
                   .wrist = wrist,
                   .bow = Vec{2, -30} * out,
                   .size = size,
                   .curl = now > kHasIt ? 0.7F : 0.1F,
                   .toward = {-1, 0.1F}},
                  skin);
    shake(frame, 3 * recoil(now, 0.4F), now);
}

}  // namespace
}  // namespace creatures

void draw_slot_view(Frame& frame, const Sight& sight, const Stage& /*stage*/) {
    using namespace creatures;
    const Percept& percept = sight.percept;
    if (percept.door.face == Face::Unseen) return;

    frame.effects.cast = is_bloody(percept.sky) ? faded(rgb(0xff5a48), 0.22F) : Color{};
    frame.effects.blur = 0;
    frame.effects.bloom = percept.door.face == Face::EmptyHood ? 0.8F : 0.2F;
    // With your eye to the door, you see nothing of the room.
    frame.lit(Mark::SelfLit).fill({0, 0, kRoom.w, kPanel.y}, kVoid);
    frame.lit(Mark::SelfLit).fill({0, kPanel.bottom(), kRoom.w, kRoom.h}, kVoid);
    frame.lit(Mark::SelfLit).stamp(view_under(percept.sky), kPanel.corner());

    const float seconds = sight.moment.seconds;
    const Palette& palette = is_bloody(percept.sky) ? kCallerPalette : kUnderColdMoon;
    const Canvas glow = frame.glow().clipped(fine(kOpening));
    draw_snow(glow, palette[')'], seconds);
    if (percept.door.face == Face::Person) draw_caller(glow, sight, palette);
    if (percept.door.face == Face::EmptyHood) draw_empty_hood(glow, palette, seconds);

    // The shutter is still sliding back as the eye comes to it.
    const int shut = nearest(32 * recoil(sight.since(EventKind::Peeked), 0.3F));
    draw_shutter(frame.lit(Mark::SelfLit).clipped(kOpening),
                 {kOpening.right() - shut, kOpening.y - 1, 45, kOpening.h + 2});
    draw_snatch(frame, sight);
}

}  // namespace firelight::view
