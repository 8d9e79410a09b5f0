#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz {

/// Where one value stands in compact JSON.
struct Spot {
    std::size_t member = 0;  ///< Its key starts here, if it has one.
    std::size_t start = 0;
    std::size_t end = 0;
    std::string_view key;  ///< An item has its list's.
    std::string_view outer_key;

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(start, end - start); }
    /// As in "stores.pile": enough to tell fields apart, and the same wherever the struct stands.
    [[nodiscard]] std::string name() const { return std::string(outer_key).append(".").append(key); }
};

/// All but the outermost. It checks nothing, and so takes a small part of a parser's time.
[[nodiscard]] std::vector<Spot> spots_in(std::string_view text);

}  // namespace fuzz
