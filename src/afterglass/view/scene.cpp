#include "afterglass/view/scene.hpp"

#include <algorithm>

#include "afterglass/view/candlelight.hpp"
#include "afterglass/view/land/land.hpp"
#include "afterglass/view/marks/marks.hpp"
#include "afterglass/view/rooms/rooms.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view {
namespace {

/// A float keeps a millisecond up to here.
constexpr float kSecondsWrap = 7200;
constexpr std::size_t kMostRecent = 256;

constexpr Color kAlarm = rgb(0x480818);
/// On the Tain's walls and roofs, which are painted as they show in it.
constexpr Color kDrownedLight = rgb(0x808080);
constexpr Color kWakeLight = rgb(0x488880);

Lens shaken(Lens lens, const Sight& sight, const land::Hour& hour) {
    using engine::recoil;
    float force = std::max({3 * recoil(sight.since(EventKind::Cracked), 0.7F),
                            2 * recoil(sight.since(EventKind::RaidBreached), 0.6F),
                            1.5F * recoil(sight.since(EventKind::RoomBroken), 0.5F)});
    if (hour.loss == Loss::VeilBroke) {
        const float straining = hour.fallen < land::kCracksRunUntil ? 0.7F * hour.fallen : 0;
        force += straining + (5 * recoil(hour.fallen - land::kVeilBursts, 2)) +
                 (3 * recoil(hour.fallen - land::kFloodEnds + 0.7F, 0.8F));
    }
    if (sight.less_motion) return lens;
    const auto steps = [&](int axis) {
        return engine::nearest(force * engine::wobble(sight.seconds * 22, axis));
    };
    lens.origin = lens.origin + (Vec{steps(0), steps(1)} * lens.step);
    return lens;
}

void draw_inside(const Brush& brush, const Sight& sight, const figures::Troupe& troupe) {
    rooms::draw(brush, sight);
    if (brush.side == Side::Tain) haze_the_light(brush, sight);
    marks::draw(brush, sight);
    troupe.draw(brush, sight);
    rooms::draw_front(brush, sight);
}

void draw_keep(Painting& painting, const Sight& sight, const land::Hour& hour,
               const figures::Troupe& troupe) {
    Plate& plate = painting.keep;
    plate.ambient = hour.light;
    if (plate.paint.box.h == 0) return;
    const Brush brush(plate, Side::Keep);
    const land::Outlook outlook{brush, plate, sight, hour, painting.lens.world()};
    brush.set_light(plate.light.box, hour.light);
    brush.set_light(inside_box(sight.seen.floors), hour.indoors);
    land::draw_sky(outlook);
    land::draw_skyline(outlook);
    land::draw_outside(outlook);
    land::draw_weather(outlook);
    draw_inside(brush, sight, troupe);
    if (hour.loss != Loss::None) land::draw_fall(outlook);
    land::draw_veil(outlook);
    land::draw_souls(outlook);
    marks::draw_front(brush, sight);
}

/// The lake, the Tain, or the one giving way to the other.
void draw_under_the_veil(Painting& painting, const Sight& sight, const land::Hour& hour,
                         const figures::Troupe& troupe) {
    Plate& plate = painting.tain;
    plate.ambient = kDrownedLight;
    if (plate.paint.box.h == 0) return;
    const Brush brush(plate, Side::Tain);
    const land::Outlook outlook{brush, plate, sight, hour, painting.lens.world()};
    if (hour.tain > 0) {
        brush.set_light(plate.light.box, plate.ambient);
        light_the_tain(brush, sight);
        // When nobody is left above, every window below is lit.
        if (hour.loss == Loss::NobodyLeft)
            brush.set_light(
                inside_box(sight.seen.floors),
                engine::mix(kTainDark, kWakeLight, hour.beat(hour.loss, land::kLastBreath, kFallSeconds)));
        land::draw_abyss(outlook);
        land::draw_skyline(outlook);
        land::draw_sleeper(outlook);
        land::draw_outside(outlook);
        draw_inside(brush, sight, troupe);
        marks::draw_front(brush, sight);
    } else {
        plate.light.box.h = 0;  // Nothing on the lake is lit by it.
    }
    if (hour.tain < 1) {
        land::drain_tain(plate, sight.seen.floors, hour.tain);
        land::stir_lake(painting, sight, hour);
        land::draw_lake(outlook, painting.ripples);
    }
    land::draw_veil(outlook);
    land::draw_souls(outlook);
}

}  // namespace

void Scene::notice(const Percept& seen) {
    timeline_.notice(seen);
    troupe_.notice(seen);
    if (!omens_goal_) omens_ = Omens::of(seen);
    omens_goal_ = Omens::of(seen);
    for (const Event& event : seen.events) recent_.push_back({event});
    if (recent_.size() > kMostRecent) recent_.erase(recent_.begin(), recent_.end() - kMostRecent);
}

void Scene::pass(float seconds) {
    seconds_ = std::fmod(seconds_ + seconds, kSecondsWrap);
    timeline_.pass(seconds);
    troupe_.pass(seconds);
    omens_.drift_toward(omens_goal_.value_or(Omens{}), seconds);
    for (Recent& recent : recent_) recent.age += seconds;
    std::erase_if(recent_, [](const Recent& recent) { return recent.age > kRecentSeconds; });
}

void Scene::set_less_motion(bool less) {
    less_motion_ = less;
    timeline_.set_less_motion(less);
}

void Scene::draw(const Moment& moment, const Lens& lens, Painting& painting) const {
    const Percept& seen = moment.seen;
    const land::Hour hour = land::hour_of(seen, moment.tick_gone, timeline_, omens_);
    const Sight sight{.seen = seen,
                      .preview = moment.preview,
                      .overlay = moment.overlay,
                      .recent = recent_,
                      .seconds = seconds_,
                      .tick_gone = moment.tick_gone,
                      .less_motion = less_motion_,
                      .flipped = lens.flipped,
                      .daylight = hour.daylight,
                      .souls_sunk = timeline_.share_of(Interlude::Souls)};
    painting.begin(shaken(lens, sight, hour), seen.floors, kVeilRow - (hour.tain < 1 ? land::kLakeDepth : 0),
                   hour.daylight < 1 || hour.clock > land::kLampsLit);
    draw_keep(painting, sight, hour, troupe_);
    draw_under_the_veil(painting, sight, hour, troupe_);

    painting.vignette =
        engine::mix(faded(kVoid, 0.62F - (0.42F * hour.daylight)), faded(kAlarm, 0.85F), omens_.danger);
    if (hour.loss == Loss::VeilBroke)
        painting.fade = faded(kSnow, 0.85F * engine::recoil(hour.fallen - land::kVeilBursts, 0.9F));
}

}  // namespace afterglass::view
