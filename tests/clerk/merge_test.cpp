#include <algorithm>
#include <array>

#include "afterglass/app/preferences_file.hpp"
#include "afterglass/records/files.hpp"
#include "candles/records/files.hpp"
#include "clerk/devices.hpp"
#include "clerk/standings.hpp"
#include "core/random.hpp"

namespace clerk {
namespace {

using candles::minds::Persona;
using firelight::Difficulty;

std::optional<core::Slowed> any_mark(core::Random& random) {
    return random.chance(0.3) ? std::optional(core::Slowed{25 * random.between(2, 3)}) : std::nullopt;
}

// Every figure comes from a few values, so that ties and copies of one entry are common.
firelight::BoardEntry any_row(core::Random& random) {
    return {.initials = std::array{"???", "ANN", "JO"}[random.next() % 3],
            .score = random.between(1, 6),
            .nights = random.between(1, 2),
            .at = random.between(0, 2),
            .run = random.next() % 16,
            .slowed = any_mark(random)};
}

firelight::Unlock any_unlock(core::Random& random) {
    return {static_cast<firelight::Achievement>(random.between(0, 9)), random.between(0, 3),
            random.chance(0.5)};
}

firelight::Finish any_finish(core::Random& random) {
    const firelight::BoardEntry row = any_row(random);
    firelight::Finish finish{static_cast<Difficulty>(random.between(0, 1)),
                             {},
                             row.initials,
                             row.score,
                             row.at,
                             row.run,
                             row.slowed};
    finish.challenges[firelight::Challenge::NoShed] = random.chance(0.5);
    return finish;
}

candles::BestTime any_time(core::Random& random) {
    return {static_cast<Persona>(random.between(0, 2)), random.chance(0.5) ? "" : "rook-lane",
            random.between(1, 4), random.between(0, 2), any_mark(random)};
}

template <class Item>
void check_laws(Item (*any)(core::Random&)) {
    core::Random random = core::Random::seeded(8);
    const auto some = [&] {
        std::vector<Item> list(random.next() % 14);
        for (Item& item : list) item = any(random);
        return joined(list, {});
    };
    int broken = 0;
    for (int round = 0; round < 300; ++round) {
        const std::array lists{some(), some(), some()};
        const auto& [a, b, c] = lists;
        const bool holds = joined(a, a) == a && joined(a, b) == joined(b, a) &&
                           joined(joined(a, b), c) == joined(a, joined(b, c));
        broken += holds ? 0 : 1;
    }
    CHECK(broken == 0);
}

void play(Browser& browser, int nights, int games = 0) {
    firelight::Profile profile = browser.nights();
    profile.tally.nights += nights;
    profile.tally.deaths[firelight::Death::Mimic] += nights;
    browser.put(profile);
    candles::Profile other = browser.games();
    other.tallies[Persona::Hound].played += games;
    browser.put(other);
}

std::string run_after(int steps, std::optional<firelight::Command> first = {}) {
    firelight::Run run(*firelight::read_save(site_sample("firelight/save-1.json")));
    if (first) REQUIRE(run.send(*first) == firelight::Refusal::None);
    for (int step = 0; step < steps; ++step) run.step();
    return write_save(run.save());
}

std::string keep_after(std::uint64_t seed, int steps, double effort = 0) {
    afterglass::RecordedKeep keep(seed);
    afterglass::Events events;
    if (effort > 0) REQUIRE(keep.set({"hardness", effort}) == afterglass::Objection::None);
    for (int step = 0; step < steps; ++step) keep.step(events = {});
    return write_save(keep.record(), {});
}

Browser with_keeps(std::uint64_t id, const std::array<std::string, 3>& keeps) {
    Browser browser(id);
    for (std::size_t slot = 0; slot < keeps.size(); ++slot) {
        if (!keeps[slot].empty()) browser.put(keys::kSlots[slot], keeps[slot]);
    }
    return browser;
}

bool has_keeps(const Browser& browser, const std::array<std::string, 3>& keeps) {
    return std::ranges::equal(keys::kSlots, keeps, {},
                              [&](std::string_view key) { return browser.text(key); });
}

}  // namespace

TEST_CASE("joining is commutative, associative and idempotent") {
    check_laws(any_row);
    check_laws(any_unlock);
    check_laws(any_finish);
    check_laws(any_time);
}

TEST_CASE("P-BOARD-1: a joined board has each run once, at its best, and the earlier entry wins a tie") {
    const firelight::Board board =
        joined(firelight::Board{{"???", 90, 2, {}, 7, 1}, {"ANN", 50, 1, {}, 9, 2}},
               {{"JO", 90, 2, {}, 7, 1}, {"BO", 50, 1, {}, 3, 3}, {"???", 20, 1, {}, 1, 2}});
    CHECK(board ==
          firelight::Board{{"JO", 90, 2, {}, 7, 1}, {"BO", 50, 1, {}, 3, 3}, {"ANN", 50, 1, {}, 9, 2}});
}

TEST_CASE("an achievement keeps its earliest known time, and a slowed time stands beside a full-speed one") {
    using enum firelight::Achievement;
    using Unlocks = std::vector<firelight::Unlock>;
    CHECK(joined(Unlocks{{Night1, 0}, {Walker, 9}}, {{Doused, 0}, {Walker, 4}, {Night1, 6}}) ==
          Unlocks{{Doused, 0}, {Walker, 4}, {Night1, 6}});
    using Times = std::vector<candles::BestTime>;
    const candles::BestTime slowed{Persona::Hound, "", 10, 3, core::Slowed{50}};
    CHECK(joined(Times{{Persona::Hound, "", 90, 1}}, {{Persona::Hound, "", 80, 2}, slowed}) ==
          Times{{Persona::Hound, "", 80, 2}, slowed});
}

TEST_CASE("however devices play and exchange files, old ones too, each night and game counts once") {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        core::Random random = core::Random::seeded(seed);
        std::array browsers{Browser(11), Browser(12), Browser(13)};
        std::vector<std::string> files;
        int nights = 0;
        for (int turn = 0; turn < 25; ++turn) {
            Browser& browser = browsers[random.next() % 3];
            const int played = random.between(0, 3);
            play(browser, played, 2 * played);
            nights += played;
            files.push_back(browser.exported());
            browsers[random.next() % 3].import(files[random.next() % files.size()]);
        }
        for (const std::size_t to : {1U, 2U, 0U, 1U}) browsers[to].import(browsers[(to + 2) % 3].exported());
        for (Browser& browser : browsers) {
            CHECK(browser.nights().tally.nights == nights);
            CHECK(browser.nights().tally.deaths[firelight::Death::Mimic] == nights);
            CHECK(browser.games().tallies[Persona::Hound].played == 2 * nights);
            CHECK(browser.import(files.back()).writes.empty());
        }
    }
}

