#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "afterglass/app/archive.hpp"
#include "afterglass/app/pace.hpp"
#include "afterglass/app/play.hpp"
#include "afterglass/app/show.hpp"
#include "afterglass/app/viewer.hpp"
#include "afterglass/screens/screens.hpp"

namespace afterglass {

struct Resumed;

/// One visit to the page: which keep is open, how its time passes, and all that the screens may ask.
/// session.cpp plays, session_files.cpp saves, loads and sends, and session_watching.cpp shows replays.
class Session final : public screens::Steward {
  public:
    Session(engine::Host& host, engine::Device& device);

    /// For each frame.
    void pass(double seconds);
    /// The player has gone, perhaps for good.
    void leave();
    /// Takes up what the player has changed in the site's menu.
    void follow_site();
    /// Runs a press, a key or a tap, and follows what it has done to the desk.
    template <class Deed>
    void take(Deed deed) {
        deed();
        follow_desk();
    }
    void follow_desk();
    /// It goes where the picker was last opened for.
    void open_file(std::string_view name, std::optional<std::string_view> bytes);
    /// It takes a free slot, or asks. A replay on show gives way to it.
    void drop_file(std::string_view name, std::optional<std::string_view> bytes);
    void watch_file(std::string_view name, std::optional<std::string_view> bytes);

    [[nodiscard]] screens::Situation situation() const;
    /// What the picture shows, which behind the title is not what the screens speak of.
    [[nodiscard]] const Feed& shown() const {
        if (backdrop_) return *backdrop_;
        return subject();
    }
    [[nodiscard]] bool at_title() const { return backdrop_ != nullptr; }
    [[nodiscard]] float tick_gone() const {
        return viewer_ ? viewer_->tick_gone() : (backdrop_ ? backdrop_pace_ : pace_).tick_gone();
    }
    /// The recap card of the player's keep, at *end* or *over*.
    [[nodiscard]] engine::Surface card() const;
    [[nodiscard]] std::string recording() const;
    /// It rises whenever the situation or the desk may have changed.
    [[nodiscard]] unsigned revision() const { return revision_; }

    /// Saves the keep that was open, and goes on with this one, paused. It is saved at once.
    void adopt(int slot, RecordedKeep keep);
    /// One tick without a sound, paused or not. Answers false while the keep waits.
    bool hurry();
    /// After `play` was changed behind the session's back.
    void catch_up();

    /// The keep waits behind a replay. Answers false, and does nothing, if there is nothing to see.
    bool watch(const Record& record);
    [[nodiscard]] const Viewer* viewer() const { return viewer_.get(); }
    /// To a unit of the replay, at once.
    void cut_to(int unit);

    Refusal order(const Command& command) override;
    void refused() override;
    void set_paused(bool paused) override;
    void set_speed(int speed) override;
    void zoom(screens::Zoom zoom) override;
    void skip_crossing() override;

    void prefer(const screens::Preferences& preferences) override;
    void set_fullscreen(bool on) override;
    void audition(CueId cue) override;
    Objection set_tunable(const Setting& setting) override;
    Objection unset_tunable(std::string_view path) override;

    void open_slot(int slot) override;
    void begin_keep(int slot) override;
    void begin_daily_keep(int slot) override;
    void erase_slot(int slot) override;
    void export_slot(int slot) override;
    void pick_file_for(int slot) override;

    void answer(Answer answer, std::string_view note) override;
    [[nodiscard]] std::string playtest_text() override;
    void send_playtest(screens::Route route) override;
    void send_card(screens::Route route) override;
    void watch_keep() override;
    void pick_file_to_watch() override;

    void wind(screens::Wind wind) override;
    void scrub(double share) override;
    void stop_watching() override;

    Play play;
    Show show;
    screens::Desk desk;

  private:
    /// How the player left things, to watch a replay.
    struct Left {
        screens::Desk desk;
        view::Scene scene;
        view::Camera camera;
    };

    /// What the screens speak of.
    [[nodiscard]] const Feed& subject() const {
        if (viewer_) return *viewer_;
        return play;
    }
    [[nodiscard]] Show::Manner manner() const;
    [[nodiscard]] bool held() const { return pace_.paused || screens::holds_the_clock(desk); }
    void run_backdrop(double seconds);
    void run_keep(double seconds);
    void notice();
    void follow_host();

    void run_viewer(double seconds);
    void follow_cut();

    void launch();
    void open(int slot, RecordedKeep keep);
    bool resume(int slot);
    void load(int slot, std::string_view name, std::string_view text);
    [[nodiscard]] std::vector<Setting> inheritance(int slot) const;
    [[nodiscard]] RecordedKeep new_keep(int slot);
    void save();
    void store();
    void restock_shelf();
    void show_shelf();

    engine::Host& host_;
    engine::Device& device_;
    Archive archive_;
    screens::Shelf shelf_;
    std::string version_;
    Pace pace_;
    std::unique_ptr<Feed> backdrop_;  ///< While the title is up.
    Pace backdrop_pace_;
    std::unique_ptr<Viewer> viewer_;  ///< While a replay is watched.
    std::unique_ptr<Left> left_;

    std::optional<std::uint64_t> asked_seed_;  ///< By the address, for the next new keep.
    std::optional<int> awaited_slot_;          ///< That the picker was opened for.
    bool awaited_replay_ = false;              ///< It was opened for a file to watch.
    double since_saved_ = 0;
    bool told_of_bare_save_ = false;
    Phase saved_phase_{};

    // As the screens were last told.
    bool crossing_ = false;
    bool touch_ = false;
    engine::Fullscreen fullscreen_{};
    screens::Projection projection_;
    std::vector<screens::Caption> captions_;
    std::string card_name_;
    unsigned revision_ = 1;
};

}  // namespace afterglass
