#include "tool.hpp"

#include "progress.hpp"

namespace sim {

core::Result<Report> Job::run(const Common& common) {
    const Stopwatch watch;
    if (auto error = play(common)) return *error;
    return finish(watch.seconds());
}

Report Job::finish(double seconds) {
    const Failure unsaved = conclude();
    Report found = report();
    found.seconds = seconds;
    found.unsaved = unsaved;
    return found;
}

}  // namespace sim
