#include "afterglass/app/visit.hpp"
#include "afterglass/records/outcome.hpp"
#include "samples.hpp"

namespace afterglass {

TEST_CASE("a season that ends in play is entered once, and one from a file never") {
    Visit visit;
    std::vector<std::string>& entered = visit.host.shared_boards.entered;
    visit.call("start", R"({"seed":2})");
    entered.clear();
    visit.call("pilot", R"({"phase":"end"})");
    visit.call("skip");
    visit.wait(1);
    visit.press({"again-yes", "season-summary"});
    REQUIRE(entered.size() == 1);
    CHECK(nlohmann::json::parse(*verify(entered[0]))["hash"] == visit.word("hash"));
    CHECK(visit.has("site-rank"));

    visit.app->drop_file("friend.json", samples::text_of("afterglass/replay-1-year.json"));
    visit.wait(1);
    CHECK(visit.has("season-outcome"));
    CHECK(entered == std::vector<std::string>{entered[0], ""});
}

TEST_CASE("an entry is watched from the title, and takes no slot") {
    Visit visit;
    const auto stored = visit.host.disk.entries;
    visit.app->watch_file("entry", samples::text_of("board/entry-afterglass.json"));
    visit.wait(1);
    visit.press({"leave-replay"});
    CHECK(visit.has("intro"));
    CHECK(visit.host.disk.entries == stored);
    CHECK(visit.host.shared_boards.entered == std::vector<std::string>{""});
}

}  // namespace afterglass
