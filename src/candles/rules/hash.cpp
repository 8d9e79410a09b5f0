#include <bit>

#include "candles/rules/fields.hpp"
#include "candles/rules/rules.hpp"
#include "core/unrolled.hpp"

namespace candles {
namespace {

/// Walks a field list as `core::Fields` does, and keeps only a hash of the values.
class StateHasher {
  public:
    template <class Value>
    void operator()(const char* /*name*/, Value& value, core::Range /*range*/ = {}) {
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

    template <class Items>
    void list(const char* name, Items& items, core::Range /*range*/ = {}) {
        for (auto& item : items) (*this)(name, item);
    }

    template <class Enum>
    void set(const char* name, core::PerEnum<Enum, bool>& flags) {
        list(name, flags.values);
    }

    void hex(const char* /*name*/, std::uint64_t value) { take(value); }
    void require(bool /*holds*/, const char* /*problem*/) {}

    [[nodiscard]] std::uint64_t hash() const { return core::scramble(hash_); }

  private:
    // The turn brings the high bits, which a product never carries down, round to the low.
    void take(std::uint64_t word) { hash_ = std::rotl((hash_ ^ word) * core::kGoldenStep, 29); }

    std::uint64_t hash_ = core::kGoldenStep;
};

}  // namespace

CORE_FLATTEN std::uint64_t hash_of(const State& state) {
    StateHasher hasher;
    // A field list takes what it may write to, and the hasher only reads.
    fields(hasher, const_cast<State&>(state));
    return hasher.hash();
}

}  // namespace candles
