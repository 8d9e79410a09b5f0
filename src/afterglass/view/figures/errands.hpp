#pragma once

#include "afterglass/rules/percept.hpp"
#include "afterglass/view/figures/stroller.hpp"

// Where each of the living should be seen, and doing what.
namespace afterglass::view::figures {

enum class Task : std::uint8_t { Work, Wait, Douse, Defend, Mourn, Sleep };

/// How far a raid has come, as the household feels it.
enum class Siege : std::uint8_t { None, Stormed, Sacked };

struct Errand {
    Station station{};
    Task task = Task::Wait;
    int bunk = 0;  ///< How far above the floor they sleep.
};

/// One for each of `seen.living`. While `gate_threatened`, the guards hold the gate.
[[nodiscard]] std::array<Errand, kMostLiving> errands_of(const Percept& seen, bool gate_threatened);

/// Where the foremost guard stands, or the gate itself if there are none.
[[nodiscard]] float front_line(const Percept& seen);

/// Where one of the dead stands to help at a job. `rank` counts those who are there before it.
[[nodiscard]] Station helpers_station(const Percept& seen, Job job, int rank);

}  // namespace afterglass::view::figures
