#include <algorithm>
#include <catch2/generators/catch_generators.hpp>
#include <nlohmann/json.hpp>

#include "afterglass/screens/guide/course.hpp"
#include "afterglass/screens/player.hpp"
#include "afterglass/screens/words/lessons.hpp"
#include "core/document.hpp"
#include "core/json.hpp"

namespace afterglass::screens {
namespace {

using enum Lesson;

std::optional<Lesson> card_of(const Player& player) { return next_lesson(player.now(), player.preferences); }

void pointed_in(const ui::Node& node, std::vector<std::string>& ids) {
    if (holds(node.traits.classes, "pointed")) ids.push_back(node.traits.id);
    for (const ui::Node& child : node.children) pointed_in(child, ids);
}

std::vector<std::string> pointed(const Player& player) {
    std::vector<std::string> ids;
    pointed_in(player.screen().tree, ids);
    return ids;
}

/// Presses what the card points to.
void follow(Player& player) {
    const auto ids = pointed(player);
    REQUIRE_FALSE(ids.empty());
    player.press(ids.front());
}

void post_a_shade(Player& player) {
    const Spot mark = hinted_spots(player.now(), player.desk)[0];
    const auto& shades = player.seen().shades;
    const Shade& nearest =
        *std::ranges::min_element(shades, {}, [&](const Shade& s) { return apart(s.post.x, mark.x); });
    follow(player);
    player.tap_tain(nearest.post);
    player.tap_tain(mark);
}

/// Does just what the card says, through the screens.
void obey(Player& player, Lesson card) {
    switch (card) {
        case Welcome:
        case Building:
        case Guards:
        case Fire:
        case Crypt:
        case NightWork:
        case Traits:
            if (card == Fire && !player.node(pointed(player).at(0)).traits.refusal.empty())
                return player.press("guide-next");
            follow(player);
            return player.run(1);
        case Light:
        case Guttering: follow(player); return player.tap_tain(hinted_spots(player.now(), player.desk)[0]);
        case Posts: return post_a_shade(player);
        default: return player.press("guide-next");
    }
}

/// Until the first rite is over. Answers with the cards, in order.
std::vector<Lesson> play_as_told(Player& player) {
    std::vector<Lesson> cards;
    for (int turn = 0; player.seen().calendar.day == 1 && player.seen().phase() != Phase::Over; ++turn) {
        REQUIRE(turn < 2500);
        const auto card = card_of(player);
        if (!card) {
            player.paused = false;
            player.run(1);
            continue;
        }
        if (cards.empty() || cards.back() != card) cards.push_back(*card);
        obey(player, *card);
    }
    return cards;
}

Player guided(std::uint64_t seed = 1, std::vector<Setting> settings = {}) {
    return Player(RecordedKeep(seed, settings), true);
}

Preferences having_had_all_but(Lesson lesson) {
    Preferences preferences;
    preferences.lessons_given.values.fill(true);
    preferences.lessons_given[lesson] = false;
    return preferences;
}

const std::vector<Setting> kCalmDays{{"fire", 0}, {"life.old_age", 0}};

}  // namespace

TEST_CASE("A-GUIDE-1: the intro offers play with or without the guide") {
    Player player;
    player.desk.at_title = true;
    CHECK(player.node("firelight-link").traits.source == "../");
    CHECK(player.has("intro-daily"));
    CHECK_FALSE(player.has("guide"));
    CHECK_FALSE(player.has("open-build"));

    const bool with = GENERATE(true, false);
    player.press(with ? "intro-guided" : "intro-unguided");
    CHECK_FALSE(player.has("intro"));
    CHECK(player.has("guide") == with);
    CHECK(player.paused == with);
}

TEST_CASE("A-GUIDE-2: the first day's cards come in order, and each only once") {
    Player player = guided(1, kCalmDays);
    std::vector<Lesson> cards = play_as_told(player);
    std::erase(cards, Guttering);
    CHECK(cards == std::vector{Welcome, Jobs, Building, Guards, Rifts, VeilMirrors, Light, Posts, NightWork,
                               Grips, Rite, Traits});
    CHECK(card_of(player) == Supplies);
}

TEST_CASE("A-GUIDE-2: a newcomer who does just what the cards say holds night 1") {
    const std::uint64_t seed = GENERATE(1, 2, 3, 4, 5, 6);
    Player player = guided(seed);
    play_as_told(player);
    CHECK(player.seen().calendar.day == 2);
    CHECK(player.keep.history().days.at(0).cracks == 0);
}

TEST_CASE("A-GUIDE-2: so do a thousand newcomers", "[.long]") {
    for (std::uint64_t seed = 100; seed < 1100; ++seed) {
        Player player = guided(seed);
        play_as_told(player);
        CAPTURE(seed);
        REQUIRE(player.seen().calendar.day == 2);
        CHECK(player.keep.history().days.at(0).cracks == 0);
    }
}

TEST_CASE("A-GUIDE-2: jobs come 15% into the day, and building at 20%") {
    Player player = guided(1, kCalmDays);
    player.press("guide-next");
    player.run(89);
    CHECK_FALSE(player.has("guide"));
    player.run(1);
    CHECK(card_of(player) == Jobs);
    player.press("guide-next");
    player.run(29);
    CHECK_FALSE(player.has("guide"));
    player.run(1);
    CHECK(pointed(player) == std::vector<std::string>{"open-build"});
    player.press("open-build");
    CHECK(pointed(player) == std::vector<std::string>{"build-barracks"});
}

TEST_CASE("A-GUIDE-2: each card comes at its trigger in a first season, and those marked stop the clock") {
    struct Case {
        Lesson lesson;
        int day;
        Phase phase;
        bool stops;
    };
    const auto [lesson, day, phase, stops] =
        GENERATE(Case{Raid, 2, Phase::Day, true}, Case{Fire, 1, Phase::Day, true},
                 Case{Crypt, 1, Phase::Day, false}, Case{Weepers, 1, Phase::Place, false},
                 Case{Grips, 1, Phase::Night, true}, Case{LightAgain, 2, Phase::Place, false},
                 Case{Inspection, 4, Phase::Day, true}, Case{Keepsakes, 2, Phase::Dawn, false},
                 Case{Maw, 3, Phase::Night, true}, Case{Hollow, 7, Phase::Day, true});
    CAPTURE(core::name_of(lesson));
    const bool deaths = lesson == Crypt || lesson == Weepers;
    const std::vector<Setting> settings{{"blaze.chance", lesson == Fire ? 1.0 : 0.0},
                                        {"life.old_age", deaths ? 1.0 : 0.0}};
    Player player(RecordedKeep(1, settings));
    player.fly_to(1, day, phase);
    player.preferences = having_had_all_but(lesson);
    player.preferences.auto_pause = false;
    player.look();
    while (!card_of(player) && !player.seen().waits()) player.run(1);

    REQUIRE(card_of(player) == lesson);
    CHECK(player.says("guide", words_of(lesson).title));
    CHECK(player.paused == stops);
    CHECK_FALSE(pointed(player).empty());
    if (lesson == Grips) CHECK(player.seen().calendar.dark_tick == to_ticks(3));
    player.press("guide-next");
    CHECK_FALSE(player.paused);
    CHECK(card_of(player) == std::nullopt);
}

TEST_CASE(
    "A-GUIDE-2: dusk marks the rifts, the Veil mirrors, and then the line until both its spots are lit") {
    Player player(RecordedKeep(1, kCalmDays));
    player.run(600);
    player.preferences.set_guide(true);
    player.look();
    const auto marks = [&] {
        const auto spots = hinted_spots(player.now(), player.desk);
        return std::vector(spots.begin(), spots.end());
    };
    CHECK(marks() == std::vector{rift_spot(1, 0), rift_spot(1, 1)});
    player.press("guide-next");
    CHECK(marks() == std::vector{kVeilMirrors[0], kVeilMirrors[1]});
    player.press("guide-next");
    CHECK(marks() == std::vector{line_spot(1, 0), line_spot(1, 1)});
    player.tap_tain(line_spot(1, 0));
    CHECK(marks() == std::vector{line_spot(1, 1)});
    player.tap_tain(line_spot(1, 1));
    CHECK(card_of(player) == NightWork);
}

TEST_CASE("A-GUIDE-2, A-UI-3: the first dusk points to Flip, and a tap near a mark lands on it") {
    Player player(RecordedKeep(1, kCalmDays));
    REQUIRE(player.order(Build{RoomKind::Barracks}) == Refusal::None);
    player.run(600);
    player.preferences.set_guide(true);
    player.look();
    const auto landing = [&](Spot spot) {
        return std::get<PlaceCandle>(
                   intended(player.now(), player.desk, {Pointed::Realm::Tain, spot}).value())
            .spot;
    };
    CHECK(pointed(player) == std::vector<std::string>{"flip"});
    CHECK(player.says("guide", "Flip"));
    CHECK(landing({1, 15}) == Spot{1, 15});  // the marked rift is only to be looked at
    player.press("guide-next");
    player.press("guide-next");

    CHECK(landing({1, 27}) == Spot{1, 27});
    CHECK(landing({0, 18}) == Spot{0, 18});
    player.tap_tain({1, 10});
    player.tap_tain({1, 89});
    REQUIRE(player.seen().candles.size() == 2);
    for (const int side : {0, 1}) CHECK(player.seen().candles[side].spot == line_spot(2, side));

    REQUIRE(card_of(player) == Posts);
    follow(player);
    player.tap_tain(player.seen().shades[0].post);
    player.tap_tain({1, 24});
    CHECK(player.seen().shades[0].post == line_spot(2, 0));
}

TEST_CASE("A-GUIDE-1: a card that stops the clock is the one way on") {
    Player player = guided();
    CHECK(pointed(player) == std::vector<std::string>{"guide-next"});
    CHECK(player.says("guide-next", "Play"));
    CHECK_FALSE(player.has("go-on"));
    player.key("enter");
    CHECK_FALSE(player.paused);
    player.press("play");
    CHECK(player.has("go-on"));
}

TEST_CASE("A-GUIDE-2: the card on fire closes the panel that would hide its button") {
    Player player;
    player.preferences = having_had_all_but(Fire);
    player.press("open-build");
    player.stage([](State& state) { state.rooms[0].heat = 0.5; });
    CHECK_FALSE(player.has("drawer"));
    CHECK(pointed(player) == std::vector<std::string>{"send-yard-0"});
    player.press("open-phase");
    CHECK(pointed(player) == std::vector<std::string>{"day-send-yard-0"});
}

TEST_CASE("A-GUIDE-1: a card that is out of date goes for good, and the guide changes no rule") {
    Player player = guided(1, kCalmDays);
    Player unguided(RecordedKeep(1, kCalmDays));
    player.press("play");
    player.run(100);
    REQUIRE(card_of(player) == Jobs);
    player.run(500);
    unguided.run(600);
    CHECK(player.preferences.lessons_given[Jobs]);
    CHECK(player.preferences.lessons_given[Building]);
    CHECK(card_of(player) == Rifts);
    CHECK(hash_of(player.keep.state()) == hash_of(unguided.keep.state()));
}

TEST_CASE("A-GUIDE-1: it can be skipped, and turning it on again restarts it") {
    Player player = guided();
    player.press("guide-next");
    player.run(90);
    player.press("guide-skip");
    CHECK_FALSE(player.has("guide"));
    player.press("open-menu");
    player.press("set-guide");
    player.press("close-panel");
    CHECK(card_of(player) == Welcome);
}

TEST_CASE("A-GUIDE-1, A-SET-1: its progress is stored with the preferences") {
    Player player = guided();
    player.press("guide-next");
    const auto stored = core::parse_json(core::write_fields(core::fields_of(player.preferences)));
    Player again;
    REQUIRE_FALSE(core::read_fields(*stored, core::fields_of(again.preferences)));
    again.look();
    CHECK(again.preferences == player.preferences);
    CHECK(again.preferences.words_met[Term::Tain]);
    CHECK_FALSE(again.has("guide"));
}

TEST_CASE("A-GUIDE-1: after season 1 there are no cards, but a new word still gets its note, once") {
    Player player;
    player.fly_to(2, 1, Phase::Night);
    player.preferences.set_guide(true);
    player.look();
    CHECK_FALSE(player.has("guide"));

    const auto raise_a_wraith = [&] {
        player.events.push_back({EventKind::UnlitRose, kNone, code_of(UnlitKind::Wraith)});
        player.look();
    };
    raise_a_wraith();
    CHECK(player.says("guide", meaning_of(Term::Wraith, {})));
    CHECK(player.node("guide").children.at(0).traits.source == "unlit-wraith");
    player.press("guide-next");
    raise_a_wraith();
    CHECK_FALSE(player.has("guide"));
}

TEST_CASE("A-GUIDE-2: walking the cards in order, each strange word is explained where it first appears") {
    // The rest of the glossary is the names of rooms, and words in their everyday sense.
    const auto is_strange = [](Term term) {
        using enum Term;
        constexpr std::array kEveryday{Candle, Mirror, Name,     Remember, Food,  Glass, Stone,
                                       Raid,   Fire,   Sickness, Crowded,  Watch, Brave};
        return (term < Hearth || term > Yard) && std::ranges::find(kEveryday, term) == kEveryday.end();
    };
    Preferences learnt;
    for (const Lesson lesson : core::every<Lesson>()) {
        const LessonWords& words = words_of(lesson);
        CAPTURE(words.title);
        const std::string marked = with_figures(std::string(words.why) + ' ' + std::string(words.deed), {});
        CHECK(is_well_made(with_figures(words.why, {})));
        CHECK(unexplained_in(lesson, learnt).empty());
        for (const Term term : terms_in(words.explains))
            CHECK(std::ranges::count(terms_in(marked), term) > 0);
        strike_off(lesson, learnt);

        const std::string plain = unmarked(marked);
        for (std::size_t from = 0; from < plain.size();) {
            const std::size_t to = std::min(plain.find_first_of(" .,:'", from), plain.size());
            const std::string word = plain.substr(from, to - from);
            CAPTURE(word);
            const auto term = term_spelled(word);
            if (term && is_strange(*term) && !word.starts_with("rest")) CHECK(learnt.words_met[*term]);
            from = to + 1;
        }
    }
}

TEST_CASE("A-GUIDE-2: a card that comes out of turn explains the words that it would have leant on") {
    Player player;
    player.fly_to(1, 7, Phase::Day);
    player.preferences = having_had_all_but(Hollow);
    CHECK(player.says("guide", meaning_of(Term::Ward, {})));
    player.preferences.words_met[Term::Ward] = true;
    CHECK_FALSE(holds(player.text("guide"), meaning_of(Term::Ward, {})));
}

}  // namespace afterglass::screens