TEST_CASE("a device's own file gives it back a tally that it has lost, and adds nothing to one that it has") {
    Browser browser(11);
    play(browser, 5);
    const std::string file = browser.exported();
    CHECK(browser.import(file).writes.empty());
    browser.texts.clear();
    browser.import(file);
    CHECK(browser.nights().tally.nights == 5);
}

TEST_CASE("a later copy of a run replaces it without a question, and an earlier one changes nothing") {
    Browser behind(11);
    Browser ahead(12);
    behind.put(keys::kRun, run_after(5));
    ahead.put(keys::kRun, run_after(30));
    CHECK(ahead.import(behind.exported()).writes.empty());
    CHECK_FALSE(behind.import(ahead.exported()).shelves.at(0).crowded);
    CHECK(behind.text(keys::kRun) == run_after(30));
}

TEST_CASE("between runs that have parted the player chooses, and the further is the default") {
    Browser one(11);
    Browser other(12);
    one.put(keys::kRun, run_after(5, firelight::Command::KeepShut));
    other.put(keys::kRun, run_after(30));

    Browser by_default = one;
    const Shelf shelf = by_default.import(other.exported()).shelves.at(0);
    CHECK(shelf.crowded);
    CHECK(by_default.text(keys::kRun) == other.text(keys::kRun));
    const auto own = std::ranges::find(shelf.entries, Side::Here, &Entry::side);
    CHECK(one.import(other.exported(), {.kept = {own->id}}).writes.empty());
}

TEST_CASE("P-BOARD-2: the nights of a run that moves to another device are not tallied again") {
    const firelight::Run run(*firelight::read_save(site_sample("firelight/save-1-dawn.json")));
    firelight::Profile profile;
    enter_run(profile, run, 1);
    Browser from(11);
    from.put(profile);
    from.put(keys::kRun, write_save(run.save()));

    Browser to(12);
    play(to, 4);
    to.import(from.exported());
    profile = to.nights();
    enter_run(profile, run, 2);
    CHECK(profile.tally.nights == 5);
    CHECK(profile.boards[Difficulty::Normal].size() == 1);
}

TEST_CASE("P-BOARD-1: a run that has ended worse on another device still gets its score here") {
    const firelight::Run run(*firelight::read_save(site_sample("firelight/save-1-dawn.json")));
    firelight::Profile profile{.tally = {.nights = 1}, .last_run = run.id(), .last_night = 1};
    enter_run(profile, run, 1);
    CHECK(profile.boards[Difficulty::Normal].size() == 1);
    CHECK(profile.tally.nights == 1);
}

