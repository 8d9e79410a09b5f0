#include <algorithm>
#include <utility>

#include "core/names.hpp"
#include "firelight/app/session.hpp"
#include "firelight/app/shared_switches.hpp"
#include "firelight/records/bot_kits.hpp"
#include "firelight/records/tonight.hpp"
#include "firelight/screens/hints.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"

// The interface: what each control does.
namespace firelight {
namespace {

using screens::Control;
using screens::Drawer;
using screens::Page;
using screens::Pick;
using screens::Screen;

/// Only a pick that is on the screen arrives, so its name is always good.
template <class Enum>
Enum which(screens::Picked picked) {
    return core::named<Enum>(picked.which).value_or(Enum{});
}

Opening opening_of(screens::Picked picked) {
    for (const screens::Playtest& each : screens::kPlaytests) {
        if (each.name == picked.which) return each.opening;
    }
    return screens::kPlaytests.front().opening;
}

/// The chosen difficulty's, unless that is empty and the last run's is not.
Difficulty board_to_open(const Profile& profile, Difficulty in_hand) {
    const Difficulty chosen = profile.settings.difficulty;
    if (!profile.boards[chosen].empty()) return chosen;
    for (const Difficulty each : core::every<Difficulty>()) {
        if (std::ranges::count(profile.boards[each], profile.last_run, &BoardEntry::run) > 0) return each;
    }
    return profile.boards[in_hand].empty() ? chosen : in_hand;
}

}  // namespace

bool Session::newcomer() const {
    return archive_.profile().tally.nights == 0 && !under_way() &&
           settings().difficulty == Difficulty::Normal && settings().challenges == Challenges{};
}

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

void Session::use(screens::Picked picked) {
    director_.press();
    if (!lab_) {
        choose(picked);
    } else if (picked.pick != Pick::Leave) {
        lab_->use(picked);
        mind_lab();
    } else {
        close_lab();
        if (std::exchange(lab_from_menu_, false)) {
            show(Screen::Title);
            open(Page::Playtest);
        } else {
            arrive();
        }
    }
}

void Session::scrub(double fraction) {
    if (!lab_) return;
    lab_->scrub(fraction);
    mind_lab();
}

void Session::operate(Control control) {
    switch (control) {
        case Control::Continue: resume(); break;
        case Control::NewRun: newcomer() && !paused() ? begin_as_chosen() : open(Page::NewRun); break;
        case Control::AbandonRun: begin_as_chosen(); break;
        case Control::Retry: {
            Setup again = run_.setup();
            if (date_of_seed(again.seed).empty()) again.seed = host_.random_seed();
            begin(again);
            break;
        }
        case Control::ToTitle:
            under_way() ? save() : leave_run();
            end_playtest();
            show(Screen::Title);
            break;
        case Control::Menu:
            open(Page::Menu);
            showing_.drawer = Drawer::None;
            break;
        case Control::Help: open(Page::Help); break;
        case Control::Board: open(Page::Board); break;
        case Control::Back: rerun_ ? stop_watching() : go_back(); break;
        case Control::Builds:
            turn_to_hinted_shelf();
            toggle_drawer(Drawer::Builds);
            break;
        case Control::Journal: toggle_drawer(Drawer::Journal); break;
        case Control::Sound: toggle(&Settings::sound, screens::words::kSound); break;
        case Control::Music: toggle(&Settings::music, screens::words::kMusic); break;
        case Control::Captions: toggle(&Settings::captions, screens::words::kCaptions); break;
        case Control::Fullscreen: host_.toggle_fullscreen(); break;
        case Control::Skip: show_run(); break;
        case Control::Held: showing_.held_open = !showing_.held_open; break;
        case Control::Initials:
        case Control::Sign:
            leave_run();
            // The focus moves to the next run's button, which a second Enter was not meant for.
            showing_.settling = kEndScreenSettles;
            break;
        case Control::Missed: watch_again(); break;
        case Control::Nightfall:
            showing_.confirming = true;
            showing_.settling = kControlsSettle;
            break;
        case Control::Cabinet: showing_.cabinet_look = 0; break;
        case Control::LookAround: herald_.look_around(seen_, run_.memory(), run_.tuning()); break;
        case Control::TakeStock: herald_.take_stock(seen_); break;
        case Control::Count: break;
    }
}

void Session::choose(screens::Picked picked) {
    Settings changed = settings();
    switch (picked.pick) {
        case Pick::Difficulty: changed.difficulty = which<Difficulty>(picked); break;
        case Pick::Challenge: changed.challenges[which<Challenge>(picked)] ^= true; break;
        case Pick::Experimental: changed.experimental = !changed.experimental; break;
        case Pick::Eerie: changed.terrifying = false; break;
        case Pick::Terrifying: changed.terrifying = changed.forewarned; break;
        default: break;
    }
    keep(changed);

    switch (picked.pick) {
        case Pick::Page: open(which<Page>(picked)); break;
        case Pick::TonightsNight: begin_tonight(); break;
        case Pick::Begin: under_way() ? open(Page::ReplaceRun) : begin_as_chosen(); break;
        case Pick::Browse: browsing_.difficulty = which<Difficulty>(picked); break;
        case Pick::Honours: browsing_.badge = screens::kFirstOf[which<screens::Honours>(picked)]; break;
        case Pick::Badge: browsing_.badge = which<Achievement>(picked); break;
        case Pick::Terrifying:
            if (!changed.forewarned) open(Page::Forewarning);
            break;
        case Pick::Forewarned:
            set_terrifying(true);
            open(Page::Scares);
            break;
        case Pick::Playtest:
            begin({.seed = host_.random_seed(),
                   .difficulty = browsing_.difficulty,
                   .opening = with_bots_kit(opening_of(picked), browsing_.difficulty)});
            break;
        case Pick::Lab:
            open_lab({});
            lab_from_menu_ = true;
            break;
        case Pick::NextTell:
            if (rerun_) rerun_->hurry();
            break;
        default: break;
    }
}

void Session::open(Page page) {
    showing_.page = page;
    // A double tap must not answer a question that it has raised.
    showing_.settling = page == Page::Forewarning || page == Page::ReplaceRun ? kControlsSettle : 0;
    if (page == Page::Board)
        browsing_.difficulty = board_to_open(archive_.profile(), run_.setup().difficulty);
}

void Session::go_back() {
    switch (showing_.page) {
        case Page::None:
            set_drawer(Drawer::None);
            showing_.confirming = false;
            break;
        case Page::Menu: resume(); break;
        case Page::ReplaceRun:
            open(std::exchange(showing_.tonight, false) ? Page::None : Page::NewRun);
            break;
        case Page::Forewarning: open(Page::Scares); break;
        default: open(showing_.screen == Screen::Title ? Page::None : Page::Menu); break;
    }
}

void Session::resume() {
    archive_.dismiss_damage();
    if (showing_.screen == Screen::Title) show_run();
    showing_.page = Page::None;
    if (showing_.screen == Screen::Night) showing_.settling = seen_.talking() ? kControlsSettle : 0;
}

// P-UI-2
void Session::begin_as_chosen() {
    if (showing_.tonight) return begin({.seed = daily_seed(tonight())});
    begin({.seed = host_.random_seed(),
           .difficulty = settings().difficulty,
           .challenges = settings().challenges});
}

// P-DAILY-1
std::string Session::tonight() const {
    const std::optional<std::string> linked = host_.option("night");
    return linked && core::is_date(*linked) ? *linked : host_.today();
}

void Session::begin_tonight() {
    if (under_way() && run_.setup().seed == daily_seed(tonight())) return resume();
    showing_.tonight = true;
    under_way() ? open(Page::ReplaceRun) : begin_as_chosen();
}

// The death screen is kept as it is, half-typed initials and all.
void Session::watch_again() {
    if (seen_.demise) {
        rerun_ = std::make_unique<missed::Rerun>(run_);
        showing_.screen = Screen::Missed;
        showing_.settling = kControlsSettle;
    } else if (seen_.ending) {
        show(Screen::EndingScene);
        cut_sound(director_, settings().sound);
    }
}

void Session::stop_watching() {
    rerun_.reset();
    showing_.screen = Screen::Death;
    showing_.settling = kEndScreenSettles;
}

screens::Hint Session::hint() const {
    const Profile& profile = archive_.profile();
    if (!screens::needs_hints(seen_.night, profile.boards[seen_.difficulty], profile.tally)) return {};
    return screens::hint_for(seen_, run_.memory(), run_.tuning()).value_or(screens::Hint{});
}

void Session::turn_to_hinted_shelf() {
    if (std::ranges::count(seen_.open_ways.values, true) > 0 || seen_.window.phase == WindowPhase::Climb) {
        showing_.shelf = screens::Shelf::Ways;
    } else if (const auto hinted = hint().command) {
        showing_.shelf = screens::shelf_of(*hinted).value_or(showing_.shelf);
    }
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

void Session::keep(const Settings& settings) {
    Profile profile = archive_.profile();
    profile.settings = settings;
    archive_.keep(std::move(profile));
}

void Session::set_terrifying(bool on) {
    Settings changed = settings();
    changed.terrifying = on;
    changed.forewarned |= on;
    keep(changed);
}

void Session::toggle(bool Settings::* setting, std::string_view name) {
    Settings changed = settings();
    changed.*setting = !(changed.*setting);
    keep(changed);
    if (!lab_ && !playtesting()) share_switches(changed, host_);
    // In the night no switch is on the screen to show the change.
    if (!playing()) return;
    narrator_.acknowledge(screens::fill(
        changed.*setting ? screens::words::kSwitchedOn : screens::words::kSwitchedOff, {{"setting", name}}));
    herald_.answer(narrator_.reply()->words);
}

void Session::refuse(std::string_view reason) {
    narrator_.refuse(seen_.phase == Phase::Unlit ? screens::words::kLightFirst : reason);
    // The village has a live region of its own for it.
    if (narrator_.reply() != nullptr && showing_.screen != Screen::Village)
        herald_.answer(narrator_.reply()->words);
    director_.refuse();
}

}  // namespace firelight
