#include "candles/app/visit.hpp"
#include "samples.hpp"

namespace candles {

TEST_CASE("tonight's house is the one whose key is the local date") {
    Visit visit;
    visit.host.now = 1'798'758'000'000;  // 23:00 UTC on the last day of 2026
    visit.host.utc_offset = 60;
    visit.press("tonight");
    CHECK(visit.state("screen") == "opening");
    CHECK(visit.state("house") == "2027-01-01");
    CHECK(visit.host.option("house") == "2027-01-01");
    visit.lose();
    visit.wait(2);
    CHECK(visit.says("Pathfinder, in the house of 2027-01-01"));
    CHECK(visit.host.shared_boards.entered == std::vector<std::string>{""});

    visit.host.utc_offset = 0;
    for (const char* id : {"toTitle", "open-house", "tonightsHouse"}) visit.press(id);
    CHECK((visit.state("screen") == "title" && visit.state("house") == "2026-12-31"));
}

TEST_CASE("a win is entered without its snapshots") {
    Visit visit;
    visit.host.disk.entries["game"] = samples::text_of("board/save-candles-won.json");
    visit.reload();
    visit.wait(3);
    CHECK(visit.host.shared_boards.entered == std::vector{samples::text_of("board/entry-candles.json")});
    CHECK((visit.has("site-rank") && visit.has("site-card")));
}

}  // namespace candles
