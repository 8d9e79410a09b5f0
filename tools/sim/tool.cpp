#include "tool.hpp"

#include "progress.hpp"

namespace sim {

core::Result<Report> Job::run(const Common& common) {
    const Stopwatch watch;
    if (auto error = play(common)) return *error;
    const double seconds = watch.seconds();
    if (auto error = conclude()) return *error;
    Report found = report();
    found.json.set("seconds", seconds);
    return found;
}

}  // namespace sim
