#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "engine/platform/fixed_step.hpp"
#include "engine/platform/host.hpp"
#include "firelight/app/archive.hpp"
#include "firelight/app/lab/lab.hpp"
#include "firelight/app/missed/rerun.hpp"
#include "firelight/app/toasts.hpp"
#include "firelight/bots/bot.hpp"
#include "firelight/screens/controls.hpp"
#include "firelight/screens/ear/herald.hpp"
#include "firelight/screens/hints.hpp"
#include "firelight/screens/narrator.hpp"
#include "firelight/sound/director.hpp"

namespace firelight {

/// One visit to the page: the run, the screen that is up, and how each leads to the next. Its parts are in
/// session.cpp (time), session_flow.cpp (the run's life) and session_controls.cpp (the interface).
class Session {
  public:
    /// Opens on the stored run, paused, or on its end screen; with none, on the title. `?lab` comes first.
    explicit Session(engine::Host& host);

    /// Lets real time go by: the rules step, scenes play and the synthesiser is told.
    void pass(double seconds);
    /// Lets time go by at once, in silence. It does nothing while paused.
    void fast_forward(Ticks ticks);

    void use(screens::Intent intent);
    void use(screens::Picked picked);
    /// A refusal is also said and sounded.
    Refusal send(Command command);
    void type_initials(std::string_view typed);
    void scrub(double fraction);
    void suspend();
    /// The site's menu may have changed them.
    void follow_shared_switches();

    /// A new run. It replaces the stored one, unless it is a playtest. A bot, if one is given, plays it in
    /// the player's place.
    void begin(const Setup& setup, std::unique_ptr<Bot> bot = {});
    /// See `Run::stage`.
    [[nodiscard]] std::optional<core::Error> stage(std::string_view patch);
    /// Puts the scene of the run's death or ending at this many seconds. Below 0 is a death's jump scare.
    void seek(double seconds);
    void set_terrifying(bool on);
    void open_lab(const lab::Link& link, bool skip_warning = false);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Percept& seen() const { return seen_; }
    [[nodiscard]] const screens::Showing& showing() const { return showing_; }
    [[nodiscard]] const screens::Browsing& browsing() const { return browsing_; }
    [[nodiscard]] const screens::Narrator& narrator() const {
        return rerun_ ? rerun_->narrator() : narrator_;
    }
    [[nodiscard]] const screens::Herald& herald() const { return herald_; }
    void read_out(std::string_view words) { herald_.answer(words); }
    [[nodiscard]] const Archive& archive() const { return archive_; }
    [[nodiscard]] const Settings& settings() const { return archive_.profile().settings; }
    /// A replay borrows it, so that one voice speaks to the synthesiser.
    [[nodiscard]] sound::Director& director() { return director_; }
    /// Each is there while its screen is up.
    [[nodiscard]] const lab::Lab* lab() const { return lab_.get(); }
    [[nodiscard]] const missed::Rerun* rerun() const { return rerun_.get(); }
    /// What the canvas shows.
    [[nodiscard]] Shot shot() const;
    [[nodiscard]] std::optional<Achievement> toast() const {
        return absorbed() ? std::nullopt : toasts_.shown();
    }

    [[nodiscard]] bool paused() const { return showing_.page != screens::Page::None; }
    /// The rules are stepping.
    [[nodiscard]] bool playing() const { return in_play() && !paused(); }
    /// The run has begun and not ended.
    [[nodiscard]] bool under_way() const { return seen_.phase != Phase::Unlit && !run_.over(); }
    [[nodiscard]] bool playtesting() const { return shelved_ != nullptr; }
    [[nodiscard]] bool newcomer() const;
    /// The date whose night the title offers: a link's, or else today's.
    [[nodiscard]] std::string tonight() const;
    /// As the player has it set now. The shell slows the time that `pass` is given.
    [[nodiscard]] int speed_percent() const { return host_.access().speed_percent; }
    /// P-SCARE-1: never before the player has been told what it holds.
    [[nodiscard]] bool terrifying() const;

  private:
    struct BotSeat;

    // session.cpp
    /// The night, the day or the village is on the screen.
    [[nodiscard]] bool in_play() const;
    /// A scene or a page is up, which a toast would cover.
    [[nodiscard]] bool absorbed() const;
    [[nodiscard]] sound::Stage sound_stage() const;
    void age_interface(double seconds);
    void age_scene(double seconds);
    void step();
    void save_if_due();
    void tell_synthesiser(double seconds);

    // session_flow.cpp
    void arrive();
    void witness();
    void follow_run(bool moved);
    void show(screens::Screen screen);
    void show_run();
    void save();
    void record();
    void keep_replay();
    void leave_run();
    void end_playtest();
    void close_lab();
    void mind_lab();

    // session_controls.cpp
    void operate(screens::Control control);
    void choose(screens::Picked picked);
    void open(screens::Page page);
    void go_back();
    void resume();
    void begin_as_chosen();
    void begin_tonight();
    void watch_again();
    void stop_watching();
    [[nodiscard]] screens::Hint hint() const;
    void turn_to_hinted_shelf();
    void set_drawer(screens::Drawer drawer);
    void toggle_drawer(screens::Drawer drawer, screens::Spot card = {});
    void keep(const Settings& settings);
    void toggle(bool Settings::* setting, std::string_view name);
    void refuse(std::string_view reason);

    engine::Host& host_;
    Archive archive_;
    Run run_;
    Percept seen_;
    std::unique_ptr<Run> shelved_;  ///< The player's own run, while a playtest is in hand.
    std::unique_ptr<Bot> bot_;
    Achievements recorded_;  ///< Of those that the run has earned.
    screens::Showing showing_;
    screens::Browsing browsing_;
    screens::Narrator narrator_;
    screens::Herald herald_;
    Toasts toasts_;
    std::unique_ptr<lab::Lab> lab_;
    std::optional<lab::Link> address_;
    std::unique_ptr<missed::Rerun> rerun_;
    sound::Director director_;
    engine::FixedStep clock_{core::kTicksPerSecond};
    double flicker_seconds_ = 0;
    Ticks saved_at_ = 0;
    bool lab_from_menu_ = false;
    bool signed_ = false;
    bool fast_forwarding_ = false;
};

/// A press this soon after the controls change was meant for what was there before (P-IN-1).
inline constexpr double kControlsSettle = 0.3;
inline constexpr double kEndScreenSettles = 0.6;

}  // namespace firelight
