#include "fuzz/fuzzer/mutator.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

#include "core/fields.hpp"
#include "core/json.hpp"

namespace fuzz {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
/// With its key, in most files.
constexpr std::size_t kBytesInAValue = 16;

bool is_number(std::string_view value) {
    return !value.empty() && value.find_first_not_of("0123456789.e+-") == kNowhere;
}
double value_of(std::string_view number) { return std::strtod(std::string(number).c_str(), nullptr); }

std::vector<std::string> split(std::string_view text, std::string_view between) {
    std::vector<std::string> parts;
    for (std::size_t at = 0; (at = text.find(between)) != kNowhere; text.remove_prefix(at + between.size()))
        parts.emplace_back(text.substr(0, at));
    parts.emplace_back(text);
    return parts;
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts) text.append(&part == parts.data() ? "" : between).append(part);
    return text;
}

}  // namespace

// As in "state.traps[2].set is 3, but must be a whole number from 0 to 1".
void Mutator::learn(std::string_view refusal) {
    const std::size_t wanted = refusal.rfind(", but must be ");
    if (wanted == kNowhere) return;
    std::vector<std::string> path = split("." + std::string(refusal.substr(0, refusal.find(' '))), ".");
    for (std::string& key : path) key = key.substr(0, key.find('['));
    const std::string name = path[path.size() - 2] + "." + path.back();
    const std::vector<std::string> words = split(refusal.substr(wanted), " ");
    if (const std::size_t list = refusal.find("be one of ", wanted); list != kNowhere) {
        allowed_[name] = {.choices =
                              split(refusal.substr(list + std::string_view("be one of ").size()), ", ")};
    } else if (refusal.find("number from", wanted) != kNowhere) {
        allowed_[name] = {.range = {value_of(words[words.size() - 3]), value_of(words.back())},
                          .whole = refusal.find("whole", wanted) != kNowhere};
    }
}

std::string Mutator::other_number(double value, const Allowed* allowed) {
    const double near = random.between(-3, 24);
    if (allowed == nullptr) {
        value = one_of(
            std::array{-1e18, 0.0, -1.0, value + 1, value - 1, value * 2, near, near * near, 1e5, 1e9});
    } else {
        const auto [least, most] = allowed->range;
        const double within = random.within(allowed->range);
        value = one_of(std::array{least, least, most, most, most - 1, least + 1e-300, within, 0.0, near,
                                  value + 1, value - 1, value * 3, value / 3});
        value = std::clamp(allowed->whole ? std::floor(value) : value, least, std::max(least, most));
    }
    std::string spelled;
    core::write_number(spelled, std::isfinite(value) ? value : 0);
    return spelled;
}

// Afterglass keeps lines of words in a string, Candles a run of hex digits or a house, and the clerk whole
// files.
std::string Mutator::other_words(std::string words) {
    if (words.starts_with("{\\\"") || words.starts_with("[{\\\"")) {
        std::string inner;
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (words[at] == '\\' && at + 1 < words.size() && (words[at + 1] == '"' || words[at + 1] == '\\'))
                ++at;
            inner += words[at];
        }
        change_a_value(inner);
        reseal(inner);
        words.clear();
        core::write_string(words, inner);
        return words.substr(1, words.size() - 2);
    }
    if (words.starts_with("candles house")) {
        redraw(words);
        return words;
    }
    if (words.find("\\n") == kNowhere) {
        const int last = static_cast<int>(words.size()) - 1;
        if (last > 0 && random.chance(0.6)) {
            const char digit = one_of(std::string_view("0123456789abcdef"));
            words[static_cast<std::size_t>(random.between(0, last))] = digit;
            return words;
        }
        return one_of(std::array<std::string, 8>{"", "0", "18446744073709551615", "<b>{x}", "é\\\"\\\\",
                                                 "2024-02-29", words + words,
                                                 words.substr(0, words.size() / 2)});
    }
    std::vector<std::string> lines = split(words, "\\n");
    const auto line = lines.begin() + random.between(0, static_cast<int>(lines.size()) - 2);
    std::vector<std::string> row = split(*line, " ");
    const auto column = static_cast<std::size_t>(random.between(0, static_cast<int>(row.size()) - 1));
    const std::string other = one_of(lines);
    const std::vector<std::string> other_row = split(other, " ");
    if (random.chance(0.1)) {
        lines.erase(line);
    } else if (random.chance(0.15)) {
        lines.insert(line, other);
    } else {
        if (is_number(row[column])) {
            row[column] = other_number(value_of(row[column]), nullptr);
        } else if (column < other_row.size()) {
            row.resize(column);
            row.insert(row.end(), other_row.begin() + static_cast<std::ptrdiff_t>(column), other_row.end());
        }
        *line = joined(row, " ");
    }
    return joined(lines, "\\n");
}

