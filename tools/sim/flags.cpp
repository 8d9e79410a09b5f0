#include "flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

#include "core/json.hpp"
#include "disk.hpp"

namespace sim {
namespace {

using Words = std::vector<std::string>;

template <class Number>
std::optional<Number> number_in(std::string_view text) {
    Number value{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
    return value;
}

template <class Number>
Flag number_flag(const std::string& name, Number& value, Number least, Number most, const std::string& help) {
    constexpr bool kWhole = std::is_integral_v<Number>;
    return {.name = name,
            .help = help,
            .placeholder = kWhole ? "N" : "X",
            .usual = fmt::format("{}", value),
            .read = [&value, name, least, most](const Words& words) -> Failure {
                const auto given = number_in<Number>(words[0]);
                if (given && *given >= least && *given <= most) {
                    value = *given;
                    return std::nullopt;
                }
                return core::Error{fmt::format("{} is {}, but must be a {}number from {} to {}", name,
                                               core::quoted(words[0]), kWhole ? "whole " : "", least, most)};
            }};
}

}  // namespace

std::optional<std::uint64_t> whole_number(std::string_view text) { return number_in<std::uint64_t>(text); }

std::optional<double> real_number(std::string_view text) {
    const auto value = number_in<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

Flag& Flags::toggle(const std::string& name, bool& value, const std::string& help) {
    return add({.name = name, .help = help, .takes = Flag::Takes::Nothing, .read = [&value](const Words&) {
                    value = true;
                    return Failure{};
                }});
}

Flag& Flags::number(const std::string& name, int& value, int least, int most, const std::string& help) {
    return add(number_flag(name, value, least, most, help));
}

Flag& Flags::seed(const std::string& name, std::uint64_t& value, const std::string& help) {
    return add(number_flag(name, value, std::uint64_t{0}, std::numeric_limits<std::uint64_t>::max(), help));
}

Flag& Flags::real(const std::string& name, double& value, double least, double most,
                  const std::string& help) {
    return add(number_flag(name, value, least, most, help));
}

Flag& Flags::file(const std::string& name, std::string& path, const std::string& help) {
    return add({.name = name,
                .help = help,
                .placeholder = name.starts_with('-') ? "FILE" : "",
                .usual = path,
                .read = [&path, name](const Words& words) -> Failure {
                    if (words[0].empty()) return core::Error{name + " is empty, but must be a path"};
                    path = words[0];
                    return std::nullopt;
                }});
}

Flag& Flags::output(const std::string& name, std::string& path, const std::string& help) {
    Flag& flag = file(name, path, help);
    flag.read = [&path, read_path = flag.read](const Words& words) {
        const Failure error = read_path(words);
        return error ? error : check_writable(path);
    };
    return flag;
}

Flag& Flags::words(const std::string& name, Words& values, const std::string& help) {
    return add(
        {.name = name, .help = help, .takes = Flag::Takes::Words, .read = [&values](const Words& words) {
             values = words;
             return Failure{};
         }});
}

Flag& Flags::among(const std::string& name, std::span<const std::string_view> names, Flag::Takes takes,
                   const std::string& help, std::function<void(const Picks&)> keep) {
    const std::string listed = fmt::format("{{{}}}", fmt::join(names, ","));
    return add({.name = name,
                .help = fmt::format("{}: {}", help, fmt::join(names, ", ")),
                .takes = takes,
                .placeholder = "NAME",
                .read = [name, names, listed, keep = std::move(keep)](const Words& words) -> Failure {
                    Picks picks;
                    for (const std::string& word : words) {
                        const auto pick =
                            static_cast<std::size_t>(std::ranges::find(names, word) - names.begin());
                        if (pick == names.size())
                            return core::Error{fmt::format("{}: {} not in {}", name, word, listed)};
                        if (std::ranges::count(picks, pick) == 0) picks.push_back(pick);
                    }
                    keep(picks);
                    return std::nullopt;
                }});
}

}  // namespace sim
