#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "core/fields.hpp"
#include "core/hash.hpp"

namespace core {

/// Walks a field list as `Fields` does, with no names and no virtual calls, and keeps only a hash of the
/// values. The list must be a template over its walker.
class FieldHasher {
  public:
    template <class Value>
    void operator()(const char* /*name*/, Value& value, Range /*range*/ = {}) {
        if constexpr (std::is_class_v<Value>) {
            fields(*this, value);
        } else if constexpr (std::is_floating_point_v<Value>) {
            // Adding 0 makes -0 into 0, as a trip through JSON does. No rule tells them apart.
            take(std::bit_cast<std::uint64_t>(value + 0.0));
        } else {
            take(static_cast<std::uint64_t>(value));
        }
    }

    template <class Value>
    void operator()(const char* name, std::optional<Value>& value) {
        take(value ? 1 : 0);
        if (value) (*this)(name, *value);
    }

    template <class Item, std::size_t kSize>
    void list(const char* name, std::array<Item, kSize>& items, Range /*range*/ = {}) {
        for (Item& item : items) (*this)(name, item);
    }

    template <class Item, int kCapacity>
    void list(const char* name, FixedList<Item, kCapacity>& items, Range /*range*/ = {}) {
        take(static_cast<std::uint64_t>(items.size()));
        for (Item& item : items) (*this)(name, item);
    }

    template <class Enum, class Value>
    void keyed(const char* name, PerEnum<Enum, Value>& values, Range /*range*/ = {}) {
        list(name, values.values);
    }

    template <class Enum>
    void set(const char* name, PerEnum<Enum, bool>& flags) {
        list(name, flags.values);
    }

    void hex(const char* /*name*/, std::uint64_t value) { take(value); }
    void decimal(const char* /*name*/, std::uint64_t value) { take(value); }
    void require(bool /*holds*/, const char* /*problem*/) {}

    [[nodiscard]] std::uint64_t hash() const { return scramble(hash_); }

  private:
    // The turn brings the high bits, which a product never carries down, round to the low.
    void take(std::uint64_t word) { hash_ = std::rotl((hash_ ^ word) * kGoldenStep, 29); }

    std::uint64_t hash_ = kGoldenStep;
};

}  // namespace core
