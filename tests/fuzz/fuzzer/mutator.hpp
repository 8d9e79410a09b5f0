#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/random.hpp"
#include "fuzz/fuzzer/spots.hpp"

namespace fuzz {

/// Changes whole values of a stored file. It knows no game: a reader's refusal names a field's range or its
/// choices, and from then on that field is given values at the ends of its range, and within it.
class Mutator {
  public:
    core::Random random;

    void learn(std::string_view refusal);

    void change_a_value(std::string& text);
    /// Gives a field the value that it has in the other file.
    void cross(std::string& text, std::string_view other);
    /// Moves or changes the signs of a house's picture.
    void redraw(std::string& house);

  private:
    struct Allowed {
        core::Span range;
        bool whole = false;
        std::vector<std::string> choices;
    };

    template <class Items>
    auto one_of(const Items& items) {
        return items[static_cast<std::size_t>(random.between(0, static_cast<int>(std::size(items)) - 1))];
    }

    std::string other_value(std::string_view text, std::span<const Spot> spots, const Spot& spot);
    std::string other_number(double value, const Allowed* allowed);
    std::string other_words(std::string words);

    std::map<std::string, Allowed> allowed_;
};

/// Gives canonical JSON the checksum of what it now holds.
void reseal(std::string& text);

}  // namespace fuzz
