#include "firelight/view/people/portraits.hpp"

#include "firelight/view/people/art/caller_portraits.hpp"
#include "firelight/view/people/art/stranger_portraits.hpp"
#include "firelight/view/sight.hpp"

namespace firelight::view {
namespace {

constexpr float kSpeaksFor = 2;
constexpr float kSyllablesASecond = 3.5F;
constexpr float kBlinksEvery = 3.4F;
constexpr float kBlinkLasts = 0.16F;

struct Patch {
    Sprite sprite{};  // empty for a face that cannot do this
    Vec at{};
};

struct Sitting {
    Sprite face;
    Color backlight;
    Patch blinking{};
    Patch speaking{};
};

// In the order of Portrait. The false stranger never blinks.
constexpr std::array<Sitting, static_cast<std::size_t>(Portrait::Count)> kSittings{{
    {art::kStrangerPortrait, kWood, {art::kStrangerBlink, {12, 19}}, {art::kStrangerSpeak, {15, 29}}},
    {art::kFalseStrangerPortrait, kBlood, {}, {art::kFalseStrangerSpeak, {13, 28}}},
    {art::kCorpsePortrait, kDusk},
    {art::kWoodcutterPortrait, kSlate, {art::kWoodcutterBlink, {11, 18}}, {art::kWoodcutterSpeak, {13, 29}}},
    {art::kTraderPortrait, kFlush, {art::kTraderBlink, {13, 19}}, {art::kTraderSpeak, {16, 30}}},
    {art::kDoorPortrait, kInk},
}};

// Light from the lower left, dithered down into the dark.
void draw_backdrop(const Canvas& canvas, Color backlight) {
    constexpr float kSteps = 5;
    canvas.shade(canvas.area(), [backlight](int x, int y) {
        const float light = 1 - length(Vec{x, y} - Vec{2, 32}) / 64;
        return mix(kInk, backlight,
                   static_cast<float>(whole(light * light * kSteps + dither(x, y))) / kSteps);
    });
}

}  // namespace

Surface portrait(Portrait whose, Expression expression) {
    const Sitting& sitting = kSittings[static_cast<std::size_t>(whose)];
    Surface picture{kPortraitSize, kPortraitSize};
    const Canvas canvas{picture};
    draw_backdrop(canvas, sitting.backlight);
    canvas.blit(sitting.face, {});
    if (expression == Expression::Blinking) canvas.blit(sitting.blinking.sprite, sitting.blinking.at);
    if (expression == Expression::Speaking) canvas.blit(sitting.speaking.sprite, sitting.speaking.at);
    return picture;
}

Expression expression_after(float seconds) {
    if (seconds < kSpeaksFor && fraction(seconds * kSyllablesASecond) < 0.5F) return Expression::Speaking;
    const bool blinking = fraction(seconds / kBlinksEvery) > 1 - kBlinkLasts / kBlinksEvery;
    return blinking ? Expression::Blinking : Expression::Still;
}

}  // namespace firelight::view
