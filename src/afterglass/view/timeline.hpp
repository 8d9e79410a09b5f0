#pragma once

#include "afterglass/rules/percept.hpp"
#include "afterglass/view/camera.hpp"

namespace afterglass::view {

/// A staged scene, which plays while the rules wait.
enum class Interlude : std::uint8_t { None, Sunset, Souls, Dawn, Fall };

inline constexpr float kSunsetSeconds = 2.6F;  // A-UI-7
inline constexpr float kSoulsSeconds = 2.4F;
inline constexpr float kDawnSeconds = 2.2F;
inline constexpr float kFallSeconds = 9;

/// Which interlude is playing, and how far it has come. One that is not playing counts as finished.
class Timeline {
  public:
    void notice(const Percept& seen);
    void pass(float seconds);
    void skip();
    void set_less_motion(bool less);

    [[nodiscard]] Interlude interlude() const { return interlude_; }
    /// From 0 to 1. The souls wait at 0 for the sunset and the crypt.
    [[nodiscard]] float share_of(Interlude interlude) const;
    [[nodiscard]] Subject subject() const;
    /// `Day` or `Night`, for a keep that is lost.
    [[nodiscard]] Phase fell_in() const { return fell_in_; }

  private:
    void begin(Interlude interlude);

    Interlude interlude_ = Interlude::None;
    float seconds_ = 0;
    Phase phase_ = Phase::Count;  ///< Until the first percept.
    Phase fell_in_ = Phase::Night;
    Loss loss_ = Loss::None;
    bool eclipsed_ = false;
    bool at_gate_ = false;
    bool less_motion_ = false;
};

}  // namespace afterglass::view
