#include "engine/ui/phrase.hpp"

#include <algorithm>

#include "core/hash.hpp"

namespace engine::ui {

Phrase vary(Phrase phrase, std::uint32_t whim, int occasion) {
    const auto wordings = static_cast<std::uint64_t>(std::count(phrase.begin(), phrase.end(), '|')) + 1;
    const std::uint64_t pick = core::mix(whim, static_cast<std::uint64_t>(occasion)) % wordings;
    for (std::uint64_t passed = 0; passed < pick; ++passed) phrase.remove_prefix(phrase.find('|') + 1);
    return phrase.substr(0, phrase.find('|'));
}

std::string fill(Phrase phrase, std::initializer_list<Blank> blanks) {
    std::string words;
    for (auto open = phrase.find('{'); open != Phrase::npos; open = phrase.find('{')) {
        const auto close = phrase.find('}', open);
        if (close == Phrase::npos) break;
        const Phrase name = phrase.substr(open + 1, close - open - 1);
        const Blank* blank =
            std::find_if(blanks.begin(), blanks.end(), [name](const Blank& b) { return b.name == name; });
        words += phrase.substr(0, open);
        // An unknown blank stays in braces, where a test can find it.
        words += blank == blanks.end() ? phrase.substr(open, close - open + 1) : Phrase(blank->words);
        phrase.remove_prefix(close + 1);
    }
    return words += phrase;
}

void append(std::string& words, std::string_view joint, std::string_view more) {
    if (!words.empty() && !more.empty()) words += joint;
    words += more;
}

}  // namespace engine::ui
