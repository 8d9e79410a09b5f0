#include "firelight/app/session.hpp"

#include <algorithm>

#include "firelight/bots/turns.hpp"
#include "firelight/rules/death_beats.hpp"

// Time: what steps, what is drawn and what is heard.
namespace firelight {
namespace {

using screens::Screen;

constexpr Ticks kSaveEvery = core::to_ticks(3);  // F-START-3

}  // namespace

/// The session as `offer_turn` wants it.
struct Session::BotSeat {
    Session& session;

    [[nodiscard]] Ticks tick() const { return session.run_.tick(); }
    [[nodiscard]] const Events& events() const { return session.run_.events(); }
    [[nodiscard]] const Percept& perceive() const { return session.seen_; }
    [[nodiscard]] Refusal send(Command command) const { return session.send(command); }
};

bool Session::in_play() const {
    const Screen screen = showing_.screen;
    return screen == Screen::Night || screen == Screen::Day || screen == Screen::Village;
}

bool Session::absorbed() const {
    const Screen screen = showing_.screen;
    return screen == Screen::Scare || screen == Screen::DeathScene || screen == Screen::EndingScene || lab_ ||
           rerun_ || paused();
}

bool Session::terrifying() const {
    return lab_ ? lab_->terrifying() : settings().terrifying && settings().forewarned;
}

void Session::pass(double seconds) {
    const double counted = std::min(seconds, engine::FixedStep::kLongestFrameSeconds);
    if (counted > 0) age_interface(counted);
    if (playing()) {
        for (int due = clock_.advance(counted); due > 0 && playing(); --due) step();
        save_if_due();
    }
    archive_.pass(counted);
    tell_synthesiser(counted);
}

void Session::fast_forward(Ticks ticks) {
    fast_forwarding_ = true;
    for (; ticks > 0 && !paused(); --ticks) {
        age_interface(core::to_seconds(1));
        if (playing()) step();
    }
    fast_forwarding_ = false;
    save_if_due();
}

// By day nothing changes but by a command, and each of those is saved.
void Session::save_if_due() {
    const Ticks every = kSaveEvery * speed_percent() / core::kFullSpeedPercent;  // Of the player's seconds.
    if (under_way() && seen_.phase != Phase::Day && run_.tick() - saved_at_ >= every) save();
}

void Session::age_interface(double seconds) {
    showing_.settling = std::max(0.0, showing_.settling - seconds);
    if (!absorbed() && toasts_.pass(seconds) && !fast_forwarding_) director_.chime();
    herald_.pass(seconds, showing_, seen_, run_.memory(), run_.tuning(), host_.access().by_ear);
    if (paused() && showing_.screen != Screen::Title) return;

    const bool talking = showing_.screen == Screen::Night && seen_.talking();
    flicker_seconds_ = flickered(flicker_seconds_, seconds, talking);
    if (showing_.cabinet_look) *showing_.cabinet_look += seconds;
    if (playing()) narrator_.pass(seconds, talking);
    age_scene(seconds);
}

void Session::age_scene(double seconds) {
    // What is fast-forwarded plays to a director that nobody hears.
    std::optional<sound::Director> unheard;
    sound::Director& director = fast_forwarding_ && (lab_ || rerun_) ? unheard.emplace() : director_;
    showing_.seconds += seconds;
    switch (showing_.screen) {
        case Screen::Scare:
            if (showing_.seconds >= beats::kJumpScare) show(Screen::DeathScene);
            break;
        case Screen::DeathScene:
        case Screen::EndingScene:
            if (showing_.seconds >= scene_length(seen_)) show_run();
            break;
        case Screen::Missed:
            rerun_->pass(seconds, director);
            if (rerun_->over()) stop_watching();
            break;
        case Screen::Lab:
            lab_->pass(seconds, director);
            mind_lab();
            break;
        default: break;
    }
}

void Session::step() {
    if (bot_) {
        BotSeat seat{*this};
        offer_turn(*bot_, seat);
        if (run_.halted()) return;
    }
    const Ticks before = run_.tick();
    run_.step();
    if (run_.tick() != before) run_.note_speed(speed_percent());
    witness();
}

void Session::seek(double seconds) {
    if (seconds >= scene_length(seen_)) {
        show_run();
        return;
    }
    const Screen scene = seen_.demise ? Screen::DeathScene : Screen::EndingScene;
    show(seconds < 0 ? Screen::Scare : scene);
    showing_.seconds = seconds < 0 ? seconds + beats::kJumpScare : seconds;
}

Shot Session::shot() const {
    if (lab_) return lab_->shot();
    if (rerun_ && rerun_->replayed()) return rerun_->shot();

    view::Moment moment = moment_of(showing_, seen_);
    moment.seconds = static_cast<float>(flicker_seconds_);
    moment.tick_fraction = static_cast<float>(playing() && under_way() ? clock_.between_ticks() : 0);
    moment.terrifying = terrifying();
    return {seen_, run_.memory(), moment};
}

sound::Stage Session::sound_stage() const {
    sound::Stage stage = stage_of(shot(), showing_);
    stage.sound = settings().sound;
    stage.music = settings().music;
    stage.by_ear = host_.access().by_ear;
    const bool held = (lab_ && !lab_->playing()) || (rerun_ && rerun_->holding());
    if (held) stage.music = false;
    if (held || (paused() && showing_.screen != Screen::Title)) stage.scene = sound::Scene::Paused;
    return stage;
}

void Session::tell_synthesiser(double seconds) {
    director_.update(shot().seen, sound_stage(), seconds);
    post_sound(director_, host_);
}

}  // namespace firelight
