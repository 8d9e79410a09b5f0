#include "firelight/app/replays/viewer.hpp"

#include <algorithm>
#include <utility>

#include "firelight/app/replays/sources.hpp"
#include "firelight/rules/death_beats.hpp"

namespace firelight::replays {
namespace {

using screens::Mark;
using screens::Pick;

constexpr double kSkipSeconds = 10;
constexpr int kMarkLasts = core::to_ticks(9);

}  // namespace

Viewer::Viewer(Film film, bool own, const Settings& settings)
    : film_(std::move(film)),
      billing_(billing_of(film_.replay(), film_.playback(), own)),
      head_(core::kTicksPerSecond, film_.finale(), film_.last_frame()),
      terrifying_(settings.terrifying && settings.forewarned),
      sound_(settings.sound),
      music_(settings.music) {
    take_frame();
}

void Viewer::pass(double seconds, sound::Director& director) {
    if (head_.take_jolt()) cut_sound(director, sound_);
    const bool caught_up = film_.now().frame() == static_cast<int>(head_.at());
    const bool audible = head_.rolling() && !head_.hurried() && caught_up;
    if (head_.rolling()) flicker_seconds_ = flickered(flicker_seconds_, seconds, seen_.talking());
    head_.pass(seconds);
    project(audible ? &director : nullptr);

    const Shot now = shot();
    sound::Stage stage = stage_of(now, showing());
    stage.sound = sound_ && !head_.scrubbing();
    stage.music = music_ && audible;
    if (!audible) stage.scene = sound::Scene::Paused;
    director.update(now.seen, stage, seconds);
}

// What is not heard comes as a jump, and jumps wait for the shutter.
void Viewer::project(sound::Director* director) {
    const auto frame = static_cast<int>(head_.at());
    if (frame != film_.now().frame() && (director != nullptr || head_.take_shutter())) {
        film_.seek(frame, director);
        take_frame();
    }
}

void Viewer::take_frame() {
    seen_ = film_.now().walker().perceive();
    sight_ = film_.now().sight();
}

void Viewer::jump(double frame) {
    head_.jump(frame);
    project(nullptr);
}

void Viewer::scrub(double fraction) {
    head_.scrub(fraction);
    project(nullptr);
}

void Viewer::show(int frame) {
    head_.jump(frame);
    film_.seek(frame);
    take_frame();
}

const Mark* Viewer::mark_before(double frame) const {
    const Mark* found = nullptr;
    for (const Mark& mark : film_.marks()) {
        if (mark.frame < frame) found = &mark;
    }
    return found;
}

void Viewer::use(Pick pick) {
    switch (pick) {
        case Pick::Play: head_.toggle(); break;
        case Pick::Earlier:
            head_.back_to(film_.marks(), &Mark::frame);
            project(nullptr);
            break;
        case Pick::Later:
            head_.on_to(film_.marks(), &Mark::frame);
            project(nullptr);
            break;
        case Pick::Faster: head_.faster(); break;
        case Pick::Slower: head_.slower(); break;
        case Pick::Mute: sound_ = !sound_; break;
        default: break;
    }
}

bool Viewer::key(std::string_view name) {
    if (name == "left" || name == "right") {
        head_.skip(name == "left" ? -kSkipSeconds : kSkipSeconds);
        project(nullptr);
        return true;
    }
    if (name == "n") {
        music_ = !music_;
        return true;
    }
    for (const Mark& mark : film_.marks()) {
        if (mark.kind != Mark::Kind::Night || name != std::to_string(mark.night)) continue;
        jump(mark.frame);
        return true;
    }
    return false;
}

bool Viewer::scary() const { return terrifying_ && head_.rolling() && head_.speed() <= 1; }

// As in the lab, a jump scare takes the last moment before the death, so that it moves no other frame.
screens::Showing Viewer::showing() const {
    const Projector& now = film_.now();
    const double into_scare = beats::kJumpScare - ((film_.finale() - head_.at()) / core::kTicksPerSecond);
    if (scary() && film_.last_sight().demise && into_scare >= 0 && head_.at() < film_.finale())
        return {.screen = screens::Screen::Scare, .seconds = into_scare};
    return {.screen = now.screen(), .seconds = core::to_seconds(now.frames_on_screen())};
}

Shot Viewer::shot() const {
    const double fraction = head_.hurried() ? 0 : std::clamp(head_.at() - film_.now().frame(), 0.0, 1.0);
    screens::Showing now = showing();
    const bool scared = now.screen == screens::Screen::Scare;
    if (!scared) now.seconds += fraction / core::kTicksPerSecond;
    view::Moment moment = moment_of(now, sight_);
    moment.seconds = static_cast<float>(flicker_seconds_);
    moment.tick_fraction = static_cast<float>(fraction);
    moment.terrifying = scary();
    return {scared ? film_.last_sight() : sight_, film_.now().sight_memory(), moment};
}

screens::ViewerShown Viewer::shown() const {
    const int frame = film_.now().frame();
    const Mark* mark = mark_before(frame + 1);
    // The run's own billing has the first seconds, and a death or an ending all of the last.
    const bool told = mark != nullptr && mark->frame > 0 &&
                      (frame - mark->frame < kMarkLasts || mark->kind >= Mark::Kind::Death);
    screens::ViewerShown shown{head_.deck()};
    shown.billing = billing_;
    shown.marks = film_.marks();
    shown.mark = told ? mark : nullptr;
    shown.drifts = static_cast<int>(std::ranges::count(film_.marks(), Mark::Kind::Drift, &Mark::kind));
    shown.sound = sound_;
    shown.chosen = film_.now().chosen();
    return shown;
}

}  // namespace firelight::replays