std::string Mutator::other_value(std::string_view text, std::span<const Spot> spots, const Spot& spot) {
    const std::string_view value = spot.in(text);
    const auto learned = allowed_.find(spot.name());
    const Allowed* allowed = learned == allowed_.end() ? nullptr : &learned->second;
    if (value == "true" || value == "false") return value == "true" ? "false" : "true";
    if (random.chance(0.1)) {
        for (int tries = 0; tries < 200; ++tries) {
            const Spot other = one_of(spots);
            if (other.key == spot.key && other.in(text) != value) return std::string(other.in(text));
        }
    }
    if (value == "null" && allowed == nullptr) return one_of(std::array{"{}", "{}", "0", "\"\""});
    if (value == "[]") return one_of(std::array{"[{}]", "[{},{}]", "[0]", "[\"\"]"});
    if (value.starts_with('[') || value.starts_with('{')) {
        if (allowed == nullptr) return value.starts_with('[') ? "[]" : one_of(std::array{"{}", "null"});
        return "[" +
               (allowed->choices.empty() ? other_number(0, allowed) : '"' + one_of(allowed->choices) + '"') +
               "]";
    }
    if (allowed != nullptr && !allowed->choices.empty()) return '"' + one_of(allowed->choices) + '"';
    if (value.size() > 1 && value.starts_with('"'))
        return '"' + other_words(std::string(value.substr(1, value.size() - 2))) + '"';
    return allowed == nullptr && random.chance(0.5) ? "-1000000000000000000"
                                                    : other_number(value_of(value), allowed);
}

void Mutator::change_a_value(std::string& text) {
    const std::vector<Spot> spots = spots_in(text);
    if (spots.empty()) return;
    Spot spot = one_of(spots);
    if (random.chance(spots.size() * kBytesInAValue < text.size() / 2 ? 0.8 : 0.2)) {
        // A long string holds many values.
        const auto byte = static_cast<std::size_t>(random.between(0, static_cast<int>(text.size())));
        const auto around = std::ranges::find_if(spots, [&](const Spot& each) { return each.end > byte; });
        if (around != spots.end()) spot = *around;
    }
    const bool is_item = spot.member == spot.start;
    if (random.chance(is_item ? 0.15 : 0.03)) {
        const bool is_last = !std::string_view(text).substr(spot.end).starts_with(',');
        const std::size_t from = spot.member - (is_last && text[spot.member - 1] == ',' ? 1 : 0);
        text.erase(from, spot.end + (is_last ? 0 : 1) - from);
    } else if (is_item && random.chance(0.2)) {
        const std::string twin = std::string(spot.in(text)) + ",";
        for (int copies = one_of(std::array{1, 1, 2, 7}); copies > 0; --copies) text.insert(spot.start, twin);
    } else {
        text.replace(spot.start, spot.end - spot.start, other_value(text, spots, spot));
    }
}

void Mutator::cross(std::string& text, std::string_view other) {
    const std::vector<Spot> ours = spots_in(text);
    const std::vector<Spot> theirs = spots_in(other);
    for (int tries = 0; tries < 50 && !ours.empty(); ++tries) {
        const Spot spot = one_of(ours);
        const auto match = std::ranges::find_if(theirs, [&](const Spot& each) {
            return each.key == spot.key && each.outer_key == spot.outer_key &&
                   (each.member == each.start) == (spot.member == spot.start);
        });
        if (match == theirs.end() || match->in(other) == spot.in(text)) continue;
        text.replace(spot.start, spot.end - spot.start, match->in(other));
        return;
    }
}

void Mutator::redraw(std::string& house) {
    const std::size_t first = house.find("# # #");
    const std::size_t last = house.rfind("# # #");
    if (first == last) return;
    const auto any_sign = [&](bool plain) {
        std::size_t at = first;
        for (int tries = 0; tries < 100; ++tries) {
            at = static_cast<std::size_t>(random.between(static_cast<int>(first), static_cast<int>(last)));
            if (std::string_view(plain ? " \n\\n" : " \n\\n#.").find(house[at]) == kNowhere) break;
        }
        return at;
    };
    const std::size_t here = any_sign(random.chance(0.5));
    const std::size_t there = any_sign(true);
    if (random.chance(0.4)) {
        house[there] = one_of(std::array{'#', '#', '.', '.', '%', '=', house[here]});
        return;
    }
    // A door is two signs wide.
    const bool wide = house[here + 2] == house[here] && random.chance(0.5);
    std::swap(house[here], house[there]);
    if (wide) std::swap(house[here + 2], house[there + 2]);
}

void reseal(std::string& text) {
    constexpr std::string_view kStart = R"({"checksum":")";
    constexpr std::size_t kDigits = 16;
    constexpr std::size_t kRest = kStart.size() + kDigits + 2;
    if (!text.starts_with(kStart)) return;
    while (text.ends_with('\n')) text.pop_back();
    if (text.size() < kRest) return;
    text.replace(kStart.size(), kDigits, core::to_hex(core::hash_bytes("{" + text.substr(kRest))));
}

}  // namespace fuzz
