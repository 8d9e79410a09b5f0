#include "core/mail.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/json.hpp"
#include "core/text.hpp"

namespace core {
namespace {

// A mark is this byte, which JSON lets stand in a string, and then a `Doubt`.
constexpr char kMark = '\x7F';

enum Doubt : char {
    kSpace = '0',
    kAfterShortLine,  ///< A line break where there was room for more.
    kAfterFullLine,   ///< One at the margin, between what may be two words.
    kInLongWord,      ///< One at the margin, in a word that no line has room for.
    kTypeset,         ///< Before a letter that is either the player's own, or the mail's for a plain one.
};

// Which doubts stand for a space, a bit for each: in a file that had none; in one wrapped at a column;
// between words unless they are too long; between words only; and anywhere.
constexpr std::array<unsigned, kWaysToSettle / 2> kSpaces{0b0000, 0b0011, 0b0111, 0b1111, 0b0001};

/// Without the mail's quoting, and without blanks at its end.
std::string_view take_mailed_line(std::string_view& text, std::size_t indent) {
    std::string_view rest = take_line(text);
    const char* start = rest.data();
    const char* end = nullptr;
    while (!rest.empty()) {
        const char letter = take_letter(rest).plain;
        if (end == nullptr && letter == '>') {
            start = rest.data();
            indent = 1;
        } else if (letter != ' ' && letter != Letter::kUnseen) {
            end = rest.data();
        } else if (end == nullptr && indent > 0) {
            start = rest.data();
            if (letter == ' ') --indent;
        }
    }
    if (end == nullptr) return {};
    // Sendmail breaks a line of a thousand bytes with "!".
    constexpr std::ptrdiff_t kLongLine = 900;
    return {start, end - start > kLongLine && end[-1] == '!' ? end - 1 : end};
}

struct Columns {
    std::size_t all = 0;
    std::size_t first_word = 0;
    std::size_t last_word = 0;
};

Columns columns_of(std::string_view line) {
    Columns columns;
    while (!line.empty()) {
        const char letter = take_letter(line).plain;
        if (letter == Letter::kUnseen) continue;
        columns.last_word = letter == ' ' ? 0 : columns.last_word + 1;
        if (++columns.all == columns.last_word) columns.first_word = columns.all;
    }
    return columns;
}

class Marker {
  public:
    std::string out;

    void doubt(Doubt doubt) {
        if (!in_string_ || escape_left_ > 0) return;
        out += kMark;
        out += doubt;
        spaced_ = spaced_ || doubt == kSpace;
    }

    void put(Letter letter) {
        char plain = letter.plain;
        const bool typeset = letter.point >= 0x80;
        // Where the strings begin with straight quotes, a curled one is part of the text.
        if (plain == '"' && in_string_ && typeset && !curled_) plain = Letter::kForeign;
        if (plain == Letter::kForeign) {
            out += letter.bytes;
        } else if (letter.bytes.size() > 1 && plain != '"' && in_string_ && escape_left_ == 0) {
            doubt(kTypeset);
            out += letter.bytes;
        } else if (plain == ' ') {
            doubt(kSpace);
        } else if (plain != Letter::kUnseen) {
            if (plain == '"' && !in_string_) curled_ = curled_ || typeset;
            put_ascii(plain);
        }
    }

    /// Whether the string has had a space, or has one in what is left of it on this line.
    [[nodiscard]] bool has_words(std::string_view line) const {
        return spaced_ || line.find(' ') < line.find('"');
    }

  private:
    void put_ascii(char letter) {
        // No key has a space, and a mark in one would put it out of order.
        if (letter == ':' && !in_string_) {
            const std::string key = settled(std::string_view(out).substr(string_start_), 0);
            out.resize(string_start_);
            out += key;
            string_start_ = out.size();
        }
        out += letter;
        if (escape_left_ > 0) {
            --escape_left_;
            if (out.ends_with("\\u")) escape_left_ += 4;
            // The first half of a surrogate pair may not be parted from the second.
            const bool half = out.size() > 3 && out.compare(out.size() - 3, 2, "ud") == 0;
            if (half && letter >= '8' && letter <= 'b') escape_left_ += 2;
        } else if (letter == '"') {
            in_string_ = !in_string_;
            if (in_string_) string_start_ = out.size();
            spaced_ = false;
        } else if (letter == '\\' && in_string_) {
            escape_left_ = 1;
        }
    }

    bool in_string_ = false;
    bool spaced_ = false;
    bool curled_ = false;
    int escape_left_ = 0;
    std::size_t string_start_ = 0;
};

}  // namespace

std::string with_doubts_marked(std::string_view bytes) {
    const std::string decoded = as_utf8(bytes);
    const std::size_t brace = std::min(decoded.find('{'), decoded.size());
    const std::size_t indent =
        brace - (std::string_view(decoded).substr(0, brace).find_last_not_of(" \t") + 1);
    std::size_t margin = 0;
    for (std::string_view text = decoded; !text.empty();)
        margin = std::max(margin, columns_of(take_mailed_line(text, indent)).all);

    Marker marker;
    Columns before;
    for (std::string_view text = decoded; !text.empty();) {
        std::string_view line = take_mailed_line(text, indent);
        if (line.empty()) continue;
        const Columns columns = columns_of(line);
        if (before.all < margin) {
            marker.doubt(kAfterShortLine);
        } else if (before.last_word + columns.first_word <= margin) {
            marker.doubt(kAfterFullLine);
        } else if (marker.has_words(line)) {
            marker.doubt(kInLongWord);
        }
        before = columns;
        while (!line.empty()) marker.put(take_letter(line));
    }
    return std::move(marker.out);
}

std::string settled(std::string_view marked, int way) {
    const unsigned spaces = kSpaces[static_cast<std::size_t>(way) % kSpaces.size()];
    const bool typeset_by_mail = way < kWaysToSettle / 2;
    std::string out;
    for (std::size_t at = marked.find(kMark); at != std::string_view::npos && at + 1 < marked.size();
         at = marked.find(kMark)) {
        out += marked.substr(0, at);
        unsigned doubt = static_cast<unsigned>(marked[at + 1] - kSpace);
        marked.remove_prefix(at + 2);
        if (doubt == kTypeset - kSpace && typeset_by_mail && !marked.empty()) {
            const char plain = take_letter(marked).plain;
            if (plain == '\'') out += plain;
            if (plain == ' ') doubt = 0;
        }
        if (doubt < kTypeset - kSpace && ((spaces >> doubt) & 1U) != 0) out += ' ';
    }
    return out += marked;
}

std::string fit_for_mail(std::string_view canonical) {
    std::string out;
    const auto escape = [&](unsigned unit) {
        out += "\\u";
        for (int shift = 12; shift >= 0; shift -= 4) out += "0123456789abcdef"[(unit >> shift) & 0xFU];
    };
    for (std::string_view rest = canonical; !rest.empty();) {
        const Letter letter = take_letter(rest);
        if (letter.point > 0xFFFF) {
            escape(0xD7C0 + (letter.point >> 10U));
            escape(0xDC00 + (letter.point & 0x3FFU));
        } else if (letter.point >= kMark ||
                   std::string_view(" >!'").find(letter.plain) != std::string_view::npos) {
            escape(letter.point);
        } else {
            out += letter.plain;
        }
    }
    return out.size() <= kMostJsonBytes / 4 * 3 ? out : std::string(canonical);
}

}  // namespace core
