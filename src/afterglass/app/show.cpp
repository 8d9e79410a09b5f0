#include "afterglass/app/show.hpp"

#include <algorithm>

#include "afterglass/sound/haptics.hpp"

namespace afterglass {

void Show::prefer(const screens::Preferences& preferences) {
    preferences_ = preferences;
    const bool less_motion = hurried_ || preferences.less_motion(host_.prefers_reduced_motion());
    scene.set_less_motion(less_motion);
    camera.set_less_motion(less_motion);
    camera.set_flipped(preferences.upright);
}

void Show::begin(const Percept& seen, bool title) {
    title_ = title;
    cut_to(seen);
    camera.fit();
    camera.settle();
}

void Show::cut_to(const Percept& seen) {
    scene = {};
    prefer(preferences_);
    scene.notice(seen);
    director.reset();
    aim(seen);
    camera.settle();
}

void Show::aim(const Percept& seen) {
    camera.frame(title_ ? view::Subject::Both : scene.subject(), seen.floors);
}

void Show::resound(const Percept& seen) {
    director.hear(seen);
    if (!preferences_.vibration || !device_.abilities().vibrates) return;
    if (const sound::Vibration pattern = sound::vibration_for(seen.events); !pattern.empty())
        device_.vibrate(pattern);
}

void Show::reveal(const Event& event, const Percept& seen) {
    const bool by_day = event.kind == EventKind::Built || event.kind == EventKind::FireBegan ||
                        event.kind == EventKind::FireSpread;
    aim(seen);
    camera.reveal(by_day ? view::Side::Keep : view::Side::Tain, by_day ? middle_of(event.what) : event.at);
}

void Show::pass(double seconds, const Percept& seen, const Manner& manner) {
    hurried_ = manner.hurried;
    prefer(preferences_);  // the system's wish for less motion may change at any time
    scene.pass(static_cast<float>(seconds));
    aim(seen);
    camera.pass(static_cast<float>(seconds));
    anchor_labels();

    const sound::Stage stage{.title = title_,
                             .paused = manner.still,
                             .speed = manner.speed,
                             .sunset = scene.interlude() == view::Interlude::Sunset,
                             .sound = preferences_.sound,
                             .effects = static_cast<float>(preferences_.effects),
                             .ambience = static_cast<float>(preferences_.ambience)};
    director.update(seen, stage, seconds);
    host_.post_sound(director.messages());
    director.clear_messages();
}

void Show::draw(const view::Moment& moment) {
    constexpr int kFlashLessened = 5;
    scene.draw(moment, camera.lens(), painting_);
    if (host_.access().reduced_flashing) painting_.fade.a /= kFlashLessened;
}

void Show::lay_out(const engine::Viewport& viewport) {
    const auto length = [](int points) { return static_cast<float>(std::max(points, 0)); };
    viewport_ = viewport;
    camera.set_window({.width = length(viewport.width), .height = length(viewport.height)});
    camera.set_insets({.top = length(viewport.open_top),
                       .right = length(viewport.width - viewport.open_left - viewport.open_width),
                       .bottom = length(viewport.height - viewport.open_top - viewport.open_height),
                       .left = length(viewport.open_left)});
}

std::vector<screens::Caption> Show::captions() const {
    const auto beyond = [](float at, int from, int length) {
        return int{at > static_cast<float>(from + length)} - int{at < static_cast<float>(from)};
    };
    std::vector<screens::Caption> all;
    if (!host_.access().captions) return all;
    for (const sound::Echo& echo : director.echoes()) {
        const engine::Vec at = camera.to_screen(view::Side::Tain, echo.from);
        const screens::Caption caption{.cue = echo.cue,
                                       .right = beyond(at.x, viewport_.open_left, viewport_.open_width),
                                       .down = beyond(at.y, viewport_.open_top, viewport_.open_height)};
        if ((caption.right == 0 && caption.down == 0) || std::ranges::count(all, caption) > 0) continue;
        all.insert(std::ranges::upper_bound(all, caption.cue, {}, &screens::Caption::cue), caption);
    }
    return all;
}

void Show::anchor_labels() {
    const view::Lens lens = camera.lens();
    if (lens == anchored_) return;
    anchored_ = lens;
    device_.anchor_view({lens.origin.x, lens.origin.y}, lens.step);
}

}  // namespace afterglass
