// The size of a keep's files as it ages, and the time that they take. docs/afterglass/files.md quotes it.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "afterglass/records/files.hpp"
#include "afterglass/records/flown.hpp"
#include "afterglass/records/playback.hpp"

namespace {

using namespace afterglass;

/// The quickest of several rounds, which is the one least disturbed.
template <class Work>
double milliseconds(int rounds, Work work) {
    std::chrono::duration<double, std::milli> least = std::chrono::hours(1);
    for (int round = 0; round < rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        least = std::min<decltype(least)>(least, std::chrono::steady_clock::now() - start);
    }
    return least.count();
}

bool measure(const RecordedKeep& keep) {
    const Record& record = keep.record();
    std::string save;
    std::string replay;
    bool sound = true;
    const double saving = milliseconds(30, [&] {
        save = write_save(record, {});
        sound = sound && is_fit_to_save(record);
    });
    const double loading = milliseconds(10, [&] { sound = sound && resume_keep(save); });
    const double exporting = milliseconds(2, [&] { replay = write_replay(record, {}); });
    Playback playback(record);
    const int end = playback.timeline().length;
    const double seeking = milliseconds(10, [&] {
        playback.seek(0);
        playback.seek(end - 1);
    });
    std::puts(fmt::format("{:7} {:8} {:8} {:8} {:10} {:8.1f} {:8.1f} {:10.0f} {:8.1f}",
                          record.state.calendar.season, record.recording.actions.size(), save.size() / 1000,
                          write_bare_save(record, {}).size() / 1000, replay.size() / 1000, saving, loading,
                          exporting, seeking)
                  .c_str());
    return sound;
}

}  // namespace

int main() {
    // Eased, so that it lasts.
    RecordedKeep keep(1, std::vector<Setting>{{"hardness", 1}, {"cracks_max", 100}});
    bots::Autopilot pilot;
    std::puts("Seasons  Actions  Save kB  Bare kB  Replay kB  Save ms  Load ms  Export ms  Seek ms");
    for (const int seasons : {1, 4, 12}) {
        fly_through(pilot, keep, seasons);
        if (!measure(keep)) return 1;
    }
}
