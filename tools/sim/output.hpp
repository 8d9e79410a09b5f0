#pragma once

#include "flags.hpp"
#include "report.hpp"

namespace sim {

/// Where a report goes, and in which forms.
struct Output {
    bool json = false;
    bool csv = false;
    std::string html_file;
    std::string svg_folder;

    void declare(Flags& flags, bool draws);
    [[nodiscard]] bool is_plain() const { return !csv && html_file.empty() && svg_folder.empty(); }
    /// Refuses, before the work, whatever could not be delivered after it.
    [[nodiscard]] Failure prepare() const;
    [[nodiscard]] Failure deliver(const Report& report) const;
};

}  // namespace sim
