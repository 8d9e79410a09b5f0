#include <algorithm>

#include "candles/app/session.hpp"
#include "candles/records/files.hpp"
#include "candles/screens/words.hpp"
#include "core/json.hpp"
#include "core/mail.hpp"

// What the player's presses do.
namespace candles {

using engine::ui::fill;
using screens::Control;
using screens::Page;
using screens::Screen;

void Session::use(screens::Press press) {
    director_.press();
    away_ = false;
    switch (press.control) {
        case Control::Tonight: choose_house(host_.today()); [[fallthrough]];
        case Control::Play:
            way_ = Way::Classic;
            choose_trial({});
            begin_chosen(view::Opening::Table);
            break;
        case Control::Retry: begin_chosen(view::Opening::None); break;
        case Control::Skip: view_.skip_opening(); break;
        case Control::Open: open_page(core::named<Page>(press.which).value_or(Page::None)); break;
        case Control::Back: {
            const bool under_way = screen_ == Screen::Play || screen_ == Screen::Opening;
            page_ = under_way && page_ != Page::Pause ? Page::Pause : Page::None;
            break;
        }
        case Control::ToTitle:
            page_ == Page::Failure ? set_game_aside() : abandon_game();
            to_title();
            break;
        case Control::Monster:
            choose_monster(core::named<minds::Persona>(press.which).value_or(persona_));
            break;
        case Control::OurHouse: choose_house({}); break;
        case Control::NewHouse: choose_house(draw_house_key(host_.random_seed())); break;
        case Control::TonightsHouse: choose_house(host_.today()); break;
        case Control::HouseKey:
        case Control::NamedHouse: choose_house(typed_key_); break;
        case Control::Toggle:
            if (const auto which = core::named<screens::Switch>(press.which)) archive_.toggle(*which);
            break;
        case Control::Fullscreen: host_.toggle_fullscreen(); break;
        case Control::Dismiss: complaint_.clear(); break;
        case Control::Watch: watch_last_game(); break;
        case Control::Export: export_game(); break;
        case Control::OpenFile: host_.files().pick(); break;
        case Control::Leave:
            viewer_.reset();
            host_.set_option("watch", std::nullopt);
            cut();
            break;
        default:
            if (viewer_) {
                viewer_->use(press.control);
            } else if (press.control == Control::Step) {
                attempt_->step();
            } else if (press.control == Control::Roll) {
                attempt_->toggle_freeze();
            } else {
                use_in_dream(press);
            }
    }
}

void Session::steer(const engine::Controller& held) {
    constexpr double kMetresPerNotch = 0.4;
    if (screen() == Screen::Opening && !covered() && held.first && !grip_.held().first) view_.skip_opening();
    grip_.take(held, playing());
    if (dreamt_ != nullptr && playing()) dreamt_->attend(grip_);
    if (!covered())
        zoom_ = std::clamp<double>(zoom_ + (held.wheel * kMetresPerNotch), view::kNearestZoom,
                                   view::kFarthestZoom);
}

void Session::open_page(Page page) {
    save_if_changed();
    page_ = page;
    typed_key_ = house_key_;
    has_last_game_ = page == Page::Times && archive_.last_game();
    grip_.drop();
}

void Session::choose_monster(minds::Persona persona) {
    persona_ = persona;
    archive_.choose(persona);
    if (host_.has_flag("persona")) host_.set_option("persona", core::name_of(persona));
    page_ = Page::None;
}

// The address always names the chosen house, so that it can be passed on.
void Session::choose_house(std::string key) {
    house_key_ = std::move(key);
    host_.set_option("house",
                     house_key_.empty() ? std::nullopt : std::optional<std::string_view>(house_key_));
    to_title();
}

void Session::type_house_key(std::string_view text) {
    if (text.size() <= kLongestHouseKey) typed_key_ = text;
}

void Session::complain(std::string complaint) {
    suspend();
    complaint_ = std::move(complaint);
}

core::Result<Replay> Session::last_game() const {
    if (screen_ == Screen::End && classic_ != nullptr) return classic_->match().replay();
    return read_replay(archive_.last_game().value_or(""));
}

void Session::watch_last_game() {
    core::Result<Replay> replay = last_game();
    if (!replay) return complain(fill(screens::words::kBadLastGame, {{"cause", replay.error().message}}));
    watch(std::move(*replay), false);
}

void Session::export_game() {
    const core::Result<Replay> replay = viewer_ ? viewer_->playback().replay() : last_game();
    if (!replay) return complain(fill(screens::words::kBadLastGame, {{"cause", replay.error().message}}));
    host_.files().download(file_name_of(*replay), core::fit_for_mail(write_replay(*replay)));
}

void Session::open_file(std::string_view name, std::optional<std::string_view> bytes) {
    namespace words = screens::words;
    core::Result<Replay> replay =
        bytes ? read_replay_or_save(*bytes) : core::Error{std::string(words::kUnreadable)};
    if (replay) return watch(std::move(*replay), false);
    complain(fill(replay.error().fault == core::Fault::TooNew ? words::kNewerFile : words::kBadFile,
                  {{"file", core::quoted(name)}, {"cause", replay.error().message}}));
}

}  // namespace candles
