#include "afterglass/view/figures/art/people.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/happenings.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "afterglass/view/figures/visitors.hpp"

namespace afterglass::view::figures {
namespace {

constexpr double kInspectorSetsOut = 0.05;  ///< Of the day.
constexpr float kPronouncesFor = 4;
constexpr Station kInspectorsStand{0, -3};

// In the order of Verdict.
constexpr std::array kVerdictColors{kSnow, kFlame, kEmber, kGlare};

}  // namespace

void Inspector::notice(const Percept& seen) {
    const Calendar& calendar = seen.calendar;
    due_ = seen.phase() == Phase::Day && seen.inspection_day == calendar.day &&
           calendar.tick >= share_of(calendar.day_ticks, kInspectorSetsOut);
    if (due_) {
        took_mirror_ = false;
        stroller_.head_for(kInspectorsStand, 4.5F);
    }
    if (const Event* judged = told(seen, EventKind::Judged)) {
        verdict_ = judged->as<Verdict>();
        took_mirror_ = told(seen, EventKind::MirrorTaken) != nullptr;
        since_verdict_ = 0;
        stroller_.head_for(kInspectorsStand, 1);
    }
}

void Inspector::pass(float seconds) {
    since_verdict_ += seconds;
    if (!due_ && since_verdict_ > kPronouncesFor) stroller_.head_for({0, kRoadStart}, 6);
    stroller_.pass(seconds);
}

void Inspector::draw(const Brush& brush, const Sight& sight) const {
    const Vec feet = stroller_.feet();
    if (feet.x <= kRoadStart) return;
    const bool pronounces = since_verdict_ < kPronouncesFor;
    Pose pose = walking(kInspectorGuise, feet.x * static_cast<float>(stroller_.facing()));
    if (stroller_.arrived()) {
        const bool reads = !pronounces && frame_at(sight.seconds, 0.4F, 2) == 0;
        pose = {.hands = art::kCrozier[pronounces ? 2 : static_cast<int>(reads)], .bowed = reads};
    }
    if (took_mirror_ && !pronounces) pose.burden = art::kBurdens[2].moved(1, 1);
    doll(kInspectorGuise, pose)
        .edged()
        .draw(out_of_the_trees(brush.paint, feet.x), feet, stroller_.facing(), dye_of(kInspectorGuise));
    if (!pronounces) return;

    const Color color = kVerdictColors[static_cast<std::size_t>(verdict_)];
    const Vec crook = feet + Vec{6, -15};
    const float swell = engine::arch(since_verdict_ / kPronouncesFor);
    brush.add_light({.at = crook, .radius = 20, .color = color, .strength = swell / 2});
    draw_stream(
        brush.glow,
        {.from = crook, .travel = {10, 2}, .stray = {14, 9}, .count = 14, .color = faded(color, swell)},
        since_verdict_);
}

}  // namespace afterglass::view::figures
