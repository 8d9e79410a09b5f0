#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace sim {

class Tool;

/// A command, or a group of them if it has no `make`.
struct Listing {
    std::string_view group;
    std::string_view name;
    std::string_view help;
    std::unique_ptr<Tool> (*make)() = nullptr;
    int rules_version = 0;  ///< A game's group gives it, and the shards of its jobs are stamped with it.

    /// As it is typed after "sim".
    [[nodiscard]] std::string words() const {
        return std::string(group).append(group.empty() ? "" : " ").append(name);
    }
};

/// In the order of --help.
[[nodiscard]] std::span<const Listing> listings();

std::unique_ptr<Tool> make_measure();
std::unique_ptr<Tool> make_report();
std::unique_ptr<Tool> make_run_two();
std::unique_ptr<Tool> make_sweep();
std::unique_ptr<Tool> make_figures();
std::unique_ptr<Tool> make_story();
std::unique_ptr<Tool> make_record();
std::unique_ptr<Tool> make_kits();
std::unique_ptr<Tool> make_stress();
std::unique_ptr<Tool> make_merge();
std::unique_ptr<Tool> make_playback();

std::unique_ptr<Tool> make_evolve();
std::unique_ptr<Tool> make_pick_best();
std::unique_ptr<Tool> make_adopt();
std::unique_ptr<Tool> make_certify();
std::unique_ptr<Tool> make_records();
std::unique_ptr<Tool> make_replay_best();

}  // namespace sim
