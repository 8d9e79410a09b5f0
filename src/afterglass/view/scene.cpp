#include "afterglass/view/scene.hpp"

#include <algorithm>

#include "afterglass/view/candlelight.hpp"
#include "afterglass/view/marks/marks.hpp"
#include "afterglass/view/rooms/rooms.hpp"

namespace afterglass::view {
namespace {

/// A float keeps a millisecond up to here.
constexpr float kSecondsWrap = 7200;
constexpr std::size_t kMostRecent = 256;

}  // namespace

void Scene::notice(const Percept& seen) {
    timeline_.notice(seen);
    troupe_.notice(seen);
    for (const Event& event : seen.events) recent_.push_back({event});
    if (recent_.size() > kMostRecent) recent_.erase(recent_.begin(), recent_.end() - kMostRecent);
}

void Scene::pass(float seconds) {
    seconds_ = std::fmod(seconds_ + seconds, kSecondsWrap);
    timeline_.pass(seconds);
    troupe_.pass(seconds);
    for (Recent& recent : recent_) recent.age += seconds;
    std::erase_if(recent_, [](const Recent& recent) { return recent.age > kRecentSeconds; });
}

void Scene::set_less_motion(bool less) {
    less_motion_ = less;
    timeline_.set_less_motion(less);
}

void Scene::draw(const Moment& moment, const Lens& lens, Painting& painting) const {
    const Percept& seen = moment.seen;
    const bool night = seen.dark() || seen.phase() == Phase::Place;
    const Sight sight{.seen = seen,
                      .preview = moment.preview,
                      .overlay = moment.overlay,
                      .recent = recent_,
                      .seconds = seconds_,
                      .tick_gone = moment.tick_gone,
                      .less_motion = less_motion_,
                      .flipped = lens.flipped,
                      .daylight = night ? 0.0F : 1.0F,
                      .souls_sunk = timeline_.share_of(Interlude::Souls)};
    painting.begin(lens, seen.floors, -100000);
    for (Ripple& ripple : painting.ripples) ripple.murk = faded(kDeep, 0.5F);
    for (const Side side : {Side::Keep, Side::Tain}) {
        Plate& plate = painting.plate(side);
        const Brush brush(plate, side);
        plate.ambient = night ? kTainDark : rgb(0x808080);
        brush.set_light(plate.light.box, plate.ambient);
        if (side == Side::Tain && !night) {
            brush.paint.marked({}).fill(plate.paint.box, kVoid);
            continue;
        }
        brush.paint.fill(plate.paint.box, side == Side::Keep ? kSky : kDeep);
        brush.paint.fill({0, roof_row(seen.floors), kWidth, kVeilRow - roof_row(seen.floors)}, kIron);
        brush.paint.fill({kRoadStart, 0, kWidth - kRoadStart, 2}, kIron);
        brush.paint.fill({0, kYardRow, kWidth, 4}, kStone);
        if (side == Side::Tain) light_the_tain(brush, sight);
        rooms::draw(brush, sight);
        marks::draw(brush, sight);
        troupe_.draw(brush, sight);
        rooms::draw_front(brush, sight);
        marks::draw_front(brush, sight);
    }
}

}  // namespace afterglass::view
