#pragma once

#include <optional>
#include <string>
#include <vector>

namespace easel {

struct Options {
    std::string out;
    std::string sheet;

    int seed = 1;
    int floors = 0;
    int season = 1;
    int day = 1;
    std::string phase = "day";
    int tick = 150;
    float after = 0;
    int cracks = -1;
    int fire = -1;
    std::string fall;
    bool eclipse = false;
    bool idle = false;

    std::vector<int> size{1280, 720};
    std::vector<float> pan{0, 0};
    int zoom = 0;
    bool flip = false;
    bool labels = false;
    bool less_motion = false;
    int bench = 0;
};

/// Returns the exit status, if the program should end there.
[[nodiscard]] std::optional<int> read_options(int count, char** words, Options& options);

}  // namespace easel
