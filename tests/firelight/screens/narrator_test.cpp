#include "firelight/screens/narrator.hpp"

#include <catch2/catch_test_macros.hpp>

namespace firelight::screens {
namespace {

constexpr double kFrame = 0.125;

Percept bringing(std::initializer_list<EventKind> kinds) {
    Percept seen{.phase = Phase::Night};
    for (const EventKind kind : kinds) seen.events.add(kind, 2);
    return seen;
}

std::string words_of(EventKind kind) { return tell({.event = {.kind = kind, .amount = 2}}, 0).message; }

/// Lets every message go by, and lists them in the order shown.
std::vector<std::string> read_all(Narrator& narrator) {
    std::vector<std::string> read;
    while (const Message* message = narrator.message()) {
        if (read.empty() || read.back() != message->words) read.push_back(message->words);
        narrator.pass(kFrame, false);
    }
    return read;
}

TEST_CASE("P-UI-4: a message alone stays for four seconds", "[P-UI-4]") {
    Narrator narrator;
    narrator.hear(bringing({EventKind::MeatCooked}));
    narrator.pass(4 - kFrame, false);
    CHECK(narrator.message() != nullptr);
    narrator.pass(kFrame, false);
    CHECK(narrator.message() == nullptr);
}

TEST_CASE("P-UI-4: a burst loses nothing, and its urgent messages go first", "[P-UI-4]") {
    Narrator narrator;
    for (const EventKind kind :
         {EventKind::MeatCooked, EventKind::RawSpoiled, EventKind::Howl, EventKind::Footsteps}) {
        narrator.hear(bringing({kind}));
        narrator.pass(kFrame, false);
    }
    CHECK(read_all(narrator) == std::vector{words_of(EventKind::Howl), words_of(EventKind::Footsteps),
                                            words_of(EventKind::MeatCooked),
                                            words_of(EventKind::RawSpoiled)});
}

TEST_CASE("The news of one moment shares a message") {
    Narrator narrator;
    narrator.hear(bringing({EventKind::BroughtWood, EventKind::CaughtBlood}));
    CHECK(read_all(narrator) ==
          std::vector{words_of(EventKind::BroughtWood) + " " + words_of(EventKind::CaughtBlood)});
}

TEST_CASE("A warning that is no longer true is not shown") {
    Narrator narrator;
    narrator.hear(bringing({EventKind::Howl, EventKind::Footsteps}));
    narrator.hear(bringing({EventKind::Knocked}));
    CHECK(read_all(narrator) == std::vector{words_of(EventKind::Howl)});
}

TEST_CASE("An unread message waits out a dialogue, and a refusal") {
    Narrator narrator;
    narrator.hear(bringing({EventKind::MeatCooked}));
    narrator.pass(60, true);
    narrator.refuse("No.");
    REQUIRE(narrator.reply() != nullptr);
    narrator.pass(60, false);
    CHECK(narrator.reply() == nullptr);
    CHECK(read_all(narrator) == std::vector{words_of(EventKind::MeatCooked)});
}

TEST_CASE("A caption shows at once, whatever messages wait, and then fades") {
    Narrator narrator;
    const Percept seen = bringing({EventKind::Howl, EventKind::GlassBroke, EventKind::Footsteps});
    narrator.hear(seen);
    CHECK(narrator.captions(seen).size() == 3);
    narrator.pass(Narrator::kCaptionSeconds, false);
    CHECK(narrator.captions(seen).empty());
}

TEST_CASE("A sound that goes on is captioned for as long as it does") {
    const Narrator narrator;
    Percept seen = bringing({});
    seen.window.phase = WindowPhase::Pull;
    seen.body.dread = 61;
    CHECK(narrator.captions(seen) == std::vector{kHeartbeat, kThuds});
}

TEST_CASE("P-UI-4: a blaze stays on show until it is out, and the chatter behind it goes stale") {
    Narrator narrator;
    narrator.hear(bringing({EventKind::PileToppled}));
    narrator.hear(bringing({EventKind::BroughtWood}));
    for (int second = 0; second < 8; ++second) narrator.pass(1, false);
    REQUIRE(narrator.message() != nullptr);
    CHECK(narrator.message()->words == words_of(EventKind::PileToppled));
    narrator.hear(bringing({EventKind::Doused}));
    CHECK(read_all(narrator) == std::vector{words_of(EventKind::Doused)});
}

TEST_CASE("A refusal from outside is not said indoors, nor an omen to someone who is out") {
    Narrator narrator;
    narrator.refuse("You are outside.");
    narrator.hear(bringing({EventKind::DoorOpened}));
    CHECK(narrator.reply() == nullptr);

    Percept away = bringing({EventKind::OmenShown});
    away.trip.errand = Errand::Wood;
    narrator.hear(away);
    CHECK(narrator.message() == nullptr);
}

TEST_CASE("Two traps lost at once are not told in the same words") {
    Narrator narrator;
    narrator.hear(bringing({EventKind::TrapWoreOut, EventKind::TrapWoreOut}));
    CHECK(read_all(narrator) == std::vector{words_of(EventKind::TrapWoreOut) + " And another."});
}

TEST_CASE("An event with no words adds none to the message before it") {
    REQUIRE(words_of(EventKind::Stoked).empty());
    Narrator narrator;
    narrator.hear(bringing({EventKind::TrapWoreOut, EventKind::Stoked}));
    CHECK(read_all(narrator) == std::vector{words_of(EventKind::TrapWoreOut)});
}

}  // namespace
}  // namespace firelight::screens
