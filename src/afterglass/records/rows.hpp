#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/document.hpp"

// A long list is stored as one text with a line for each item: its fields' values in the order of its field
// list, parted by spaces. That is a fraction of the size of JSON, and a keep is saved every five seconds.
// A field can therefore be added only at the end of a list, and a line that lacks it takes the default.
namespace afterglass {

/// Names the fields of the item at an index.
using RowFields = std::function<void(core::Fields&, std::size_t index)>;

/// A text field holds one word.
[[nodiscard]] std::string write_rows(std::size_t count, const RowFields& row);

/// Asks for each row in turn. The error names the line and the field.
[[nodiscard]] std::optional<core::Error> read_rows(std::string_view text, std::size_t most,
                                                   const RowFields& row);

/// As `Fields::list`. To be read into, `items` must be empty.
template <class Item>
void rows(core::Fields& f, std::string_view name, std::vector<Item>& items, std::size_t most,
          void (*item_fields)(core::Fields&, Item&)) {
    const RowFields row = [&](core::Fields& walker, std::size_t index) {
        if (index == items.size()) items.emplace_back();
        item_fields(walker, items[index]);
    };
    std::string text = write_rows(items.size(), row);
    f.text(name, text, core::kMostJsonBytes);
    if (!items.empty()) return;
    if (const auto error = read_rows(text, most, row))
        f.require(false, std::string(name) + ", " + error->message);
}

}  // namespace afterglass
