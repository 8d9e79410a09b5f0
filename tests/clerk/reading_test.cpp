#include <catch2/matchers/catch_matchers_string.hpp>

#include "clerk/devices.hpp"
#include "clerk/ledger.hpp"
#include "clerk/letter.hpp"
#include "core/random.hpp"

namespace clerk {
namespace {

using Catch::Matchers::ContainsSubstring;
using firelight::Challenge;
using firelight::Death;

std::string any_bytes(std::size_t size) {
    core::Random random = core::Random::seeded(size);
    std::string bytes(size, '\0');
    for (char& byte : bytes) byte = static_cast<char>(random.next());
    return bytes;
}

std::string cause_in(const auto& read) { return read ? "accepted" : read.error().message; }

std::string with_every(std::size_t gap, std::string_view noise, std::string_view text) {
    std::string noisy;
    for (std::size_t at = 0; at < text.size(); at += gap) noisy.append(text.substr(at, gap)).append(noise);
    return noisy;
}

firelight::Profile from_reference(const std::string& storage) {
    Browser browser(11);
    browser.import(storage);
    return browser.nights();
}

firelight::Board reference_board(const std::string& entries) {
    return from_reference(R"({"firelight-scores-v2":[)" + entries + "]}")
        .boards[firelight::Difficulty::Normal];
}

}  // namespace

TEST_CASE("a letter is plain ASCII with no quotes, and reads the same after mail") {
    for (const std::size_t size : {1U, 2U, 3U, 47U, 48U, 1000U}) {
        const std::string bytes = any_bytes(size);
        const std::string letter = write_letter(bytes);
        CHECK(
            letter.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/ \n") ==
            std::string::npos);
        for (const std::string& mailed :
             {letter, with_every(7, "\r\n> > ", letter),
              with_every(3, "\xE2\x80\x8B\xC2\xA0\xC2\xAD", letter),
              "\xEF\xBB\xBFHello, here it is: \"" + letter + "\"\n-- \nSent from my phone",
              "\xFF\xFE" + with_every(1, std::string_view("\0", 1), letter) + "\x2B\x20"}) {
            CHECK(is_letter(mailed));
            const core::Result<std::string> read = read_letter(mailed);
            CHECK((read && *read == bytes));
        }
    }
}

TEST_CASE("a spoilt letter is refused with the cause") {
    const std::string letter = write_letter(any_bytes(300));
    const auto edited = [&](std::size_t at, std::size_t count, const char* with) {
        return cause_in(read_letter(std::string(letter).replace(at, count, with)));
    };
    for (std::size_t size = 0; size + 1 < letter.size(); ++size)
        REQUIRE_FALSE(read_letter(letter.substr(0, size)));
    CHECK_THAT(edited(200, 1000, ""), ContainsSubstring("its last line is missing"));
    CHECK_THAT(edited(0, 100, ""), ContainsSubstring("its first line is missing"));
    CHECK_THAT(edited(150, 65, ""), ContainsSubstring("some of its middle is missing"));
    CHECK_THAT(edited(150, 0, "Ann wrote"), ContainsSubstring("has been added"));
    CHECK_THAT(edited(150, 4, "AAAA"), ContainsSubstring("checksum"));
    CHECK_THAT(edited(letter.find("SIZE"), 4, ""), ContainsSubstring("newer"));
    CHECK_THAT(edited(letter.find("CHECK"), 5, "X"), ContainsSubstring("heading"));
    CHECK_THAT(cause_in(read_letter(letter + letter)), ContainsSubstring("more than once"));
    CHECK(read_letter("BEGIN FIRELIGHT PROGRESS 2 ANYTHING").error().fault == core::Fault::TooNew);
}

TEST_CASE("what is not progress is refused with the cause, and one game's own file is known") {
    const std::string file = site_sample("site/progress-1.json");
    const auto cause = [](const std::string& text) { return cause_in(read_offer(text, {})); };
    CHECK(cause(" \n") == "it is empty");
    CHECK(cause(file.substr(0, file.size() / 2)) == "it is cut short");
    CHECK_THAT(cause(file + file), ContainsSubstring("more than one file"));
    CHECK_THAT(cause(std::string(10'000, '[')), ContainsSubstring("nests deeper"));
    CHECK_THAT(cause(std::string(kMostProgressBytes + 1, '1')), ContainsSubstring("larger than"));
    CHECK_THAT(cause(R"({"game":"site","kind":"progress","format":2})"), ContainsSubstring("newer version"));
    for (const char* foreign : {"Dear Ann", "[1]", R"({"game":"chess","kind":"save"})", "\x89PNG"})
        CHECK(cause(foreign) == "it is not progress from these games");

    const core::Result<Offer> replay = read_offer(site_sample("candles/replay-1.json"), {});
    CHECK((replay->kind == Offer::Kind::Replay && replay->game == Game::Candles));
    const core::Result<Offer> keep = read_offer(site_sample("afterglass/save-1-bare.json"), {});
    CHECK((keep->kind == Offer::Kind::Save && keep->game == Game::Afterglass));
}

TEST_CASE("the samples of format 1 open whole") {
    Browser browser(11);
    const Review review = browser.import(site_sample("site/progress-1.json"));
    CHECK(review.unread.empty());
    CHECK(review.shelves.size() == 5);
    CHECK(browser.text(keys::kRun) == site_sample("firelight/save-2.json"));
    CHECK(browser.text(keys::kSlots[0]) == site_sample("afterglass/save-1.json"));
    CHECK(browser.text(keys::kLastGame) == site_sample("candles/replay-1.json"));
    CHECK(browser.nights().unlocks.size() == 15);
    CHECK(browser.games() == *candles::read_profile(site_sample("candles/profile-1.json")));
    CHECK(total_in(*read_ledger(site_sample("site/ledger-1.json")), "firelight.nights") == 22);
    CHECK(read_letter(site_sample("site/progress-1.txt")));
}

TEST_CASE("the reference game's data comes in whole, and only once") {
    const std::string storage = site_sample("site/reference-storage.json");
    Browser browser(11);
    browser.put(keys::kFirelightProfile, site_sample("firelight/profile-2.json"));
    browser.import(storage, {.settings = Picks::Settings::Offer});
    const firelight::Profile profile = browser.nights();
    CHECK(profile.boards[firelight::Difficulty::Normal].size() == 4);
    CHECK(profile.boards[firelight::Difficulty::Hard].at(0).challenges == std::vector{Challenge::OneTrap});
    CHECK(profile.unlocks.size() == 17);
    CHECK(profile.unlocks.front() == firelight::Unlock{firelight::Achievement::Night1, 1'760'000'100'000});
    CHECK(profile.tally.nights == 8 + 14);
    CHECK(profile.tally.deaths[Death::Dark] == 1 + 2);
    const firelight::Record record =
        record_for(profile, profile.settings.difficulty, profile.settings.challenges);
    CHECK((record.score == 3890 && record.initials == "???"));
    CHECK(browser.text(keys::kMusic) == "off");

    std::string as_string;
    core::write_string(as_string, storage);
    for (const std::string& again : {storage, "'" + storage + "'", as_string})
        CHECK(browser.import(again, {.settings = Picks::Settings::Offer}).writes.empty());
}

TEST_CASE("P-DATA-1: entries are cleaned", "[P-DATA-1]") {
    CHECK(reference_board(
              R"({"score":5},{"name":3,"score":5},{"name":"A","score":"5"},{"name":"A","score":null},
                             {"name":"A","score":1e999},{"name":"A","score":-4},7,null)")
              .empty());

    const firelight::Board board = reference_board(R"(
        {"name":"<b>x","score":10.5,"nights":6,"t":"noon","ch":"no axe"},
        {"name":"","score":30.4,"nights":5,"t":12,"ch":"noShed"},
        {"name":"jo","score":20,"nights":0,"t":-1,"ch":"aChallengeOfMoreThanTwentyLetters"})");
    REQUIRE(board.size() == 3);
    CHECK(board[0] == firelight::BoardEntry{"???", 30, 5, {Challenge::NoShed}, 12, board[0].run});
    CHECK(board[1] == firelight::BoardEntry{"JO", 20, 1, {}, 0, board[1].run});
    CHECK(board[2] == firelight::BoardEntry{"BX", 11, 1, {}, 0, board[2].run});

    std::string twelve = R"({"name":"A","score":12})";
    for (int score = 2; score <= 12; ++score)
        twelve += R"(,{"name":"A","score":)" + std::to_string(score) + "}";
    const firelight::Board cut = reference_board(twelve);
    REQUIRE(cut.size() == 10);
    CHECK((cut[0].score == 12 && cut[1].score == 12 && cut[9].score == 4));
}

TEST_CASE("P-DATA-1: unknown achievements are dropped, and what cannot be parsed is empty", "[P-DATA-1]") {
    const firelight::Profile profile = from_reference(R"({"firelight-scores-v2":"[{\"name\":",
        "firelight-stats-v1":"{", "firelight-challenge-records":7,
        "firelight-achievements-v1":{"walker":{"t":"x"},"flew":{"t":1}}})");
    CHECK(profile == firelight::Profile{.unlocks = {{firelight::Achievement::Walker, 0}}});
}

TEST_CASE("P-DATA-2: each death's label is tallied under its cause", "[P-DATA-2]") {
    const firelight::Profile profile = from_reference(R"({"firelight-stats-v1":{"nights":200,"deaths":{
        "the dark":1,"hunger":2,"the fire":3,"the mimic":4,"her, at the window":5,"the thing in the trees":6,
        "the stranger's body":7,"the false stranger":8,"the thing under the floor":9,"the cold":10,
        "the white":11,"no sleep":12,"a goblin":13,"the goblins":14,"the blood hour":15,"the swarm":16,
        "her ash":17,"old age":18}}})");
    using enum Death;
    core::PerEnum<Death, int> expected;
    int count = 0;
    for (const Death death : {Dark, Starve, Burn, Mimic, Hand, Hunter, Risen, FalseStranger, Cellar, Freeze,
                              Lost, Sleep, Guest, Goblins, BloodHour, Flood, Ash})
        expected[death] = ++count;
    CHECK(profile.tally.deaths == expected);
    CHECK(profile.unlocks.empty());
}

}  // namespace clerk
