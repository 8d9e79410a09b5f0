#include "firelight/view/later/room/air.hpp"

#include <algorithm>
#include <vector>

#include "firelight/view/later/room/skies.hpp"
#include "firelight/view/later/room/weather.hpp"
#include "firelight/view/room/cabin.hpp"

namespace firelight::view::nights {
namespace {

struct Chink {
    int course;
    int x;
    int length;
};

// Long, so that none is taken for a pair of eyes, and only where the wall is bare.
constexpr std::array kChinks{Chink{1, 104, 34}, Chink{2, 40, 44},  Chink{3, 104, 16}, Chink{4, 166, 42},
                             Chink{7, 24, 14},  Chink{7, 206, 24}, Chink{5, 274, 23}, Chink{1, 160, 40}};

constexpr Rect kFogBank{0, kFloorRow - 8, kRoom.w, kRoom.h - kFloorRow + 8};

// Two layers of fog, in red and green, that wrap round from right to left; blue is where fog may lie.
Surface paint_fog() {
    Surface fog(kFogBank.w, kFogBank.h);
    Canvas{fog}.shade(fog.bounds(), [](int x, int y) {
        const Vec at{x, y + kFogBank.y};
        const auto layer = [&](Vec scale, int seed) {
            const auto value = [&](float across) {
                return noise(Vec{across / scale.x, at.y / scale.y + 1.2F * noise(across / 17, seed)}, seed);
            };
            return mix_channel(0, 255, mix(value(at.x + kRoom.w), value(at.x), at.x / kRoom.w));
        };
        const float cold = progress(length({at.x - kFire.x, (at.y - kFire.y) * 2.4F}), 36, 96) *
                           progress(length(at - kHatch.centre()), 16, 44);
        return Color{layer({48, 8}, 1), layer({22, 3.5F}, 2),
                     mix_channel(0, 255, cold * progress(at.y, kFogBank.y, kFloorRow + 6)), 255};
    });
    return fog;
}

// The blizzard comes through an opening in a long plume, and drops to the floor.
void draw_plume(const Canvas& canvas, Rect opening, float toward, int flakes, float seconds) {
    for (int flake = 0; flake < flakes; ++flake) {
        const float flights = seconds / mix(0.7F, 1.4F, scatter(flake, 1)) + scatter(flake, 2);
        const int flight = whole(flights) * 131 + flake;
        const Vec start = opening.corner() + Vec{static_cast<float>(opening.w) * scatter(flight, 3),
                                                 static_cast<float>(opening.h) * scatter(flight, 4)};
        const Vec blown{toward * mix(50, 170, scatter(flight, 5)), mix(30, 85, scatter(flight, 6))};
        const auto place = [&](float age) {
            return start + Vec{blown.x * age * (1.5F - 0.5F * age),
                               blown.y * age * age + 7 * age * wobble(age * 3, flight)};
        };
        const float age = fraction(flights);
        const Canvas thinning = canvas.faded(1 - ease_in(age));
        thinning.line(place(age), place(age - 0.03F), faded(kFrost, 0.6F));
        thinning.plot(place(age), kSnow);
    }
}

// Powder that sifts down from a point of the roof.
void draw_trickle(const Canvas& canvas, Vec from, Vec to, int grains, float seconds) {
    for (int grain = 0; grain < grains; ++grain) {
        const float age =
            fraction(seconds / mix(2.6F, 4.2F, scatter(grain, grains)) + scatter(grain, 1, grains));
        const float stray =
            (2 + 13 * age) * (scatter(grain, 2) - 0.5F) + 5 * age * wobble(age * 3 - seconds * 0.7F, grains);
        canvas.plot(mix(from, to, age) + Vec{stray, 0},
                    faded(grain % 3 == 0 ? kSnow : kFrost, 1 - 0.6F * age));
    }
}

void draw_storm(Frame& frame, const Sight& sight, const Stage& stage, float wind) {
    const float seconds = sight.moment.seconds;
    const WindowSeen& window = sight.percept.window;
    const Canvas air = frame.glow().faded(wind * night_shown(stage));
    const Canvas coarse = frame.lit().faded(wind * (1 - stage.daylight));
    if (sight.percept.night == 3) {
        // Fine snow finds its way in everywhere.
        draw_gale(air.faded(0.5F), fine(kRoom), {70, {90, 46}, kFrost}, seconds);
    } else {
        draw_trickle(coarse, kRoofHole, kUnderRoofHole - Vec{0, 9}, 70, seconds);
    }
    if (window.glass_broken && !window.curtains_shut)
        draw_plume(coarse, window.boards == 0 ? kWindow.grown(-6) : kWindowGap, 1,
                   window.boards == 0 ? 150 : 30, seconds);
    if (stage.door_open > 0) draw_plume(coarse.faded(stage.door_open), kDoorway, -1, 190, seconds);
}

// Each flake hangs where the wind left it.
void draw_hanging_snow(Frame& frame, float shown, float seconds) {
    const Canvas air = frame.glow().faded(shown);
    for (int flake = 0; flake < 110; ++flake) {
        const float down = scatter(flake, 1);
        const Vec in_beam = mix(kRoofHole, kUnderRoofHole, down) + Vec{22 * scatter(flake, 2) - 11, 0};
        const Vec at = fine(flake % 2 == 0 ? in_beam : Vec{kRoom.w * scatter(flake, 3), 150 * down});
        const float glint = ease_in(noise(seconds * 0.5F, flake));
        air.plot(at, faded(kSnow, 0.35F + glint));
        if (glint < 0.5F) continue;
        air.line(at - Vec{1, 0}, at + Vec{1, 0}, faded(kSnow, glint - 0.4F));
        air.line(at - Vec{0, 1}, at + Vec{0, 1}, faded(kSnow, glint - 0.4F));
    }
}

void draw_drips(const Canvas& canvas, float seconds) {
    for (const Vec pool : {kUnderRoofHole, Vec{300, 174}, Vec{22, 134}}) {
        const float since = fraction(seconds / 3.1F + scatter(whole(pool.x))) * 3.1F;
        const float row = kTieBeam.bottom() + 170 * since * since;
        if (row < pool.y) canvas.line({pool.x, row}, {pool.x, row - 2}, kMeat);
        const float spread = progress(since, 0.92F, 2.2F);
        for (int dot = 0; dot < 28 && spread > 0; ++dot) {
            const Vec out = rotated({11 * ease_out(spread), 0}, static_cast<float>(dot) * kPi / 14);
            canvas.plot(pool + Vec{out.x, out.y * 0.27F}, faded(kMeat, 1 - spread));
        }
    }
}

}  // namespace

void draw_shaft(Frame& frame, const Shaft& shaft, float seconds) {
    constexpr float kRay = 5;
    constexpr int kBand = 3;
    if (shaft.color.a == 0) return;
    const Canvas air = frame.glow().adding();
    const int rays = std::max(1, whole(shaft.width / kRay));
    std::vector<float> strengths;
    for (int ray = 0; ray < rays; ++ray) {
        const float shimmer = noise(seconds * 0.3F + static_cast<float>(ray) * 0.6F, whole(shaft.from.x));
        strengths.push_back(arch((static_cast<float>(ray) + 0.5F) / static_cast<float>(rays)) *
                            (0.25F + shimmer));
    }
    std::vector<Color> row;
    for (float down = 0; down < shaft.fall.y; ++down) {
        const float along = down / shaft.fall.y;
        const Vec at = shaft.from + shaft.fall * along;
        const int start = nearest(at.x);
        row.clear();
        int ray = 0;
        for (const float strength : strengths) {
            const float right = shaft.width * static_cast<float>(++ray) / static_cast<float>(rays);
            const int width = nearest(at.x + right * (1 + 0.3F * along)) - start;
            row.resize(static_cast<std::size_t>(std::max(width, 0)) * engine::kGlowScale,
                       faded(shaft.color, strength * progress(down, -1, kBand * 3) * (1 - along * along)));
        }
        const Rect box = fine(
            Rect{start, nearest(shaft.from.y + down), static_cast<int>(row.size()) / engine::kGlowScale, 1});
        air.shade(box, [colors = row.data(), left = box.x](int x, int) { return colors[x - left]; });
    }
}

void draw_fog(Frame& frame, const Sight& sight, const Stage& stage) {
    if (sight.percept.night != 2) return;
    const float seconds = sight.moment.seconds;
    static const Surface kFog = paint_fog();
    const int slow = whole(fraction(seconds / 110) * kRoom.w);
    const int quick = kRoom.w - 1 - whole(fraction(seconds / 75) * kRoom.w);
    frame.lit().faded(1 - stage.daylight).shade(kFogBank, [&](int x, int y) {
        const Color* row = kFog.row(y - kFogBank.y);
        const int thick = (2 * row[(x + slow) % kRoom.w].r + row[(x + quick) % kRoom.w].g - 250) * row[x].b;
        const int step = std::min((thick + (x + y) % 2 * 7000) / 17000, 5);
        return step <= 0 ? Color{} : Color{0xc8, 0xf4, 0xec, static_cast<std::uint8_t>(step * 30)};
    });
}

void draw_red_chinks(Frame& frame, const Sight& sight, const Stage& stage) {
    if (sight.percept.night != kNightsInRun) return;
    const Weather weather = weather_of(sight);
    const float seconds = sight.moment.seconds;
    const Canvas glow = frame.glow().faded(night_shown(stage));
    for (const Chink& chink : kChinks) {
        for (int x = chink.x; x < chink.x + chink.length; ++x) {
            const auto along = static_cast<float>(x);
            const float open = arch(progress(along, static_cast<float>(chink.x - 1),
                                             static_cast<float>(chink.x + chink.length))) *
                               (0.4F + noise(along / 5, chink.course));
            // In the swarm, things keep passing on the other side.
            const float passing =
                weather.swarm * progress(noise(along / 6 + seconds * 2.5F, chink.x), 0.45F, 0.6F);
            const Vec at = fine(Vec{x, whole(seam_row(chink.course, along))});
            glow.fill({whole(at.x), whole(at.y), 2, open > 0.7F ? 2 : 1},
                      faded(kGlare, open * (1 - passing)));
            for (int down = 0; down < 5; ++down)
                glow.adding().fill(
                    {whole(at.x) + down, whole(at.y) + 2 + down * 3, 2, 3},
                    faded(kGlare, 0.028F * static_cast<float>(5 - down) * open * (1 - passing)));
        }
    }
}

void draw_air(Frame& frame, const Sight& sight, const Stage& stage) {
    const Percept& percept = sight.percept;
    if (percept.night == 1) return;
    const Weather weather = weather_of(sight);
    const float seconds = sight.moment.seconds;
    const float shown = night_shown(stage);
    const auto beam = [&](Color color, float strength) {
        draw_shaft(frame,
                   {kSill.corner() + Vec{8, -6},
                    56,
                    {44, 78},
                    faded(color, strength * shown * window_clear(percept))},
                   seconds);
    };
    const auto roof_beam = [&](Color color, float strength) {
        draw_shaft(frame,
                   {kRoofHole - Vec{10, 0}, 20, kUnderRoofHole - kRoofHole + Vec{-2, 8},
                    faded(color, strength * shown)},
                   seconds);
    };
    if (percept.night == 2) beam(rgb(0x40e0a0), 0.09F);
    if (weather.wind > 0) draw_storm(frame, sight, stage, weather.wind);
    if (weather.calm > 0) {
        roof_beam(kFrost, 0.26F * weather.calm);
        draw_hanging_snow(frame, shown * weather.calm, seconds);
    }
    if (percept.night == kNightsInRun) {
        roof_beam(kGlare, 0.16F * (1 - weather.eclipse));
        beam(kGlare, 0.17F * (1 - weather.eclipse));
        draw_drips(frame.lit(), seconds);
    }
}

}  // namespace firelight::view::nights
