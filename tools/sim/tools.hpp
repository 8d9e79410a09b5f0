#pragma once

#include <memory>
#include <span>
#include <string_view>

namespace sim {

class Tool;

/// A command, or a group of them if it has no `make`.
struct Listing {
    std::string_view group;
    std::string_view name;
    std::string_view help;
    std::unique_ptr<Tool> (*make)() = nullptr;
};

/// In the order of --help.
[[nodiscard]] std::span<const Listing> listings();

std::unique_ptr<Tool> make_measure();
std::unique_ptr<Tool> make_record();
std::unique_ptr<Tool> make_playback();

std::unique_ptr<Tool> make_records();

}  // namespace sim
