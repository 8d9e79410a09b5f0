#include "candles/app/session.hpp"
#include "core/names.hpp"

// GameNet: its loading and its failures, and the games, drills and exams that the worker is given.
namespace candles {

using gamenet::Loading;
using screens::Control;
using screens::Page;
using screens::Screen;

// G-WEB-5
void Session::once_ready(Errand errand) {
    errand_ = errand;
    dreamer_.load(dreaming_.model);
    page_ = Page::Loading;
    watch_dreamer();
}

void Session::watch_dreamer() {
    const bool in_game = dreamt_ != nullptr && screen_ != Screen::End && page_ != Page::Failure;
    const bool sitting = lab_ && lab_->sitting();
    if (page_ != Page::Loading && !in_game && !sitting) return;

    loading_ = dreamer_.loading();
    if (loading_.phase == Loading::Phase::Failed) {
        if (page_ != Page::Loading) errand_ = sitting ? Errand::Sit : Errand::Resume;
        if (lab_) lab_->stop();
        grip_.drop();
        save_if_changed();
        page_ = Page::Failure;
    } else if (loading_.phase == Loading::Phase::Ready && page_ == Page::Loading) {
        page_ = Page::None;
        run_errand();
        if (away_) suspend();
    }
}

void Session::run_errand() {
    switch (errand_) {
        case Errand::Begin: begin_dream(awaited_.setup, awaited_.staging, awaited_.opening); break;
        case Errand::Try: begin_trial(); break;
        case Errand::Resume:
            dreamt_->resume();
            page_ = Page::Pause;
            break;
        case Errand::Restore: restore_dream(); break;
        case Errand::Sit:
            open_lab();
            lab_->sit(dreamer_);
            break;
    }
}

void Session::begin_dream(const Setup& setup, const Staging& staging, view::Opening opening,
                          std::unique_ptr<Script> script) {
    take_up(std::make_unique<DreamtAttempt>(dreamer_, setup, staging, dreaming_, std::move(script)), opening);
    keep_new_game(staging);
}

void Session::dream(const Setup& setup, const Staging& staging, const Dreaming& manner) {
    choose(setup);
    to_title();
    way_ = Way::Gamenet;
    dreaming_ = manner;
    awaited_ = {setup, staging, view::Opening::None};
    once_ready(Errand::Begin);
}

// The address always names the trial on the screen, so that it can be passed on.
void Session::choose_trial(std::optional<Trial> trial) {
    if (!trial && !trial_) return;
    trial_ = std::move(trial);
    for (const std::string_view option : {"drill", "moment", "key"}) host_.set_option(option, std::nullopt);
    if (!trial_) return;
    if (trial_->drill) {
        host_.set_option("drill", core::name_of(*trial_->drill));
    } else {
        host_.set_option("moment", trial_->moment);
    }
    host_.set_option("key", std::to_string(trial_->key));
}

void Session::try_out(Trial trial) {
    if (lab_) lab_->stop();
    developer_ = true;
    choose_trial(std::move(trial));
    once_ready(Errand::Try);
}

void Session::begin_trial() {
    core::Result<std::unique_ptr<Script>> script = script_of(*trial_, house_key_);
    if (!script) {
        open_lab();
        complain(script.error().message);
        return;
    }
    begin_dream({.key = trial_->key, .house = house_key_}, {.reveals = true, .steps = staging_.steps},
                view::Opening::None, std::move(*script));
}

void Session::open_lab() {
    to_title();
    if (!lab_ || lab_->house_key() != house_key_) lab_ = std::make_unique<Lab>(house_key_, dreaming_.raw);
    page_ = Page::Lab;
}

void Session::use_in_dream(screens::Press press) {
    switch (press.control) {
        case Control::Dream:
            way_ = Way::Gamenet;
            begin_chosen(view::Opening::Table);
            break;
        case Control::Cancel:
            dreamer_.cancel();
            set_game_aside();
            to_title();
            break;
        case Control::Reload: once_ready(errand_); break;
        case Control::Ghost:
            dreaming_.ghost = !dreaming_.ghost;
            dreamt_->haunt(dreaming_.ghost);
            break;
        case Control::Lab: open_lab(); break;
        case Control::Shelf: lab_->open_shelf(press.which); break;
        case Control::Sit: lab_->sitting() ? lab_->stop() : once_ready(Errand::Sit); break;
        case Control::Drill: try_out({.drill = core::named<trials::Drill>(press.which)}); break;
        case Control::Moment:
            try_out({.moment = std::string(press.which), .key = lab_->key_for(press.which)});
            break;
        case Control::NextKey: try_out({trial_->drill, trial_->moment, trial_->key + 1}); break;
        default: break;
    }
}

void Session::hear_dreamer() {
    watch_dreamer();
    if (lab_) lab_->attend(dreamer_);
    if (dreamt_ != nullptr && playing()) dreamt_->attend(grip_);
    skip(0);
}

void Session::skip(std::int64_t frames) {
    for (frames_to_skip_ += frames; frames_to_skip_ > 0; --frames_to_skip_) {
        if (page_ == Page::Loading) return;
        if (dreamt_ != nullptr && playing() && !dreamt_->prepare(kTickSeconds, grip_)) return;
        pass(kTickSeconds, false);
    }
}

void Session::show_dreams(screens::Shown& now) const {
    now.dreams_next = way_ == Way::Gamenet;
    now.developer = developer_;
    if (dreamt_ != nullptr && !viewer_) now.dream = dreamt_->shown();
    if (page() == Page::Lab) now.lab = lab_->shown();

    using Stage = screens::Loading::Stage;
    now.loading = {.bytes = loading_.bytes,
                   .total_bytes = loading_.total_bytes,
                   .cause = loading_.cause,
                   .mid_game = errand_ == Errand::Resume || errand_ == Errand::Restore};
    if (loading_.phase == Loading::Phase::Building) now.loading.stage = Stage::Building;
    if (loading_.phase == Loading::Phase::WarmingUp) now.loading.stage = Stage::WarmingUp;
}

}  // namespace candles
