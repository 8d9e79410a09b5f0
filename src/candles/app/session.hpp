#pragma once

#include <memory>

#include "candles/app/archive.hpp"
#include "candles/app/attempt.hpp"
#include "candles/app/viewer.hpp"
#include "candles/sound/director.hpp"
#include "candles/view/view.hpp"

namespace candles {

/// A visit to the page: which screen is up, the game or the replay behind it, and their picture and sound.
class Session {
  public:
    explicit Session(engine::Host& host);

    /// Lets real time go by. A frame that is not `heard` is being skipped over.
    void pass(double seconds, bool heard = true);
    void use(screens::Press press);
    void steer(const engine::Controller& held);
    void type_house_key(std::string_view text);
    void open_file(std::string_view name, std::optional<std::string_view> bytes);
    void refuse() { director_.refuse(); }
    /// C-IN-3.
    void suspend();

    /// Makes its monster and its house those of the games to come.
    void choose(const Setup& setup);
    void begin(const Setup& setup, const Staging& staging, view::Opening opening);
    void watch(Replay replay, bool reveals);
    /// After the game or the replay has jumped.
    void cut();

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
    [[nodiscard]] Viewer* viewer() { return viewer_.get(); }
    [[nodiscard]] const Grip& grip() const { return grip_; }
    [[nodiscard]] view::View& view() { return view_; }

  private:
    void follow_link();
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

    [[nodiscard]] const Feed& feed() const { return viewer_ ? viewer_->feed() : attempt_->feed(); }
    [[nodiscard]] bool reveals() const { return viewer_ ? viewer_->reveals() : attempt_->reveals(); }
    [[nodiscard]] Passing play(double seconds);
    void move_picture(const Passing& passing);
    void play_sound(const Passing& passing, double seconds, bool heard);

    engine::Host& host_;
    Archive archive_;
    view::View view_;
    sound::Director director_;
    Grip grip_;
    std::unique_ptr<Attempt> attempt_;  ///< Behind the title, one that never begins.
    std::unique_ptr<Viewer> viewer_;    ///< It stands over all else, which waits.

    // For the next game.
    minds::Persona persona_;
    std::string house_key_;
    Staging staging_;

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
