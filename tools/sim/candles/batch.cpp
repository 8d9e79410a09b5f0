#include "candles/batch.hpp"

#include <fmt/format.h>

#include "candles/records/replay.hpp"
#include "core/fields.hpp"
#include "core/json.hpp"

namespace sim::dollhouse {
namespace {

using Words = std::vector<std::string>;

/// An option whose default is the mix's own figure.
void declare_change(Flags& flags, const std::string& name, std::optional<double>& change, core::Range range,
                    const std::string& help) {
    const auto given = std::make_shared<double>();
    Flag& flag = flags.real(name, *given, range.least, range.most, help);
    flag.usual.clear();
    flag.read = [&change, given, read = flag.read](const Words& words) {
        const Failure error = read(words);
        change = *given;
        return error;
    };
}

/// A choice with no default.
template <class Enum>
void declare_choice(Flags& flags, const std::string& name, std::optional<Enum>& choice,
                    const std::string& help) {
    const auto given = std::make_shared<Enum>();
    Flag& flag = flags.choice(name, *given, help);
    flag.usual.clear();
    flag.read = [&choice, given, read = flag.read](const Words& words) {
        const Failure error = read(words);
        choice = *given;
        return error;
    };
}

Failure read_skill(std::optional<core::Span>& skill, std::string_view word) {
    const std::size_t colon = word.find(':');
    const auto low = real_number(word.substr(0, colon));
    const auto high = colon == std::string_view::npos ? low : real_number(word.substr(colon + 1));
    if (!low || !high || *low < 0 || *low > *high || *high > 1) {
        return core::Error{
            fmt::format("--skill is {}, but must be a number from 0 to 1, or LOW:HIGH", core::quoted(word))};
    }
    skill = {*low, *high};
    return std::nullopt;
}

candles::Mix mix_named(MixName name) {
    if (name == MixName::Plain) return {};
    return name == MixName::League ? candles::league_mix() : candles::data_mix();
}

}  // namespace

void Batch::declare(Flags& flags) {
    flags.choices("--persona", personas_, "Who plays the monster, in place of the mix's own");
    flags.number("--runs", runs_, 1, kMostGames, "Games");
    flags.add({.name = "--batch",
               .help = "The batch's name; without it, the seed",
               .placeholder = "NAME",
               .read = [this](const Words& words) { return check_name("--batch", name_ = words[0]); }});
    venue_.declare(flags);
    flags
        .number("--houses", houses_, 1, kMostHouses,
                "With --house random:KEY, take turns in KEY-0, KEY-1 and so on")
        .usual.clear();

    flags.choice("--mix", mix_name_, "The kids and starts, which the options below change");
    flags.choices("--style", changes_.styles, "The kids' styles, drawn evenly");
    flags.add({.name = "--skill",
               .help = "Their skill, from 0 to 1",
               .placeholder = "X|LOW:HIGH",
               .read = [this](const Words& words) { return read_skill(changes_.skill, words[0]); }});
    declare_change(flags, "--chaos", changes_.chaos, {0, 1}, "The share of kids that play at random");
    declare_change(flags, "--keyboard", changes_.keyboard, {0, 1}, "The share that play by keys");
    declare_change(flags, "--curious", changes_.curious, {0, 1}, "The share that make side trips");
    declare_change(flags, "--varied", changes_.varied, {0, 1},
                   "The share whose style's numbers are jittered");
    declare_change(flags, "--mid-game", changes_.mid_game, {0, 1},
                   "The share of games that start in the middle");
    declare_change(flags, "--limit", changes_.limit, {1, candles::to_seconds(candles::kBotGameLimit)},
                   "Seconds until a game times out");

    declare_choice(flags, "--start", changes_.start, "How every game starts");
}

void Batch::declare_drill(Flags& flags) {
    declare_choice(flags, "--drill", drill_, "Start every game from this drill");
}

Failure Batch::prepare(std::uint64_t seed) {
    if (houses_ > 0 && venue_.key.empty()) return core::Error{"--houses needs --house random:KEY"};
    if (changes_.start && changes_.mid_game)
        return core::Error{"--start and --mid-game cannot both be given: choose one"};
    if (drill_ && (changes_.start || changes_.mid_game))
        return core::Error{"--drill starts every game itself: leave out --start and --mid-game"};
    if (drill_) changes_.start = candles::Start::Anywhere;
    if (name_.empty()) name_ = std::to_string(seed);

    mix_ = mix_named(mix_name_);
    mix_.house = venue_.key;
    mix_.houses = houses_;
    if (!personas_.empty()) mix_.trait_personas = 0;
    if (!changes_.styles.empty()) mix_.styles = {};
    for (const candles::bots::Style style : changes_.styles) mix_.styles[style] = 1;
    mix_.skill = changes_.skill.value_or(mix_.skill);
    mix_.chaos = changes_.chaos.value_or(mix_.chaos);
    mix_.keyboard = changes_.keyboard.value_or(mix_.keyboard);
    mix_.curious = changes_.curious.value_or(mix_.curious);
    mix_.varied = changes_.varied.value_or(mix_.varied);
    mix_.mid_game = changes_.start ? 1 : changes_.mid_game.value_or(mix_.mid_game);
    mix_.start = changes_.start;
    if (changes_.limit)
        mix_.limit = candles::to_ticks(*changes_.limit) / candles::kTicksPerStep * candles::kTicksPerStep;

    venue_name_ = venue_.name();
    weights_ = candles::our_weights();
    plots_ = std::vector<Plot>(houses());
    return std::nullopt;
}

void Batch::fields(core::Fields& f) {
    constexpr core::Range kShare{0, 1};
    f.text("batch", name_, kLongestName);
    f("runs", runs_, {1, kMostGames});
    f.text("house", venue_name_, 2 * kLongestName);
    f("houses", mix_.houses, {0, kMostHouses});
    f.list("personas", personas_, core::kCountOf<candles::minds::Persona>);
    f("trait_personas", mix_.trait_personas, kShare);
    f.hex("weights", weights_);
    f("mix", mix_name_);
    f.keyed("styles", mix_.styles, core::Range{0, 100});
    f("least_skill", mix_.skill.low, kShare);
    f("most_skill", mix_.skill.high, kShare);
    f("chaos", mix_.chaos, kShare);
    f("keyboard", mix_.keyboard, kShare);
    f("curious", mix_.curious, kShare);
    f("varied", mix_.varied, kShare);
    f("mid_game", mix_.mid_game, kShare);
    f("start", mix_.start);
    f.if_held("drill", drill_);
    f("limit", mix_.limit, {1, candles::kBotGameLimit});
}

std::string Batch::house_name(int house) const {
    return mix_.houses > 0 ? fmt::format("{}-{}", venue_name_, house) : venue_name_;
}

std::string Batch::title(std::int64_t runs) const {
    const std::string where = mix_.houses > 0 ? fmt::format("{} houses from {}", mix_.houses, venue_name_)
                              : venue_name_ == "ours" ? "our house"
                                                      : "the house " + venue_name_;
    return fmt::format("{} games{} of batch {}, from the {} mix, in {}", runs, trials() > 1 ? " each" : "",
                       name_, core::name_of(mix_name_), where);
}

Object Batch::json() const {
    return {{"game", "candles"},
            {"batch", name_},
            {"mix", core::name_of(mix_name_)},
            {"house", venue_name_},
            {"weights", core::to_hex(weights_)}};
}

std::string_view Batch::trial_name(int trial) const {
    if (!personas_.empty()) return core::name_of(personas_[trial]);
    return mix_.trait_personas > 0 ? "mixed" : core::name_of(mix_.persona);
}

candles::Config Batch::config(std::int64_t game, int trial) const {
    candles::Config config = candles::batch_config(name_, game, mix_);
    if (!personas_.empty()) config.persona = personas_[trial];
    return config;
}

candles::BotGame Batch::begin(std::int64_t game, const candles::Atlas& atlas) const {
    const candles::Config chosen = config(game);
    if (!drill_) return {chosen, atlas};
    return {chosen, candles::trials::opening_of(*drill_, atlas, chosen.key), atlas};
}

const candles::House& Batch::house(int house) {
    constexpr int kMostAtlases = 64;  // One grows to 4 MB.
    Plot& plot = plots_[house];
    std::call_once(plot.built, [&] {
        plot.house = std::make_unique<candles::House>(
            venue_.from_file ? *venue_.from_file : candles::house_of(config(house).house));
        if (houses() <= kMostAtlases) plot.atlas = std::make_shared<candles::Atlas>(*plot.house);
    });
    return *plot.house;
}

std::shared_ptr<const candles::Atlas> Batch::atlas(std::int64_t game) {
    const auto number = static_cast<int>(game % houses());
    const candles::House& built = house(number);
    return plots_[number].atlas ? plots_[number].atlas : std::make_shared<candles::Atlas>(built);
}

}  // namespace sim::dollhouse
