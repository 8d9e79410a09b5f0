#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace candles {

/// The lines of a house file that say something, without their comments and blanks.
struct HouseLines {
    struct Line {
        int number = 0;
        std::string signs;
    };

    std::vector<Line> lines;
    int last = 0;  ///< The number of the file's last line.
};

/// It undoes what editors and mail do: another encoding, curled quotes, quoting with `>`, and wrapping. A
/// house has no checksum, so it joins or drops only a line that could not stand as it is.
[[nodiscard]] HouseLines lines_of_house(std::string_view bytes);

}  // namespace candles
