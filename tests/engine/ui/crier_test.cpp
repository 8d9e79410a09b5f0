#include "engine/ui/crier.hpp"

#include <catch2/catch_test_macros.hpp>

namespace engine::ui {
namespace {

using Lines = std::vector<std::string>;

Lines lines_in(const Crier& crier, Kind kind) {
    Lines lines;
    const Node regions = crier.regions();
    for (const Node& region : regions.children) {
        if (region.traits.kind != kind) continue;
        for (const Node& line : region.children) lines.push_back(line.traits.text);
    }
    return lines;
}

void wait(Crier& crier, double seconds) {
    for (double passed = 0; passed < seconds; passed += 0.125) crier.pass(0.125);
}

/// It takes this many seconds to say.
std::string speech_of(double seconds) {
    return std::string(static_cast<std::size_t>(seconds * Crier::kLettersPerSecond), 'a');
}

TEST_CASE("A warning cuts in, news waits for the voice to finish, and an aside waits for the news") {
    Crier crier;
    crier.say(speech_of(2), Voice::Speech);
    crier.say("Aside.", Voice::Aside);
    crier.say("News.", Voice::News);
    crier.say("Run.", Voice::Warning);
    CHECK(lines_in(crier, Kind::Alarm) == Lines{"Run."});
    wait(crier, 2);
    CHECK(lines_in(crier, Kind::News) == Lines{speech_of(2)});
    wait(crier, 1);
    CHECK(lines_in(crier, Kind::News) == Lines{speech_of(2), "News.", "Aside."});
    wait(crier, Crier::kLineStays + 1);
    CHECK(all_text(crier.regions()).empty());
}

TEST_CASE("What has waited too long, or is no longer true, is never said") {
    Crier crier;
    crier.say(speech_of(Crier::kAsideWaits + 1), Voice::Warning);
    crier.say("Aside.", Voice::Aside);
    crier.say("The fire is low.", Voice::News, 1);
    crier.say("The fire is high.", Voice::News, 1);
    crier.say("It is near.", Voice::News, 2);
    crier.say({}, Voice::Silent, 2);
    wait(crier, Crier::kAsideWaits + 3);
    CHECK(lines_in(crier, Kind::News) == Lines{"The fire is high."});
}

TEST_CASE("A line that waits can be revised in its place, and one that has been said is left alone") {
    Crier crier;
    crier.say("Nine logs.", Voice::News, 1);
    crier.say("News.", Voice::News);
    crier.revise(1, "Three logs.");
    wait(crier, 2);
    crier.revise(1, "Two logs.");
    wait(crier, 2);
    CHECK(lines_in(crier, Kind::News) == Lines{"Three logs.", "News."});
}

TEST_CASE("A press stops the voice, so the news need not wait for it") {
    Crier crier;
    crier.say(speech_of(9), Voice::Warning);
    crier.say("News.", Voice::News);
    crier.interrupt();
    wait(crier, 0.125);
    CHECK(lines_in(crier, Kind::News) == Lines{"News."});
}

TEST_CASE("The same words twice are two elements, so that both are read") {
    Crier crier;
    crier.say("A howl.", Voice::Warning);
    crier.say("A howl.", Voice::Warning);
    const std::vector<Node> lines = crier.regions().children.front().children;
    REQUIRE(lines.size() == 2);
    CHECK(lines[0].traits.id != lines[1].traits.id);
}

}  // namespace
}  // namespace engine::ui
