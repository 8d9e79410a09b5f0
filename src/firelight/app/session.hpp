#pragma once

#include <optional>
#include <string_view>

#include "engine/platform/fixed_step.hpp"
#include "engine/platform/host.hpp"
#include "firelight/app/archive.hpp"
#include "firelight/bots/strong.hpp"
#include "firelight/screens/controls.hpp"
#include "firelight/screens/narrator.hpp"
#include "firelight/sound/director.hpp"

namespace firelight {

/// One visit to the page: the run, the screen that is up, and how each leads to the next.
class Session {
  public:
    /// Opens on the stored run, paused, or on its end screen; with none, on the title.
    explicit Session(engine::Host& host);

    /// Lets real time go by: the rules step, scenes play and the synthesiser is told.
    void pass(double seconds);
    /// Lets time go by at once, in silence. It does nothing while paused.
    void fast_forward(Ticks ticks);

    void use(screens::Intent intent);
    /// A refusal is also said and sounded.
    Refusal send(Command command);
    void type_initials(std::string_view typed);
    void suspend();

    /// A new run, its fire unlit. A bot, if one is given, plays it in the player's place.
    void begin(const Setup& setup, const std::optional<StrongBot>& bot = {});
    /// See `Run::stage`.
    [[nodiscard]] std::optional<core::Error> stage(std::string_view patch);
    /// Puts the death scene at this many seconds.
    void seek(double seconds);

    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Percept& seen() const { return seen_; }
    [[nodiscard]] const screens::Showing& showing() const { return showing_; }
    [[nodiscard]] const screens::Narrator& narrator() const { return narrator_; }
    [[nodiscard]] const Archive& archive() const { return archive_; }

    [[nodiscard]] bool paused() const { return showing_.page != screens::Page::None; }
    /// The rules are stepping.
    [[nodiscard]] bool playing() const { return showing_.screen == screens::Screen::Night && !paused(); }
    /// The run has begun and not ended.
    [[nodiscard]] bool under_way() const { return seen_.phase != Phase::Unlit && !run_.halted(); }
    /// How far the present lies between two steps.
    [[nodiscard]] double tick_fraction() const;
    /// The clock of flames and snow.
    [[nodiscard]] double flicker_seconds() const { return flicker_seconds_; }

  private:
    struct BotSeat;

    // Time
    void age_interface(double seconds);
    void step();
    void witness();
    void tell_synthesiser(double seconds);

    // The run's life
    void save();
    void end_run();
    void show_end_screen();
    void leave_run();

    // The interface
    void operate(screens::Control control);
    void show(screens::Screen screen);
    void go_back();
    void resume();
    void set_drawer(screens::Drawer drawer);
    void toggle_drawer(screens::Drawer drawer, screens::Spot card = {});
    void toggle(bool Settings::* setting, std::string_view name);
    void refuse(std::string_view reason);

    engine::Host& host_;
    Archive archive_;
    Run run_;
    Percept seen_;
    std::optional<StrongBot> bot_;
    screens::Showing showing_;
    screens::Narrator narrator_;
    sound::Director director_;
    engine::FixedStep clock_{core::kTicksPerSecond};
    double flicker_seconds_ = 0;
    Ticks saved_at_ = 0;
    bool fast_forwarding_ = false;
};

}  // namespace firelight
