#include <set>

#include <catch2/catch_test_macros.hpp>

#include "core/names.hpp"
#include "firelight/rules/omens.hpp"
#include "firelight/screens/controls.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/endings.hpp"
#include "firelight/screens/words/events.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"
#include "firelight/screens/words/talk.hpp"

namespace firelight::screens {
namespace {

using core::every;
using core::name_of;

constexpr int kWhims = 40;

bool finished(std::string_view words) {
    return !words.empty() && words.find_first_of("{}|") == std::string_view::npos;
}

bool has(std::string_view words, std::string_view part) { return words.find(part) != Phrase::npos; }

template <class Enum>
std::vector<int> numbers_of(std::initializer_list<Enum> values) {
    std::vector<int> numbers;
    for (const Enum value : values) numbers.push_back(static_cast<int>(value));
    return numbers;
}

std::vector<int> up_to(std::size_t count) {
    std::vector<int> numbers;
    while (numbers.size() < count) numbers.push_back(static_cast<int>(numbers.size()));
    return numbers;
}

/// Amounts with which the rules can report this kind.
std::vector<int> amounts_of(EventKind kind) {
    using enum Command;
    switch (kind) {
        case EventKind::HourStruck: return up_to(kHoursInNight);
        case EventKind::OmenShown: return up_to(core::kCountOf<Omen>);
        case EventKind::FireSank: return {kFireSmoldering};
        case EventKind::StomachGrowled: return {70, 90, 93};
        case EventKind::BoardTorn: return {0, 1, 2};
        case EventKind::LessonGiven: return {1, 2, 3, 4};
        case EventKind::WentOut: return numbers_of({Errand::Wood, Errand::Shed, Errand::Drag});
        case EventKind::NightBegan:
        case EventKind::StoryTold: return {2, 3, 4, 5};
        case EventKind::Built: {
            std::vector<int> builds;
            for (const Command build : kBuilds) {
                if (build != BuildShed) builds.push_back(static_cast<int>(build));
            }
            return builds;
        }
        case EventKind::Traded:
            return numbers_of({BuyFewLogs, BuyManyLogs, BuyAxe, SellLogs, BuyGrate, BuySnowshoes, BuySpear,
                               BuyCharm, BuyIronTrap, BuySmokedMeat, BuySalt, BuyStove});
        default: return {1, 2, 3};
    }
}

Percept in_dialogue(const DialogueSeen& dialogue, std::uint32_t whim = 0) {
    return {.whim = whim, .dialogue = dialogue};
}

TEST_CASE("Blanks are filled by name, and an unknown one stays visible") {
    CHECK(fill("{n} of {most}, {n}", {{"n", 3}, {"most", "many"}}) == "3 of many, 3");
    CHECK(fill("{who} knocks", {}) == "{who} knocks");
    CHECK(fill("{a}{b}", {{"a", "{b}"}, {"b", "x"}}) == "{b}x");
}

TEST_CASE("Every wording of a phrase comes up, and the same occasion picks the same") {
    std::set<Phrase> picked;
    for (int occasion = 0; occasion < kWhims; ++occasion) picked.insert(vary("one|two|three", 5, occasion));
    CHECK(picked == std::set<Phrase>{"one", "two", "three"});
    CHECK(vary("only", 5, 9) == "only");
}

TEST_CASE("P-UI-4: every event has words, but for those that a screen or the picture tells", "[P-UI-4]") {
    const std::set<EventKind> shown{EventKind::Stoked, EventKind::DoorOpened, EventKind::DawnCame,
                                    EventKind::Died, EventKind::PlaceEntered};
    for (const EventKind kind : every<EventKind>()) {
        if (shown.contains(kind)) continue;
        for (const int amount : amounts_of(kind)) {
            for (const Person who : every<Person>()) {
                for (std::uint32_t whim = 0; whim < 15; ++whim) {
                    const Telling telling = tell({.event = {.kind = kind, .who = who, .amount = amount}},
                                                 whim, 1 + static_cast<int>(whim % kNightsInRun));
                    CAPTURE(name_of(kind), amount, telling.message);
                    REQUIRE(finished(telling.message.empty() ? telling.caption.words : telling.message));
                    if (telling.urgency != Urgency::JournalOnly) CHECK(telling.message.size() <= 72);
                }
            }
        }
    }
}

TEST_CASE("Every sound that carries a tell has a caption, on the side that it comes from") {
    using enum EventKind;
    const auto expect = [](Source source, std::initializer_list<EventKind> kinds) {
        for (const EventKind kind : kinds) {
            CAPTURE(name_of(kind));
            const Caption caption = tell({.event = {.kind = kind, .amount = 1}}, 0).caption;
            CHECK(finished(caption.words));
            CHECK(caption.source == source);
        }
    };
    expect(Source::Trees, {Howl, FallingHowl});
    expect(Source::Window,
           {WindowScraped, GlassBroke, BoardTorn, SillGripped, WomanBurned, PileLeaned, PileToppled});
    expect(Source::Door, {Footsteps, Knocked, StepsLeft, Left, TrapWrecked});
    expect(Source::Room, {StomachGrowled, AteRaw, SaltFlared});
    expect(Source::Room, {HatchCreaked, HatchLifted, HatchSlammed, StrangerTaken, TeethChattered, LogHissed,
                          GoblinSwatted, GuestStirred, Whispered});
    expect(Source::Door, {GoblinEntered, KnockerLingered});
    expect(Source::Door, {GoblinClimbed, GoblinSalted});  // From the far right corner.
    expect(Source::Trees, {SwarmForetold, SwarmCame, WindDropped});
}

TEST_CASE("Every command has a label, every build an effect, and every refusal a reason") {
    for (const Command command : every<Command>()) {
        CAPTURE(name_of(command));
        CHECK(finished(label_of(command, {})));
        for (const Refusal refusal : every<Refusal>()) {
            CHECK(finished(reason_for(command, refusal)) == (refusal != Refusal::None));
        }
    }
    for (const Command build : kBuilds) CHECK(finished(effect_of(build)));
    for (const Spot spot : every<Spot>()) CHECK(finished(words::kSpots[spot]));
    CHECK(words_for(Price{.wood = 1, .blood = 4}) == "1 log, 4 blood");
}

TEST_CASE("F-DEATH-1: each of the nineteen deaths has its own cause and hint", "[F-DEATH-1]") {
    std::set<Phrase> hints;
    const auto expect_new_hint = [&hints](const Demise& demise) {
        const Epitaph epitaph = epitaph_of(demise);
        CAPTURE(name_of(demise.cause));
        CHECK((finished(epitaph.killer) && finished(epitaph.cause) && finished(epitaph.hint)));
        CHECK(hints.insert(epitaph.hint).second);
    };
    for (const Death cause : every<Death>()) {
        expect_new_hint({.cause = cause, .voice = Person::Woodcutter});
    }
    expect_new_hint({.cause = Death::Mimic, .voice = Person::Woodcutter, .walker = true});
    expect_new_hint({.cause = Death::Mimic, .voice = Person::Stranger});
    expect_new_hint({.cause = Death::FalseStranger, .at_dawn = true});
    expect_new_hint({.cause = Death::BloodHour, .by_slot = true});
    for (const Way way : {Way::Window, Way::Cabinet, Way::Hatch})
        expect_new_hint({.cause = Death::Flood, .way = way});

    const Demise walker{.cause = Death::Mimic, .voice = Person::Trader, .walker = true};
    CHECK(has(epitaph_of(walker, 4).hint, "lantern"));
    CHECK(has(epitaph_of(walker, 5).hint, "slot"));
    CHECK_FALSE(has(epitaph_of(walker, 5).hint, "lantern"));
}

TEST_CASE("F-TIME-9: every hour of every night has a line of its own", "[F-TIME-9]") {
    std::set<std::string> lines;
    for (int night = 1; night <= kNightsInRun; ++night) {
        for (int hour = 0; hour < kHoursInNight; ++hour) {
            const Telling telling =
                tell({.event = {.kind = EventKind::HourStruck, .amount = hour}}, 1, night);
            CAPTURE(night, hour, telling.message);
            CHECK(telling.urgency == Urgency::Plain);
            CHECK(lines.insert(telling.message).second);
        }
    }
}

TEST_CASE("F-STR-9: each later night's story conveys what it must", "[F-STR-9]") {
    const auto conveys = [](int night, std::initializer_list<Phrase> topics) {
        const Speech story = speech_of(in_dialogue({.talk = Talk::Story, .line = night}), {});
        for (const Phrase topic : topics) CHECK(has(story.words, topic));
    };
    conveys(2, {"hatch", "beam", "salt the doorway"});
    conveys(3, {"know this storm", "warm", "short"});
    conveys(4, {"small ones", "red moon", "I was their fire"});
    conveys(5, {"All of them", "fed", "strong", "dawn", "end it"});
}

TEST_CASE("F-DAY-3: scavenging tells of barred doors, ripped boards and a count of two", "[F-DAY-3]") {
    std::string told;
    for (std::uint32_t whim = 0; whim < kWhims; ++whim) {
        told += tell({.event = {.kind = EventKind::Scavenged, .amount = 1}}, whim, 2).message;
    }
    CHECK((has(told, "barred") && has(told, "ripped") && has(told, "ends at two")));
}

TEST_CASE("F-DOOR-11: each voice has several greetings, and the men greet a friend differently",
          "[F-DOOR-11]") {
    const auto greetings = [](Person who, bool familiar) {
        std::set<std::string> all;
        for (Ticks opened = 0; opened < kWhims; ++opened) {
            const DialogueSeen knock{.talk = Talk::Knock, .who = who, .familiar = familiar, .opened = opened};
            all.insert(speech_of(in_dialogue(knock), {}).words);
        }
        return all;
    };
    for (const Person who : every<Person>()) {
        CHECK(greetings(who, false).size() > 1);
        CHECK((greetings(who, false) == greetings(who, true)) == (who == Person::Stranger));
    }
}

TEST_CASE("F-STR-8: every lesson, plea and demand has its own words", "[F-STR-8][F-STR-3][F-FALSE-1]") {
    std::set<std::string> said;
    const auto expect_new = [&said](const Percept& seen) {
        const Speech speech = speech_of(seen, {});
        CHECK(finished(speech.words));
        CHECK(said.insert(speech.words).second);
    };
    for (int line = 1; line <= kLessons; ++line) {
        expect_new(in_dialogue({.talk = Talk::Lesson, .line = line}));
        expect_new(in_dialogue({.talk = Talk::Lesson, .line = line, .late = true}));
    }
    expect_new({.window = {.boards = 3}, .dialogue = {.talk = Talk::Lesson, .line = 2}});
    for (int line = 1; line <= kPleas; ++line) {
        expect_new(in_dialogue({.talk = Talk::Plea, .line = line}));
        expect_new(in_dialogue({.talk = Talk::Demand, .line = line}));
    }
    expect_new(in_dialogue({.talk = Talk::Demand, .line = 1, .refusals = 1}));
}

TEST_CASE("F-DARK-2: the help never mentions salt", "[F-DARK-2]") {
    for (const words::Topic& topic : words::kHelpTopics) CHECK(topic.text.find("alt") == Phrase::npos);
    for (const words::Topic& key : words::kHelpKeys) CHECK(key.text.find("alt") == Phrase::npos);
    CHECK(key_of(Command::SaltFlare) == key_of(Command::Douse));  // A key of its own would be listed.
}

TEST_CASE("P-UI-3: the clock moves in steps of ten minutes", "[P-UI-3]") {
    constexpr Ticks kTenMinutes = kHourLength / 6;
    CHECK(clock_at(0) == "10:00 pm");
    CHECK(clock_at(kTenMinutes - 1) == "10:00 pm");
    CHECK(clock_at(kTenMinutes) == "10:10 pm");
    CHECK(clock_at((2 * kHourLength) - 1) == "11:50 pm");
    CHECK(clock_at(2 * kHourLength) == "12:00 am");
    CHECK(clock_at(3 * kHourLength) == "1:00 am");
    CHECK(clock_at(kNightLength) == "6:00 am");
}

TEST_CASE("Each button's id leads back to what the button does") {
    const auto round_trips = [](auto values) {
        for (const Intent intent : values) CHECK(intent_of(id_of(intent)) == intent);
    };
    round_trips(every<Command>());
    round_trips(every<Control>());
    round_trips(every<Spot>());
    CHECK_FALSE(intent_of("ember-cellar"));
    CHECK_FALSE(intent_of(""));
}

}  // namespace
}  // namespace firelight::screens
