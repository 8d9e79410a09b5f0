#include "clerk/letter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/digits.hpp"
#include "core/fields.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"

namespace clerk {
namespace {

constexpr int kLetterFormat = 1;
constexpr std::string_view kAlphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned kLetterBits = 6;
constexpr unsigned kByteBits = 8;
constexpr std::size_t kLineLength = 64;
constexpr std::size_t kChecksumLength = 16;

// The two marks as a reader sees them.
constexpr std::string_view kBeginMark = "BEGINFIRELIGHTPROGRESS";
constexpr std::string_view kEndMark = "ENDFIRELIGHTPROGRESS";

constexpr auto kWorth = [] {
    std::array<int, 256> worth{};
    worth.fill(-1);
    for (std::size_t i = 0; i < kAlphabet.size(); ++i)
        worth[static_cast<std::uint8_t>(kAlphabet[i])] = static_cast<int>(i);
    return worth;
}();

int worth_of(char letter) { return kWorth[static_cast<std::uint8_t>(letter)]; }

std::string without_noise(std::string_view text) {
    std::string letters = core::as_utf8(text);
    std::erase_if(letters, [](char letter) { return worth_of(letter) < 0; });
    return letters;
}

std::string to_base64(std::string_view bytes) {
    std::string letters;
    unsigned pending = 0;
    unsigned bits = 0;
    for (const char byte : bytes) {
        pending = (pending << kByteBits) | static_cast<std::uint8_t>(byte);
        for (bits += kByteBits; bits >= kLetterBits; bits -= kLetterBits)
            letters += kAlphabet[(pending >> (bits - kLetterBits)) % kAlphabet.size()];
    }
    if (bits > 0) letters += kAlphabet[(pending << (kLetterBits - bits)) % kAlphabet.size()];
    return letters;
}

std::string from_base64(std::string_view letters) {
    std::string bytes;
    unsigned pending = 0;
    unsigned bits = 0;
    for (const char letter : letters) {
        pending = (pending << kLetterBits) | static_cast<unsigned>(worth_of(letter));
        bits += kLetterBits;
        if (bits < kByteBits) continue;
        bits -= kByteBits;
        bytes += static_cast<char>(pending >> bits);
    }
    return bytes;
}

/// Takes a word of the heading, and the number after it.
std::optional<std::uint64_t> take_number(std::string_view& text, std::string_view word) {
    if (!text.starts_with(word)) return std::nullopt;
    text.remove_prefix(word.size());
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return core::whole_number_in(digits);
}

core::Result<std::string> read_from_heading(std::string_view text) {
    const auto format = take_number(text, kBeginMark);
    if (format > std::uint64_t{kLetterFormat}) {
        return core::Error{
            fmt::format("a newer version of the game wrote it (format {}; this one reads up to {})", *format,
                        kLetterFormat),
            core::Fault::TooNew};
    }
    const std::size_t end = text.find(kEndMark);
    if (end == std::string_view::npos) return core::Error{"it is cut short: its last line is missing"};
    text = text.substr(0, end);

    constexpr std::string_view kCheck = "CHECK";
    const auto size = take_number(text, "SIZE");
    if (format != std::uint64_t{kLetterFormat} || !size || !text.starts_with(kCheck) ||
        text.size() < kCheck.size() + kChecksumLength)
        return core::Error{"its heading is damaged"};
    std::string bytes = from_base64(text.substr(kCheck.size() + kChecksumLength));
    if (bytes.size() < *size) return core::Error{"it is cut short: some of its middle is missing"};
    if (bytes.size() > *size) return core::Error{"something has been added between its first and last lines"};
    if (text.substr(kCheck.size(), kChecksumLength) != core::to_hex(core::hash_bytes(bytes)))
        return core::Error{"its checksum does not match, so it has been damaged or edited"};
    return bytes;
}

}  // namespace

std::string write_letter(std::string_view bytes) {
    std::string text = fmt::format("BEGIN FIRELIGHT PROGRESS {}\nSIZE {} CHECK {}\n", kLetterFormat,
                                   bytes.size(), core::to_hex(core::hash_bytes(bytes)));
    const std::string letters = to_base64(bytes);
    for (std::size_t at = 0; at < letters.size(); at += kLineLength)
        text.append(letters, at, kLineLength) += '\n';
    return text + "END FIRELIGHT PROGRESS\n";
}

bool is_letter(std::string_view text) {
    if (text.size() > kMostLetterBytes) return false;
    const std::string letters = without_noise(text);
    return letters.find(kBeginMark) != std::string::npos || letters.find(kEndMark) != std::string::npos;
}

core::Result<std::string> read_letter(std::string_view text) {
    if (text.size() > kMostLetterBytes)
        return core::Error{fmt::format("it is larger than {} bytes", kMostLetterBytes)};
    const std::string letters = without_noise(text);
    const std::size_t begin = letters.find(kBeginMark);
    if (begin == std::string::npos) return core::Error{"it is cut short: its first line is missing"};
    if (letters.rfind(kBeginMark) != begin) return core::Error{"it has been pasted more than once"};
    return read_from_heading(std::string_view(letters).substr(begin));
}

}  // namespace clerk
