#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <vector>

#include "firelight/rules/ending_beats.hpp"
#include "firelight/view/later/endings/air.hpp"
#include "firelight/view/sitting.hpp"

namespace firelight::view {
namespace {

constexpr std::array kEndings{Ending::Keeper, Ending::Burning, Ending::LastEmber, Ending::Ash,
                              Ending::ColdHearth};
constexpr int kPixels = kRoom.w * kRoom.h;

Frame picture(Ending ending, double into, float seconds = 10) {
    Sitting sitting;
    sitting.percept.phase = Phase::Ended;
    sitting.percept.ending = ending;
    sitting.moment = {.scene = Scene::Ending, .seconds = seconds, .scene_seconds = static_cast<float>(into)};
    return sitting.picture();
}

// Relative luminance, 0..1, taking a gamma of 2.
float luminance(const Frame& frame, Rect box) {
    constexpr int kStride = 3;
    float sum = 0;
    float count = 0;
    for (int y = box.y; y < box.bottom(); y += kStride) {
        for (int x = box.x; x < box.right(); x += kStride) {
            const Color glow = frame.glow_layer().at(2 * x, 2 * y);
            const Color fade = frame.effects.fade;
            const Color seen = mix(glow.a == 255 ? glow : frame.lit_layer().at(x, y), fade,
                                   static_cast<float>(fade.a) / 255);
            sum += static_cast<float>(21 * seen.r * seen.r + 72 * seen.g * seen.g + 7 * seen.b * seen.b) /
                   (100 * 255 * 255);
            ++count;
        }
    }
    return sum / count;
}

// How often the light turns round, by a tenth of full brightness or more. Two turns are a flash.
int turns(std::span<const float> light) {
    int count = 0;
    int heading = 0;
    float low = light.front();
    float high = low;
    for (const float now : light) {
        low = std::min(low, now);
        high = std::max(high, now);
        const bool rose = heading <= 0 && now - low >= 0.1F;
        if (!rose && !(heading >= 0 && high - now >= 0.1F)) continue;
        heading = rose ? 1 : -1;
        low = high = now;
        ++count;
    }
    return count;
}

// Unlike pixels_changed, this overlooks a slow change of light.
int pixels_replaced(const Frame& a, const Frame& b) {
    int count = 0;
    for (int y = 0; y < kRoom.h; ++y) {
        for (int x = 0; x < kRoom.w; ++x)
            count += std::abs(a.lit_layer().at(x, y).r - b.lit_layer().at(x, y).r) > 2 ? 1 : 0;
    }
    return count;
}

// The endings' own sets are self-lit all over, so a pixel with no mark is a gap between plates.
int gaps(const Frame& frame) {
    if (frame.lighting != Lighting{}) return 0;
    int count = 0;
    for (int y = 0; y < kRoom.h; ++y) {
        for (const Color pixel : std::span{frame.lit_layer().row(y), kRoom.w}) count += pixel.a == 0 ? 1 : 0;
    }
    return count;
}

}  // namespace

TEST_CASE("F-END-1 each ending closes on its own picture, which is held and stays alive") {
    for (const Ending ending : kEndings) {
        CAPTURE(ending);
        const Frame last = picture(ending, beats::afterimage_of(ending));
        CHECK(last.effects.fade.a == 0);
        CHECK(last == picture(ending, 600));
        CHECK(pixels_changed(last, picture(ending, 600, 11)) > 100);
        for (const Ending other : kEndings) {
            if (other < ending) CHECK(pixels_changed(last, picture(other, 600)) > kPixels * 9 / 10);
        }
    }
}

TEST_CASE("An ending cuts on its beats") {
    using namespace beats;  // NOLINT(google-build-using-namespace)
    const auto cuts_at = [](Ending ending, std::initializer_list<double> cuts) {
        for (const double cut : cuts) {
            CAPTURE(ending, cut);
            const Frame after = picture(ending, cut + 0.001);
            CHECK(pixels_replaced(picture(ending, cut - 0.001), after) > kPixels / 2);
            CHECK(pixels_replaced(picture(ending, cut + 0.003), after) < kPixels / 4);
        }
    };
    cuts_at(Ending::Keeper,
            {Keeper::kShotFace, Keeper::kShotHands, Keeper::kShotTrees, Keeper::kShotSunrise});
    cuts_at(Ending::Burning,
            {Burning::kShotFace, Burning::kShotFigure, Burning::kShotTrees, Burning::kShotBlaze});
    cuts_at(Ending::LastEmber,
            {LastEmber::kShotFace, LastEmber::kShotRing, LastEmber::kShotFigure, LastEmber::kShotHands});
    cuts_at(Ending::Ash, {AshEnding::kShotDoorstep, AshEnding::kShotFace, AshEnding::kShotClearing});
    cuts_at(Ending::ColdHearth, {ColdHearth::kShotTracks, ColdHearth::kShotTrees, ColdHearth::kShotClearing});
}

TEST_CASE("No frame of an ending has a gap, and no ninth of it flashes three times in a second") {
    constexpr std::size_t kPerSecond = 10;
    const Ending ending =
        GENERATE(Ending::Keeper, Ending::Burning, Ending::LastEmber, Ending::Ash, Ending::ColdHearth);
    std::array<std::vector<float>, 9> ninths;
    for (int step = 0; step <= beats::length_of(ending) * kPerSecond; ++step) {
        const float into = static_cast<float>(step) / kPerSecond;
        const Frame frame = picture(ending, into, into);
        CAPTURE(ending, into);
        REQUIRE(gaps(frame) == 0);
        int ninth = 0;
        for (std::vector<float>& light : ninths) {
            light.push_back(luminance(frame, {ninth % 3 * 106, ninth / 3 * 60, 106, 60}));
            REQUIRE(turns(std::span{light}.last(std::min(light.size(), kPerSecond + 1))) < 6);
            ++ninth;
        }
    }
}

TEST_CASE("What crumbles is eaten from one side, and leaves what was behind it") {
    constexpr Rect kThing{100, 60, 100, 40};
    const Sitting sitting;
    const Sight sight = sitting.sight();
    const auto after = [&](float since) {
        Frame frame;
        const endings::Take take{frame, sight, 0, 0};
        take.canvas().fill(kRoom, kDusk);
        endings::draw_crumbling(
            take, {.box = kThing, .from = {100, 80}, .to = {200, 80}, .since = since, .lasts = 2},
            [&] { frame.glow().fill(fine(kThing), kMoss); });
        return frame;
    };
    const Frame halfway = after(1);
    CHECK(halfway.glow_layer().at(2 * 110, 2 * 98) != kMoss);
    CHECK(halfway.glow_layer().at(2 * 190, 2 * 98) == kMoss);

    Frame bare;
    bare.lit().fill(kRoom, kDusk);
    CHECK(pixels_changed(after(0), bare) == kThing.w * kThing.h);
    CHECK(pixels_changed(after(3.8F), bare) == 0);
}

}  // namespace firelight::view
