#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include <magic_enum/magic_enum.hpp>

#include "core/per_enum.hpp"

// Enums are stored and typed by name: `Death::HandAway` is "handAway". Renaming a value therefore changes
// a stored format.
namespace core {
namespace detail {

template <auto kValue>
inline constexpr auto kSpelling = [] {
    constexpr std::string_view kName = magic_enum::enum_name<kValue>();
    std::array<char, kName.size()> letters{};
    for (std::size_t i = 0; i < letters.size(); ++i) letters[i] = kName[i];
    letters[0] = static_cast<char>(letters[0] - 'A' + 'a');
    return letters;
}();

template <class Enum, std::size_t... kIndex>
constexpr auto spell_all(std::index_sequence<kIndex...> /*indices*/) {
    return std::array{std::string_view(kSpelling<static_cast<Enum>(kIndex)>.data(),
                                       kSpelling<static_cast<Enum>(kIndex)>.size())...};
}

template <class Enum>
inline constexpr auto kNames = spell_all<Enum>(std::make_index_sequence<kCountOf<Enum>>{});

}  // namespace detail

template <class Enum>
[[nodiscard]] constexpr std::span<const std::string_view> names_of() {
    return detail::kNames<Enum>;
}

template <class Enum>
[[nodiscard]] constexpr std::string_view name_of(Enum value) {
    return names_of<Enum>()[static_cast<std::size_t>(value)];
}

template <class Enum>
[[nodiscard]] constexpr std::optional<Enum> named(std::string_view name) {
    for (const Enum value : every<Enum>()) {
        if (name_of(value) == name) return value;
    }
    return std::nullopt;
}

}  // namespace core
