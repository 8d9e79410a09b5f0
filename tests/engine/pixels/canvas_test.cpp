#include "engine/pixels/canvas.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>

#include "engine/pixels/noise.hpp"

namespace engine {
namespace {

constexpr Color kRed = rgb(0xff0000);
constexpr Color kBlue = rgb(0x0000ff);
constexpr Palette kInks{{'r', kRed}, {'b', kBlue}};
constexpr Palette kSwapped = kInks.with({{'r', kBlue}, {'b', kRed}});
constexpr auto kFlag = sprite<R"(
    rrb
    r..
)">(kInks);

static_assert(kFlag.w == 3 && kFlag.h == 2 && kFlag.glyphs.size() == 6);
static_assert(SpriteText("rr\nr").ragged && !SpriteText(" rr\n rr\n").ragged);

// The surface as sprite text, with '/' between rows and '?' for any other colour.
std::string text_of(const Surface& surface) {
    std::string text;
    for (int y = 0; y < surface.height(); ++y) {
        if (y > 0) text += '/';
        for (int x = 0; x < surface.width(); ++x) {
            const Color color = surface.at(x, y);
            text += color == Color{} ? '.' : color == kRed ? 'r' : color == kBlue ? 'b' : '?';
        }
    }
    return text;
}

std::string drawn(int width, int height, auto draw) {
    Surface surface(width, height);
    draw(Canvas{surface});
    return text_of(surface);
}

void scribble(const Canvas& canvas, int seed) {
    const auto place = [seed](int which) {
        return Vec{scatter(seed, which, 0), scatter(seed, which, 1)} * 60 - Vec{18, 18};
    };
    canvas.plot(place(0), kRed);
    canvas.fill(box_around(place(1), place(2)), kRed);
    canvas.line(place(3), place(4), kBlue);
    canvas.ellipse(place(5), place(6) * 0.3F, kRed);
    canvas.polygon({place(7), place(8), place(9), place(10)}, kBlue);
    canvas.curve(place(11), place(12), place(13), 3, 0, kRed);
    canvas.haze(place(14), place(15) * 0.3F, kBlue);
    canvas.blit(kFlag, place(16));
    canvas.warp(kFlag, place(17),
                {.scale = place(18) * 0.2F, .shear = scatter(seed), .turn = 6 * scatter(seed, 1)});
}

TEST_CASE("a sprite is drawn as written, mirrored, tinted or recoloured") {
    CHECK(drawn(4, 2, [](Canvas c) { c.blit(kFlag, {1, 0}); }) == ".rrb/.r..");
    CHECK(drawn(3, 2, [](Canvas c) { c.blit(kFlag, {}, {.flip = true}); }) == "brr/..r");
    CHECK(drawn(3, 2, [](Canvas c) { c.blit(kFlag, {}, {.tint = kBlue}); }) == "bbb/b..");
    CHECK(drawn(3, 2, [](Canvas c) { c.blit(kFlag.with(kSwapped), {}); }) == "bbr/b..");
    CHECK(drawn(2, 2, [](Canvas c) { c.blit(kFlag, {-1, 1}); }) == "../rb");
}

TEST_CASE("a warp scales, mirrors, shears and turns about the pivot") {
    CHECK(drawn(3, 2, [](Canvas c) { c.warp(kFlag, {}, {}); }) == "rrb/r..");
    CHECK(drawn(6, 2, [](Canvas c) { c.warp(kFlag, {}, {.scale = {2, 1}}); }) == "rrrrbb/rr....");
    CHECK(drawn(3, 2, [](Canvas c) { c.warp(kFlag, {3, 0}, {.flip = true}); }) == "brr/..r");
    CHECK(drawn(2, 3, [](Canvas c) { c.warp(kFlag, {2, 0}, {.turn = kPi / 2}); }) == "rr/.r/.b");
    CHECK(drawn(6, 2, [](Canvas c) { c.warp(kFlag, {0, 2}, {.pivot = {0, 2}, .shear = 2}); }) ==
          "...rrb/.r....");
    CHECK(drawn(2, 1, [](Canvas c) { c.warp(kFlag, {}, {.scale = {0, 0}}); }) == "..");
}

TEST_CASE("shapes cover the pixels whose centres they hold") {
    CHECK(drawn(4, 2, [](Canvas c) { c.line({0, 0}, {3, 1}, kRed); }) == "rr../..rr");
    CHECK(drawn(4, 4, [](Canvas c) { c.ellipse({2, 2}, {2, 2}, kRed); }) == ".rr./rrrr/rrrr/.rr.");
    CHECK(drawn(3, 2, [](Canvas c) {
              c.polygon({{0, 0}, {1, 0}, {1, 1}, {2, 1}, {2, 0}, {3, 0}, {3, 2}, {0, 2}}, kRed);
          }) == "r.r/rrr");
    CHECK(drawn(5, 1, [](Canvas c) { c.limb({0, 0}, {4, 0}, 0, 0, kRed); }) == "rrrrr");
}

TEST_CASE("a moved canvas clips in its own coordinates") {
    CHECK(drawn(4, 1, [](Canvas c) { c.moved({1, 0}).clipped({1, 0, 1, 1}).fill({-9, -9, 99, 99}, kRed); }) ==
          "..r.");
}

TEST_CASE("a stamp skips blank pixels") {
    Surface picture(3, 2);
    Canvas{picture}.blit(kFlag, {});
    CHECK(drawn(4, 2, [&](Canvas c) {
              c.fill({0, 0, 4, 2}, kBlue);
              c.stamp(picture, {1, 0});
          }) == "brrb/brbb");
}

TEST_CASE("translucent colours blend, and added ones hide nothing") {
    Surface surface(2, 1);
    const Canvas canvas(surface);
    canvas.faded(0.5F).plot(0, 0, kRed);
    CHECK(surface.at(0, 0) == Color{127, 0, 0, 127});
    canvas.adding().plot(1, 0, kRed);
    canvas.adding().plot(1, 0, rgb(0xff00ff));
    CHECK(surface.at(1, 0) == Color{255, 0, 255, 0});
}

TEST_CASE("a dithered canvas draws the share of pixels asked for") {
    for (int sixteenths = 0; sixteenths <= 16; ++sixteenths) {
        const std::string text = drawn(4, 4, [&](Canvas c) {
            c.dithered(static_cast<float>(sixteenths) / 16).fill({0, 0, 4, 4}, kRed);
        });
        int count = 0;
        for (const char pixel : text) count += pixel == 'r' ? 1 : 0;
        CHECK(count == sixteenths);
    }
}

TEST_CASE("clipping hides what is outside and changes nothing inside") {
    constexpr Rect kClip{5, 7, 13, 9};
    for (int seed = 0; seed < 200; ++seed) {
        Surface whole_picture(24, 24);
        Surface expected(24, 24);
        Surface clipped(24, 24);
        scribble(Canvas{whole_picture}, seed);
        scribble(Canvas{clipped}.clipped(kClip), seed);
        for (int y = kClip.y; y < kClip.bottom(); ++y) {
            for (int x = kClip.x; x < kClip.right(); ++x) expected.row(y)[x] = whole_picture.at(x, y);
        }
        INFO("seed " << seed);
        REQUIRE(clipped == expected);
    }
}

TEST_CASE("clearing only the touched rows leaves nothing behind") {
    for (int seed = 0; seed < 200; ++seed) {
        Surface surface(24, 80);
        scribble(Canvas{surface}.moved({0, 20}), seed);
        surface.clear();
        INFO("seed " << seed);
        REQUIRE(surface == Surface(24, 80));
        REQUIRE(surface.touched().empty());
    }
}

TEST_CASE("A run of pixels lands exactly as the same pixels plotted one by one") {
    const auto speckle = [](int x, int y) {
        constexpr std::array<std::uint8_t, 5> kAlphas{0, 255, 255, 90, 254};
        const auto channel = [=](int salt) { return static_cast<std::uint8_t>(x * 67 + y * 29 + salt); };
        return Color{channel(0), channel(99), 255, kAlphas.at(static_cast<std::size_t>(x * x + y) % 5)};
    };
    const auto picture = [&](unsigned way, bool in_runs) {
        std::array layers{Surface(24, 8), Surface(48, 16)};
        for (Surface& layer : layers) Canvas{layer}.fill(layer.bounds(), {200, 120, 30, 220});
        Canvas canvas = (way & 1U) != 0 ? Canvas(layers[0], Mark::Rimmed, &layers[1]) : Canvas{layers[0]};
        if ((way & 2U) != 0) canvas = canvas.adding();
        if ((way & 4U) != 0) canvas = canvas.faded(0.6F);
        if ((way & 8U) != 0) canvas = canvas.dithered(0.4F);
        for (int y = 0; y < 8; ++y) {
            if (in_runs) canvas.shade({1, y, 15 + y, 1}, speckle);
            for (int x = 1; x < 16 + y && !in_runs; ++x) canvas.plot(x, y, speckle(x, y));
        }
        return layers;
    };
    for (unsigned way = 0; way < 16; ++way) {
        CAPTURE(way);
        CHECK((picture(way, true) == picture(way, false)));
    }
}

}  // namespace
}  // namespace engine
