#pragma once

#include <array>
#include <cstddef>

namespace core {

/// The number of values of an enum that ends with `Count`.
template <class Enum>
inline constexpr std::size_t kCountOf = static_cast<std::size_t>(Enum::Count);

template <class Enum>
[[nodiscard]] constexpr std::array<Enum, kCountOf<Enum>> every() {
    std::array<Enum, kCountOf<Enum>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
    return values;
}

/// One value for each value of an enum.
template <class Enum, class Value>
struct PerEnum {
    std::array<Value, kCountOf<Enum>> values{};

    [[nodiscard]] constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    [[nodiscard]] constexpr const Value& operator[](Enum key) const {
        return values[static_cast<std::size_t>(key)];
    }

    bool operator==(const PerEnum&) const = default;
};

}  // namespace core
