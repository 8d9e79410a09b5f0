#pragma once

#include <string>

#include "core/document.hpp"
#include "flag.hpp"

namespace sim {

/// A file in which a long command keeps its work. It is replaced whole, and only once it has been accepted.
struct Checkpoint {
    std::string path;  ///< If it is empty, nothing is kept.
    std::string_view kind;

    [[nodiscard]] bool exists() const;
    [[nodiscard]] Failure load(const core::FieldList& content) const;
    [[nodiscard]] Failure save(const core::FieldList& content) const;

    /// Refuses an option that would write over it.
    [[nodiscard]] Failure check_apart(std::string_view flag, const std::string& other) const;
    /// Refuses to go on unless the stored plan is the one that is wanted, and names what differs.
    [[nodiscard]] Failure check_plan(const core::FieldList& stored, const core::FieldList& wanted) const;
    /// Refuses to go on from what a bot with other habits has played.
    [[nodiscard]] Failure check_habits(std::uint64_t stored, std::uint64_t today) const;

  private:
    [[nodiscard]] core::Error refusal(std::string_view cause) const;
};

}  // namespace sim
