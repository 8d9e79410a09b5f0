#pragma once

#include <catch2/catch_test_macros.hpp>
#include <memory>
#include <string>
#include <vector>

#include "afterglass/records/flown.hpp"
#include "afterglass/screens/preferences.hpp"
#include "afterglass/screens/screens.hpp"

namespace afterglass::screens {

// Those that a keep begins with (A-KEEP-8).
inline constexpr Id kFirstMason = 0, kLeftShade = 8, kRightShade = 9, kFirstMirror = 10;

/// Someone at the screens of a real keep. It stands in for the app, and notes what only the app could do.
class Player final : public Steward {
  public:
    explicit Player(RecordedKeep opened = RecordedKeep(1), bool guided = false);

    RecordedKeep keep;
    Preferences preferences;
    Desk desk;
    Shelf shelf;
    bool paused = false;
    int speed = 1;
    int refusals = 0;
    bool pretending = false;  ///< Orders then go no further than `ordered`.
    std::vector<Command> ordered;
    std::vector<std::string> asked;  ///< As in "erase 2", with slots from 0.

    [[nodiscard]] const Percept& seen() const { return *seen_; }
    [[nodiscard]] Situation now() const;
    [[nodiscard]] Screen screen() const { return build(now(), desk); }

    [[nodiscard]] bool has(std::string_view id) const { return ui::find(screen().tree, id) != nullptr; }
    /// These two fail the test if the id is not on the screen.
    [[nodiscard]] ui::Node node(std::string_view id) const;
    void press(std::string_view id);
    /// As it would be read: a line for each paragraph, heading and button.
    [[nodiscard]] std::string text(std::string_view id) const;
    [[nodiscard]] bool says(std::string_view id, std::string_view words) const;

    void key(std::string_view name) { screen().key(name, desk, *this); }
    void type(std::string_view id, std::string_view words) { screen().type(id, words, desk, *this); }
    void tap_tain(Spot spot) { tap(now(), desk, *this, {.realm = Pointed::Realm::Tain, .spot = spot}); }

    /// So many ticks, or until the keep waits or the clock is stopped.
    void run(Ticks ticks);
    /// The autopilot plays, unseen by the screens, until that phase of that day.
    void fly_to(int season, int day, Phase phase, bots::Plan plan = bots::Plan::Balanced);
    void stage(const std::function<void(State&)>& edit);
    /// Perceives the keep and `events`, and tells the screens.
    void look();

    Refusal order(const Command& command) override;
    void refused() override { ++refusals; }
    void set_paused(bool on) override { paused = on; }
    void set_speed(int times) override { speed = times; }
    void zoom(Zoom how) override { note("zoom", static_cast<int>(how)); }
    void skip_crossing() override { asked.emplace_back("skip"); }
    void prefer(const Preferences& changed) override { preferences = changed; }
    void set_fullscreen(bool on) override { note("fullscreen", on ? 1 : 0); }
    void audition(CueId cue) override { note("cue", static_cast<int>(cue)); }
    Objection set_tunable(const Setting& setting) override { return keep.set(setting); }
    Objection unset_tunable(std::string_view path) override { return keep.unset(path); }
    void open_slot(int slot) override { note("open", slot); }
    void begin_keep(int slot) override { note("begin", slot); }
    void begin_daily_keep(int slot) override { note("daily", slot); }
    void erase_slot(int slot) override { note("erase", slot); }
    void export_slot(int slot) override { note("export", slot); }
    void pick_file_for(int slot) override { note("pick", slot); }
    void answer(Answer given, std::string_view words) override { keep.answer(given, words); }
    std::string playtest_text() override { return R"({"game":"afterglass"})"; }
    void send_playtest(Route route) override { note("playtest", static_cast<int>(route)); }
    void send_card(Route route) override { note("card", static_cast<int>(route)); }
    void watch_keep() override { asked.emplace_back("watch"); }
    void pick_file_to_watch() override { asked.emplace_back("watch a file"); }
    void wind(Wind how) override { note("wind", static_cast<int>(how)); }
    void scrub(double /*share*/) override { asked.emplace_back("scrub"); }
    void stop_watching() override { asked.emplace_back("stop watching"); }

    Events events;  ///< That the next `look` will show.

  private:
    void note(std::string_view what, int which) {
        asked.push_back(std::string(what) + ' ' + std::to_string(which));
    }

    std::unique_ptr<Percept> seen_ = std::make_unique<Percept>();
    std::optional<Preview> preview_;
};

[[nodiscard]] inline bool holds(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Whether it is whole sentences: no blank unfilled, no mark that is not a term, no stray space or stop.
[[nodiscard]] bool is_well_made(std::string_view marked);

}  // namespace afterglass::screens
