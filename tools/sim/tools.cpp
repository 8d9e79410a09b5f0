#include "tools.hpp"

namespace sim {

std::span<const Listing> listings() {
    static constexpr Listing kListings[] = {
        {"", "firelight", "Let bots play Firelight"},
        {"firelight", "measure", "Play many runs and sum them up", make_measure},
        {"firelight", "record", "Play one run and write its replay", make_record},

        {"firelight", "records", "Print the table of the bots' best five nights", make_records},

        {"", "replay", "Play a replay and report how it ends", make_playback},
    };
    return kListings;
}

}  // namespace sim
