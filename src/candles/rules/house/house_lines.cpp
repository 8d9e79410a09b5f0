#include "candles/rules/house/house_lines.hpp"

#include <algorithm>
#include <optional>

#include "candles/rules/house/plan.hpp"
#include "core/text.hpp"

namespace candles {
namespace {

/// Mail leaves alone a line that is shorter, even once it has been quoted a few times.
constexpr std::size_t kNarrowestWrap = 60;

struct TypedLine {
    std::string signs;
    std::size_t columns = 0;
    std::size_t first_word = 0;  ///< In columns.
    bool commented = false;
};

TypedLine typed_line(std::string_view text) {
    TypedLine line;
    while (!text.empty()) {
        const char letter = core::take_letter(text).plain;
        if (letter == core::Letter::kUnseen) continue;
        ++line.columns;
        if (letter == ' ' && line.first_word == 0 && line.signs.find_first_not_of('>') != std::string::npos)
            line.first_word = line.columns;
        line.commented = line.commented || letter == ';';
        if (letter != ' ' && !line.commented) line.signs += letter;
    }
    if (line.first_word == 0) line.first_word = line.columns;
    return line;
}

std::size_t quote_marks_on(const std::string& signs) {
    return std::min(signs.find_first_not_of('>'), signs.size());
}

bool looks_like_a_row(const std::string& signs) {
    return signs.size() > kHouseWidth / 2 && (signs.front() == sign::kWall || signs.back() == sign::kWall);
}

bool looks_like_prose(const std::string& signs) {
    const bool legend = signs.size() > 1 && signs[1] == '=';
    return !legend && !looks_like_a_row(signs) && !signs.starts_with("candleshouse");
}

}  // namespace

HouseLines lines_of_house(std::string_view bytes) {
    const std::string decoded = core::as_utf8(bytes);
    std::string_view text = decoded;
    HouseLines file;
    // `>` may be a sign of the legend too, so the first line says how many are the mail's.
    std::optional<std::size_t> quote_marks;
    TypedLine before;
    do {
        ++file.last;
        TypedLine line = typed_line(core::take_line(text));
        if (!quote_marks && (line.commented || !line.signs.empty())) quote_marks = quote_marks_on(line.signs);
        line.signs.erase(0, std::min(quote_marks.value_or(0), quote_marks_on(line.signs)));

        const bool wrapped = !line.signs.empty() && before.columns + line.first_word >= kNarrowestWrap;
        if (wrapped && before.commented && looks_like_prose(line.signs)) {
            line.commented = true;
        } else if (wrapped && !before.commented && looks_like_a_row(before.signs) &&
                   before.signs.size() + line.signs.size() == kHouseWidth) {
            file.lines.back().signs += line.signs;
            line.signs.clear();
        } else if (!line.signs.empty()) {
            file.lines.push_back({file.last, line.signs});
        }
        before = std::move(line);
    } while (!text.empty());
    return file;
}

}  // namespace candles
