#pragma once

#include <memory>

#include "candles/app/archive.hpp"
#include "candles/app/classic_attempt.hpp"
#include "candles/app/dreamt_attempt.hpp"
#include "candles/app/lab.hpp"
#include "candles/app/viewer.hpp"
#include "candles/sound/director.hpp"
#include "candles/view/view.hpp"

namespace candles {

/// A visit to the page: which screen is up, the game or the replay behind it, and their picture and sound.
class Session {
  public:
    Session(engine::Host& host, gamenet::Dreamer& dreamer);
    ~Session() { dreamer_.on_news = nullptr; }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    /// Lets real time go by. A frame that is not `heard` is being skipped over.
    void pass(double seconds, bool heard = true);
    /// Skips over that many frames of a tick each. Those that need the worker go by as it answers.
    void skip(std::int64_t frames);
    /// Whether frames are still to be skipped, or a game waits for its model.
    [[nodiscard]] bool pending() const { return frames_to_skip_ > 0 || page_ == screens::Page::Loading; }
    void use(screens::Press press);
    void steer(const engine::Controller& held);
    void type_house_key(std::string_view text);
    void open_file(std::string_view name, std::optional<std::string_view> bytes);
    void refuse() { director_.refuse(); }
    /// C-IN-3.
    void be_away(bool away);
    /// The real time that the shell has slowed to so many seconds.
    [[nodiscard]] double unslowed(double seconds) const {
        return seconds * 100 / host_.access().speed_percent;
    }

    /// Makes its monster and its house those of the games to come.
    void choose(const Setup& setup);
    /// A Classic game.
    void play(const Setup& setup, const Staging& staging);
    /// A game of GameNet, once its model is ready.
    void dream(const Setup& setup, const Staging& staging, const Dreaming& manner);
    void open_lab();
    void watch(Replay replay, bool reveals);
    /// After the game or the replay has jumped.
    void cut();
    /// Stores the game in hand, if it is the player's own.
    void save();
    /// See `engine::Game::recording`.
    [[nodiscard]] std::string recording() const;

    [[nodiscard]] screens::Screen screen() const { return viewer_ ? screens::Screen::Watch : screen_; }
    [[nodiscard]] screens::Page page() const { return viewer_ ? screens::Page::None : page_; }
    /// Whether a page or a complaint stands in the screen's place.
    [[nodiscard]] bool covered() const { return page() != screens::Page::None || !complaint_.empty(); }
    [[nodiscard]] bool playing() const { return screen() == screens::Screen::Play && !covered(); }
    [[nodiscard]] bool may_retry() const;
    [[nodiscard]] screens::Shown shown() const;

    /// The replay while one is watched, and otherwise the game.
    [[nodiscard]] const Match& match() const;
    [[nodiscard]] const Percept& seen() const { return feed().now(); }
    [[nodiscard]] Attempt& attempt() { return *attempt_; }
    /// Null unless the game is Classic's. Only such a game has a replay.
    [[nodiscard]] const Game* classic_game() const {
        return classic_ != nullptr ? &classic_->match() : nullptr;
    }
    [[nodiscard]] const Profile& profile() const { return archive_.profile(); }
    [[nodiscard]] Way way() const { return way_; }
    [[nodiscard]] Viewer* viewer() { return viewer_.get(); }
    [[nodiscard]] const Grip& grip() const { return grip_; }
    [[nodiscard]] view::View& view() { return view_; }

  private:
    /// What waits for the model: a new game, a trial, the game in hand, a saved one, or the exam.
    enum class Errand : std::uint8_t { Begin, Try, Resume, Restore, Sit };

    struct NewGame {
        Setup setup{};
        Staging staging{};
        view::Opening opening{};
    };

    void follow_link();
    void suspend();
    [[nodiscard]] Setup chosen_setup();
    void take_up(std::unique_ptr<ClassicAttempt> attempt, view::Opening opening);
    void take_up(std::unique_ptr<DreamtAttempt> attempt, view::Opening opening);
    void put_in_hand(std::unique_ptr<Attempt> attempt, view::Opening opening);
    void begin(const Setup& setup, const Staging& staging, view::Opening opening);
    void begin_chosen(view::Opening opening);
    void to_title();
    void show(screens::Screen screen);
    void choose_monster(minds::Persona persona);
    void choose_house(std::string key);
    void open_page(screens::Page page);
    void watch_last_game();
    void export_game();
    void complain(std::string complaint);
    [[nodiscard]] core::Result<Replay> last_game() const;

    [[nodiscard]] bool resume_saved_game(const Link& link);
    void restore_dream();
    void keep_new_game(const Staging& staging);
    void keep_from_now(std::int64_t began_at);
    void save_if_due();
    void save_if_changed();
    void finish();
    void abandon_game();
    /// Its save stays for the next visit, unless a new game replaces it.
    void set_game_aside();

    void once_ready(Errand errand);
    void watch_dreamer();
    void hear_dreamer();
    void run_errand();
    void begin_dream(const Setup& setup, const Staging& staging, view::Opening opening,
                     std::unique_ptr<Script> script = {});
    void choose_trial(std::optional<Trial> trial);
    void try_out(Trial trial);
    void begin_trial();
    void use_in_dream(screens::Press press);
    void show_dreams(screens::Shown& now) const;

    [[nodiscard]] const Feed& feed() const { return viewer_ ? viewer_->feed() : attempt_->feed(); }
    [[nodiscard]] bool reveals() const { return viewer_ ? viewer_->reveals() : attempt_->reveals(); }
    [[nodiscard]] Passing pass_in_game(double seconds, bool real);
    void move_picture(const Passing& passing);
    void play_sound(const Passing& passing, double seconds, bool heard);

    engine::Host& host_;
    gamenet::Dreamer& dreamer_;
    Archive archive_;
    view::View view_;
    sound::Director director_;
    Grip grip_;
    std::unique_ptr<Attempt> attempt_;   ///< Behind the title, one that never begins.
    ClassicAttempt* classic_ = nullptr;  ///< One of these two is the attempt.
    DreamtAttempt* dreamt_ = nullptr;
    std::unique_ptr<Viewer> viewer_;        ///< It stands over all else, which waits.
    std::optional<std::int64_t> began_at_;  ///< Set while the attempt is the one that is stored.
    Ticks saved_at_ = 0;

    // For the next game.
    minds::Persona persona_;
    std::string house_key_;
    Staging staging_;
    Way way_ = Way::Classic;
    Dreaming dreaming_;
    std::optional<Trial> trial_;

    gamenet::Loading loading_;
    Errand errand_ = Errand::Begin;
    NewGame awaited_;
    std::unique_ptr<Save> awaited_save_;
    std::unique_ptr<Lab> lab_;
    bool developer_ = false;  ///< The title leads to the lab.
    std::int64_t frames_to_skip_ = 0;
    bool away_ = false;

    screens::Screen screen_ = screens::Screen::Title;
    screens::Page page_ = screens::Page::None;
    double seconds_ = 0;
    double zoom_ = view::kUsualZoom;
    screens::Merit merit_ = screens::Merit::None;
    std::string typed_key_;
    std::string complaint_;
    bool has_last_game_ = false;  ///< As of the last page's opening.
};

}  // namespace candles
