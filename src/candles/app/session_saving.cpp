#include "candles/app/session.hpp"
#include "candles/records/files.hpp"

// The game in progress: when it is stored, and how a later visit goes on with it.
namespace candles {
namespace {

using screens::Page;
using screens::Screen;

constexpr Ticks kSaveEvery = to_ticks(3);

/// Whether the address asks for nothing that the saved game is not.
bool leads_to(const Link& link, const Save& save) {
    const Setup& setup = save.replay.setup;
    if (link.watch || link.trial || link.opens_lab || link.staging.helps()) return false;
    if (link.persona.value_or(setup.persona) != setup.persona) return false;
    if (!link.house.empty() && link.house != setup.house) return false;
    if (!link.names_way) return true;
    return link.way == Way::Classic ? !save.dreamt_by : save.dreamt_by == link.dreaming.by();
}

}  // namespace

bool Session::resume_saved_game(const Link& link) {
    std::optional<Save> save = archive_.take_stored_game();
    if (!save || !leads_to(link, *save)) return false;
    choose(save->replay.setup);
    if (!house_key_.empty()) host_.set_option("house", house_key_);
    way_ = save->dreamt_by ? Way::Gamenet : Way::Classic;
    if (save->dreamt_by) {
        dreaming_.model = save->dreamt_by->model;
        dreaming_.raw = save->dreamt_by->raw;
        to_title();  // It stands behind the download.
        awaited_save_ = std::make_unique<Save>(std::move(*save));
        once_ready(Errand::Restore);
    } else {
        take_up(std::make_unique<ClassicAttempt>(*save), view::Opening::None);
        keep_from_now(save->began_at);
        if (!match().over()) page_ = Page::Pause;
    }
    return true;
}

void Session::restore_dream() {
    const std::unique_ptr<Save> save = std::move(awaited_save_);
    take_up(std::make_unique<DreamtAttempt>(dreamer_, *save, dreaming_), view::Opening::None);
    keep_from_now(save->began_at);
    if (!match().over()) page_ = Page::Pause;
}

// A developer's game is its link's to make again, and leaves the player's own save alone.
void Session::keep_new_game(const Staging& staging) {
    if (staging.helps()) return;
    keep_from_now(host_.unix_milliseconds());
    archive_.dismiss_damage();
    save();
}

void Session::keep_from_now(std::int64_t began_at) {
    began_at_ = began_at;
    saved_at_ = attempt_->match().ticks();
}

void Session::save() {
    if (!began_at_) return;
    Save save = attempt_->save();
    save.began_at = *began_at_;
    saved_at_ = save.now.tick;
    archive_.keep(std::move(save));
}

void Session::save_if_due() {
    const Ticks every =
        kSaveEvery * host_.access().speed_percent / core::kFullSpeedPercent;  // Of the player's seconds.
    if (attempt_->match().ticks() - saved_at_ >= every) save();
}

void Session::save_if_changed() {
    if (attempt_->match().ticks() != saved_at_) save();
}

// The game is written first: whenever the page dies, the next visit finds it and enters it.
void Session::finish() {
    show(Screen::End);
    const std::optional<std::int64_t> began_at = began_at_;
    if (classic_ != nullptr) {
        save_if_changed();
        began_at_.reset();
        merit_ = archive_.enter(classic_->match(), classic_->counts(), began_at);
    } else {
        abandon_game();
        merit_ = screens::Merit::Dreamt;
    }
}

void Session::abandon_game() {
    if (began_at_) archive_.forget_game();
    set_game_aside();
}

void Session::set_game_aside() {
    began_at_.reset();
    awaited_save_.reset();
}

std::string Session::recording() const {
    std::string text = write_replay(viewer_ ? viewer_->playback().replay() : attempt_->save().replay);
    if (!read_replay(text)) text.clear();
    return text;
}

}  // namespace candles
