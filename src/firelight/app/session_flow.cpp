#include <utility>

#include "firelight/app/replays/sources.hpp"
#include "firelight/app/session.hpp"
#include "firelight/app/shared_switches.hpp"
#include "firelight/records/files.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"

// The run's life: how it begins, which screen it calls for, and what is kept of it.
namespace firelight {

using screens::Page;
using screens::Screen;

Session::Session(engine::Host& host)
    : host_(host),
      archive_(host.storage()),
      run_(archive_.take_stored_run().value_or(Run(Setup{}))),
      seen_(run_.perceive()),
      director_(static_cast<std::uint32_t>(host.unix_milliseconds())),
      saved_at_(run_.tick()) {
    follow_shared_switches();
    share_switches(settings(), host);
    if (host.has_flag("dev")) {  // P-DEV-1
        Settings changed = settings();
        changed.playtests = true;
        keep(changed);
    }
    if (host.has_flag("lab")) {
        open_lab(lab::link_in(host));
    } else {
        arrive();
    }
}

void Session::follow_shared_switches() { keep(with_shared_switches(settings(), host_)); }

void Session::arrive() {
    if (seen_.phase == Phase::Unlit) {
        show(Screen::Title);
        return;
    }
    record();
    show_run();
    if (!run_.halted()) showing_.page = Page::Menu;
    if (paused()) showing_.settling = 0;
}

void Session::begin(const Setup& setup, std::unique_ptr<Bot> bot) {
    close_lab();
    const bool playtest = setup.opening.is_playtest();
    if (!playtest) end_playtest();
    if (!playtest && under_way()) keep_replay();
    if (!playtest || run_.over()) leave_run();
    if (playtest && !playtesting()) {
        if (under_way() && run_.tick() != saved_at_) save();
        shelved_ = std::make_unique<Run>(under_way() ? std::move(run_) : Run(Setup{}));
        archive_.seal();
    }

    run_ = Run(setup, host_.unix_milliseconds());
    bot_ = std::move(bot);
    if (bot_) run_.hand_to_bot();
    seen_ = run_.perceive();
    recorded_ = {};
    signed_ = false;
    narrator_ = {};
    narrator_.hear(seen_);
    herald_.begin();
    saved_at_ = 0;
    archive_.dismiss_damage();
    clock_.reset();
    show(screen_for(seen_));
}

Refusal Session::send(Command command) {
    const Refusal refusal = run_.send(command);
    if (refusal != Refusal::None) {
        refuse(screens::reason_for(command, refusal));
        return refusal;
    }
    if (!fast_forwarding_) director_.press();
    showing_.confirming = false;
    herald_.interrupt();
    witness();
    if (!run_.halted() && !fast_forwarding_) save();
    return refusal;
}

std::optional<core::Error> Session::stage(std::string_view patch) {
    if (auto error = run_.stage(patch)) return error;
    if (!in_play()) show(Screen::Night);
    witness();
    if (under_way()) save();
    return std::nullopt;
}

// Takes in whatever the rules have just done.
void Session::witness() {
    const DialogueSeen dialogue_before = seen_.dialogue;
    const std::optional<Place> place_before = seen_.day.village.place;
    seen_ = run_.perceive();
    if (seen_.events.has(EventKind::DayBegan) || seen_.events.has(EventKind::NightBegan)) narrator_ = {};
    narrator_.hear(seen_);
    herald_.hear(seen_, run_.memory(), run_.tuning(), hint().words);
    if (!fast_forwarding_) director_.hear(seen_);

    if (seen_.dialogue != dialogue_before) showing_.settling = kControlsSettle;
    if (seen_.talking() || seen_.outside() || seen_.events.has(EventKind::Built))
        set_drawer(screens::Drawer::None);
    // The run is written first: whenever the page dies, the next visit finds it and records it.
    if (run_.halted()) save();
    if (run_.halted() || run_.earned() != recorded_) record();
    follow_run(seen_.day.village.place != place_before);
}

void Session::follow_run(bool moved) {
    if (screen_for(seen_) == showing_.screen && !moved) return;
    if (seen_.demise) {
        show(terrifying() ? Screen::Scare : Screen::DeathScene);
    } else if (seen_.ending) {
        show(Screen::EndingScene);
    } else {
        show_run();
    }
}

void Session::show(Screen screen) {
    rerun_.reset();
    showing_ = {.screen = screen, .shelf = showing_.shelf};
}

// The screen that the run calls for, past any scene.
void Session::show_run() {
    show(screen_for(seen_));
    showing_.settling = run_.halted() ? kEndScreenSettles : kControlsSettle;
    showing_.signing = run_.over() && !signed_ && wants_initials(archive_.profile(), run_);
    const std::string& last = archive_.profile().initials;
    if (last != clean_initials({})) showing_.initials = last;
}

void Session::suspend() {
    archive_.retry();
    if (!in_play() || !under_way()) return;
    if (!paused() && showing_.screen == Screen::Night) operate(screens::Control::Menu);
    save();
    tell_synthesiser(0);
}

void Session::save() {
    const std::optional<screens::Notice> known = archive_.trouble();
    archive_.keep(run_);
    if (const auto trouble = archive_.trouble(); trouble && trouble != known) {
        narrator_.announce(screens::words::kNotices[*trouble], screens::Urgency::Plain);
        herald_.mention(screens::words::kNotices[*trouble]);
    }
    saved_at_ = run_.tick();
}

// P-BOARD-3 is the records' to enforce: for a run that does not count, this changes nothing.
void Session::record() {
    Profile profile = archive_.profile();
    const std::int64_t now = host_.unix_milliseconds();
    enter_run(profile, run_, now);
    for (const Achievement each : unlock_earned(profile, run_, now)) toasts_.add(each);
    archive_.keep(std::move(profile));
    recorded_ = run_.earned();
    if (run_.halted()) host_.boards().enter(write_entry(run_));
    if (run_.over()) keep_replay();
}

// P-REP-5
void Session::keep_replay() {
    if (archive_.keeping()) replays::keep_last_run(host_.files(), run_);
}

// The stored run outlives its end, so that a reload finds the end screen, until the player leaves that.
void Session::leave_run() {
    if (showing_.signing) {
        Profile profile = archive_.profile();
        sign(profile, run_, showing_.initials);
        archive_.keep(std::move(profile));
        showing_.signing = false;
        signed_ = true;
    }
    archive_.forget_run();
}

void Session::type_initials(std::string_view typed) {
    if (!showing_.signing) return;
    const std::string clean = clean_initials(typed);
    showing_.initials = clean == clean_initials({}) ? std::string() : clean;
}

// P-DEV-1
void Session::end_playtest() {
    if (!playtesting()) return;
    run_ = std::move(*std::exchange(shelved_, nullptr));
    bot_.reset();
    seen_ = run_.perceive();
    recorded_ = run_.earned();
    narrator_ = {};
    saved_at_ = run_.tick();
    showing_.signing = false;
    archive_.unseal();
}

// P-LAB-2
void Session::open_lab(const lab::Link& link, bool skip_warning) {
    close_lab();
    end_playtest();
    if (under_way() && run_.tick() != saved_at_) save();
    lab_ = std::make_unique<lab::Lab>(link, terrifying(), skip_warning || settings().forewarned);
    archive_.seal();
    show(Screen::Lab);
    mind_lab();
}

void Session::close_lab() {
    if (!lab_) return;
    lab_.reset();
    archive_.unseal();
    address_.reset();
    lab::put_in_address(host_, address_);
}

void Session::mind_lab() {
    if (lab_->take_jolt()) cut_sound(director_, settings().sound);
    // A link that is wrong stays in the address, to be mended, for as long as the lab complains of it.
    if (lab_->link() == address_ || !lab_->shown().complaint.empty()) return;
    address_ = lab_->link();
    lab::put_in_address(host_, address_);
}

}  // namespace firelight
