#include "engine/platform/vault.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>

#include "engine/platform/fake_host.hpp"

namespace engine {
namespace {

using Damage = Vault::Damage;
using Trouble = Vault::Trouble;

Vault::Verdict judge(std::string_view text) {
    if (text.starts_with("good")) return Vault::Verdict::Good;
    return text.starts_with("newer") ? Vault::Verdict::Newer : Vault::Verdict::Damaged;
}

// As a new visit finds it.
Vault open(FakeStorage& storage) { return {storage, "run", judge}; }

bool holds(const FakeStorage& storage, std::string_view text) {
    return std::ranges::any_of(storage.entries, [text](const auto& entry) { return entry.second == text; });
}

}  // namespace

TEST_CASE("a save is there on the next visit, until it is erased") {
    FakeStorage storage;
    Vault vault = open(storage);
    CHECK_FALSE(vault.contents());
    CHECK(vault.damage() == Damage::None);
    CHECK(vault.save("good 1"));
    CHECK(vault.save("good 2"));
    CHECK(open(storage).contents() == "good 2");

    vault.erase();
    CHECK_FALSE(vault.contents());
    CHECK(storage.entries.empty());
}

TEST_CASE("a damaged file is set aside, and the spare stands in") {
    FakeStorage storage;
    open(storage).save("good 1");
    storage.entries["run"] = "goo";

    Vault vault = open(storage);
    CHECK(vault.contents() == "good 1");
    CHECK(vault.damage() == Damage::Recovered);
    CHECK(open(storage).damage() == Damage::None);  // told once
    CHECK(open(storage).contents() == "good 1");

    CHECK(vault.save("good 2"));
    vault.erase();
    CHECK(storage.entries.at("run.damaged.1") == "goo");
}

TEST_CASE("a damaged spare costs the player nothing") {
    FakeStorage storage;
    storage.entries = {{"run", "good 1"}, {"run.spare", ""}};
    const Vault vault = open(storage);
    CHECK(vault.contents() == "good 1");
    CHECK(vault.damage() == Damage::None);
}

TEST_CASE("with both copies damaged the game starts afresh and keeps them") {
    FakeStorage storage;
    storage.entries = {{"run", "torn"}, {"run.spare", "burnt"}};
    Vault vault = open(storage);
    CHECK_FALSE(vault.contents());
    CHECK(vault.damage() == Damage::Lost);
    CHECK(vault.save("good 1"));
    CHECK(holds(storage, "torn"));
    CHECK(holds(storage, "burnt"));
}

TEST_CASE("damaged copies cannot pile up without end") {
    FakeStorage storage;
    for (int visit = 0; visit < 20; ++visit) {
        storage.entries["run"] = "torn " + std::to_string(visit);
        open(storage);
    }
    CHECK(storage.entries.size() == 4);
    CHECK(holds(storage, "torn 0"));
    CHECK(holds(storage, "torn 19"));
}

TEST_CASE("a newer version's file is never touched") {
    FakeStorage storage;
    storage.entries = {{"run", "newer"}, {"run.spare", "good 1"}};
    const auto before = storage.entries;

    Vault vault = open(storage);
    CHECK_FALSE(vault.contents());
    CHECK_FALSE(vault.save("good 2"));
    CHECK(vault.contents() == "good 2");
    vault.erase();
    CHECK(vault.trouble() == Trouble::Newer);
    CHECK(storage.entries == before);
}

TEST_CASE("blocked storage plays from memory, and never overwrites what it could not read") {
    FakeStorage storage;
    storage.entries = {{"run", "good 1"}};
    storage.blocked = true;
    Vault vault = open(storage);
    CHECK(vault.trouble() == Trouble::Blocked);

    storage.blocked = false;
    CHECK_FALSE(vault.save("good 2"));
    CHECK(vault.contents() == "good 2");
    CHECK(open(storage).contents() == "good 1");
}

TEST_CASE("full storage keeps the old save, and the trouble ends when there is room") {
    FakeStorage storage;
    storage.shelter_works = false;
    Vault vault = open(storage);
    vault.save("good 1");
    storage.capacity = storage.read("run").text->size() + 3;

    CHECK_FALSE(vault.save("good and longer"));
    CHECK(vault.trouble() == Trouble::Full);
    CHECK(vault.contents() == "good and longer");
    CHECK(open(storage).contents() == "good 1");

    storage.capacity += 9;  // enough for the file, but not for its spare
    CHECK(vault.save("good and longer"));
    CHECK(vault.trouble() == Trouble::None);
    CHECK(open(storage).contents() == "good and longer");
}

TEST_CASE("the spare makes way for a save, and then the whole for its abridgement") {
    FakeStorage storage;
    storage.shelter_works = false;
    Vault vault = open(storage);
    vault.save("good 1");
    storage.capacity = storage.used();
    const auto brief = [] { return "good, in brief"; };

    CHECK(vault.save("good and longer", Vault::Verdict::Good, brief));
    CHECK_FALSE(vault.abridged());
    CHECK_FALSE(storage.entries.contains("run.spare"));

    const std::string whole = "good" + std::string(100, '.');
    CHECK(vault.save(whole, Vault::Verdict::Good, brief));
    CHECK(vault.abridged());
    CHECK(vault.contents() == whole);
    CHECK(open(storage).contents() == "good, in brief");

    storage.capacity *= 10;
    vault.retry();
    CHECK_FALSE(vault.abridged());
    CHECK(open(storage).contents() == whole);
}

TEST_CASE("while storage stays full, a save costs at most two writes") {
    for (const std::size_t capacity : {0U, 20U, 120U}) {
        FakeStorage storage;
        storage.capacity = capacity;
        Vault vault = open(storage);
        for (int save = 0; save < 10; ++save) {
            storage.writes = 0;
            vault.save("good" + std::string(100, '.'), Vault::Verdict::Good, [] { return "good"; });
            for (int frame = 0; frame < 50; ++frame) vault.pass(0.1);
            if (save > 1) CHECK(storage.writes <= 2);
        }
    }
}

TEST_CASE("a failed save or erasing is tried again within a quarter of a second") {
    FakeStorage storage;
    Vault vault = open(storage);
    for (const bool erases : {false, true}) {
        storage.blocked = true;
        erases ? vault.erase() : static_cast<void>(vault.save("good 1"));
        storage.blocked = false;
        CHECK_FALSE(vault.pass(0.125));
        CHECK(vault.pass(0.125));
        CHECK(vault.trouble() == Trouble::None);
        CHECK(storage.entries.empty() == erases);
        CHECK_FALSE(vault.pass(100));
    }
}

TEST_CASE("what storage refused waits in the shelter for a later visit") {
    FakeStorage storage;
    open(storage).save("good 1");
    storage.capacity = 0;
    CHECK_FALSE(open(storage).save("good 2"));

    SECTION("which tells that it is not stored") {
        const Vault vault = open(storage);
        CHECK(vault.contents() == "good 2");
        CHECK(vault.trouble() == Trouble::Full);
    }
    SECTION("which stores it once there is room") {
        storage.capacity = 100;
        open(storage);
        CHECK(storage.entries.at("run") == "good 2");
        CHECK(storage.shelters.empty());
    }
    SECTION("unless the file has been replaced") {
        storage.entries["run"] = "good, imported";
        CHECK(open(storage).contents() == "good, imported");
    }
    SECTION("unless it is damaged") {
        storage.shelters.at("run").text = "goo";
        CHECK(open(storage).contents() == "good 1");
    }
    SECTION("and stays there if a newer version wrote it") {
        storage.shelters.at("run").text = "newer";
        CHECK_FALSE(open(storage).save("good 3"));
        CHECK(storage.sheltered("run") == "newer");
    }
}

TEST_CASE("a damaged file with no room to move stays, and saves go to the spare") {
    FakeStorage storage;
    storage.entries = {{"run", "torn"}, {"run.spare", "good 1"}};
    storage.capacity = storage.used();
    CHECK(open(storage).save("good 2"));
    CHECK(storage.entries.at("run") == "torn");
    CHECK(open(storage).contents() == "good 2");
}

TEST_CASE("text that would not load is not saved over text that does") {
    FakeStorage storage;
    Vault vault = open(storage);
    vault.save("good 1");
    CHECK_FALSE(vault.save("torn"));
    CHECK(vault.trouble() == Trouble::Invalid);
    CHECK(open(storage).contents() == "good 1");
}

TEST_CASE("whatever storage does in between, a visit finds the last save that was reported") {
    std::mt19937 random(1);
    for (int story = 0; story < 300; ++story) {
        FakeStorage storage;
        storage.shelter_works = false;
        std::optional<std::string> reported;
        for (int visit = 0; visit < 12; ++visit) {
            storage.blocked = false;
            if (reported && storage.read("run.spare").text == reported && random() % 3 == 0) {
                storage.entries["run"] = "torn";
            }
            Vault vault = open(storage);
            CAPTURE(story, visit);
            REQUIRE(vault.contents() == reported);

            for (int save = 0; save < 4; ++save) {
                storage.blocked = random() % 8 == 0;
                storage.capacity = storage.used() + random() % 40;
                const std::string text = "good " + std::to_string(random()) + std::string(random() % 30, '.');
                if (vault.save(text)) reported = text;
            }
        }
    }
}

}  // namespace engine
