#include "options.hpp"

#include <CLI/CLI.hpp>

namespace easel {

std::optional<int> read_options(int count, char** words, Options& options) {
    CLI::App app("Draws a moment of Afterglass, or a sheet of its art, as a PPM file.");
    app.add_option("out", options.out, "The file to write")->required();
    app.add_option("--sheet", options.sheet, "Draw this sheet, and no scene");
    app.add_option("--seed", options.seed)->check(CLI::NonNegativeNumber);
    app.add_option("--floors", options.floors,
                   "Stage a keep of this height on the day, and skip the days before")
        ->check(CLI::Range(1, 11));
    app.add_option("--season", options.season)->check(CLI::Range(1, 12));
    app.add_option("--day", options.day)->check(CLI::Range(1, 7));
    app.add_option("--phase", options.phase)
        ->check(CLI::IsMember({"day", "crypt", "place", "night", "dawn", "end"}));
    app.add_option("--tick", options.tick, "Of the day or the night")->check(CLI::NonNegativeNumber);
    app.add_option("--after", options.after, "Seconds to let pass, with no tick")
        ->check(CLI::Range(0.0, 600.0));
    app.add_option("--cracks", options.cracks)->check(CLI::Range(0, 5));
    app.add_option("--fire", options.fire, "Set this room alight")->check(CLI::Range(0, 21));
    app.add_option("--fall", options.fall, "End the keep at that moment")
        ->check(CLI::IsMember({"veil", "nobody"}));
    app.add_flag("--eclipse", options.eclipse, "Switch it on: season 2, day 4, from tick 390");
    app.add_flag("--idle", options.idle, "The autopilot does nothing");
    app.add_option("--size", options.size, "Of the window, as 390x844")
        ->delimiter('x')
        ->expected(2)
        ->check(CLI::Range(16, 8192));
    app.add_option("--pan", options.pan, "As 0,-120")->delimiter(',')->expected(2);
    app.add_option("--zoom", options.zoom)->check(CLI::Range(1, 10));
    app.add_flag("--flip", options.flip);
    app.add_flag("--labels", options.labels);
    app.add_flag("--less-motion", options.less_motion);
    app.add_option("--bench", options.bench, "Time this many frames")->check(CLI::NonNegativeNumber);
    try {
        app.parse(count, words);
    } catch (const CLI::ParseError& error) {
        return app.exit(error);
    }
    return std::nullopt;
}

}  // namespace easel
