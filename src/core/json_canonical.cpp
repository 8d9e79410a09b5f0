#include <fmt/format.h>

#include <charconv>
#include <cmath>
#include <cstdint>
#include <nlohmann/json.hpp>

#include "core/json.hpp"

namespace core {
namespace {

// A positive number is 0.DIGITS times ten to the power of `point`.
struct Decimal {
    std::string digits;
    int point = 0;
};

Decimal shortest_decimal(double value) {
    std::string digits = fmt::format("{}", value);
    int point = 0;
    if (const std::size_t mark = digits.find('e'); mark != std::string::npos) {
        const std::size_t first = digits[mark + 1] == '+' ? mark + 2 : mark + 1;
        std::from_chars(digits.data() + first, digits.data() + digits.size(), point);
        digits.resize(mark);
    }
    const std::size_t whole_digits = std::min(digits.find('.'), digits.size());
    digits.erase(whole_digits, 1);
    const std::size_t zeros = digits.find_first_not_of('0');
    digits = digits.substr(zeros, digits.find_last_not_of('0') + 1 - zeros);
    return {.digits = digits, .point = point + static_cast<int>(whole_digits) - static_cast<int>(zeros)};
}

// Recursion is safe: no document nests deeper than kMostJsonDepth.
void write_value(std::string& out, const Json& value) {
    if (value.is_structured()) {
        out += value.is_object() ? '{' : '[';
        for (auto item = value.begin(); item != value.end(); ++item) {
            if (item != value.begin()) out += ',';
            if (value.is_object()) {
                write_string(out, item.key());  // The library keeps keys in order.
                out += ':';
            }
            write_value(out, *item);
        }
        out += value.is_object() ? '}' : ']';
    } else if (value.is_string()) {
        write_string(out, value.get_ref<const std::string&>());
    } else if (value.is_number()) {
        write_number(out, value.get<double>());
    } else if (value.is_boolean()) {
        out += value.get<bool>() ? "true" : "false";
    } else {
        out += "null";
    }
}

}  // namespace

void write_string(std::string& out, std::string_view text) {
    constexpr std::string_view kEscaped = "\"\\\b\f\n\r\t";
    constexpr std::string_view kEscapes = "\"\\bfnrt";
    out += '"';
    for (const char letter : text) {
        const bool control = static_cast<std::uint8_t>(letter) < ' ';
        if (!control && letter != '"' && letter != '\\') {
            out += letter;
        } else if (const std::size_t at = kEscaped.find(letter); at != std::string_view::npos) {
            out += '\\';
            out += kEscapes[at];
        } else {
            out += fmt::format("\\u{:04x}", static_cast<int>(letter));
        }
    }
    out += '"';
}

// As JavaScript prints a number.
void write_number(std::string& out, double value) {
    constexpr double kExactlyWhole = 0x1p53;
    constexpr int kMostPlainDigits = 21;
    constexpr int kMostPlainZeros = 5;
    if (std::abs(value) <= kExactlyWhole && value == std::floor(value)) {
        const fmt::format_int digits(static_cast<long long>(value));
        out.append(digits.data(), digits.size());
        return;
    }
    if (value < 0) out += '-';
    auto [digits, point] = shortest_decimal(std::abs(value));
    const int count = static_cast<int>(digits.size());
    if (point > kMostPlainDigits || point < -kMostPlainZeros) {
        if (count > 1) digits.insert(1, ".");
        out += fmt::format("{}e{:+}", digits, point - 1);
    } else if (point <= 0) {
        out += "0." + std::string(static_cast<std::size_t>(-point), '0') + digits;
    } else if (point < count) {
        out += digits.insert(static_cast<std::size_t>(point), ".");
    } else {
        out += digits + std::string(static_cast<std::size_t>(point - count), '0');
    }
}

std::string canonical_json(const Json& value) {
    std::string out;
    write_value(out, value);
    return out;
}

std::string quoted(std::string_view text) {
    constexpr std::size_t kLongest = 40;
    const auto continues_a_character = [](char byte) { return (static_cast<std::uint8_t>(byte) >> 6U) == 2; };
    std::size_t length = std::min(text.size(), kLongest);
    while (length > 0 && length < text.size() && continues_a_character(text[length])) --length;
    std::string out;
    write_string(out, text.substr(0, length));
    return length < text.size() ? out + "..." : out;
}

}  // namespace core
