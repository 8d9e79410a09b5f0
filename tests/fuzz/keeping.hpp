#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace fuzz {

/// Something that people, their editors or their mail do to a text.
struct Keeping {
    std::string name;
    std::function<std::string(const std::string&)> change;
    /// It puts blanks among the words of a string, so only a text that has none of its own can bear it.
    bool blurs_words = false;
};

[[nodiscard]] const std::vector<Keeping>& keepings();

/// Wrapped and quoted, with curled quotes and CRLF.
[[nodiscard]] std::string mailed(const std::string& text);

}  // namespace fuzz
