#pragma once

#include <initializer_list>
#include <optional>

#include "firelight/rules/percept.hpp"

namespace firelight {

struct Wish {
    Command command;
    bool wanted = true;
};

/// The first that is wanted and allowed, and would not let the swarm in.
[[nodiscard]] inline std::optional<Command> first_possible(const Percept& seen,
                                                           std::initializer_list<Wish> wishes) {
    for (const Wish& wish : wishes) {
        if (wish.wanted && seen.can(wish.command) && !seen.flooding.contains(wish.command))
            return wish.command;
    }
    return std::nullopt;
}

}  // namespace firelight
