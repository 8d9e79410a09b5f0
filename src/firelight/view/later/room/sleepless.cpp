#include "firelight/view/later/room/sleepless.hpp"

#include <algorithm>

#include "firelight/view/horrors/visit.hpp"

namespace firelight::view::nights {
namespace {

constexpr float kVanishesIn = 1.1F;
constexpr float kLidsFall = 0.5F;
constexpr float kLidsLift = 0.3F;  // half open as the player can act again (F-WAKE-2)

// Each row of her slides on its own, as if seen through water.
void draw_wavering(const Canvas& glow, const Surface& woman, Vec off, float waver, float seconds) {
    for (int y = 0; y < woman.height(); ++y) {
        const auto row = static_cast<float>(y);
        const Vec corner = kAboutTheWindow.corner() + off + Vec{waver * wobble(row / 7 + seconds * 2, 1), 0};
        const int left = whole(corner.x);
        glow.faded(progress(row, 112, 84))
            .shade({left, whole(corner.y) + y, woman.width(), 1}, [&](int x, int) {
                const Color color = woman.at(x - left, y);
                return color.a == 0 ? color : mix(color, kFrost, 0.15F);
            });
    }
}

void draw_vanishing(Frame& frame, const Sight& sight) {
    const float gone = sight.since(EventKind::WomanVanished) / kVanishesIn;
    if (gone >= 1 || sight.percept.window.phase != WindowPhase::Idle || sight.percept.window.curtains_shut)
        return;
    Percept last = sight.percept;
    last.window.phase = last.window.boards > 0 ? WindowPhase::Pull : WindowPhase::Climb;
    last.window.timer = {.left = 1, .length = core::kTicksPerSecond};
    if (const Surface* woman = woman_alone({last, sight.memory, sight.moment}))
        draw_wavering(frame.glow().faded(1 - gone * gone), *woman, {0, -14 * gone}, 30 * gone * gone,
                      sight.moment.seconds);
}

// 0 is wide awake and 1 is shut.
float lids_of(const Sight& sight) {
    const BodySeen& body = sight.percept.body;
    const auto days = static_cast<float>(std::min(body.days_awake, kMostDaysAwake));
    const float heavy = days * (0.075F + 0.012F * wave(sight.moment.seconds, 0.17F));
    if (!body.doze.running()) return heavy;
    const float since =
        (static_cast<float>(body.doze.elapsed()) + sight.moment.tick_fraction) / core::kTicksPerSecond;
    const auto lasts = static_cast<float>(core::to_seconds(body.doze.length));
    return mix(heavy, 1,
               ease(progress(since, 0, kLidsFall)) * ease(progress(since, lasts, lasts - kLidsLift)));
}

}  // namespace

const Surface* woman_alone(const Sight& sight) {
    const auto visit = horrors::visit_of(sight);
    if (!visit) return nullptr;
    static Surface picture(kAboutTheWindow.w, kAboutTheWindow.h);
    picture.clear();
    const Canvas canvas = Canvas{picture}.moved(Vec{} - kAboutTheWindow.corner());
    horrors::draw_torso(canvas, visit->woman);
    horrors::draw_arms(canvas, visit->woman);
    horrors::draw_head(canvas, visit->woman, sight.moment.seconds);
    horrors::draw_hands(canvas, visit->woman);
    return &picture;
}

void draw_phantom(Frame& frame, const Sight& sight) {
    draw_vanishing(frame, sight);
    if (!sight.percept.window.doubled) return;
    const Surface* woman = woman_alone(sight);
    if (woman == nullptr) return;
    const float seconds = sight.moment.seconds;
    const Vec drift{40 + 9 * wave(seconds, 0.3F), -7 + 5 * wave(seconds, 0.19F)};
    draw_wavering(frame.glow().faded(sight.percept.window.curtains_shut ? 0.25F : 0.6F), *woman, drift, 2.5F,
                  seconds);
}

void draw_eyelids(Frame& frame, const Sight& sight) {
    constexpr float kSoft = 9;  // rows
    constexpr float kMeet = 104;
    const float lids = lids_of(sight);
    if (lids <= 0) return;
    const Color lid = mix(kVoid, kClot, 0.06F * static_cast<float>(sight.percept.hearth.level) * lids);
    const Canvas canvas = frame.lit(Mark::SelfLit);
    if (lids >= 1) {
        canvas.fill(kRoom, lid);
        return;
    }
    for (int x = 0; x < kRoom.w; ++x) {
        const float out = (static_cast<float>(x) + 0.5F) / kRoom.centre().x - 1;
        const float open = (1 - lids) * (1 - (0.3F + 0.5F * lids) * out * out);
        const float lash = 13 * ease_in(noise(static_cast<float>(x) * (0.42F - 0.1F * std::abs(out)), 2)) *
                           progress(lids, 0.1F, 0.5F) * open;
        const float upper = kMeet - open * 146 + lash;
        const float lower = kMeet + open * 112;
        const auto soft = [&](float edge, float toward) {
            canvas.shade({x, whole(std::min(edge, edge + toward)), 1, whole(kSoft) + 1}, [&](int, int y) {
                const float cover = 1 - (static_cast<float>(y) - edge) / toward;
                return cover > 0.5F + 0.5F * dither(x, y) ? lid : faded(lid, cover);
            });
        };
        canvas.fill({x, 0, 1, whole(upper)}, lid);
        canvas.fill({x, whole(lower), 1, kRoom.h}, lid);
        soft(upper, kSoft);
        soft(lower, -kSoft);
    }
    if (sight.percept.body.doze.running()) frame.effects.blur = 2.5F * progress(lids, 0.3F, 1);
    auto& stains = frame.effects.vignettes;
    if (stains.size() < kMostVignettes)
        stains.insert(stains.begin(),
                      {faded(lid, 0.7F), 0.2F + 0.07F * static_cast<float>(sight.percept.body.days_awake)});
}

}  // namespace firelight::view::nights
