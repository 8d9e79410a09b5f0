#include "candles/rules/house/house_file.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <span>
#include <vector>

#include "candles/rules/house/house_lines.hpp"
#include "candles/rules/house/plan.hpp"

namespace candles {
namespace {

constexpr std::string_view kHouseHeading = "candles house 1";
constexpr std::string_view kSignsComment =
    "; # wall   . floor   / open door   + shut door   % crack   = vent   W wardrobe\n"
    "; K kid    M monster   ~ creaky board   ! squeaky toy   o toy   1 to 6 the candle of each room\n";

constexpr auto kFurnitureNames = [] {
    std::array<std::string_view, kFurniture.size()> names{};
    std::ranges::transform(kFurniture, names.begin(), &FurnitureSpec::name);
    return names;
}();

std::string without_spaces(std::string_view words) {
    std::string kept(words);
    std::erase(kept, ' ');
    return kept;
}

std::string in_lower_case(std::string text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return text;
}

std::optional<std::size_t> find_word(std::span<const std::string_view> words, const std::string& typed) {
    const std::string wanted = in_lower_case(typed);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (without_spaces(words[i]) == wanted) return i;
    }
    return std::nullopt;
}

std::string unknown_word(std::string_view what, const std::string& typed,
                         std::span<const std::string_view> words) {
    constexpr std::size_t kMostQuoted = 30;
    std::string message =
        "unknown " + std::string(what) + " \"" + typed.substr(0, kMostQuoted) + "\"; choose from ";
    for (const std::string_view word : words) message.append(word).append(word == words.back() ? "" : ", ");
    return message;
}

/// A sign that needs no line in the legend.
constexpr bool is_fixed_sign(char shown) {
    return shown == sign::kWall || (tile_shown(shown) != Tile::Wall && !furniture_shown(shown));
}

class HouseReader {
  public:
    core::Result<House> read(std::string_view text) {
        if (text.size() > kMostHouseFileBytes)
            return error(1, "the file is over " + std::to_string(kMostHouseFileBytes) +
                                " bytes, too large for a house");
        const HouseLines file = lines_of_house(text);
        for (const auto& [number, signs] : file.lines) {
            if (const Problem problem = take(signs, number)) return error(number, *problem);
        }
        return finish(file.last);
    }

  private:
    using Problem = std::optional<std::string>;

    [[nodiscard]] core::Error error(int line, const std::string& cause) const {
        return {"line " + std::to_string(line) + ": " + cause, fault_};
    }

    static std::string no_heading() {
        return "a house file starts with \"" + std::string(kHouseHeading) + "\"";
    }

    Problem take(const std::string& line, int number) {
        if (!headed_) return heading(in_lower_case(line));
        if (in_lower_case(line) == without_spaces(kHouseHeading)) return "a second house begins here";
        if (std::ranges::any_of(line, [](char letter) { return letter < '!' || letter > '~'; })) {
            return "only plain ASCII may stand outside a comment";
        }
        if (line.front() == sign::kWall || line.size() == kHouseWidth) return row(line, number);
        if (line.size() < 2 || line[1] != '=') {
            return "expected a row of the picture, a legend line such as \"B = bed\", or a comment after ;";
        }
        return sign::is_candle(line[0]) ? room(line[0] - sign::candle(0), line.substr(2))
                                        : furniture(line[0], line.substr(2));
    }

    Problem heading(const std::string& line) {
        const std::string wanted = without_spaces(kHouseHeading);
        headed_ = line == wanted;
        if (headed_) return std::nullopt;
        const std::size_t format = wanted.size() - 1;
        if (line.size() <= format || !line.starts_with(wanted.substr(0, format)) || line[format] == '0' ||
            line.find_first_not_of("0123456789", format) != std::string::npos) {
            return no_heading();
        }
        fault_ = core::Fault::TooNew;
        return "this house is from a newer version of Candles";
    }

    Problem row(const std::string& line, int number) {
        if (line.size() != kHouseWidth) {
            return "a row needs " + std::to_string(kHouseWidth) + " tiles, but this has " +
                   std::to_string(line.size()) + " (floor is a dot, and a comment starts with ;)";
        }
        const int z = static_cast<int>(row_lines_.size());
        if (z == kHouseDepth) return "the picture has over " + std::to_string(kHouseDepth) + " rows";
        std::ranges::copy(line, &plan_.signs[{0, z}]);
        row_lines_.push_back(number);
        return std::nullopt;
    }

