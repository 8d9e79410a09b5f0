#include "candles/app/link.hpp"

#include <utility>

#include "candles/records/files.hpp"
#include "candles/screens/words.hpp"
#include "core/digits.hpp"
#include "core/hash.hpp"
#include "core/json.hpp"
#include "core/names.hpp"

namespace candles {
namespace {

namespace words = screens::words;
using engine::ui::fill;

/// Digits, with or without a fraction.
std::optional<double> metres_in(std::string_view text) {
    const std::size_t point = text.find('.');
    const std::string_view decimals = point == std::string_view::npos ? "0" : text.substr(point + 1);
    const auto whole = core::whole_number_in(text.substr(0, point));
    const auto fraction = core::whole_number_in(decimals);
    if (!whole || !fraction) return std::nullopt;
    double scale = 1;
    for (std::size_t i = 0; i < decimals.size(); ++i) scale *= 10;
    return static_cast<double>(*whole) + (static_cast<double>(*fraction) / scale);
}

std::optional<Vec2> place_in(std::string_view text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string_view::npos) return std::nullopt;
    const auto x = metres_in(text.substr(0, comma));
    const auto z = metres_in(text.substr(comma + 1));
    if (!x || !z || *x > kHouseWidth || *z > kHouseDepth) return std::nullopt;
    return Vec2{*x, *z};
}

std::optional<Config> bot_game_in(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    if (colon == std::string_view::npos || colon == 0) return std::nullopt;
    const auto index = core::whole_number_in(text.substr(colon + 1));
    if (!index) return std::nullopt;
    return batch_config(text.substr(0, colon), *index, data_mix());
}

std::optional<std::string> house_key_in(std::string_view text) {
    return text.size() <= kLongestHouseKey ? std::optional<std::string>(text) : std::nullopt;
}

template <class Enum>
std::string one_of() {
    std::string names;
    for (const std::string_view name : core::names_of<Enum>()) engine::ui::append(names, ", ", name);
    return fill(words::kOneOf, {{"names", names}});
}

}  // namespace

core::Result<Link> link_in(const engine::Host& host) {
    std::optional<core::Error> error;
    const auto read = [&](std::string_view option, auto parse, std::string_view wanted) {
        const std::optional<std::string> text = host.option(option);
        const auto value = text ? parse(*text) : std::nullopt;
        if (text && !value && !error) {
            error = core::Error{fill(
                words::kBadOption, {{"option", option}, {"value", core::quoted(*text)}, {"wanted", wanted}})};
        }
        return value;
    };
    const std::string shorter = fill(words::kWantsShorter, {{"n", static_cast<int>(kLongestHouseKey)}});
    Link link{
        .house = read("house", house_key_in, shorter).value_or(""),
        .persona = read("persona", core::named<minds::Persona>, one_of<minds::Persona>()),
        .staging = {.key = read("key", core::whole_number_in, words::kWantsNumber),
                    .kid = read("at", place_in, words::kWantsPlace),
                    .monster = read("mon", place_in, words::kWantsPlace),
                    .bot = read("bot", core::named<bots::Style>, one_of<bots::Style>()),
                    .reveals = host.has_flag("reveal"),
                    .steps = host.has_flag("step")},
        .watch = read("watch", bot_game_in, words::kWantsGame),
        .dreaming = {.raw = host.has_flag("raw"),
                     .debug = host.has_flag("debug"),
                     .ghost = host.has_flag("ghost")},
        .opens_lab = host.has_flag("dev"),
    };
    std::optional<Way> way = read("mode", core::named<Way>, one_of<Way>());
    const auto drill = read("drill", core::named<trials::Drill>, one_of<trials::Drill>());
    if (error) return *error;

    if (const std::optional<std::string> model = host.option("model")) {
        if (!model->empty()) link.dreaming.model = *model;
        way = way.value_or(Way::Gamenet);
    }
    link.way = way.value_or(Way::Classic);
    link.names_way = way.has_value();
    if (const std::optional<std::string> moment = host.option("moment"); drill || moment)
        link.trial = {drill, moment.value_or(""), std::exchange(link.staging.key, {}).value_or(1)};
    // A developer's link means the same on every device, whichever monster was last chosen there.
    if (!link.persona && (way || link.staging.helps())) link.persona = minds::Persona::Nightmare;
    return link;
}

std::string draw_house_key(std::uint64_t seed) {
    constexpr std::uint64_t kNumbers = 999;
    const auto pick = [seed](const auto& from) { return from[core::mix(seed, from.size()) % from.size()]; };
    return fill(words::kAddress, {{"n", 1 + static_cast<int>(core::mix(seed, 0) % kNumbers)},
                                  {"name", pick(words::kStreetNames)},
                                  {"kind", pick(words::kStreetKinds)}});
}

}  // namespace candles
