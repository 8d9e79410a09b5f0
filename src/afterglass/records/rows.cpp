#include "afterglass/records/rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

namespace afterglass {
namespace {

constexpr std::array<std::string_view, 2> kFlagWords{"false", "true"};

/// A row is flat: an inner struct's fields stand among the rest, and it holds no list and nothing optional.
class FlatFields : public core::Fields {
    void flag(std::string_view name, bool& value) final {
        std::size_t index = value ? 1 : 0;
        choice(name, index, kFlagWords);
        value = index == 1;
    }
    void choice(std::string_view name, std::size_t& index,
                std::span<const std::string_view> names) override = 0;
    bool present(std::string_view /*name*/, bool /*held*/) final { return false; }
    bool enter_object(std::string_view /*name*/) final { return true; }
    bool enter_list(std::string_view /*name*/, std::size_t& /*size*/, core::Range /*sizes*/) final {
        return false;
    }
    void leave() final {}
};

class RowWriter final : public FlatFields {
  public:
    std::string out;

    void text(std::string_view /*name*/, std::string& value, std::size_t /*most_bytes*/) override {
        out.append(value) += ' ';
    }
    void require(bool /*holds*/, std::string_view /*problem*/) override {}

  private:
    void number(std::string_view /*name*/, double& value, core::Range /*range*/, bool /*whole*/) override {
        core::write_number(out, value);
        out += ' ';
    }
    void choice(std::string_view /*name*/, std::size_t& index,
                std::span<const std::string_view> names) override {
        out.append(names[index]) += ' ';
    }
};

std::string_view take_until(char separator, std::string_view& text) {
    const std::string_view taken = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

/// NaN if it is no number.
double number_in(std::string_view word) {
    // Most are whole, and WebAssembly's strtod is slow.
    int whole = 0;
    const auto [stop, error] = std::from_chars(word.data(), word.data() + word.size(), whole);
    if (error == std::errc{} && stop == word.data() + word.size()) return whole;
    const std::string ended(word);
    char* end = nullptr;
    const double value = std::strtod(ended.c_str(), &end);
    return !word.empty() && end == ended.c_str() + ended.size() ? value : std::nan("");
}

// Stops at the first problem: from then on every field reads as missing.
class RowReader final : public FlatFields {
  public:
    explicit RowReader(std::string_view line) : rest_(line) { require(!line.empty(), "it is empty"); }

    [[nodiscard]] const std::string& finish() {
        if (!rest_.empty()) require(false, core::quoted(rest_) + " is left over");
        return problem_;
    }

    void text(std::string_view name, std::string& value, std::size_t most_bytes) override {
        if (!take()) return;
        if (word_.empty() || word_.size() > most_bytes)
            return refuse(name, fmt::format("1 to {} bytes", most_bytes));
        value = word_;
    }

    void require(bool holds, std::string_view problem) override {
        if (holds || !problem_.empty()) return;
        problem_ = problem;
        rest_ = {};
    }

  private:
    bool take() {
        if (rest_.empty()) return false;
        word_ = take_until(' ', rest_);
        return true;
    }

    void refuse(std::string_view name, std::string_view wanted) {
        require(false, fmt::format("{} is {}, but must be {}", name, core::quoted(word_), wanted));
    }

    void number(std::string_view name, double& value, core::Range range, bool whole) override {
        if (!take()) return;
        const double read = number_in(word_);
        if (!range.holds(read) || (whole && read != std::floor(read)))
            return refuse(name, fmt::format("a {}number from {} to {}", whole ? "whole " : "", range.least,
                                            range.most));
        value = read;
    }

    void choice(std::string_view name, std::size_t& index, std::span<const std::string_view> names) override {
        if (!take()) return;
        const auto found = std::ranges::find(names, word_);
        if (found == names.end()) return refuse(name, fmt::format("a known name, such as {}", names[0]));
        index = static_cast<std::size_t>(found - names.begin());
    }

    std::string_view rest_;
    std::string_view word_;
    std::string problem_;
};

}  // namespace

std::string write_rows(std::size_t count, const RowFields& row) {
    RowWriter writer;
    for (std::size_t index = 0; index < count; ++index) {
        row(writer, index);
        writer.out.back() = '\n';
    }
    return std::move(writer.out);
}

std::optional<core::Error> read_rows(std::string_view text, std::size_t most, const RowFields& row) {
    for (std::size_t index = 0; !text.empty(); ++index) {
        if (index == most) return core::Error{fmt::format("there are more than {} lines", most)};
        RowReader reader(take_until('\n', text));
        row(reader, index);
        if (const std::string& problem = reader.finish(); !problem.empty())
            return core::Error{fmt::format("line {}: {}", index + 1, problem)};
    }
    return std::nullopt;
}

}  // namespace afterglass
