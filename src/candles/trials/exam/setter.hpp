#pragma once

#include "candles/trials/exam/spots.hpp"

namespace candles::trials::exam {

using KidScript = std::function<KidInput(const Film&)>;

[[nodiscard]] constexpr int steps_in(double seconds) { return to_ticks(seconds) / gamenet::kTicksPerDream; }

/// A moment in the making. It comes with the kid on its spot and the monster parked.
struct Draft : Moment {
    /// What else must be so of every rehearsal, for the moment to ask what it means to.
    std::function<bool(const Marker&)> fair{};

    void lasts(double seconds) { steps = steps_in(seconds); }
};

/// Draws up a paper.
class Setter {
  public:
    using Staging = std::function<void(Draft&, const Spot&)>;

    /// With `only_id`, every other moment is passed over.
    Setter(const Atlas& atlas, std::optional<std::string_view> only_id);

    [[nodiscard]] const Atlas& atlas() const { return *atlas_; }
    [[nodiscard]] const House& house() const { return atlas_->house(); }

    /// The category of the moments that follow.
    void begin(Category category) { category_ = category; }

    /// G-EXAM-1 and 5: stages the moment at the first spot, in an order that its id fixes, where the rules
    /// pass it on every key. With no such spot, it is left out.
    void set(const std::string& id, Spots spots, const Staging& staging);

    /// The same, for a staging that is told which door, toy or other thing it is about.
    void set_for(int subject, const std::string& id, Spots spots, void (*staging)(Draft&, const Spot&, int));

    /// Where the rules leave a draft that has no chance in it.
    [[nodiscard]] State truth_of(const Draft& draft) const;

    [[nodiscard]] Paper finish() { return std::move(paper_); }

  private:
    [[nodiscard]] Draft draft_at(const Spot& spot) const;
    [[nodiscard]] bool holds_up(const Draft& draft) const;

    const Atlas* atlas_;
    std::optional<std::string_view> only_id_;
    std::array<Vec2, 4> corners_{};
    Category category_{};
    Paper paper_;
};

// The categories.
void set_moving(Setter& setter);
void set_corners(Setter& setter);
void set_candles(Setter& setter);
void set_game(Setter& setter);
void set_doors(Setter& setter);
void set_wardrobes(Setter& setter);
void set_toys(Setter& setter);
void set_squeaks(Setter& setter);
void set_creaks(Setter& setter);
void set_passages(Setter& setter);
void set_monster(Setter& setter);
void set_searchlight(Setter& setter);
void set_hand(Setter& setter);

}  // namespace candles::trials::exam
