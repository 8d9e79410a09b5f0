#include "firelight/app/session.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "firelight/bots/turns.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"

namespace firelight {
namespace {

using screens::Control;
using screens::Drawer;
using screens::Page;
using screens::Screen;

constexpr Ticks kSaveEvery = core::to_ticks(3);  // F-START-3
/// A press this soon after the controls change was meant for what was there before (P-IN-1).
constexpr double kControlsSettle = 0.3;
constexpr double kEndScreenSettles = 0.6;
constexpr double kDialogueFlicker = 0.5;  // P-UI-5
/// The flicker clock goes to the view as a float, so it starts again before it grows coarse.
constexpr double kFlickerWraps = 3600;

double scene_length(const Percept& seen) { return beats::length_of(seen.demise.value_or(Demise{}).cause); }

}  // namespace

/// The session as `offer_turn` wants it.
struct Session::BotSeat {
    Session& session;

    [[nodiscard]] Ticks tick() const { return session.run_.tick(); }
    [[nodiscard]] const Events& events() const { return session.run_.events(); }
    [[nodiscard]] const Percept& perceive() const { return session.seen_; }
    [[nodiscard]] Refusal send(Command command) const { return session.send(command); }
};

Session::Session(engine::Host& host)
    : host_(host),
      archive_(host.storage()),
      run_(archive_.stored_run().value_or(Run(Setup{}))),
      seen_(run_.perceive()),
      director_(static_cast<std::uint32_t>(host.unix_milliseconds())),
      saved_at_(run_.tick()) {
    if (run_.halted()) {
        end_run();
        show_end_screen();
    } else if (under_way()) {
        showing_ = {.screen = Screen::Night, .page = Page::Menu};
    }
}

// --- Time ---

void Session::pass(double seconds) {
    const double counted = std::min(seconds, engine::FixedStep::kLongestFrameSeconds);
    if (counted > 0) age_interface(counted);
    if (playing()) {
        for (int due = clock_.advance(counted); due > 0 && playing(); --due) step();
        if (under_way() && run_.tick() - saved_at_ >= kSaveEvery) save();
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
    if (under_way() && run_.tick() - saved_at_ >= kSaveEvery) save();
}

void Session::age_interface(double seconds) {
    showing_.settling = std::max(0.0, showing_.settling - seconds);
    if (paused() && showing_.screen != Screen::Title) return;
    showing_.seconds += seconds;
    const bool talking = showing_.screen == Screen::Night && seen_.talking();
    flicker_seconds_ =
        std::fmod(flicker_seconds_ + (seconds * (talking ? kDialogueFlicker : 1)), kFlickerWraps);
    if (playing()) narrator_.pass(seconds, talking);
    if (showing_.screen == Screen::DeathScene && showing_.seconds >= scene_length(seen_)) show_end_screen();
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

// Takes in whatever the rules have just done.
void Session::witness() {
    const DialogueSeen dialogue_before = seen_.dialogue;
    seen_ = run_.perceive();
    narrator_.hear(seen_);
    if (!fast_forwarding_) director_.hear(seen_);

    if (seen_.dialogue != dialogue_before) showing_.settling = kControlsSettle;
    if (seen_.talking() || seen_.outside() || seen_.events.has(EventKind::Built)) set_drawer(Drawer::None);
    if (!run_.halted()) return;
    // The run is written first: whenever the page dies, the next visit finds it ended and enters it.
    save();
    end_run();
    if (seen_.demise) {
        show(Screen::DeathScene);
    } else {
        show_end_screen();
    }
}

void Session::tell_synthesiser(double seconds) {
    const Settings& settings = archive_.profile().settings;
    sound::Stage stage{.sound = settings.sound, .music = settings.music};
    switch (showing_.screen) {
        case Screen::Night:
            stage.scene = seen_.phase == Phase::Daybreak ? sound::Scene::Daybreak : sound::Scene::Night;
            if (paused()) stage.scene = sound::Scene::Paused;
            break;
        case Screen::DeathScene:
        case Screen::Death:
            stage.scene = sound::Scene::Death;
            stage.scene_seconds =
                showing_.seconds + (showing_.screen == Screen::Death ? scene_length(seen_) : 0);
            break;
        case Screen::Dawn: stage.scene = sound::Scene::Dawn; break;
        default: break;
    }
    director_.update(seen_, stage, seconds);
    if (!director_.messages().empty()) host_.post_sound(director_.messages());
    director_.clear_messages();
}

double Session::tick_fraction() const { return playing() && under_way() ? clock_.between_ticks() : 0; }

void Session::seek(double seconds) {
    show(Screen::DeathScene);
    showing_.seconds = seconds;
    if (seconds >= scene_length(seen_)) show_end_screen();
}

// --- The run's life ---

void Session::begin(const Setup& setup, const std::optional<StrongBot>& bot) {
    leave_run();
    run_ = Run(setup, host_.unix_milliseconds());
    bot_ = bot;
    // P-BOARD-3: a staged run is entered nowhere, and an empty patch changes nothing else.
    if (bot_) static_cast<void>(run_.stage("{}"));
    seen_ = run_.perceive();
    narrator_ = {};
    saved_at_ = 0;
    archive_.dismiss_damage();
    clock_.reset();
    show(Screen::Night);
}

Refusal Session::send(Command command) {
    const Refusal refusal = run_.send(command);
    if (refusal != Refusal::None) {
        refuse(screens::reason_for(command, refusal));
        return refusal;
    }
    if (!fast_forwarding_) director_.press();
    witness();
    if (under_way() && !fast_forwarding_) save();
    return refusal;
}

void Session::refuse(std::string_view reason) {
    narrator_.refuse(seen_.phase == Phase::Unlit ? screens::words::kLightFirst : reason);
    director_.refuse();
}

std::optional<core::Error> Session::stage(std::string_view patch) {
    if (auto error = run_.stage(patch)) return error;
    if (showing_.screen != Screen::Night) show(Screen::Night);
    witness();
    if (under_way()) save();
    return std::nullopt;
}

void Session::suspend() {
    if (showing_.screen != Screen::Night || !under_way()) return;
    if (!paused()) operate(Control::Menu);
    save();
    tell_synthesiser(0);
}

void Session::save() {
    const std::optional<screens::Notice> known = archive_.trouble();
    archive_.keep(run_);
    if (const auto trouble = archive_.trouble(); trouble && trouble != known) {
        narrator_.announce(screens::words::kNotices[*trouble], screens::Urgency::Plain);
    }
    saved_at_ = run_.tick();
}

void Session::end_run() {
    Profile profile = archive_.profile();
    enter_run(profile, run_, host_.unix_milliseconds());
    archive_.keep(std::move(profile));
}

void Session::show_end_screen() {
    show(seen_.demise ? Screen::Death : Screen::Dawn);
    showing_.settling = kEndScreenSettles;
    showing_.signing = place_of(archive_.profile(), run_).has_value();
    const std::string& last = archive_.profile().initials;
    if (last != clean_initials({})) showing_.initials = last;
}

// The stored run outlives its end, so that a reload finds the end screen, until the player leaves that.
void Session::leave_run() {
    if (showing_.signing) {
        Profile profile = archive_.profile();
        sign(profile, run_, showing_.initials);
        archive_.keep(std::move(profile));
        showing_.signing = false;
    }
    archive_.forget_run();
}

void Session::type_initials(std::string_view typed) {
    if (!showing_.signing) return;
    const std::string clean = clean_initials(typed);
    showing_.initials = clean == clean_initials({}) ? std::string() : clean;
}

// --- The interface ---

void Session::use(screens::Intent intent) {
    if (const auto* command = std::get_if<Command>(&intent)) {
        send(*command);
        return;
    }
    director_.press();
    if (const auto* spot = std::get_if<screens::Spot>(&intent)) toggle_drawer(Drawer::Card, *spot);
    if (const auto* shelf = std::get_if<screens::Shelf>(&intent)) showing_.shelf = *shelf;
    if (const auto* control = std::get_if<Control>(&intent)) operate(*control);
}

void Session::operate(Control control) {
    switch (control) {
        case Control::Continue: resume(); break;
        case Control::NewRun:
            if (under_way()) {
                showing_.page = Page::ReplaceRun;
                break;
            }
            [[fallthrough]];
        case Control::AbandonRun:
        case Control::Retry: begin({.seed = host_.random_seed()}); break;
        case Control::ToTitle:
            under_way() ? save() : leave_run();
            show(Screen::Title);
            break;
        case Control::Menu:
            showing_.page = Page::Menu;
            showing_.drawer = Drawer::None;
            showing_.settling = 0;
            break;
        case Control::Help: showing_.page = Page::Help; break;
        case Control::Board: showing_.page = Page::Board; break;
        case Control::Back: go_back(); break;
        case Control::Builds: toggle_drawer(Drawer::Builds); break;
        case Control::Journal: toggle_drawer(Drawer::Journal); break;
        case Control::Sound: toggle(&Settings::sound, screens::words::kSound); break;
        case Control::Music: toggle(&Settings::music, screens::words::kMusic); break;
        case Control::Captions: toggle(&Settings::captions, screens::words::kCaptions); break;
        case Control::Fullscreen: host_.toggle_fullscreen(); break;
        case Control::Skip: show_end_screen(); break;
        case Control::Held: showing_.held_open = !showing_.held_open; break;
        case Control::Initials:
        case Control::Sign: leave_run(); break;
        case Control::Missed:
        case Control::Cabinet:
        case Control::Nightfall:
        case Control::Count: break;
    }
}

void Session::show(Screen screen) { showing_ = {.screen = screen}; }

void Session::go_back() {
    if (!paused()) {
        set_drawer(Drawer::None);
    } else if (showing_.page == Page::Menu) {
        resume();
    } else {
        showing_.page = showing_.screen == Screen::Night ? Page::Menu : Page::None;
    }
}

void Session::resume() {
    archive_.dismiss_damage();
    show(Screen::Night);
    if (seen_.talking()) showing_.settling = kControlsSettle;
}

void Session::set_drawer(Drawer drawer) {
    if (std::exchange(showing_.drawer, drawer) != drawer) showing_.settling = kControlsSettle;
}

void Session::toggle_drawer(Drawer drawer, screens::Spot card) {
    // The drawers are at hand whenever the door is: indoors, with the fire lit and nobody talking.
    if (!seen_.can(Command::Gather)) {
        refuse(screens::reason_for(Command::Gather, seen_.refusals[Command::Gather]));
        return;
    }
    const bool open = showing_.drawer == drawer && showing_.card == card;
    set_drawer(open ? Drawer::None : drawer);
    showing_.card = card;
}

void Session::toggle(bool Settings::* setting, std::string_view name) {
    Profile profile = archive_.profile();
    const bool on = !(profile.settings.*setting);
    profile.settings.*setting = on;
    archive_.keep(std::move(profile));
    // In the night no switch is on the screen to show the change.
    if (!playing()) return;
    narrator_.acknowledge(
        screens::fill(on ? screens::words::kSwitchedOn : screens::words::kSwitchedOff, {{"setting", name}}));
}

}  // namespace firelight
