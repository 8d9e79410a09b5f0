#pragma once

#include <algorithm>

#include "afterglass/rules/events.hpp"
#include "afterglass/rules/state.hpp"
#include "afterglass/rules/tuning.hpp"

namespace afterglass {

/// What a rule that changes the keep is given.
struct Turn {
    State& state;
    const Tuning& tuning;
    Events& events;

    void tell(const Event& event) const { events.push_back(event); }
};

/// For an amount that has been found to be there, give or take the tolerance.
constexpr void spend(double& store, double amount) { store = std::max(0.0, store - amount); }

[[nodiscard]] constexpr double to_one_decimal(double value) { return core::round_half_up(value * 10) / 10.0; }

/// A tick that will come: the first is 1.
[[nodiscard]] constexpr Ticks moment_of(Ticks length, double share) {
    return std::max(1, share_of(length, share));
}

[[nodiscard]] constexpr Ticks some_ticks(double seconds) { return std::max(1, to_ticks(seconds)); }

/// One draw, from a list that is not empty.
template <class List>
[[nodiscard]] constexpr auto any_of(core::Random& random, const List& list) {
    return list[random.between(0, list.size() - 1)];
}

template <class List, class Test>
[[nodiscard]] constexpr int count_if(const List& list, Test test) {
    return static_cast<int>(std::count_if(list.begin(), list.end(), test));
}

/// The ids of the items that pass, which stay good while the list itself changes.
template <class Item, int kCapacity, class Test>
[[nodiscard]] constexpr core::FixedList<Id, kCapacity> ids_of(const core::FixedList<Item, kCapacity>& list,
                                                              Test test) {
    core::FixedList<Id, kCapacity> ids;
    for (const Item& item : list) {
        if (test(item)) ids.push_back(item.id);
    }
    return ids;
}

template <class List, class Test>
constexpr void drop_if(List& list, Test test) {
    list.resize(static_cast<int>(std::remove_if(list.begin(), list.end(), test) - list.begin()));
}

template <class List>
constexpr void drop(List& list, Id id) {
    drop_if(list, [id](const auto& item) { return item.id == id; });
}

}  // namespace afterglass
