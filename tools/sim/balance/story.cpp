// `sim firelight replay`: one bot's run, told night by night.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "balance/summaries.hpp"
#include "core/members.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"
#include "tools.hpp"

namespace sim {
namespace {

using firelight::State;

struct NightTold {
    State dusk;
    State end;  ///< At its dawn, or at the death.
    std::vector<std::string> visitors;
};

/// Stands between the run and its bot, and notes what passes.
class Witness final : public firelight::Bot {
  public:
    Witness(firelight::Bot& bot, const State& state) : bot_(&bot), state_(&state), night_{.dusk = state} {}

    void hear(const firelight::Event& event, core::Ticks tick) override {
        if (event.kind == firelight::EventKind::NightBegan) night_.dusk = *state_;
        if (event.kind == firelight::EventKind::Entered) {
            const bool false_one = event.who == firelight::Person::Stranger && state_->stranger.is_false;
            night_.visitors.emplace_back(false_one ? "falseStranger" : core::name_of(event.who));
        }
        bot_->hear(event, tick);
    }

    std::optional<firelight::Command> decide(const firelight::Percept& seen) override {
        return bot_->decide(seen);
    }

    NightTold close_night() {
        night_.end = *state_;
        return std::exchange(night_, {});
    }

  private:
    firelight::Bot* bot_;
    const State* state_;
    NightTold night_;
};

constexpr std::array kHoldingNames{"Pile", "Shed", "Raw", "Cooked", "Cured", "Blood", "Salt", "Fur", "Traps"};
constexpr std::array kHoldingKeys{"pile", "shed", "raw", "cooked", "cured", "blood", "salt", "fur", "traps"};

std::array<int, kHoldingNames.size()> holdings_in(const State& state) {
    const firelight::Stores& stores = state.stores;
    return {stores.pile,  stores.shed_logs, stores.raw.size(), stores.cooked.size(), stores.cured,
            stores.blood, stores.salt,      stores.fur,        state.traps.size()};
}

std::vector<std::string_view> gear_in(const State& state, const State& lacking = {}) {
    std::vector<std::string_view> names;
    for (const auto gear : core::members_of(state.gear)) {
        if (!lacking.gear[gear]) names.push_back(core::name_of(gear));
    }
    return names;
}

Object holdings_json(const State& state) {
    Object json;
    for (std::size_t i = 0; const int count : holdings_in(state)) json.set(kHoldingKeys[i++], count);
    return json.set("gear", gear_in(state));
}

Value cause_in(const State& state) {
    return state.demise ? Value(core::name_of(state.demise->cause)) : Value();
}

std::string fate_in(const State& state) {
    if (state.demise)
        return fmt::format("died at {}: {}", clock_text(core::to_seconds(state.time)),
                           core::name_of(state.demise->cause));
    return state.ending ? fmt::format("dawn, with the ending {}", core::name_of(*state.ending)) : "dawn";
}

/// `gear` is all that is owned, for CSV; people are told only what is new.
Table holdings_table(const std::vector<NightTold>& nights, bool for_csv) {
    Table table{.title = "Holdings", .columns = {"Night", "At"}};
    table.columns.insert(table.columns.end(), kHoldingNames.begin(), kHoldingNames.end());
    table.columns.emplace_back(for_csv ? "Gear" : "New gear");
    if (for_csv) table.columns.insert(table.columns.end(), {"Score", "Visitors", "Cause", "Ending"});
    State before;
    for (const NightTold& night : nights) {
        for (const State* state : {&night.dusk, &night.end}) {
            const bool dusk = state == &night.dusk;
            Row& row = table.rows.emplace_back(Row{night.end.night, dusk            ? "dusk"
                                                                    : state->demise ? "death"
                                                                                    : "dawn"});
            for (const int count : holdings_in(*state)) row.emplace_back(count);
            row.emplace_back(fmt::format("{}", fmt::join(gear_in(*state, before), " ")));
            if (!for_csv) {
                before = *state;
                continue;
            }
            row.insert(row.end(),
                       {state->score, dusk ? "" : fmt::format("{}", fmt::join(night.visitors, " ")),
                        state->demise ? core::name_of(state->demise->cause) : "",
                        state->ending ? core::name_of(*state->ending) : ""});
        }
    }
    return table;
}

Report story_report(const Player& player, std::uint64_t seed, const std::vector<NightTold>& nights) {
    Table table{.columns = {"Night", "Score", "Outcome", "Let in"}};
    std::vector<Object> told;
    for (const NightTold& night : nights) {
        table.rows.push_back({night.end.night, night.end.score, fate_in(night.end),
                              fmt::format("{}", fmt::join(night.visitors, ", "))});
        told.push_back({{"night", night.end.night},
                        {"score", night.end.score},
                        {"visitors", night.visitors},
                        {"dusk", holdings_json(night.dusk)},
                        {"dawn", night.end.demise ? Value() : Value(holdings_json(night.end))}});
    }
    const State& end = nights.back().end;
    const int dawns = end.demise ? end.night - 1 : end.night;
    return {
        .title = fmt::format("{}, seed {}: {} of its nights survived, and a score of {}",
                             player.description(), seed, dawns, end.score),
        .tables = {table, holdings_table(nights, false)},
        .json = player.json().add({{"seed", std::to_string(seed)},
                                   {"nights", dawns},
                                   {"score", end.score},
                                   {"cause", cause_in(end)},
                                   {"death_time", end.demise ? Value(core::to_seconds(end.time)) : Value()},
                                   {"ending", end.ending ? Value(core::name_of(*end.ending)) : Value()},
                                   {"ticks", end.tick},
                                   {"story", told}}),
        .csv = holdings_table(nights, true)};
}

class Story final : public Tool {
  public:
    void declare(Flags& flags) override {
        player_.declare(flags);
        flags.number("--nights", nights_, 1, firelight::kNightsInRun, "Nights in the run");
    }

    core::Result<Report> run(const Common& common) override {
        if (auto error = player_.prepare()) return *error;
        firelight::BareRun run(player_.setup(common.seed), kUsualTuning);
        const auto bot = player_.make(common.seed);
        Witness witness(*bot, run.state());
        std::vector<NightTold> nights;
        do {
            firelight::play_out(witness, run);
            nights.push_back(witness.close_night());
        } while (std::ssize(nights) < nights_ &&
                 run.send(firelight::Command::GoOn) == firelight::Refusal::None);
        return story_report(player_, common.seed, nights);
    }

  private:
    Player player_{.bot = firelight::BotName::Reference};
    int nights_ = firelight::kNightsInRun;
};

}  // namespace

std::unique_ptr<Tool> make_story() { return std::make_unique<Story>(); }

}  // namespace sim
