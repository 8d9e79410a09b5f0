#include "afterglass/app/session.hpp"

#include <algorithm>
#include <utility>

#include "afterglass/app/backdrop.hpp"
#include "afterglass/app/card.hpp"
#include "afterglass/app/pointing.hpp"
#include "afterglass/records/files.hpp"

namespace afterglass {
namespace {

constexpr double kAutosaveSeconds = 5;  // A-SAVE-1

/// Of those that stop the clock (A-UI-6), whether it has a place that a tall keep may have out of sight.
bool draws_the_eye(const Event& event) {
    switch (event.kind) {
        case EventKind::FireBegan:
        case EventKind::FireSpread:
        case EventKind::Gripped:
        case EventKind::MawTears:
        case EventKind::MawBatters: return true;
        case EventKind::UnlitRose: return event.as<UnlitKind>() != UnlitKind::Creeper;
        default: return false;
    }
}

}  // namespace

Session::Session(engine::Host& host, engine::Device& device)
    : show(host, device), host_(host), device_(device), archive_(host), version_(host.version()) {
    show.prefer(archive_.preferences());
    follow_host();
    desk.at_title = true;
    launch();
    follow_desk();
}

screens::Situation Session::situation() const {
    const bool has_fullscreen = fullscreen_ != engine::Fullscreen::Unsupported;
    return {
        .seen = subject().seen(),
        .tuning = subject().tuning(),
        .preferences = archive_.preferences(),
        .preview = subject().preview(),
        .projection = projection_,
        .captions = captions_,
        .paused = viewer_ ? !viewer_->head().playing() : pace_.paused,
        .speed = manner().speed,
        .crossing = crossing_,
        .watched = viewer_ ? std::optional(viewer_->watching()) : std::nullopt,
        .touch = touch_,
        .fullscreen = has_fullscreen ? std::optional(fullscreen_ == engine::Fullscreen::On) : std::nullopt,
        .version = version_,
        .history = viewer_ ? &viewer_->history() : &play.keep().history(),
        .shelf = &shelf_,
        .card_picture = card_name_};
}

Show::Manner Session::manner() const {
    if (!viewer_) return {.still = held() && !play.seen().waits() && !at_title(), .speed = pace_.speed};
    const engine::Playhead& head = viewer_->head();
    const bool stopped = !head.playing() || head.hurried() || screens::holds_the_clock(desk);
    return {.still = stopped && !viewer_->seen().waits(),
            .speed = static_cast<int>(head.speed()),
            .hurried = head.hurried()};
}

void Session::pass(double seconds) {
    seconds = std::min(seconds, engine::FixedStep::kLongestFrameSeconds);
    if (backdrop_) {
        run_backdrop(seconds);
    } else if (viewer_) {
        run_viewer(seconds);
    } else {
        run_keep(seconds);
    }
    show.pass(seconds, shown().seen(), manner());
    if (desk.pass(seconds)) ++revision_;
    if (crossing_ != show.in_interlude()) notice();
    follow_host();

    since_saved_ += seconds * core::kFullSpeedPercent / host_.access().speed_percent;
    if (since_saved_ >= kAutosaveSeconds || play.seen().phase() != saved_phase_) save();
    if (archive_.pass(seconds)) show_shelf();
}

void Session::run_backdrop(double seconds) {
    for (int ticks = backdrop_pace_.due(seconds); ticks > 0; --ticks) {
        if (backdrop_->step()) {
            show.scene.notice(backdrop_->seen());
        } else {
            backdrop_ = std::make_unique<Backdrop>();
            show.begin(backdrop_->seen(), true);
        }
    }
}

void Session::run_keep(double seconds) {
    if (held() || play.seen().waits()) return;
    play.speed_percent = host_.access().speed_percent;
    // A pause that a tick brings on drops the rest of the frame's, so that it comes at that very tick.
    for (int ticks = pace_.due(seconds); ticks > 0 && !held() && play.step(); --ticks) {
        show.scene.notice(play.seen());
        show.resound(play.seen());
        // However fast the keep runs, the screens count along only ten times a second.
        if (!play.seen().events.empty() || play.seen().calendar.elapsed % pace_.speed == 0) ++revision_;
        notice();
    }
}

bool Session::hurry() {
    play.speed_percent = host_.access().speed_percent;
    if (!play.step()) return false;
    show.scene.notice(play.seen());
    notice();
    return true;
}

void Session::catch_up() {
    show.begin(shown().seen(), at_title());
    notice();
}

/// Tells the screens of the latest percept, once.
void Session::notice() {
    const bool was_paused = pace_.paused;
    if (std::exchange(crossing_, show.in_interlude()) != show.in_interlude()) ++revision_;
    const std::string carded =
        std::exchange(card_name_, card_name(play.keep().state(), play.keep().history().slowed));
    if (!card_name_.empty() && card_name_ != carded) host_.boards().enter(write_entry(play.keep().record()));
    screens::notice(situation(), desk, *this);
    for (const Event& event : subject().seen().events) {
        const bool alarms = (viewer_ || (pace_.paused && !was_paused)) && draws_the_eye(event);
        if (alarms || event.kind == EventKind::Built) show.reveal(event, subject().seen());
    }
    play.forget_events();
    if (viewer_) viewer_->forget_events();
}

void Session::follow_desk() {
    ++revision_;
    restock_shelf();
    if (desk.at_title == at_title()) return;
    backdrop_ = desk.at_title ? std::make_unique<Backdrop>() : nullptr;
    catch_up();
}

void Session::follow_host() {
    const auto follow = [this](auto& told, const auto& latest) {
        if (std::exchange(told, latest) != latest) ++revision_;
    };
    follow(touch_, host_.touch());
    follow(captions_, show.captions());
    follow(fullscreen_, host_.fullscreen());
    follow(projection_, projection_of(show.camera.lens(), show.scene.subject()));
}

void Session::follow_site() {
    archive_.follow_site();
    show.prefer(archive_.preferences());
    ++revision_;
}

void Session::leave() {
    if (viewer_ || !play.seen().waits()) set_paused(true);
    archive_.retry();
    save();
}

Refusal Session::order(const Command& command) {
    if (viewer_) return Refusal::SwitchedOff;  // The screens offer no order then.
    const bool waited = play.seen().waits();
    const Refusal refusal = play.perform(command);
    if (refusal != Refusal::None) return refusal;
    if (waited && !play.seen().waits()) pace_.paused = false;
    show.scene.notice(play.seen());
    show.resound(play.seen());
    notice();
    return refusal;
}

void Session::refused() { show.director.refuse(); }

void Session::set_paused(bool paused) {
    if (viewer_) {
        viewer_->set_paused(paused);
    } else {
        pace_.paused = paused;
    }
    ++revision_;
}

void Session::set_speed(int speed) {
    if (viewer_) return viewer_->set_speed(speed);
    pace_.speed = speed;
}

void Session::zoom(screens::Zoom zoom) {
    if (zoom == screens::Zoom::Fit) {
        show.camera.fit();
    } else {
        show.camera.zoom_by(zoom == screens::Zoom::In ? 1 : -1);
    }
}

void Session::skip_crossing() {
    show.scene.skip();
    notice();
}

void Session::prefer(const screens::Preferences& preferences) {
    archive_.keep(preferences);
    show.prefer(preferences);
    ++revision_;
}

void Session::set_fullscreen(bool on) {
    if (on != (host_.fullscreen() == engine::Fullscreen::On)) host_.toggle_fullscreen();
}

void Session::audition(CueId cue) { show.director.audition(cue); }

Objection Session::set_tunable(const Setting& setting) {
    return play.amend([&](RecordedKeep& keep) { return keep.set(setting); });
}

Objection Session::unset_tunable(std::string_view path) {
    return play.amend([&](RecordedKeep& keep) { return keep.unset(path); });
}

void Session::answer(Answer answer, std::string_view note) {
    play.amend([&](RecordedKeep& keep) { return keep.answer(answer, note); });
}

}  // namespace afterglass
