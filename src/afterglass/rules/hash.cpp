#include "afterglass/rules/fields.hpp"
#include "afterglass/rules/rules.hpp"
#include "core/field_hasher.hpp"

namespace afterglass {

std::uint64_t hash_of(const State& state) {
    core::FieldHasher hasher;
    // A field list takes what it may write to, and the hasher only reads.
    fields(hasher, const_cast<State&>(state));
    return hasher.hash();
}

}  // namespace afterglass
