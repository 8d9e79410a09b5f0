#include "candles/rules/fields.hpp"
#include "candles/rules/rules.hpp"
#include "core/field_hasher.hpp"
#include "core/unrolled.hpp"

namespace candles {

CORE_FLATTEN std::uint64_t hash_of(const State& state) {
    core::FieldHasher hasher;
    // A field list takes what it may write to, and the hasher only reads.
    fields(hasher, const_cast<State&>(state));
    return hasher.hash();
}

}  // namespace candles
