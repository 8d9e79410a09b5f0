#pragma once

#include <cstdint>
#include <string_view>

#include "afterglass/rules/commands.hpp"
#include "afterglass/rules/tuning.hpp"

namespace afterglass::screens {

struct Preferences;

enum class Zoom : std::uint8_t { In, Out, Fit };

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

    // Saves (A-SAVE-1, A-DAILY-2). The screens have asked first, where something would be lost.
    virtual void open_slot(int slot) = 0;
    virtual void begin_keep(int slot) = 0;
    virtual void begin_daily_keep(int slot) = 0;
    virtual void erase_slot(int slot) = 0;
    virtual void export_slot(int slot) = 0;
    virtual void pick_file_for(int slot) = 0;
};

}  // namespace afterglass::screens