TEST_CASE("a tally that came in at its limit stays there, so that the profile can still be stored") {
    Browser browser(11);
    browser.import(R"({"firelight-stats-v1":{"nights":1e12,"dawns":1e12}})");
    firelight::Profile profile = browser.nights();
    enter_run(profile, firelight::Run(*firelight::read_save(site_sample("firelight/save-1-dawn.json"))), 1);
    CHECK(firelight::read_profile(write_profile(profile))->tally.nights == firelight::kMostInTally);
}

TEST_CASE("a game of Candles that has been played out here does not come back") {
    const std::string game = site_sample("candles/save-1.json");
    Browser earlier(12);
    earlier.put(keys::kGame, game);
    Browser browser(11);
    browser.put(candles::Profile{.last_game = candles::EnteredGame{game_id(*candles::read_save(game))}});
    CHECK(browser.import(earlier.exported()).shelves.at(0).entries.at(0).fate == Entry::Fate::Known);
    CHECK(browser.text(keys::kGame).empty());
}

TEST_CASE("keeps go to free slots, a later copy to its own, and past three the furthest stay") {
    const std::array<std::string, 5> keeps{keep_after(1, 10), keep_after(2, 20), keep_after(3, 30),
                                           keep_after(1, 40), keep_after(1, 50, 1.1)};
    const auto& [first, second, third, first_later, first_otherwise] = keeps;
    Browser browser = with_keeps(11, {first, "", ""});
    browser.import(with_keeps(12, {second, "", first_later}).exported());
    CHECK(has_keeps(browser, {first_later, second, ""}));

    const std::string file = with_keeps(13, {third, first_otherwise, first}).exported();
    CHECK(browser.import(file).shelves.at(0).crowded);
    CHECK(has_keeps(browser, {first_later, first_otherwise, third}));
    CHECK(browser.import(file).writes.empty());
}

TEST_CASE("settings are taken by a device that has changed none, and otherwise only if the player says so") {
    Browser from(11);
    from.put(keys::kFirelightProfile, site_sample("firelight/profile-2.json"));
    from.put("site:access", R"({"version":1,"speedPercent":50})");
    afterglass::screens::Preferences taught{.room_labels = true};
    taught.lessons_given[afterglass::screens::Lesson::Raid] = true;
    from.put(keys::kPreferences, afterglass::write_preferences(taught));

    Browser fresh(12);
    fresh.put("site:access", R"({"version":1,"warned":true})");
    CHECK(fresh.import(from.exported()).settings == Side::Offer);
    CHECK(fresh.nights().settings == from.nights().settings);
    CHECK(fresh.text("site:access") == from.text("site:access"));

    Browser muted(13);
    muted.put("site:sound", "off");
    CHECK(muted.import(from.exported()).settings_differ);
    CHECK_FALSE(muted.nights().settings.terrifying);
    CHECK(muted.text("site:access").empty());
    taught.room_labels = false;
    CHECK(*afterglass::read_preferences(muted.text(keys::kPreferences)) == taught);

    muted.import(from.exported(), {.settings = Picks::Settings::Offer});
    CHECK(muted.nights().settings.terrifying);
    CHECK(muted.text("site:sound") == "on");
    CHECK_FALSE(muted.import(from.exported()).settings_differ);
}

TEST_CASE("a damaged or newer file travels untouched, is not imported, and is never written over") {
    const std::string newer = R"({"game":"firelight","kind":"profile","format":99})";
    Browser odd(11);
    odd.put(keys::kFirelightProfile, newer);
    odd.put(keys::kRun, "{\"cut");
    odd.put(keys::kCandlesProfile, "rubbish");
    odd.put(spare_of(keys::kCandlesProfile), site_sample("candles/profile-1.json"));
    const Texts travelling = odd.texts;
    odd.put("site:someone-elses", "1");
    CHECK(read_offer(odd.exported(), {})->progress.texts == travelling);

    Browser sound(12);
    CHECK(sound.import(odd.exported()).unread ==
          std::vector<Unread>{{Game::Firelight, Side::Offer, Unread::Why::Damaged},
                              {Game::Firelight, Side::Offer, Unread::Why::Newer}});
    CHECK(sound.text(keys::kRun).empty());
    CHECK(sound.games().best_times.size() == 2);

    play(sound, 3);
    sound.put(keys::kRun, run_after(1));
    odd.import(sound.exported());
    CHECK(odd.text(keys::kFirelightProfile) == newer);
    CHECK(odd.text(keys::kRun) == run_after(1));
    CHECK(odd.text(damaged_copy_of(keys::kRun, 1)) == "{\"cut");
}

}  // namespace clerk