    Problem room(int index, const std::string& words) {
        if (named_[index]) return std::string("room ") + sign::candle(index) + " is in the legend twice";
        const std::size_t comma = words.find(',');
        if (comma == std::string::npos)
            return "a room needs a theme and a floor, as in \"1 = nursery, boards\"";
        const auto theme = find_word(kThemeNames, words.substr(0, comma));
        if (!theme) return unknown_word("theme", words.substr(0, comma), kThemeNames);
        const auto floor = find_word(kFlooringNames, words.substr(comma + 1));
        if (!floor) return unknown_word("floor", words.substr(comma + 1), kFlooringNames);
        plan_.themes[index] = static_cast<Theme>(*theme);
        plan_.floors[index] = static_cast<Flooring>(*floor);
        named_[index] = true;
        return std::nullopt;
    }

    Problem furniture(char letter, const std::string& name) {
        if (letter >= '0' && letter <= '9') return "rooms are numbered 1 to " + std::to_string(kRoomCount);
        if (is_fixed_sign(letter))
            return std::string("the sign ") + letter + " has a fixed meaning; choose another";
        char& glyph = glyphs_[static_cast<unsigned char>(letter)];
        if (glyph != 0) return std::string("the sign ") + letter + " is in the legend twice";
        const auto kind = find_word(kFurnitureNames, name);
        if (!kind) return unknown_word("furniture", name, kFurnitureNames);
        glyph = kFurniture[*kind].glyph;
        return std::nullopt;
    }

    core::Result<House> finish(int last_line) {
        if (!headed_) return error(1, no_heading());
        if (row_lines_.size() != kHouseDepth) {
            return error(row_lines_.empty() ? last_line : row_lines_.back(),
                         "the picture needs " + std::to_string(kHouseDepth) + " rows, but has " +
                             std::to_string(row_lines_.size()));
        }
        for (const Cell cell : kWholeHouse) {
            char& shown = plan_.signs[cell];
            if (sign::is_candle(shown) && !named_[shown - sign::candle(0)]) {
                return flawed({std::string("room ") + shown + " is not in the legend", cell});
            }
            if (is_fixed_sign(shown)) continue;
            const char glyph = glyphs_[static_cast<unsigned char>(shown)];
            if (glyph == 0) return flawed({std::string("the sign ") + shown + " is not in the legend", cell});
            shown = glyph;
        }
        const std::variant<House, Flaw> built = build_house(plan_);
        if (const House* house = std::get_if<House>(&built)) return *house;
        return flawed(*std::get_if<Flaw>(&built));
    }

    /// What is wrong with no one tile is laid at the picture's first line.
    [[nodiscard]] core::Error flawed(const Flaw& flaw) const {
        return error(row_lines_[flaw.at.value_or(Cell{}).z], describe(flaw));
    }

    Plan plan_;
    bool headed_ = false;
    core::Fault fault_ = core::Fault::Invalid;
    std::vector<int> row_lines_;
    std::array<bool, kRoomCount> named_{};
    std::array<char, 128> glyphs_{};  ///< From the file's letters to those of `kFurniture`.
};

}  // namespace

core::Result<House> read_house(std::string_view text) { return HouseReader().read(text); }

std::string write_house(const House& house) {
    const Plan plan = plan_of(house);
    std::string text = std::string(kHouseHeading) + "\n\n";
    for (const Cell cell : kWholeHouse) text += {plan.signs[cell], cell.x + 1 < kHouseWidth ? ' ' : '\n'};
    text.append("\n").append(kSignsComment).append("\n");
    const auto entry = [&](char shown) -> std::string& { return text.append(1, shown).append(" = "); };
    for (int room = 0; room < kRoomCount; ++room) {
        entry(sign::candle(room))
            .append(word_for(plan.themes[room]))
            .append(", ")
            .append(word_for(plan.floors[room]))
            .append("\n");
    }
    text += '\n';
    for (const FurnitureSpec& kind : kFurniture) {
        if (std::ranges::count(plan.signs.values, kind.glyph) > 0)
            entry(kind.glyph).append(kind.name).append("\n");
    }
    return text;
}

const House& our_house() {
    static const core::Result<House> house = read_house(our_house_file());
    if (!house) std::abort();  // A test reads the same text, and shows the cause.
    return *house;
}

}  // namespace candles
