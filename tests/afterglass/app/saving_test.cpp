#include "afterglass/app/visit.hpp"

namespace afterglass {
namespace {

void open_saves(const Visit& visit) { visit.press({"open-menu", "menu-saves"}); }

TEST_CASE("A-SAVE-1: a keep is stored every five seconds, when its phase changes, and on leaving") {
    Visit visit;
    const auto stored_tick = [&visit] {
        Visit later;
        later.host.disk.entries = visit.host.disk.entries;
        later.reload();
        return later.number("tick");
    };
    visit.call("start");
    visit.wait(4, 4);
    CHECK(stored_tick() == 0);
    visit.wait(2, 4);
    CHECK(stored_tick() == 50);
    visit.app->suspend();
    CHECK(stored_tick() == 60);
    visit.call("advance", "1000");
    visit.app->frame(0);
    CHECK(stored_tick() == 600);
}

TEST_CASE("A-SAVE-1: the page opens on the keep that was played last, paused") {
    Visit visit;
    for (const char* options : {R"({"slot": 2, "seed": 5})", R"({"slot": 1, "seed": 6})"}) {
        visit.call("start", options);
        visit.wait(1);
    }
    const std::string hash = visit.word("hash");
    visit.app->suspend();
    visit.reload();
    visit.press({"intro-continue"});
    visit.wait(1);
    CHECK(visit.word("hash") == hash);

    open_saves(visit);
    visit.press({"slot-3-continue"});
    visit.reload();
    CHECK(visit.word("seed") == "5");
    CHECK(visit.number("tick") == 10);
}

TEST_CASE("A-SAVE-1: a deleted keep stays deleted, though it was being played") {
    Visit visit;
    visit.call("start");
    visit.wait(1);
    open_saves(visit);
    visit.press({"slot-1-delete", "answer-yes"});
    CHECK(visit.has("slot-1-new"));
    visit.wait(6);
    visit.app->suspend();
    CHECK(!visit.host.disk.entries.contains("slot1"));
}

TEST_CASE("A-SAVE-2: an exported keep, or its playtest, goes on alike in another slot on another device") {
    Visit home;
    home.call("start");
    home.call("pilot", R"({"phase": "night", "tick": 300})");
    open_saves(home);
    home.press({"slot-1-export", "open-records", "records-playtest", "playtest-file"});
    REQUIRE(home.host.folder.downloads.size() == 2);
    CHECK(home.host.folder.downloads[0].name == "afterglass-season-1-day-1-save.json");
    home.call("advance", "200");

    for (const auto& [name, text] : home.host.folder.downloads) {
        Visit away;
        away.press({"intro-saves", "slot-3-load"});
        CHECK(away.host.folder.picks == 1);
        away.app->open_file(name, text);
        away.reload();
        CHECK(away.number("slot") == 2);
        away.call("advance", "200");
        CHECK(away.word("hash") == home.word("hash"));
    }
}

TEST_CASE("A-SAVE-3: a bad file is explained, and leaves the slot and the keep as they were") {
    Visit visit;
    visit.call("start");
    open_saves(visit);
    const auto before = visit.host.disk.entries;
    const std::string good = before.at("slot1");
    for (const std::optional<std::string>& bad :
         {std::optional(good.substr(0, good.size() / 2)), std::optional<std::string>("<b>"),
          std::optional<std::string>()}) {
        visit.press({"slot-1-load", "answer-yes"});
        CHECK(!visit.has("file-trouble"));
        visit.app->open_file("keep.json", bad);
        CHECK(visit.says("keep.json"));
        CHECK(visit.host.disk.entries == before);
    }
}

TEST_CASE("A-SAVE-3: a dropped file takes a free slot, and else asks before it replaces a keep") {
    Visit visit;
    visit.call("start", R"({"seed": 9})");
    const std::string file = visit.host.disk.entries.at("slot1");
    visit.call("start", R"({"seed": 1})");
    open_saves(visit);
    visit.press({"slot-1-load", "answer-yes"});  // the picker was cancelled
    visit.app->drop_file("keep.json", file);
    CHECK(visit.number("slot") == 1);

    visit.call("start", R"({"seed": 3, "slot": 2})");
    visit.app->drop_file("keep.json", file);
    visit.press({"answer-no"});
    CHECK(visit.word("seed") == "3");
    visit.app->drop_file("keep.json", file);
    visit.press({"answer-yes"});
    CHECK(visit.word("seed") == "9");
    CHECK(visit.number("slot") == 2);
}

TEST_CASE("A-SAVE-3: blocked or full storage is reported, and the keeps last in memory") {
    for (const bool blocked : {true, false}) {
        Visit visit;
        visit.host.disk.blocked = blocked;
        visit.host.disk.capacity = 0;
        visit.reload();
        visit.call("start", R"({"seed": 4})");
        visit.wait(1);
        CHECK(visit.has("not-saving"));
        open_saves(visit);
        visit.press({"slot-2-new", "not-saving", "slot-1-continue"});
        CHECK(visit.word("seed") == "4");
        CHECK(visit.number("tick") == 10);
    }
}

TEST_CASE("A-SAVE-3: where a whole save has no room, a bare one resumes the same") {
    Visit visit;
    visit.call("start");
    visit.call("pilot", R"({"day": 3})");
    visit.app->suspend();
    visit.host.disk.capacity = visit.host.disk.entries.at("slot1").size();
    visit.host.disk.entries.clear();
    visit.call("advance", "1");
    visit.app->suspend();
    CHECK(!visit.has("not-saving"));
    CHECK(visit.says("without its log"));
    const std::string hash = visit.word("hash");
    const auto recording = visit.ask("replay");
    open_saves(visit);
    visit.press({"slot-1-continue"});
    CHECK(visit.ask("replay") == recording);
    visit.reload();
    CHECK(visit.word("hash") == hash);
}

TEST_CASE("A-SAVE-3: a picked file goes to its slot, though a key is pressed while it is read") {
    Visit visit;
    visit.call("start", R"({"seed": 9})");
    open_saves(visit);
    visit.press({"slot-3-load"});
    visit.app->key("l");
    visit.app->open_file("keep.json", visit.host.disk.entries.at("slot1"));
    CHECK(visit.number("slot") == 2);
}

TEST_CASE("A-SAVE-3: a save gives up its spare before its log") {
    Visit visit;
    visit.call("start");
    visit.host.disk.capacity = visit.host.disk.used();
    visit.call("pilot", R"({"day": 2})");
    visit.app->suspend();
    CHECK(!visit.host.disk.entries.contains("slot1.spare"));
    const auto recording = visit.ask("replay");
    visit.reload();
    CHECK(visit.ask("replay") == recording);
}

TEST_CASE("A-SAVE-3: a keep that found no room is warned of from any slot, and stored once there is some") {
    Visit visit;
    visit.call("start");
    visit.call("start", R"({"seed": 2, "slot": 1})");
    visit.host.disk.capacity = visit.host.disk.used();
    visit.call("start", R"({"seed": 3, "slot": 2})");
    open_saves(visit);
    visit.press({"slot-1-continue", "not-saving", "slot-2-delete", "answer-yes"});
    CHECK(!visit.has("saving-trouble"));
    CHECK(visit.host.disk.entries.contains("slot3"));
}

TEST_CASE("A-SAVE-3: the title tells of a save that cannot be read") {
    Visit visit;
    visit.host.disk.entries["slot2"] = "?";
    visit.reload();
    CHECK(visit.says("Slot 2. A save was here"));
}

TEST_CASE("A-DAILY-1: today's keep turns at midnight, on a page that is left open") {
    Visit visit;
    visit.press({"intro-saves"});
    visit.host.now += 2 * 60 * 60 * 1000;
    visit.wait(6, 4);
    CHECK(visit.says("2023-11-15"));
}

TEST_CASE("A-SAVE-3: a damaged save is set aside, and its spare opens") {
    Visit visit;
    visit.call("start", R"({"seed": 4})");
    visit.host.disk.entries.at("slot1").resize(100);
    visit.host.disk.entries.at("preferences") = visit.host.disk.entries.at("preferences.spare") = "?";
    visit.reload();
    CHECK(visit.word("seed") == "4");
    CHECK(visit.host.disk.entries.contains("slot1.damaged.1"));
    CHECK(visit.ask("prefer")["guide"] == true);
}

TEST_CASE("A-DAILY-1, A-DAILY-2: today's keep goes by the local date, and takes a free slot") {
    const auto todays = [](int utc_offset) {
        Visit visit;  // 22:13 UTC on 14 November 2023
        visit.host.utc_offset = utc_offset;
        visit.call("start");
        open_saves(visit);
        visit.press({"daily-keep"});
        CHECK(visit.number("slot") == 1);
        CHECK(visit.ask("tune", R"({"day_secs": 30})").contains("error"));
        open_saves(visit);
        visit.press({"slot-2-export"});
        return std::pair(visit.word("seed"), visit.host.folder.downloads.at(0).name);
    };
    CHECK(todays(0) == todays(-600));
    CHECK(todays(120).first != todays(0).first);
    CHECK(todays(120).second == "afterglass-2023-11-15-season-1-day-1-save.json");
}

TEST_CASE("A-SET-1: preferences last between visits, and sound is switched with the other games'") {
    Visit visit;
    visit.call("start");
    for (const char* key : {"l", "s"}) visit.app->key(key);
    CHECK(visit.host.shared.at("sound") == false);
    visit.host.shared["sound"] = true;
    visit.reload();
    CHECK(visit.ask("prefer")["room_labels"] == true);
    CHECK(visit.ask("prefer")["sound"] == true);
}

TEST_CASE("A-SET-3: a new keep inherits what the player set") {
    Visit visit;
    visit.call("start");
    visit.call("tune", R"({"day_secs": 20})");
    open_saves(visit);
    visit.press({"slot-2-new"});
    visit.call("advance", "1000");
    CHECK(visit.number("tick") == 200);
}

TEST_CASE("A-SET-3: it inherits from the keep that it replaces, and never from today's keep") {
    Visit visit;
    const auto day_ticks_after = [&visit](std::initializer_list<std::string_view> presses) {
        open_saves(visit);
        visit.press(presses);
        visit.call("advance", "1000");
        return visit.number("tick");
    };
    for (const auto& [start, tune] :
         {std::pair{R"({"slot": 0})", R"({"day_secs": 20})"}, {R"({"slot": 1})", R"({"day_secs": 30})"}}) {
        visit.call("start", start);
        visit.call("tune", tune);
        visit.app->suspend();
        visit.host.now += 1000;
    }
    CHECK(day_ticks_after({"slot-1-start-over", "answer-yes"}) == 200);
    visit.host.now += 1000;
    CHECK(day_ticks_after({"daily-keep"}) == 600);
    CHECK(day_ticks_after({"slot-2-start-over", "answer-yes"}) == 300);
    visit.host.now += 1000;
    CHECK(day_ticks_after({"slot-3-continue"}) == 600);
    CHECK(day_ticks_after({"slot-1-delete", "answer-yes", "slot-1-new"}) == 300);
}

TEST_CASE("A-DAILY-2: Start over begins today's keep again, but not yesterday's") {
    Visit visit;
    visit.press({"intro-saves", "daily-keep"});
    const std::string seed = visit.word("seed");
    visit.call("advance", "5");
    open_saves(visit);
    visit.press({"slot-1-start-over", "answer-yes"});
    CHECK(visit.word("seed") == seed);
    CHECK(visit.number("tick") == 0);

    visit.host.now += 2 * 60 * 60 * 1000;
    open_saves(visit);
    visit.press({"slot-1-start-over", "answer-yes"});
    CHECK(!visit.ask("tune", R"({"day_secs": 30})").contains("error"));
}

TEST_CASE("?seed= begins that keep or goes on with it, and never takes another's place") {
    Visit visit;
    visit.call("start");
    const auto open_with = [&visit](const char* seed) {
        visit.app->suspend();
        visit.host.options["seed"] = seed;
        visit.reload();
    };
    open_with("77");
    CHECK(visit.word("seed") == "77");
    visit.call("advance", "5");
    open_with("77");
    CHECK(visit.number("tick") == 5);
    open_with("seven");
    CHECK(visit.says("not a whole number"));

    visit.call("start", R"({"slot": 2})");
    const auto before = visit.host.disk.entries;
    open_with("78");
    CHECK(visit.host.disk.entries == before);
    visit.press({"intro-saves", "slot-1-start-over", "answer-yes"});
    CHECK(visit.word("seed") == "78");
}

TEST_CASE("A-TEST-2: the playtest leaves only by a press, by each way that the device has, and replays") {
    Visit visit;
    visit.call("start");
    visit.call("pilot", R"({"day": 2})");
    visit.press({"open-records", "records-playtest"});
    CHECK(visit.host.folder.downloads.empty());
    visit.press({"playtest-copy", "playtest-share", "playtest-mail"});
    const auto& [name, text] = visit.host.folder.downloads.at(0);
    CHECK(visit.device.copied.at(0).text == text);
    CHECK(visit.device.shared_texts.at(0).text == text);
    CHECK(visit.device.letters.at(0).text.find(name) != std::string::npos);
    CHECK(visit.ask("verify", nlohmann::json(text).dump())["hash"] == visit.word("hash"));

    visit.device.can = {};
    visit.press({"records-playtest"});
    for (const char* id : {"playtest-copy", "playtest-share", "playtest-mail"}) CHECK(!visit.has(id));
}

}  // namespace
}  // namespace afterglass
