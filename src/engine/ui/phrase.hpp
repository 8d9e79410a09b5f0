#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

// Whole sentences with blanks, so that no text is glued from fragments.
namespace engine::ui {

/// One or more wordings, parted by '|'. A name in braces is a blank: "You carry in {n} logs."
using Phrase = std::string_view;

struct Blank {
    Blank(std::string_view name, std::string_view words) : name(name), words(words) {}
    Blank(std::string_view name, int number) : name(name), words(std::to_string(number)) {}

    std::string_view name;
    std::string words;
};

/// A phrase about a number of things. Its blank is `{n}`.
struct Counted {
    Phrase one;
    Phrase many;

    [[nodiscard]] constexpr Phrase of(int count) const { return count == 1 ? one : many; }
};

/// Picks one wording; the same whim and occasion always pick the same.
[[nodiscard]] Phrase vary(Phrase phrase, std::uint32_t whim, int occasion);

[[nodiscard]] std::string fill(Phrase phrase, std::initializer_list<Blank> blanks);

[[nodiscard]] inline std::string count(Counted phrase, int n) { return fill(phrase.of(n), {{"n", n}}); }

/// Adds `more` to a list or a paragraph, after `joint` unless either is empty.
void append(std::string& words, std::string_view joint, std::string_view more);

}  // namespace engine::ui
