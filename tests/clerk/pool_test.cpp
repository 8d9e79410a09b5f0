#include "clerk/pool.hpp"

#include "clerk/devices.hpp"

namespace clerk {
namespace {

using firelight::Achievement;

constexpr Picks kOwnSettings{.settings = Picks::Settings::Here};

void play(Browser& browser, int nights, Achievement earned) {
    firelight::Profile profile = browser.nights();
    profile.tally.nights += nights;
    profile.unlocks.push_back({.achievement = earned, .at = 1000});
    browser.put(profile);
}

void send_share(std::string& pool, const Browser& browser) {
    const core::Result<std::string> pooled = pool_files(pool, *write_share(browser));
    REQUIRE(pooled);
    pool = *pooled;
}

}  // namespace

TEST_CASE("Two devices come to the same tallies and achievements, however often they pool") {
    Browser phone(1);
    Browser laptop(2);
    play(phone, 3, Achievement::Night1);
    play(laptop, 4, Achievement::DieDark);
    std::string pool;
    for (int round = 0; round < 3; ++round) {
        for (Browser* browser : {&phone, &laptop, &phone}) {
            send_share(pool, *browser);
            browser->import(pool, kOwnSettings);
        }
    }
    CHECK((phone.nights().tally.nights == 7 && laptop.nights().tally.nights == 7));
    CHECK(laptop.nights().unlocks.size() == 2);
    CHECK(phone.nights().unlocks == laptop.nights().unlocks);

    // One that sends and never merges adds only what is new.
    Browser tablet(3);
    for (const Achievement earned : {Achievement::NotAlone, Achievement::EndKeeper}) {
        play(tablet, 1, earned);
        send_share(pool, tablet);
    }
    phone.import(pool, kOwnSettings);
    CHECK(phone.nights().tally.nights == 9);
    CHECK(*pool_files(pool, *write_share(tablet)) == pool);
}

TEST_CASE("No run, keep, replay or setting leaves the device, or is taken from one") {
    Browser full(1);
    full.import(site_sample("site/progress-1.json"));
    firelight::Profile profile = full.nights();
    profile.settings.terrifying = true;
    full.put(profile);
    REQUIRE(full.texts.size() > 5);

    for (const std::string& file : {*write_share(full), *pool_files({}, full.exported())}) {
        Browser shared(2);
        shared.texts = read_progress(core::StoredFile(file))->texts;
        for (const auto& [key, text] : shared.texts)
            CHECK((key == keys::kFirelightProfile || key == keys::kCandlesProfile || key == keys::kLedger));
        CHECK_FALSE(shared.nights().settings.terrifying);
        CHECK(shared.nights().tally == profile.tally);
        CHECK(shared.nights().boards == profile.boards);
        CHECK(shared.games().best_times == full.games().best_times);
    }
}

TEST_CASE("A share that cannot be read whole is refused, and a device leaves such parts behind") {
    Browser browser(1);
    browser.put(keys::kFirelightProfile, "{}");
    CHECK(pool_files({}, browser.exported()).error().message == "its part for firelight is damaged");
    CHECK(pool_files({}, *write_share(browser)));
    browser.put(keys::kFirelightProfile,
                core::write_file({"firelight", "profile", 99}, [](core::Fields&) {}));
    CHECK(pool_files({}, browser.exported()).error().fault == core::Fault::TooNew);
    CHECK_FALSE(pool_files({}, "[]"));
}

}  // namespace clerk
