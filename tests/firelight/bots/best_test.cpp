#include "firelight/bots/best/best.hpp"

#include <set>

#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"
#include "firelight/rules/cabin.hpp"

namespace firelight {
namespace {

using enum Command;

// The best bot, with its usual genes, in a staged cabin.
struct BestAtHome {
    Cabin cabin;
    BestBot bot{usual_genome(best::genes())};

    std::optional<Command> decide() {
        for (const Event& event : cabin.heard) bot.hear(event, cabin.state.tick);
        cabin.heard.clear();
        return bot.decide(cabin.seen());
    }

    // Goes out, and hears a howl so many seconds later.
    std::optional<Command> howl_after(double seconds) {
        cabin.act(Gather);
        cabin.wait(seconds);
        cabin.bring_hunter();
        return decide();
    }

    std::optional<Command> answer(const Caller& caller) {
        cabin.knock(caller);
        return decide();
    }
};

struct Fates {
    int finished = 0;
    PerEnum<Death, int> deaths;
};

Fates best_fates(Difficulty difficulty, int runs) {
    constexpr std::uint64_t kFirstSeed = 700'000;
    const Tuning tuning;
    const Genome genome = genome_for(BotName::Best, difficulty);
    Fates fates;
    for (std::uint64_t seed = kFirstSeed; seed < kFirstSeed + runs; ++seed) {
        BareRun run({.seed = seed, .difficulty = difficulty}, tuning);
        BestBot bot(genome);
        play_out(bot, run, kNightsInRun);
        if (const auto& demise = run.state().demise) {
            ++fates.deaths[demise->cause];
        } else {
            ++fates.finished;
        }
    }
    return fates;
}

void check_best_finishes(int runs) {
    const PerEnum<Difficulty, double> least{{0.94, 0.75, 0.25}};
    for (const Difficulty difficulty : core::every<Difficulty>()) {
        const Fates fates = best_fates(difficulty, runs);
        CHECK(fates.finished >= least[difficulty] * runs);
        for (const Death timed : {Death::Hunter, Death::Freeze, Death::Burn, Death::BloodHour})
            CHECK(fates.deaths[timed] == 0);
    }
}

TEST_CASE("the best bot finishes 94% of runs on normal, 75% on hard and 25% on insane") {
    check_best_finishes(100);
}

TEST_CASE("the best bot does so over 2,000 seeds", "[.long]") { check_best_finishes(2000); }

TEST_CASE("the best bot's genes have names of their own, and usual values in range") {
    std::set<std::string_view> names;
    for (const Gene& gene : best::genes()) {
        CHECK(names.insert(gene.name).second);
        CHECK((gene.least <= gene.usual && gene.usual <= gene.most));
    }
    Genome genome = usual_genome(best::genes());
    const auto gene = std::ranges::find(best::genes(), "reserve3", &Gene::name);
    genome.at(gene - best::genes().begin()) = 10.6;
    const best::Traits traits = best::traits_of(genome);
    CHECK(traits.nights[2].reserve == 11);
    CHECK(traits.nights[1].reserve == gene->usual);
}

TEST_CASE("the best bot finishes a trip that will end before the hunter strikes, and no other") {
    BestAtHome late{.cabin = Cabin(1, Difficulty::Insane)};
    CHECK_FALSE(late.howl_after(0.5));
    late.cabin.until(EventKind::BroughtWood);
    CHECK(late.cabin.saw(EventKind::BroughtWood));
    CHECK_FALSE(late.cabin.state.over());

    BestAtHome early{.cabin = Cabin(1, Difficulty::Insane)};
    CHECK(early.howl_after(0.45) == RunBack);
}

TEST_CASE("the best bot stokes just before the fire sinks, not just after") {
    BestAtHome home;
    home.cabin.bring_hunter();
    home.cabin.state.hearth = {.level = kFireFlickering, .burn = {.left = 200, .length = 200}};
    CHECK_FALSE(home.decide());
    home.cabin.state.hearth.burn.left = kBotPeriod;
    CHECK(home.decide() == Stoke);
}

TEST_CASE("the best bot cures meat only as it is about to spoil") {
    BestAtHome home;
    home.cabin.bring_hunter();
    home.cabin.state.stores.salt = 1;
    home.cabin.stock_meat(0, 2);
    CHECK_FALSE(home.decide());
    home.cabin.state.stores.cooked[0] = home.cabin.state.time + kBotPeriod;
    CHECK(home.decide() == Cure);
}

TEST_CASE("once walkers are abroad, the best bot opens only across salt") {
    for (const bool salted : {false, true}) {
        BestAtHome home{.cabin = Cabin::on_night(2)};
        home.cabin.set_hour(4);
        home.cabin.stock_meat(0, 0, 6);
        home.cabin.state.gear[Gear::DoorSalt] = salted;
        CHECK(home.answer({.voice = Person::Woodcutter, .approach = Approach::Footsteps}) ==
              (salted ? Open : KeepShut));
    }
}

TEST_CASE("the best bot lets no salt tempt it in the blood hour") {
    BestAtHome home{.cabin = Cabin::on_night(5)};
    home.cabin.set_hour(kBloodHour);
    home.cabin.fit({Gear::DoorSalt});
    CHECK(home.answer({.voice = Person::Woodcutter, .approach = Approach::Footsteps}) == KeepShut);
}

}  // namespace
}  // namespace firelight
