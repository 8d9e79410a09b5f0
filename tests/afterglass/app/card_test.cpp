#include "afterglass/app/card.hpp"

#include <set>

#include "afterglass/app/visit.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/view/card/layout.hpp"
#include "afterglass/view/card/lettering.hpp"

namespace afterglass {
namespace {

namespace card = view::card;
using engine::Rect;
using Kind = card::Piece::Kind;

constexpr int kMostCardFloors = 11;

card::Words longest_words(std::string_view name) {
    const card::Entry figure{"icon-day", "Driven back", "The Hollow"};
    const card::Entry dead{"raider", name, "Killed in the breach. 99 nights, 999 kills. Confiscated."};
    return {.title = "Autumn, year 99",
            .outcome = "The last of the living died on day 7.",
            .date = "The keep of 2031-03-09",
            .figures = {figure,
                        figure,
                        figure,
                        figure,
                        {"icon-church", "Blessed ×2, Warned, Censured", "The Church"},
                        figure},
            .dead = {dead, dead, dead}};
}

std::string without_spaces(std::string text) {
    std::erase(text, ' ');
    return text;
}

engine::Surface lettered(std::string_view text) {
    engine::Surface page(40, card::kLinePitch);
    card::letter(engine::Canvas(page), text, {}, 1, view::kSnow);
    return page;
}

/// A keep that nobody tends falls on its first night.
void fall(const Visit& visit) {
    visit.call("pilot", R"({"plan": "idle", "phase": "over"})");
    visit.call("skip");
    visit.app->frame(0);
    visit.press({"season-summary"});
}

TEST_CASE(
    "A-CARD-1, A-CARD-2: the longest words are all on the card, apart, and clear of a keep of any height") {
    std::string_view name;
    for (int each = 0; each < kKeepNames + kRaiderNames; ++each) {
        if (card::width_of(screens::spelled(each), 1) > card::width_of(name, 1))
            name = screens::spelled(each);
    }
    int least_scale = 3;
    SECTION("with the game's longest name") {}
    SECTION("with a name that must be broken") {
        name = "Wwwwwwwwwwwwwwww";
        least_scale = 1;
    }
    const card::Words words = longest_words(name);
    for (int floors = 1; floors <= kMostCardFloors; ++floors) {
        CAPTURE(floors);
        const card::Layout layout = card::lay_out(words, floors);
        const view::Lens& lens = layout.lens;
        const int scale = engine::whole(lens.step);
        const engine::Vec roof = lens.to_screen({0, view::roof_row(floors)});
        const Rect keep{engine::whole(roof.x), engine::whole(roof.y), view::kWidth * scale,
                        (view::kVeilRow - view::roof_row(floors)) * scale};
        CHECK(scale >= least_scale);
        CHECK(overlap(keep.grown(scale), card::kCard) == keep.grown(scale));
        CHECK(keep.y >= view::kCrownHeight * scale);

        std::string written;
        std::vector<Rect> taken;
        Rect ground = card::kCard;
        for (const card::Piece& piece : layout.pieces) {
            CAPTURE(piece.text);
            if (piece.kind == Kind::Plaque || piece.kind == Kind::Logotype) ground = card::kCard;
            CHECK(overlap(piece.box, ground) == piece.box);
            CHECK(overlap(piece.box, keep) == Rect{});
            if (piece.kind == Kind::Plaque) {
                ground = piece.box;
                continue;
            }
            CHECK(
                std::ranges::all_of(taken, [&](Rect other) { return overlap(other, piece.box) == Rect{}; }));
            taken.push_back(piece.box);
            if (piece.kind == Kind::Line) written += piece.text;
        }
        for (const std::string_view text : {words.title, words.outcome, words.date, words.figures[4].large,
                                            words.dead[0].large, words.dead[0].small})
            CHECK(without_spaces(written).find(without_spaces(std::string(text))) != std::string::npos);
    }
}

TEST_CASE("A-CARD-2: the card's font spells every name, and a line keeps a count with its word") {
    std::set<char> letters{'0', '9', '.', ',', '-'};
    for (int name = 0; name < kKeepNames + kRaiderNames; ++name)
        for (const char letter : screens::spelled(name)) letters.insert(letter);
    for (const char letter : letters) {
        CAPTURE(letter);
        CHECK_FALSE(lettered({&letter, 1}) == lettered("?"));
    }
    CHECK_FALSE(lettered("×") == lettered("?"));
    CHECK(lettered("é") == lettered("?"));

    std::string_view line = "6 nights, 33 kills.";
    CHECK(card::take_line(line, card::width_of("6 nights, 33 ki", 3), 3) == "6 nights,");
    CHECK(line == "33 kills.");
    line = "××";
    CHECK(card::take_line(line, 0, 3) == "×");
}

TEST_CASE(
    "A-CARD-1, A-DAILY-2: a card shows the keep in whole pixels, its fate, and the date of a today's keep") {
    const Tuning tuning;
    State state = begin_keep(1, tuning);
    CHECK(card_name(state).empty());
    state.calendar.phase = Phase::End;
    const engine::Surface held = card_of(perceive(state, tuning), tuning, {});
    const std::string held_name = card_name(state);

    // Between the heading and the plaques, the colour changes only from one block to the next.
    std::set<int> edges;
    for (int x = 300; x < 780; ++x) {
        for (int y = 450; y < 750; ++y)
            if (held.at(x, y) != held.at(x - 1, y)) edges.insert(x);
    }
    REQUIRE(edges.size() > 80);
    const int scale = *std::next(edges.begin()) - *edges.begin();
    CHECK(scale >= 3);
    CHECK(std::ranges::all_of(edges, [&](int x) { return (x - *edges.begin()) % scale == 0; }));

    CHECK_FALSE(card_of(perceive(state, tuning), tuning, {.daily = "2031-03-09"}) == held);

    state.calendar.phase = Phase::Over;
    state.loss = Loss::VeilBroke;
    const engine::Surface fallen = card_of(perceive(state, tuning), tuning, {});
    CHECK(2 * fallen.at(60, 300).g < held.at(60, 300).g);  // The sky.
    CHECK(held.at(540, 15) == view::kStraw);               // The frame.
    CHECK(fallen.at(540, 15) == view::kRust);
    CHECK(card_name(state) != held_name);
}

TEST_CASE("A-CARD-1, A-CARD-3: the Season panel previews the card, and saves or shares it at 1080 by 1350") {
    Visit visit;
    visit.call("start");
    fall(visit);
    const engine::ui::Node tree = visit.app->ui();
    const engine::ui::Node* preview = engine::ui::find(tree, "card-preview");
    REQUIRE(preview != nullptr);
    CHECK(preview->traits.label.ends_with("Spring, year 1. The Veil broke on night 1."));
    CHECK(visit.app->picture(preview->traits.source).width == 540);

    const std::string hash = visit.word("hash");
    visit.press({"card-save", "card-share"});
    REQUIRE(visit.device.downloaded_images.size() == 1);
    REQUIRE(visit.device.shared_images.size() == 1);
    const auto& [name, image] = visit.device.downloaded_images[0];
    CHECK(name == "afterglass-season-1-day-1-card.png");
    CHECK(image.is_whole());
    CHECK(std::pair(image.width, image.height) == std::pair(1080, 1350));
    CHECK((visit.device.shared_images[0].picture.rgba == image.rgba));
    bool opaque = true;
    for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += 4)
        opaque = opaque && image.rgba[alpha] == 255;
    CHECK(opaque);
    CHECK(visit.word("hash") == hash);
}

TEST_CASE("A-CARD-3: there is no Share where the system cannot share images") {
    Visit visit;
    visit.device.can.shares_image = false;
    visit.reload();
    visit.call("start");
    fall(visit);
    CHECK(visit.has("card-save"));
    CHECK_FALSE(visit.has("card-share"));
}

}  // namespace
}  // namespace afterglass
