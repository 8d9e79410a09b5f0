#pragma once

#include <span>
#include <vector>

#include "afterglass/rules/history.hpp"
#include "afterglass/rules/rules.hpp"

namespace afterglass {

/// The history of a recording as it stood at any unit, so that the records give nothing away before it is
/// seen.
class Hindsight {
  public:
    /// It takes from `recorded` what came before `start`, where the recording begins.
    Hindsight(const History& recorded, const Moment& start);

    // As the recording is played through, with the state that a tick or a command has left.
    void log(int unit, const State& state, const Tuning& tuning, std::span<const Event> events);
    void close_day(int unit, const State& state);

    [[nodiscard]] History at(int unit) const;

  private:
    /// How long each list was, once that unit had added to it.
    struct Extent {
        int unit = 0;
        std::size_t seasons = 0;
        std::size_t days = 0;
        std::size_t log = 0;
    };

    void add(int unit, const History& more);

    History whole_;  ///< Its lists lose nothing, however long they grow.
    std::vector<Extent> extents_;
};

}  // namespace afterglass
