#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/fixed_list.hpp"
#include "core/members.hpp"
#include "core/names.hpp"
#include "core/per_enum.hpp"

namespace core {

struct Range {
    double least = 0;
    double most = 0;

    [[nodiscard]] constexpr bool holds(double value) const { return value >= least && value <= most; }
};

/// Walks a struct's one field list, to write, check or read it. A list is a function such as
///
///     void fields(Fields& f, Trap& trap) {
///         f("uses", trap.uses, {0, 100});
///         f("salted", trap.salted);
///     }
///
/// A reader leaves a missing field at its default, and refuses one that is unknown or out of range.
/// The items of a list have no name.
class Fields {
  public:
    Fields() = default;
    Fields(const Fields&) = delete;
    Fields(Fields&&) = delete;
    Fields& operator=(const Fields&) = delete;
    Fields& operator=(Fields&&) = delete;
    virtual ~Fields() = default;

    template <class Number>
        requires std::is_arithmetic_v<Number>
    void operator()(std::string_view name, Number& value, Range range) {
        auto wide = static_cast<double>(value);
        number(name, wide, range, std::is_integral_v<Number>);
        value = static_cast<Number>(wide);
    }

    void operator()(std::string_view name, bool& value) { flag(name, value); }

    template <class Enum>
        requires std::is_enum_v<Enum>
    void operator()(std::string_view name, Enum& value) {
        auto index = static_cast<std::size_t>(value);
        choice(name, index, names_of<Enum>());
        value = static_cast<Enum>(index);
    }

    /// A struct with a `fields` function of its own.
    template <class Struct>
        requires std::is_class_v<Struct>
    void operator()(std::string_view name, Struct& value) {
        object(name, [&] { fields(*this, value); });
    }

    /// Stored as null when it is empty.
    template <class Struct>
    void operator()(std::string_view name, std::optional<Struct>& value) {
        if (!present(name, value.has_value())) return value.reset();
        (*this)(name, value ? *value : value.emplace());
    }

    /// Left out when it is empty, so that a file with no use for it keeps its older format.
    template <class Struct>
    void if_held(std::string_view name, std::optional<Struct>& value) {
        if (value || reads()) (*this)(name, value);
    }

    template <class Body>
    void object(std::string_view name, Body body) {
        if (!enter_object(name)) return;
        body();
        leave();
    }

    /// An object with a field for each value of an enum. `range` is for numbers.
    template <class Enum, class Value, class... MaybeRange>
    void keyed(std::string_view name, PerEnum<Enum, Value>& values, MaybeRange... range) {
        object(name, [&] {
            for (const Enum key : every<Enum>()) (*this)(name_of(key), values[key], range...);
        });
    }

    /// A list of the values that are set.
    template <class Enum>
    void set(std::string_view name, PerEnum<Enum, bool>& flags) {
        std::vector<Enum> members = members_of(flags);
        list(name, members, kCountOf<Enum>);
        flags = {};
        for (const Enum member : members) flags[member] = true;
    }

    template <class Item, class... MaybeRange>
    void list(std::string_view name, std::vector<Item>& items, std::size_t most, MaybeRange... range) {
        std::size_t size = items.size();
        if (!enter_list(name, size, {0, static_cast<double>(most)})) return;
        items.resize(size);
        each(items, range...);
    }

    template <class Item, int kCapacity, class... MaybeRange>
    void list(std::string_view name, FixedList<Item, kCapacity>& items, MaybeRange... range) {
        auto size = static_cast<std::size_t>(items.size());
        if (!enter_list(name, size, {0, kCapacity})) return;
        items.resize(static_cast<int>(size));
        each(items, range...);
    }

    template <class Item, std::size_t kSize, class... MaybeRange>
    void list(std::string_view name, std::array<Item, kSize>& items, MaybeRange... range) {
        std::size_t size = kSize;
        if (enter_list(name, size, {kSize, kSize})) each(items, range...);
    }

    /// JavaScript rounds 64-bit numbers, so they are stored as strings: in decimal here, in hex below.
    void decimal(std::string_view name, std::uint64_t& value);
    void hex(std::string_view name, std::uint64_t& value);

    virtual void text(std::string_view name, std::string& value, std::size_t most_bytes) = 0;
    /// What must hold between the fields of the object being read. `problem` says what is wrong if not.
    virtual void require(bool holds, std::string_view problem) = 0;

  private:
    template <class Items, class... MaybeRange>
    void each(Items& items, MaybeRange... range) {
        for (auto& item : items) (*this)({}, item, range...);
        leave();
    }

    [[nodiscard]] virtual bool reads() const { return false; }
    virtual void number(std::string_view name, double& value, Range range, bool whole) = 0;
    virtual void flag(std::string_view name, bool& value) = 0;
    virtual void choice(std::string_view name, std::size_t& index,
                        std::span<const std::string_view> names) = 0;
    virtual bool present(std::string_view name, bool held) = 0;
    virtual bool enter_object(std::string_view name) = 0;
    virtual bool enter_list(std::string_view name, std::size_t& size, Range sizes) = 0;
    virtual void leave() = 0;
};

/// Sixteen lower-case hex digits: the spelling of every hash.
[[nodiscard]] std::string to_hex(std::uint64_t value);

}  // namespace core
