#pragma once

#include <cstdint>
#include <string_view>

#include "afterglass/rules/commands.hpp"
#include "afterglass/rules/cues.hpp"
#include "afterglass/rules/history.hpp"
#include "afterglass/rules/tunables.hpp"
#include "afterglass/screens/viewer/watching.hpp"

namespace afterglass::screens {

struct Preferences;

enum class Zoom : std::uint8_t { In, Out, Fit };

/// How something leaves the page. Each needs a press.
enum class Route : std::uint8_t { Copy, File, Share, Mail };

/// What the screens ask of the app. Each call may change the `Situation`, so a deed reads that first.
class Steward {
  public:
    Steward() = default;
    Steward(const Steward&) = delete;
    Steward& operator=(const Steward&) = delete;
    virtual ~Steward() = default;

    // Play.
    virtual Refusal order(const Command& command) = 0;
    /// A press came to nothing, and the screens have said why. It is for the sound.
    virtual void refused() = 0;
    virtual void set_paused(bool paused) = 0;
    virtual void set_speed(int speed) = 0;
    virtual void zoom(Zoom zoom) = 0;
    virtual void skip_crossing() = 0;

    // Settings.
    virtual void prefer(const Preferences& preferences) = 0;
    virtual void set_fullscreen(bool on) = 0;
    virtual void audition(CueId cue) = 0;
    virtual Objection set_tunable(const Setting& setting) = 0;
    /// Back to the game's own value.
    virtual Objection unset_tunable(std::string_view path) = 0;

    // Saves (A-SAVE-1, A-DAILY-2). The screens have asked first, where something would be lost.
    virtual void open_slot(int slot) = 0;
    virtual void begin_keep(int slot) = 0;
    virtual void begin_daily_keep(int slot) = 0;
    virtual void erase_slot(int slot) = 0;
    virtual void export_slot(int slot) = 0;
    virtual void pick_file_for(int slot) = 0;

    // Records (A-TEST, A-CARD-3, A-REPLAY-1).
    virtual void answer(Answer answer, std::string_view note) = 0;
    [[nodiscard]] virtual std::string playtest_text() = 0;
    virtual void send_playtest(Route route) = 0;
    /// By `Route::File` or `Route::Share`.
    virtual void send_card(Route route) = 0;
    virtual void watch_keep() = 0;
    virtual void pick_file_to_watch() = 0;

    // A replay, which also takes `set_paused` and `set_speed`.
    virtual void wind(Wind wind) = 0;
    /// To that share of its timeline.
    virtual void scrub(double share) = 0;
    virtual void stop_watching() = 0;
};

}  // namespace afterglass::screens
