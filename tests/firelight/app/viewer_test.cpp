#include <catch2/generators/catch_generators.hpp>

#include "engine/synth/message.hpp"
#include "firelight/app/flashes.hpp"
#include "firelight/app/player.hpp"
#include "firelight/records/nights.hpp"

namespace firelight {
namespace {

using engine::synth::Op;
using screens::Page;
using screens::Screen;

struct Watcher : Player {
    [[nodiscard]] const replays::Viewer& viewer() const {
        REQUIRE(app->theatre().viewer() != nullptr);
        return *app->theatre().viewer();
    }
    [[nodiscard]] int at() const { return viewer().film().now().frame(); }

    void open(const Run& run) const { app->open_file("run.json", write_replay(run.replay())); }

    void die() const {
        go_in();
        wait_for_death();
        wait(10);
    }

    /// How many messages of this kind the synthesiser is sent in so many seconds.
    int heard(Op op, double seconds) {
        using engine::synth::kMessageFloats;
        host.sounds.clear();
        wait(seconds);
        int count = 0;
        for (std::size_t i = 0; i < host.sounds.size(); i += kMessageFloats) {
            const auto message =
                engine::synth::decode(std::span(host.sounds).subspan(i).first<kMessageFloats>());
            count += message && message->op == op && message->manner.gain > 0 ? 1 : 0;
        }
        return count;
    }
};

TEST_CASE("P-REP-1: a death's replay is watched and left, and nothing stored has changed", "[P-REP-1]") {
    Watcher player;
    player.die();
    const auto stored = player.host.disk.entries;
    const auto kept = player.host.folder.entries;
    const std::string screen = player.text("death");

    player.press("watch-run");
    CHECK(has(player.text("mark"), "Your run: normal"));
    for (const char* key : {"s", "g", "b", "j", "r", "w", "m", "n", "1", "enter", "d", "right", "up", "e"})
        player.key(key);
    for (const char* id : {"stoke", "gather", "builds", "retry", "toTitle"}) player.app->press(id);
    player.wait(120);
    CHECK(player.viewer().showing().screen == Screen::Death);
    CHECK(verdict_of(player.viewer().film().now().walker().state()).hash == player.hash());
    player.app->suspend();
    player.key("escape");

    CHECK(player.text("death") == screen);
    CHECK(player.host.disk.entries == stored);
    CHECK(player.host.folder.entries == kept);
}

TEST_CASE("P-REP-1: each bot's record on the page plays to its score, and earns nothing", "[P-REP-1]") {
    Watcher player;
    player.press("page-replays");
    for (const std::string name : {"normal", "hard-noShed", "insane-noAxe"}) {
        const std::string score = player.node("watch-" + name).traits.text;
        player.press("watch-" + name);
        CHECK(std::to_string(player.viewer().film().playback().verdict.score) == score);
        CHECK(player.viewer().film().playback().ending);
        player.call("seek", "1e6");
        player.wait(1);
        CHECK(has(player.text("total"), score));
        player.press("leave");
        CHECK(player.page() == Page::Replays);
    }
    CHECK(player.profile() == Profile{});
    CHECK(player.host.disk.entries.empty());
    CHECK(player.host.folder.entries.empty());
}

TEST_CASE("F-CHAL-2: the new-run page offers the bot's record for what is chosen", "[F-CHAL-2]") {
    Watcher player;
    for (const char* id : {"page-newRun", "difficulty-hard", "challenge-noAxe", "watch-hard-noAxe"})
        player.press(id);
    CHECK(has(player.text("mark"), "A bot's run: hard, no axe"));
    const int score = player.viewer().film().playback().verdict.score;
    player.key("escape");
    CHECK(has(player.text("stack"), std::to_string(score)));
}

TEST_CASE("P-REP-1: a file dropped on a running night pauses it, and the night waits", "[P-REP-1]") {
    Watcher player;
    player.go_in();
    player.wait(2);
    const std::uint64_t hash = player.hash();
    player.open(bots_night(1, 2000));
    player.wait(20);
    CHECK(player.at() > 300);
    player.key("escape");
    CHECK(player.page() == Page::Menu);
    CHECK(player.hash() == hash);
}

TEST_CASE("P-REP-1: a file that will not play says why, and changes nothing", "[P-REP-1]") {
    const std::string good = sample("replay-2.json");
    const auto edited = [&good](std::string_view from, std::string_view to) {
        return std::string(good).replace(good.find(from), from.size(), to);
    };
    Replay impossible = bots_night(1, 100).replay();
    impossible.moves[0].command = Command::Gather;
    const std::vector<std::pair<std::optional<std::string>, std::string_view>> files{
        {"", "it is empty"},
        {"<html>", "it is not JSON"},
        {good.substr(0, 5000), "it is cut short"},
        {std::string(3 << 20, ' '), "it is larger than"},
        {edited(R"("by_bot":)", R"("by_bat":)"), "damaged or edited"},
        {edited(R"("format":2)", R"("format":99)"), "Reload the page to update"},
        {sample("profile-2.json"), R"(its kind is "profile", not "replay")"},
        {write_replay(impossible), "the rules refuse commands[0]"},
        {std::nullopt, "the browser could not read it"},
    };
    Watcher player;
    player.press("page-replays");
    for (const auto& [bytes, cause] : files) {
        player.app->open_file("<b>.json", bytes);
        CHECK_THAT(player.text("complaint"), ContainsSubstring(std::string(cause)));
        CHECK(has(player.text("complaint"), R"("<b>.json")"));
        player.key("escape");
        CHECK(player.shows("replays-page"));
    }
    CHECK(player.host.disk.entries.empty());

    player.app->open_file("good.json", good);
    player.wait(5);
    const int at = player.at();
    player.app->open_file("bad.json", "{}");
    player.wait(5);
    player.key("escape");
    CHECK(player.at() == at);
}

TEST_CASE("P-REP-2: the viewer pauses, changes speed, scrubs and goes from mark to mark", "[P-REP-2]") {
    Watcher player;
    player.open(bots_night(1));
    player.wait(5);
    CHECK(player.at() == 100);
    player.key("space");
    player.wait(5);
    CHECK(player.at() == 100);

    player.key("space");
    player.key("down");
    player.wait(2);
    CHECK(player.at() == 120);
    for (int presses = 0; presses < 9; ++presses) player.key("up");
    CHECK(has(player.text("speed"), "x16"));
    player.wait(2);
    player.key("space");
    player.wait(1);
    CHECK(player.at() == 760);

    const std::vector<screens::Mark>& marks = player.viewer().film().marks();
    player.app->type("scrub", "5000");
    CHECK(player.at() == player.viewer().film().last_frame() / 2);
    player.key("1");
    for (const auto& [key, nth] : {std::pair{"d", 1U}, {"d", 2U}, {"a", 1U}}) {
        player.key(key);
        player.wait(0.5);
        CHECK(player.at() == marks[nth].frame);
        CHECK(has(player.text("mark"), marks[nth].words));
    }
}

TEST_CASE("P-REP-5: the last run outlasts its end screen and a reload; a playtest's does not", "[P-REP-5]") {
    Watcher player;
    player.press("page-replays");
    player.press("watch-last");
    CHECK(player.shows("replays-page"));
    player.press("back");

    player.die();
    const std::uint64_t hash = player.hash();
    player.press("toTitle");
    player.call("start", R"({"seed":1,"night":2})");
    player.wait_for_death();
    player.reload();
    player.press("page-replays");
    CHECK(has(player.text("watch-last"), "Taken by the dark on night 1."));
    player.press("watch-last");
    CHECK(player.viewer().film().playback().verdict.hash == hash);
}

TEST_CASE("P-REP-5: a run that is abandoned is the last run", "[P-REP-5]") {
    Watcher player;
    player.go_in();
    player.wait(3);
    const std::uint64_t hash = player.hash();
    player.call("start", R"({"seed":9})");
    player.call("watch", R"("last")");
    CHECK(player.viewer().film().playback().verdict.hash == hash);
}

TEST_CASE("P-REP-5: trouble with the kept replay is told, and costs nothing else", "[P-REP-5]") {
    Watcher player;
    player.host.folder.trouble = engine::StorageStatus::Blocked;
    player.die();
    player.press("toTitle");
    player.press("page-replays");
    CHECK(has(player.text("replays-note"), "keeps no replays"));

    player.host.folder.entries.begin()->second.resize(100);
    player.reload();
    player.press("page-replays");
    CHECK(has(player.text("replays-note"), "it is cut short"));
    CHECK(player.profile().tally.nights == 1);
}

TEST_CASE("P-REP-5: an exported run, under way or watched, plays to the same hash", "[P-REP-5]") {
    Watcher player;
    player.go_in();
    player.wait(4);
    player.key("escape");
    player.press("export-run");
    const auto file = player.host.folder.downloads.at(0);
    CHECK(file.name == "firelight-normal-night1-unfinished-0.json");
    CHECK(has(player.text("exported"), file.name));
    CHECK(value_of(play_back(value_of(read_replay(file.text)))).verdict.hash == player.hash());

    player.app->open_file(file.name, file.text);
    player.press("export");
    CHECK(player.host.folder.downloads.at(1).text == file.text);
}

TEST_CASE("P-REP-6: events are heard at twice the speed, but not faster or while scrubbing", "[P-REP-6]") {
    Watcher player;
    player.open(bots_night(1));
    player.key("up");
    CHECK(player.heard(Op::Play, 20) > 5);
    player.key("up");
    player.wait(0.1);
    CHECK(player.heard(Op::Play, 20) == 0);

    player.key("down");
    player.app->type("scrub", "1000");
    player.wait(0.05);
    for (const char* place : {"9000", "2000", "7000"}) {
        player.app->type("scrub", place);
        CHECK(player.heard(Op::Switch, 0.2) == 0);
    }
    CHECK(player.heard(Op::Switch, 0.2) > 0);
}

TEST_CASE("P-REP-6: a death is not sped up, and scares only on terrifying at its own speed", "[P-REP-6]") {
    const bool terrifying = GENERATE(false, true);
    const int doublings = GENERATE(0, 1, 4);
    CAPTURE(terrifying, doublings);
    Watcher player;
    player.call("start", terrifying ? R"({"seed":1,"terrifying":true})" : R"({"seed":1})");
    player.call("advance", "2000");
    player.press("watch-run");
    for (int presses = 0; presses < doublings; ++presses) player.key("up");
    const bool scary = terrifying && doublings == 0;
    int frames_of_death = 0;
    int frames_of_scare = 0;
    for (; player.viewer().shown().playing; player.wait(0.05)) {
        const Shot shot = player.viewer().shot();
        REQUIRE(shot.moment.terrifying == scary);
        frames_of_death += shot.moment.scene == view::Scene::Death ? 1 : 0;
        frames_of_scare += shot.moment.scene == view::Scene::Scare && shot.seen.demise ? 1 : 0;
    }
    CHECK(frames_of_death > core::to_ticks(5));
    CHECK(frames_of_scare == (scary ? 6 : 0));

    player.call("seek", std::to_string(core::to_seconds(player.viewer().film().finale() - 2)));
    player.wait(1);
    CHECK(player.viewer().shot().moment.scene == view::Scene::Night);
}

/// The most flashes in any second of a bot's five nights, from that share of them and for so long.
double flashes_at(int doublings, int from, int seconds) {
    Watcher player;
    player.call("watch", R"("insane")");
    for (; doublings > 0; --doublings) player.key("up");
    player.app->type("scrub", std::to_string(from));
    flashes::Meter meter(core::kTicksPerSecond);
    for (Ticks left = core::to_ticks(seconds); left > 0 && player.viewer().shown().playing; --left) {
        player.wait(0.05);
        meter.see(flashes::cells_of(player.frame()));
    }
    return meter.most_flashes();
}

TEST_CASE("P-REP-6: at the top speed, a dawn, a day and a dusk do not flash", "[P-REP-6]") {
    CHECK(flashes_at(4, 1750, 10) <= 3);
}

TEST_CASE("P-REP-6: nor does a whole run, at any speed above its own", "[.][long][P-REP-6]") {
    const int doublings = GENERATE(1, 2, 3, 4);
    CHECK(flashes_at(doublings, 0, 3600) <= 3);
}

TEST_CASE("The test hook opens a replay, seeks in it and says what is watched") {
    Watcher player;
    CHECK(has(player.call("state"), R"("replay":null)"));
    CHECK(has(player.call("watch", R"("easy")"), "a difficulty with its challenges"));
    CHECK(has(player.call("open", R"("{}")"), "it names no game"));
    CHECK(has(player.call("watch", R"("normal")"), R"("screen":"replay")"));
    CHECK(has(player.call("seek", "30"), R"("t":30.0,"talk")"));
    CHECK(has(player.call("advance", "20"), R"("t":31.0,"talk")"));
    CHECK(has(player.call("seek", "-1"), "0 or more"));
    CHECK(has(player.call("send", R"("stoke")"), "being watched"));
    CHECK(has(player.call("start", R"({"seed":1})"), R"("replay":null)"));
}

}  // namespace
}  // namespace firelight
