#pragma once

#include <span>
#include <string_view>

#include "core/names.hpp"
#include "flag.hpp"

namespace sim {

/// Where a command declares its options. What a variable holds when it is declared is the default.
/// Each call answers with the new flag, to be amended at once: `flags.file(...).required = true`.
class Flags {
  public:
    Flag& toggle(const std::string& name, bool& value, const std::string& help);
    Flag& number(const std::string& name, int& value, int least, int most, const std::string& help);
    Flag& seed(const std::string& name, std::uint64_t& value, const std::string& help);
    Flag& real(const std::string& name, double& value, double least, double most, const std::string& help);
    Flag& file(const std::string& name, std::string& path, const std::string& help);
    /// A file to write. It is refused at once if it could not be written.
    Flag& output(const std::string& name, std::string& path, const std::string& help);
    /// Any number of words, after one flag or after several.
    Flag& words(const std::string& name, std::vector<std::string>& values, const std::string& help);

    template <class Enum>
    Flag& choice(const std::string& name, Enum& value, const std::string& help) {
        Flag& flag = among(name, core::names_of<Enum>(), Flag::Takes::Word, help,
                           [&value](const Picks& picks) { value = static_cast<Enum>(picks[0]); });
        flag.usual = core::name_of(value);
        return flag;
    }

    /// Names parted by commas, in the order given, without repeats.
    template <class Enum>
    Flag& choices(const std::string& name, std::vector<Enum>& values, const std::string& help) {
        Flag& flag =
            among(name, core::names_of<Enum>(), Flag::Takes::CommaList, help, [&values](const Picks& picks) {
                values.clear();
                for (const std::size_t pick : picks) values.push_back(static_cast<Enum>(pick));
            });
        for (const Enum each : values)
            flag.usual.append(flag.usual.empty() ? "" : ",") += core::name_of(each);
        return flag;
    }

    template <class Enum>
    Flag& set(const std::string& name, core::PerEnum<Enum, bool>& chosen, const std::string& help) {
        return among(name, core::names_of<Enum>(), Flag::Takes::CommaList, help,
                     [&chosen](const Picks& picks) {
                         for (const std::size_t pick : picks) chosen.values[pick] = true;
                     });
    }

    Flag& add(Flag flag) { return flags_.emplace_back(std::move(flag)); }
    [[nodiscard]] const std::vector<Flag>& all() const { return flags_; }

  private:
    using Picks = std::vector<std::size_t>;

    Flag& among(const std::string& name, std::span<const std::string_view> names, Flag::Takes takes,
                const std::string& help, std::function<void(const Picks&)> keep);

    std::vector<Flag> flags_;
};

/// Plain decimal digits only: "-1" is no huge seed, and "010" is not eight.
[[nodiscard]] std::optional<std::uint64_t> whole_number(std::string_view text);
[[nodiscard]] std::optional<double> real_number(std::string_view text);

}  // namespace sim
