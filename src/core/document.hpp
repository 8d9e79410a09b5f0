#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/fields.hpp"
#include "core/json.hpp"

// Between field lists and JSON.
namespace core {

/// Names each field of one value.
using FieldList = std::function<void(Fields&)>;

/// The value must outlive the list.
template <class Struct>
[[nodiscard]] FieldList fields_of(Struct& value) {
    return [&value](Fields& walker) { fields(walker, value); };
}

/// The value as canonical JSON.
[[nodiscard]] std::string write_fields(const FieldList& list);

/// Whether a reader would accept what `write_fields` makes of the value. It costs far less than either.
[[nodiscard]] bool in_range(const FieldList& list);

/// After an error the value is partly read. The error gives the path of the field, as in "state.stores.pile".
[[nodiscard]] std::optional<Error> read_fields(const Json& json, const FieldList& list);

/// The hash of the value's canonical JSON.
[[nodiscard]] std::uint64_t hash_fields(const FieldList& list);

/// Lays a JSON merge patch (RFC 7386) over the value. After an error the value is partly patched.
[[nodiscard]] std::optional<Error> patch_fields(std::string_view patch, const FieldList& list);

}  // namespace core
