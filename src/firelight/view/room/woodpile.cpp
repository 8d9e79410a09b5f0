#include "firelight/view/room/woodpile.hpp"

#include <algorithm>

#include "firelight/view/room/placing.hpp"
#include "firelight/view/room/timber.hpp"

namespace firelight::view {
namespace {

constexpr auto kRoundLog = sprite<R"(
    ..abbba..
    .abeffda.
    abefddfda
    abfdeedea
    abedecdea
    abdeddeca
    .abdddca.
    ..aaaaa..
)">(kPalette);

constexpr auto kSplitLog = sprite<R"(
    ...abba..
    .aabffea.
    abefbfeda
    abfecdeea
    abedefdda
    abdeddeca
    .abcddca.
    ..aaaaa..
)">(kPalette);

constexpr auto kBirchLog = sprite<R"(
    ..ijkjj..
    .ijeffek.
    hiefeefej
    ijfedfeei
    hieefedej
    0idededdi
    .0hddchi.
    ..00000..
)">(kPalette);

constexpr Palette kFrozen = kPalette.with({{'a', kInk},
                                           {'b', kNight},
                                           {'c', kInk},
                                           {'d', kNight},
                                           {'e', kDusk},
                                           {'f', kSlate},
                                           {'h', kNight},
                                           {'i', kDusk},
                                           {'j', kSlate},
                                           {'k', kFrost}});

constexpr auto kRime = sprite<R"(
    ..45554..
    .4554554.
    .4.3..43.
    ......3..
)">(kPalette);

// The 25 safe logs make a pyramid; any more are heaped on top, as high as the window allows.
constexpr std::array kCourses{7, 6, 5, 4, 3, 4, 4, 3};
constexpr Vec kLogPitch{8, 6};
constexpr Vec kLogLength{5, -4};  // into the picture
constexpr float kFallSeconds = 0.9F;
constexpr int kMostFalling = 9;

Sprite log_end(int log) {
    const float kind = scatter(log, 5);
    if (kind < 0.18F) return kBirchLog;
    return kind < 0.55F ? kSplitLog : kRoundLog;
}

// How far the top of the pile has slid toward the fire, in pixels for each course.
float lean_of(const Sight& sight) {
    const Timer lean = sight.percept.hearth.lean;
    if (!lean.running()) return 0.6F * recoil(sight.since(EventKind::PileSettled), 0.5F);
    const float through = sight.through(lean);
    return 0.9F + 1.7F * through * through + 0.35F * wave(sight.moment.seconds, 2.4F);
}

void each_log(int logs, float lean, auto draw) {
    int log = 0;
    float course = 0;
    for (const int width : kCourses) {
        for (int place = 0; place < width && log < logs; ++place, ++log) {
            const float across = static_cast<float>(place) - static_cast<float>(width - 1) / 2;
            draw(log, kPile + Vec{nearest(across * kLogPitch.x + lean * course * (0.5F + course / 9)),
                                  -course * kLogPitch.y});
        }
        ++course;
    }
}

void draw_log_side(const Canvas& canvas, int log, Vec foot, bool frozen) {
    const Vec centre = foot + Vec{0.5F, -4};
    const Vec back = centre + kLogLength * mix(0.7F, 1.1F, scatter(log, 6));
    const bool birch = log_end(log).glyphs == kBirchLog.glyphs.data();
    canvas.limb(centre, back, 4.2F, 3.8F, kBark);
    if (frozen) {
        canvas.limb(centre, back, 3, 2.8F, kDusk);
        canvas.limb(centre - Vec{0, 2.5F}, back - Vec{0, 2.5F}, 1.2F, 1, kFrost);
        return;
    }
    canvas.limb(centre, back, 3, 2.8F, birch ? kIron : kUmber);
    canvas.line(centre + Vec{2, 0}, back + Vec{2, 0}, birch ? kStone : kWood);
}

// F-WOOD-3: they bounce across the floor and into the fire.
void draw_falling_logs(const Canvas& canvas, const Sight& sight) {
    const auto& fall = sight.memory.last(EventKind::PileToppled);
    if (!fall) return;
    const float since = sight.since(EventKind::PileToppled);
    const bool burning = sight.percept.hearth.blaze.running();
    if (!burning && since > 2 * kFallSeconds) return;
    for (int log = 0; log < std::min(fall->event.amount, kMostFalling); ++log) {
        const float through = progress(since - 0.06F * static_cast<float>(log), 0, kFallSeconds);
        const Vec rest = kFire + Vec{-18 - 34 * scatter(log, 1), -9 + 18 * scatter(log, 2)};
        const float bounce = 30 * std::abs(std::cos(through * 2.5F * kPi)) * recoil(through, 1);
        const Vec at = mix(kPile + Vec{10, -4}, rest, ease_out(through)) - Vec{0, bounce};
        const Vec half = rotated({6, 0}, (1 - through) * 9 + scatter(log, 3) - 0.5F);
        canvas.limb(at - half, at + half, 3, 3, kBark);
        canvas.limb(at - half, at + half, 1.8F, 1.8F, kWood);
        canvas.ellipse(at + half, {2, 2.4F}, kPine);
    }
}

}  // namespace

void draw_woodpile(Frame& frame, const Sight& sight) {
    const Canvas canvas = frame.standing(kBehindTheFire);
    const int logs = sight.percept.stores.pile;
    const int dry = logs - sight.percept.stores.frozen;
    const float lean = lean_of(sight);

    // The cradle shows where the wood belongs even when there is none.
    frame.lit().ellipse(kPile + Vec{-2, -1}, {35, 4}, faded(kInk, 0.5F));
    draw_plank(frame.lit(), {whole(kPile.x) - 31, whole(kPile.y) - 1, 63, 3}, 3.2F, 8);
    draw_plank(canvas, {whole(kPile.x) - 31, whole(kPile.y) - 17, 3, 18}, 3.6F, 9);
    each_log(logs, lean, [&](int log, Vec foot) { draw_log_side(canvas, log, foot, log >= dry); });
    each_log(logs, lean, [&](int log, Vec foot) {
        stand(canvas, log_end(log).with(log < dry ? kPalette : kFrozen), foot);
        if (log >= dry) stand(canvas, kRime, foot - Vec{0, 4});
    });
    draw_plank(canvas, {whole(kPile.x) + 29, whole(kPile.y) - 17, 3, 18}, 3.6F, 10);
    draw_falling_logs(frame.lit(Mark::Rimmed), sight);
}

}  // namespace firelight::view
