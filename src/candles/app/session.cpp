#include "candles/app/session.hpp"

#include <algorithm>

// Time, and what the picture, the sound and the screens are told of it.
namespace candles {

using screens::Page;
using screens::Screen;
using screens::Switch;

Session::Session(engine::Host& host)
    : host_(host),
      archive_(host),
      director_(static_cast<std::uint32_t>(host.unix_milliseconds())),
      persona_(archive_.profile().persona) {
    follow_link();
}

void Session::follow_link() {
    const core::Result<Link> link = link_in(host_);
    if (!link) {
        to_title();
        complain(link.error().message);
        return;
    }
    persona_ = link->persona.value_or(persona_);
    house_key_ = link->house;
    staging_ = link->staging;
    if (link->skips_title() && !link->watch) {
        begin_chosen(staging_.helps() ? view::Opening::None : view::Opening::Table);
    } else {
        to_title();
    }
    if (link->watch) watch(record(*link->watch), true);
}

void Session::show(Screen screen) {
    screen_ = screen;
    page_ = Page::None;
    seconds_ = 0;
    grip_.drop();
}

void Session::choose(const Setup& setup) {
    persona_ = setup.persona;
    house_key_ = setup.house;
}

void Session::begin(const Setup& setup, const Staging& staging, view::Opening opening) {
    viewer_.reset();
    complaint_.clear();
    attempt_ = std::make_unique<Attempt>(setup, staging);
    view_.begin(match().house(), opening);
    director_.begin(match().house());
    show(opening == view::Opening::Table ? Screen::Opening : Screen::Play);
}

void Session::begin_chosen(view::Opening opening) {
    begin({.key = staging_.key.value_or(host_.random_seed()), .house = house_key_, .persona = persona_},
          staging_, opening);
}

void Session::to_title() {
    begin({.house = house_key_, .persona = persona_}, {}, view::Opening::Table);
    show(Screen::Title);
}

void Session::watch(Replay replay, bool reveals) {
    suspend();
    complaint_.clear();
    viewer_ = std::make_unique<Viewer>(std::move(replay), reveals);
    cut();
}

void Session::cut() {
    const bool on_table = screen() == Screen::Title || screen() == Screen::Opening;
    view_.begin(match().house(), on_table ? view::Opening::Table : view::Opening::None);
    director_.begin(match().house());
}

void Session::suspend() {
    grip_.release();
    if (viewer_) viewer_->pause();
    if (page_ == Page::None && (screen_ == Screen::Play || screen_ == Screen::Opening)) page_ = Page::Pause;
}

void Session::pass(double seconds, bool heard) {
    seconds = std::clamp(seconds, 0.0, engine::FixedStep::kLongestFrameSeconds);
    const Passing passing = viewer_ ? viewer_->pass(seconds) : play(seconds);
    if (passing.cut) cut();
    move_picture(passing);
    play_sound(passing, seconds, heard);
    if (screen() == Screen::Opening && !covered() && !view_.opening()) show(Screen::Play);
}

Passing Session::play(double seconds) {
    if (covered() && (screen_ == Screen::Play || screen_ == Screen::Opening)) return {};
    seconds_ += seconds;
    if (screen_ == Screen::Title || screen_ == Screen::Opening) return {.seconds = seconds, .audible = true};

    const Passing passing = attempt_->pass(seconds, grip_);
    if (screen_ == Screen::Play && attempt_->game().over()) {
        show(Screen::End);
        merit_ = archive_.enter(attempt_->game(), attempt_->counts());
    }
    return passing;
}

void Session::move_picture(const Passing& passing) {
    const std::optional<Reveal> reveal = reveals() ? std::optional(match().reveal()) : std::nullopt;
    const bool hurried = viewer_ && viewer_->hurried();
    view_.advance({.before = feed().before(),
                   .now = feed().now(),
                   .blend = passing.blend,
                   .elapsed = passing.seconds,
                   .zoom = zoom_,
                   .reduced_motion = hurried || !archive_.on(Switch::Shaking),
                   .reduced_flashes = hurried || !archive_.on(Switch::Flashes),
                   .reveal = reveal ? &*reveal : nullptr,
                   .title = screen() == Screen::Title});
}

void Session::play_sound(const Passing& passing, double seconds, bool heard) {
    const bool news = (viewer_ ? viewer_->feed() : attempt_->feed()).take_news();
    if (news && passing.audible) director_.hear(seen());

    sound::Scene scene = passing.audible ? sound::Scene::Play : sound::Scene::Paused;
    if (screen() == Screen::Title) scene = sound::Scene::Title;
    if (screen() == Screen::Opening && passing.audible) scene = sound::Scene::Opening;
    director_.update(
        seen(), {.scene = scene, .sound = archive_.on(Switch::Sound), .music = archive_.on(Switch::Music)},
        seconds);
    if (heard) host_.post_sound(director_.messages());
    director_.clear_messages();
}

const Match& Session::match() const {
    if (viewer_) return viewer_->playback();
    return attempt_->game();
}

bool Session::may_retry() const {
    return screen() == Screen::End && !covered() && seconds_ >= screens::kRetryAfter;
}

screens::Shown Session::shown() const {
    screens::Shown now{.screen = screen(),
                       .page = page(),
                       .seconds = seconds_,
                       .seen = seen(),
                       .house = match().house(),
                       .ticks = match().ticks(),
                       .persona = persona_,
                       .house_key = house_key_,
                       .typed_key = typed_key_,
                       .standings = standings_in(archive_.profile(), house_key_),
                       .played = match().setup().persona,
                       .merit = merit_,
                       .has_last_game = has_last_game_,
                       .switches = archive_.profile().switches,
                       .touch = host_.touch(),
                       .trouble = archive_.trouble(),
                       .complaint = complaint_,
                       .version = host_.version(),
                       .frozen = attempt_->frozen()};
    if (const engine::Fullscreen full = host_.fullscreen(); full != engine::Fullscreen::Unsupported)
        now.fullscreen = full == engine::Fullscreen::On;
    for (const sound::Caption& caption : director_.captions())
        now.captions.push_back({caption.words, caption.from, caption.urgent});
    if (reveals()) now.dossier = viewer_ ? viewer_->dossier() : attempt_->dossier();
    if (viewer_) now.deck = viewer_->deck();
    return now;
}

}  // namespace candles
