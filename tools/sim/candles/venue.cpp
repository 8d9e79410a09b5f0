#include "candles/venue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "candles/records/config.hpp"
#include "candles/rules/house/house_file.hpp"
#include "candles/rules/house/plan.hpp"
#include "core/document.hpp"
#include "disk.hpp"
#include "value.hpp"

namespace sim::dollhouse {
namespace {

constexpr std::string_view kRandom = "random:";

Failure read_venue(Venue& venue, const std::string& word) {
    if (word.starts_with(kRandom)) {
        venue.key = word.substr(kRandom.size());
        return check_name("the key of --house", venue.key);
    }
    if (word.empty()) return core::Error{"--house is empty, but must be a file or random:KEY"};
    const auto text = read_text(word, candles::kMostHouseFileBytes);
    if (!text) return text.error();
    const auto house = candles::read_house(*text);
    if (!house) return core::Error{fmt::format("{}, {}", word, house.error().message)};
    venue.from_file = std::make_shared<candles::House>(*house);
    return std::nullopt;
}

}  // namespace

void Venue::declare(Flags& flags) {
    flags.add(
        {.name = "--house",
         .help = "A house file, or a generated house; without it, ours",
         .placeholder = "FILE|random:KEY",
         .read = [this](const std::vector<std::string>& words) { return read_venue(*this, words[0]); }});
}

candles::House Venue::house() const { return from_file ? *from_file : candles::house_of(key); }

std::string Venue::name() const {
    if (from_file) return "file:" + core::to_hex(candles::house_hash(*from_file));
    return key.empty() ? "ours" : std::string(kRandom) + key;
}

Failure check_name(std::string_view flag, std::string_view name) {
    const auto name_field = [text = std::string()](core::Fields& f) mutable {
        f.text("name", text, kLongestName);
    };
    const bool printable = std::ranges::none_of(name, [](unsigned char letter) { return letter < ' '; });
    if (!name.empty() && printable && !core::patch_fields(Value(Object{{"name", name}}).json(), name_field))
        return std::nullopt;
    return core::Error{
        fmt::format("{} must be 1 to {} bytes of UTF-8 text, on one line", flag, kLongestName)};
}

}  // namespace sim::dollhouse
