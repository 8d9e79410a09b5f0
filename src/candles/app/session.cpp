#include "candles/app/session.hpp"

#include <algorithm>

// Time, and what the picture, the sound and the screens are told of it.
namespace candles {

using screens::Page;
using screens::Screen;
using screens::Switch;

Session::Session(engine::Host& host, gamenet::Dreamer& dreamer)
    : host_(host),
      dreamer_(dreamer),
      archive_(host),
      director_(static_cast<std::uint32_t>(host.unix_milliseconds())),
      persona_(archive_.profile().persona) {
    dreamer_.on_news = [this] { hear_dreamer(); };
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
    way_ = link->way;
    dreaming_ = link->dreaming;
    developer_ = link->opens_lab;
    if (resume_saved_game(*link)) return;
    if (link->watch) {
        to_title();
        watch(record(*link->watch), true);
    } else if (link->trial) {
        to_title();
        try_out(*link->trial);
    } else if (link->opens_lab) {
        open_lab();
    } else if (!link->skips_title()) {
        to_title();
    } else {
        if (way_ == Way::Gamenet) to_title();  // It stands behind the download.
        begin_chosen(staging_.helps() ? view::Opening::None : view::Opening::Table);
    }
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

void Session::take_up(std::unique_ptr<ClassicAttempt> attempt, view::Opening opening) {
    classic_ = attempt.get();
    dreamt_ = nullptr;
    put_in_hand(std::move(attempt), opening);
}

void Session::take_up(std::unique_ptr<DreamtAttempt> attempt, view::Opening opening) {
    classic_ = nullptr;
    dreamt_ = attempt.get();
    put_in_hand(std::move(attempt), opening);
}

void Session::put_in_hand(std::unique_ptr<Attempt> attempt, view::Opening opening) {
    viewer_.reset();
    complaint_.clear();
    if (lab_) lab_->stop();
    attempt_ = std::move(attempt);
    began_at_.reset();
    awaited_save_.reset();
    view_.begin(match().house(), opening);
    director_.begin(match().house());
    show(opening == view::Opening::Table ? Screen::Opening : Screen::Play);
}

void Session::begin(const Setup& setup, const Staging& staging, view::Opening opening) {
    take_up(std::make_unique<ClassicAttempt>(setup, staging), opening);
    keep_new_game(staging);
}

void Session::play(const Setup& setup, const Staging& staging) {
    choose(setup);
    choose_trial({});
    way_ = Way::Classic;
    begin(setup, staging, view::Opening::None);
}

Setup Session::chosen_setup() {
    return {.key = staging_.key.value_or(host_.random_seed()), .house = house_key_, .persona = persona_};
}

void Session::begin_chosen(view::Opening opening) {
    if (trial_) {
        once_ready(Errand::Try);
    } else if (way_ == Way::Gamenet) {
        awaited_ = {chosen_setup(), staging_, opening};
        once_ready(Errand::Begin);
    } else {
        begin(chosen_setup(), staging_, opening);
    }
}

void Session::to_title() {
    choose_trial({});
    const Setup backdrop{.house = house_key_, .persona = persona_};
    take_up(std::make_unique<ClassicAttempt>(backdrop, Staging{}), view::Opening::Table);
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

void Session::be_away(bool away) {
    away_ = away;
    if (away) suspend();
    if (!away) archive_.follow_site();
}

void Session::suspend() {
    grip_.release();
    archive_.retry();
    save_if_changed();
    if (viewer_) viewer_->pause();
    if (trial_) return;  // Nobody is playing it.
    if (page_ == Page::None && (screen_ == Screen::Play || screen_ == Screen::Opening)) page_ = Page::Pause;
}

void Session::pass(double seconds, bool heard) {
    const double real_seconds = std::max(seconds, 0.0);
    seconds = std::min(real_seconds, engine::FixedStep::kLongestFrameSeconds);
    // GameNet is told of a stall's whole length, since its badge shows the time lost.
    const Passing passing =
        viewer_ ? viewer_->pass(seconds) : pass_in_game(dreamt_ != nullptr ? real_seconds : seconds, heard);
    archive_.pass(seconds);
    if (passing.cut) cut();
    move_picture(passing);
    play_sound(passing, seconds, heard);
    if (screen() == Screen::Opening && !covered() && !view_.opening()) show(Screen::Play);
}

Passing Session::pass_in_game(double seconds, bool real) {
    if (covered() && (screen_ == Screen::Play || screen_ == Screen::Opening))
        return {.blend = attempt_->blend()};
    seconds_ += seconds;
    if (screen_ == Screen::Title || screen_ == Screen::Opening) return {.seconds = seconds, .audible = true};

    if (seconds > 0 && !attempt_->match().over()) attempt_->note_speed(host_.access().speed_percent);
    const Passing passing = attempt_->pass(seconds, grip_, real);
    if (screen_ == Screen::Play && attempt_->match().over() && !trial_) finish();
    save_if_due();
    return passing;
}

void Session::move_picture(const Passing& passing) {
    const std::optional<Reveal> reveal = reveals() ? std::optional(match().reveal()) : std::nullopt;
    const bool hurried = viewer_ && viewer_->hurried();
    const bool dreams = dreamt_ != nullptr && !viewer_;
    const std::optional<Percept> ghosts = dreams ? dreamt_->ghosts() : std::nullopt;
    view_.advance({.before = feed().before(),
                   .now = feed().now(),
                   .blend = passing.blend,
                   .elapsed = passing.seconds,
                   .zoom = zoom_,
                   .reduced_motion = hurried || !archive_.on(Switch::Shaking),
                   .reduced_flashes = hurried || !archive_.on(Switch::Flashes),
                   .reveal = reveal ? &*reveal : nullptr,
                   .title = screen() == Screen::Title,
                   .ghosts = ghosts ? &*ghosts : nullptr,
                   .jump = dreams ? view::kJumpInADream : view::kJumpInATick});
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
    return attempt_->match();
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
                       .slowed = viewer_ ? viewer_->playback().replay().slowed : attempt_->slowed(),
                       .has_last_game = has_last_game_,
                       .switches = archive_.profile().switches,
                       .touch = host_.touch(),
                       .trouble = archive_.trouble(),
                       .saving = archive_.saving(),
                       .complaint = complaint_,
                       .version = host_.version(),
                       .frozen = attempt_->frozen()};
    if (const engine::Fullscreen full = host_.fullscreen(); full != engine::Fullscreen::Unsupported)
        now.fullscreen = full == engine::Fullscreen::On;
    for (const sound::Caption& caption : director_.captions())
        now.captions.push_back({caption.words, caption.from, caption.urgent});
    if (reveals() && (viewer_ || !trial_)) now.dossier = viewer_ ? viewer_->dossier() : attempt_->dossier();
    if (viewer_) now.deck = viewer_->deck();
    show_dreams(now);
    return now;
}

}  // namespace candles
