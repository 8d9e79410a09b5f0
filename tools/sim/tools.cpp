#include "tools.hpp"

#include "afterglass/commands.hpp"
#include "afterglass/rules/rules.hpp"
#include "candles/commands.hpp"
#include "candles/records/replay.hpp"
#include "firelight/rules/setup.hpp"

namespace sim {

std::span<const Listing> listings() {
    static constexpr Listing kListings[] = {
        {"", "firelight", "Let bots play Firelight", nullptr, firelight::kRulesVersion},
        {"firelight", "measure", "Play many runs and sum them up", make_measure},
        {"firelight", "report", "Play night 1 in each fixed style", make_report},
        {"firelight", "runTwo", "Play two nights, and sum up the second", make_run_two},
        {"firelight", "sweep", "Try other figures for the rules, on the same seeds", make_sweep},
        {"firelight", "figures", "List the figures that sweep can set", make_figures},
        {"firelight", "stress", "Play at random, and check the state after every step", make_stress},
        {"firelight", "replay", "Tell one run night by night", make_story},
        {"firelight", "record", "Play one run and write its replay", make_record},
        {"firelight", "kits", "Find what a bot typically holds each morning and dusk", make_kits},

        {"firelight", "evolve", "Breed a genome", make_evolve},
        {"firelight", "pickBest", "Retest each generation's leader on unseen keys", make_pick_best},
        {"firelight", "adopt", "Make a genome a champion", make_adopt},
        {"firelight", "certify", "Breed and search for each difficulty and challenge", make_certify},
        {"firelight", "records", "Search for the bots' best five nights", make_records},
        {"firelight", "replayBest", "Check the stored best runs by playing them again", make_replay_best},

        {"", "candles", "Let bots play Candles", nullptr, candles::kRulesVersion},
        {"candles", "measure", "Play many games and sum them up", dollhouse::make_measure},
        {"candles", "record", "Play one game and write its replay", dollhouse::make_record},
        {"candles", "check", "Check that a house is fit to play", dollhouse::make_check},
        {"candles", "house", "Print a house as a file", dollhouse::make_house},
        {"candles", "gen", "Write games as rows for a network to learn from", dollhouse::make_gen},
        {"candles", "coverage", "Count how often each rule comes up", dollhouse::make_coverage},
        {"candles", "exam", "Examine a model in every mechanic", dollhouse::make_exam},
        {"candles", "hunt", "Play the same games in a model and by the rules", dollhouse::make_hunt},
        {"candles", "slips", "Compare each step of a model with the rules' step", dollhouse::make_slips},

        {"", "afterglass", "Let the autopilot play Afterglass", nullptr, afterglass::kRulesVersion},
        {"afterglass", "measure", "Play many keeps and sum them up", keeps::make_measure},
        {"afterglass", "sweep", "Try other figures and variants, on the same seeds", keeps::make_sweep},
        {"afterglass", "record", "Play one keep and write its replay", keeps::make_record},
        {"afterglass", "figures", "List the figures that --set and --rules can change", keeps::make_figures},

        {"", "replay", "Play a replay and report how it ends", make_playback},
        {"", "merge", "Join the shards of a job", make_merge},
    };
    return kListings;
}

}  // namespace sim
