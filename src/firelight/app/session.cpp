#include "firelight/app/session.hpp"

#include <algorithm>
#include <cmath>

#include "firelight/bots/turns.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/rules/ending_beats.hpp"

// Time: what steps, what is drawn and what is heard.
namespace firelight {
namespace {

using screens::Screen;

constexpr Ticks kSaveEvery = core::to_ticks(3);  // F-START-3
constexpr double kDialogueFlicker = 0.5;         // P-UI-5
/// The flicker clock goes to the view as a float, so it starts again before it grows coarse.
constexpr double kFlickerWraps = 3600;

sound::Scene sound_of(const Shot& shot) {
    switch (shot.moment.scene) {
        case view::Scene::Title: return sound::Scene::Title;
        case view::Scene::Scare: return sound::Scene::Scare;
        case view::Scene::Death: return sound::Scene::Death;
        case view::Scene::Ending: return sound::Scene::Ending;
        default: break;
    }
    switch (shot.seen.phase) {
        case Phase::Daybreak: return sound::Scene::Daybreak;
        case Phase::Dawn:
        case Phase::Ended: return sound::Scene::Dawn;
        case Phase::Day: return sound::Scene::Day;
        default: return sound::Scene::Night;
    }
}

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

double Session::scene_length() const {
    if (seen_.demise) return beats::length_of(seen_.demise->cause);
    return seen_.ending ? beats::length_of(*seen_.ending) : 0;
}

void Session::pass(double seconds) {
    const double counted = std::min(seconds, engine::FixedStep::kLongestFrameSeconds);
    if (counted > 0) age_interface(counted);
    if (playing()) {
        for (int due = clock_.advance(counted); due > 0 && playing(); --due) step();
        save_if_due();
    }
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
    if (under_way() && seen_.phase != Phase::Day && run_.tick() - saved_at_ >= kSaveEvery) save();
}

void Session::age_interface(double seconds) {
    showing_.settling = std::max(0.0, showing_.settling - seconds);
    if (!absorbed() && toasts_.pass(seconds) && !fast_forwarding_) director_.chime();
    if (paused() && showing_.screen != Screen::Title) return;

    const bool talking = showing_.screen == Screen::Night && seen_.talking();
    flicker_seconds_ =
        std::fmod(flicker_seconds_ + (seconds * (talking ? kDialogueFlicker : 1)), kFlickerWraps);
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
            if (showing_.seconds >= scene_length()) show_run();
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
    run_.step();
    witness();
}

void Session::seek(double seconds) {
    if (seconds >= scene_length()) {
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

    view::Moment moment{
        .seconds = static_cast<float>(flicker_seconds_),
        .tick_fraction = static_cast<float>(playing() && under_way() ? clock_.between_ticks() : 0),
        .scene_seconds = static_cast<float>(showing_.seconds),
        .terrifying = terrifying()};
    if (showing_.cabinet_look) moment.cabinet_look = static_cast<float>(*showing_.cabinet_look);
    switch (showing_.screen) {
        case Screen::Title: moment.scene = view::Scene::Title; break;
        case Screen::Village: moment.scene = view::Scene::Village; break;
        case Screen::Scare: moment.scene = view::Scene::Scare; break;
        case Screen::DeathScene: moment.scene = view::Scene::Death; break;
        case Screen::EndingScene: moment.scene = view::Scene::Ending; break;
        case Screen::Death:
        case Screen::Missed:
            moment.scene = view::Scene::Death;
            moment.scene_seconds =
                static_cast<float>(beats::afterimage_of(seen_.demise.value_or(Demise{}).cause));
            break;
        case Screen::End:
            if (!seen_.ending) break;
            moment.scene = view::Scene::Ending;
            moment.scene_seconds = static_cast<float>(beats::afterimage_of(*seen_.ending));
            break;
        default: break;
    }
    return {seen_, run_.memory(), moment};
}

sound::Stage Session::sound_stage() const {
    const Shot now = shot();
    sound::Stage stage{.scene = sound_of(now),
                       .scene_seconds = now.moment.scene_seconds,
                       .terrifying = now.moment.terrifying,
                       .sound = settings().sound,
                       .music = settings().music};
    // Behind an end screen the picture stands at one moment of its scene, while the sound is past its end.
    const Screen screen = showing_.screen;
    if (screen == Screen::Death || screen == Screen::End || screen == Screen::Missed) {
        stage.scene_seconds = scene_length() + showing_.seconds;
    }
    const bool held = (lab_ && !lab_->playing()) || (rerun_ && rerun_->holding());
    if (held) stage.music = false;
    if (held || (paused() && screen != Screen::Title)) stage.scene = sound::Scene::Paused;
    return stage;
}

// The director starts a scene's sound only as the scene changes, so it is shown the title in between.
void Session::cut_sound() { director_.update(seen_, {.sound = settings().sound, .music = false}, 0); }

void Session::tell_synthesiser(double seconds) {
    director_.update(shot().seen, sound_stage(), seconds);
    if (!director_.messages().empty()) host_.post_sound(director_.messages());
    director_.clear_messages();
}

}  // namespace firelight
