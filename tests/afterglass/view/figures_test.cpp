#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <set>

#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/shade_figure.hpp"
#include "afterglass/view/figures/unlit_figure.hpp"
#include "afterglass/view/figures_stage.hpp"
#include "afterglass/view/pictures.hpp"
#include "core/names.hpp"

namespace afterglass::view {
namespace {

using figures::Cel;
using figures::Guise;
using Pixel = std::pair<int, int>;
using Pixels = std::set<Pixel>;

constexpr Rect kBoards{-130, -100, 260, 120};

/// Figures with nothing behind them.
struct Boards {
    Plate plate;

    Boards() {
        for (Layer* layer : {&plate.paint, &plate.light, &plate.glow}) layer->cover(kBoards);
    }
    Boards(const Playhouse& house, Side side, float tick_gone = 1) : Boards() {
        const Overlay overlay;
        house.troupe.draw({plate, side}, {.seen = *house.seen, .overlay = overlay, .tick_gone = tick_gone});
    }

    [[nodiscard]] Pixels where(auto is_wanted, Rect within = kBoards) const {
        Pixels found;
        for (int y = within.y; y < within.bottom(); ++y) {
            for (int x = within.x; x < within.right(); ++x) {
                if (is_wanted(plate.paint.at(x, y), plate.glow.at(x, y))) found.insert({x, y});
            }
        }
        return found;
    }
    [[nodiscard]] Pixels drawn(Rect within = kBoards) const {
        return where([](Color paint, Color glow) { return paint.a != 0 || glow.a != 0; }, within);
    }
    /// A glint or a shade's eye: nothing else that glows is as white.
    [[nodiscard]] Pixels eyes() const {
        return where([](Color, Color glow) { return std::min({glow.r, glow.g, glow.b}) > 220; });
    }
};

Pixels outline_of(const Cel& cel) {
    Pixels filled;
    for (int y = Cel::kRoom.y; y < 0; ++y) {
        for (int x = Cel::kRoom.x; x < Cel::kRoom.right(); ++x) {
            if (cel.at(x, y) != '\0') filled.insert({x, y});
        }
    }
    return filled;
}

/// The share of the pixels in either that are not in both.
double unlikeness(const Pixels& one, const Pixels& other) {
    const auto shared = std::ranges::count_if(one, [&](Pixel pixel) { return other.contains(pixel); });
    return 1 - (static_cast<double>(shared) /
                (static_cast<double>(one.size() + other.size()) - static_cast<double>(shared)));
}

int height_of(const Cel& cel) { return -std::ranges::min(outline_of(cel), {}, &Pixel::second).second; }

// Machado, Oliveira and Fernandes (2009), at severity 1. They act on linear light.
using Matrix = std::array<std::array<double, 3>, 3>;
struct Vision {
    const char* name;
    Matrix sees;
};
constexpr std::array<Vision, 4> kVisions{{
    {"normal", {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}}},
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}}},
}};

/// WCAG's relative luminance.
double luminance(Color color, const Matrix& sees) {
    const auto linear = [](std::uint8_t channel) {
        const double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    };
    constexpr std::array kWeights{0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (std::size_t i = 0; i < sees.size(); ++i) {
        const double seen =
            (sees[i][0] * linear(color.r)) + (sees[i][1] * linear(color.g)) + (sees[i][2] * linear(color.b));
        sum += kWeights[i] * std::clamp(seen, 0.0, 1.0);
    }
    return sum;
}

/// The Tain as the player sees it, in keep coordinates.
class Developed {
  public:
    explicit Developed(const Playhouse& house) {
        // A wide margin keeps the rooms out of the vignette, which would flatter the contrast.
        const int tall = house.seen->floors * kStorey;
        const Lens lens{.window = {2 * kWidth, 2 * tall},
                        .origin = {kWidth / 2, (tall / 2) - (2 * kVeilRow)}};
        Painting painting;
        house.scene.draw({.seen = *house.seen, .tick_gone = 1}, lens, painting);
        picture_ = develop(painting);
        world_ = lens.world();
    }
    [[nodiscard]] Color at(int x, int y) const {
        return picture_.at(x - world_.x, (2 * kVeilRow) - 1 - y - world_.y);
    }

  private:
    engine::Surface picture_{0, 0};
    Rect world_;
};

TEST_CASE("A-EYE-1: a glint has 4.5:1 against the lightest colour of any dark twin, in four visions") {
    // Every kind of twin, between a ground floor that has the Veil mirrors and a Deep that has the rifts.
    constexpr int kKinds = static_cast<int>(RoomKind::Count);
    Playhouse house;
    house.state->floors = 2 + (kKinds / 2);
    for (int kind = 0; kind < kKinds; ++kind) house.state->rooms[2 + kind].kind = static_cast<RoomKind>(kind);
    house.begin_empty_night();
    std::set<std::array<std::uint8_t, 3>> dark;
    for (int moment = 0; moment < 3; ++moment) {
        house.pass(1.3F);
        const Developed empty(house);
        for (int room = 2; room < 2 + kKinds; ++room) {
            const Rect box = room_box(room);
            for (int i = 0; i < box.w * box.h; ++i) {
                const Color color = empty.at(box.x + (i % box.w), box.y + (i / box.w));
                dark.insert({color.r, color.g, color.b});
            }
        }
    }

    for (const UnlitKind kind : core::every<UnlitKind>())
        house.raise(kind, middle_of(kind == UnlitKind::Hollow ? 6 : 2 + static_cast<int>(kind)));
    house.look();
    const Pixels glints = Boards(house, Side::Tain).eyes();
    REQUIRE(glints.size() == 11);  // the Maw has three eyes
    const Developed crowded(house);

    for (const auto& [name, sees] : kVisions) {
        double lightest = 0;
        for (const auto& [r, g, b] : dark) lightest = std::max(lightest, luminance({r, g, b}, sees));
        double dimmest = 1;
        for (const auto& [x, y] : glints) dimmest = std::min(dimmest, luminance(crowded.at(x, y), sees));
        INFO(name);
        CHECK((dimmest + 0.05) / (lightest + 0.05) >= 4.5);
    }
}

TEST_CASE("A-EYE-1: every Unlit eye is an upright mark with a pale glint above its colour") {
    for (const UnlitKind kind : core::every<UnlitKind>()) {
        for (int deed = 0; deed <= static_cast<int>(figures::Deed::Weeping); ++deed) {
            INFO(core::name_of(kind) << ", deed " << deed);
            Boards boards;
            const auto turn = static_cast<float>(deed);
            draw_unlit({boards.plate, Side::Tain},
                       figures::UnlitFigure{.kind = kind,
                                            .deed = static_cast<figures::Deed>(deed),
                                            .feet = {50 + turn, 0},
                                            .seconds = 0.37F * turn,
                                            .health = 1 - (turn / 9)});
            const Pixels glints = boards.eyes();
            CHECK(glints.size() >= 2);
            for (const auto& [x, y] : glints) {
                CHECK(boards.plate.glow.at(x, y + 1) == figures::dye_of(kind, 0)['!']);
                CHECK_FALSE(glints.contains({x + 1, y}));
            }
        }
    }
}

TEST_CASE("A-EYE-1: an unlit Creeper shows only its eyes, and a lit one its body") {
    Playhouse house;
    house.begin_empty_night();
    house.raise(UnlitKind::Creeper, {2, 30});
    house.look();
    const int floor = floor_row(2);
    CHECK(Boards(house, Side::Tain).drawn() == Pixels{{29, floor - 4},
                                                      {29, floor - 3},
                                                      {29, floor - 2},
                                                      {31, floor - 4},
                                                      {31, floor - 3},
                                                      {31, floor - 2}});

    REQUIRE(house.act(PlaceCandle{{2, 30}}) == Refusal::None);
    CHECK(Boards(house, Side::Tain).drawn().size() > 60);
}

TEST_CASE("A-EYE-2: a shade's eyes are a level pair at least 5 pixels higher than any Creeper's") {
    int highest_glint = 0;
    for (int moment = 0; moment < 8; ++moment) {
        Boards boards;
        draw_unlit({boards.plate, Side::Tain},
                   figures::UnlitFigure{.deed = figures::Deed::Gnawing,
                                        .seconds = static_cast<float>(moment) / 11,
                                        .reared = moment > 3});
        for (const Pixel& glint : boards.eyes()) highest_glint = std::min(highest_glint, glint.second);
    }
    REQUIRE(highest_glint < 0);

    for (int kind = 0; kind <= static_cast<int>(ShadeKind::Restless); ++kind) {
        for (int bearing = 0; bearing <= static_cast<int>(figures::Bearing::Hushed); ++bearing) {
            for (const float seconds : {0.0F, 0.25F, 1.2F}) {
                INFO("kind " << kind << ", bearing " << bearing << ", at " << seconds);
                const Cel cel = cel_of(figures::ShadeFigure{.kind = static_cast<ShadeKind>(kind),
                                                            .bearing = static_cast<figures::Bearing>(bearing),
                                                            .seconds = seconds});
                std::vector<Pixel> eyes;
                std::ranges::copy_if(outline_of(cel), std::back_inserter(eyes),
                                     [&](Pixel at) { return cel.at(at.first, at.second) == 'E'; });
                REQUIRE(eyes.size() == 2);
                CHECK(eyes[0].second == eyes[1].second);
                CHECK(eyes[0].second <= highest_glint - 5);
            }
        }
    }

    // The same as drawn, for a Stranger with almost no memory left.
    Playhouse house;
    house.begin_empty_night();
    house.wake(ShadeKind::Stranger, {0, 50}).memory = 1;
    house.look();
    const Pixels eyes = Boards(house, Side::Tain).eyes();
    REQUIRE(eyes.size() == 2);
    CHECK(eyes.begin()->second == eyes.rbegin()->second);
    CHECK(eyes.begin()->second <= highest_glint - 5);
}

TEST_CASE("A-EYE-2: the eyes of a Creeper that gnaws move, and those of one that waits do not") {
    const auto places_of = [](figures::Deed deed) {
        std::set<Pixels> places;
        for (int frame = 0; frame < 8; ++frame) {
            Boards boards;
            draw_unlit({boards.plate, Side::Tain},
                       figures::UnlitFigure{.deed = deed, .seconds = static_cast<float>(frame) / 20});
            places.insert(boards.eyes());
        }
        return places.size();
    };
    CHECK(places_of(figures::Deed::Lurking) == 1);
    CHECK(places_of(figures::Deed::Gnawing) == 4);
}

TEST_CASE("Creepers on one spot can be counted, even against a wall") {
    for (const double x : {8.0, 56.0, 104.0}) {
        Playhouse house;
        house.begin_empty_night();
        for (int i = 0; i < 9; ++i) house.raise(UnlitKind::Creeper, {2, x});
        house.look();
        house.pass(1);
        CHECK(Boards(house, Side::Tain).eyes().size() == 18);
    }
}

TEST_CASE("Shades on one spot stand apart, and the Restless keep clear of the Veil mirror") {
    Playhouse house;
    house.begin_empty_night();
    std::array<Id, 3> crowd{};
    for (Id& id : crowd) id = house.wake(ShadeKind::Loyal, {2, 30}).id;
    for (int i = 0; i < 4; ++i) house.wake(ShadeKind::Restless, kVeilMirrors[1]);
    house.look();
    house.pass(2);
    for (std::size_t i = 1; i < crowd.size(); ++i)
        CHECK(house.troupe.feet_of(crowd[i])->x - house.troupe.feet_of(crowd[i - 1])->x > 8);
    const Boards boards(house, Side::Tain);
    CHECK(boards.eyes().size() == 14);
    CHECK(boards.drawn({static_cast<int>(kVeilMirrors[1].x) - 6, -kRoomHeight, 12, kRoomHeight}).empty());
}

TEST_CASE("The Unlit move between one tick and the next") {
    Playhouse house;
    house.begin_empty_night();
    house.raise(UnlitKind::Creeper, {1, 50});
    house.run(1);
    while (house.seen->unlit[0].stair == kNone) house.run(1);
    house.run(1);
    const auto row_at = [&](float gone) { return Boards(house, Side::Tain, gone).eyes().begin()->second; };
    CHECK(row_at(0) < row_at(0.5F));
    CHECK(row_at(0.5F) < row_at(1));
}

TEST_CASE("A-UI-8: each kind of shade, and each of the Unlit, is distinct in outline") {
    std::vector<Pixels> outlines;
    for (int kind = 0; kind <= static_cast<int>(ShadeKind::Restless); ++kind)
        outlines.push_back(outline_of(cel_of(figures::ShadeFigure{.kind = static_cast<ShadeKind>(kind)})));
    for (const UnlitKind kind : core::every<UnlitKind>())
        outlines.push_back(outline_of(cel_of(figures::UnlitFigure{.kind = kind, .light = 1})));
    for (std::size_t one = 0; one < outlines.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
            INFO(one << " and " << other);
            CHECK(unlikeness(outlines[one], outlines[other]) > 0.33);
        }
    }
}

TEST_CASE("A-UI-8: dress shows the job, build shows age, and looks come from the name") {
    const auto look_of = [](const Guise& guise) {
        const Cel cel = doll(guise, idling(guise, 0));
        const engine::Palette dye = dye_of(guise);
        std::vector<int> colors;
        for (const auto& [x, y] : outline_of(cel))
            colors.insert(colors.end(), {x, y, dye[cel.at(x, y)].r, dye[cel.at(x, y)].b});
        return colors;
    };
    std::set<Pixels> by_job;
    for (const Job job : core::every<Job>()) {
        const Guise guise{1, Age::Adult, figures::costume_of(job)};
        by_job.insert(outline_of(doll(guise, idling(guise, 0))));
        std::set<Pixels> steps;
        std::set<Pixels> strokes;
        for (int frame = 0; frame < 24; ++frame) {
            steps.insert(outline_of(doll(guise, walking(guise, static_cast<float>(frame)))));
            strokes.insert(outline_of(doll(guise, working(guise, static_cast<float>(frame) / 8))));
        }
        CHECK(steps.size() >= 2);  // a long robe hides the legs
        CHECK(strokes.size() >= 3);
    }
    CHECK(by_job.size() == core::kCountOf<Job>);

    std::set<std::vector<char>> strides;
    for (int step = 0; step < 4; ++step) {
        std::vector<char> glyphs;
        figures::doll({.name = 1}, {.stance = figures::Stance::Walk, .step = step})
            .for_each([&](char glyph, int, int) { glyphs.push_back(glyph); });
        strides.insert(glyphs);
    }
    CHECK(strides.size() == 4);

    const auto bare = [](int name, Age age) { return Guise{name, age, figures::costume_of(Job::None)}; };
    CHECK(height_of(doll(bare(1, Age::Young), {})) == 11);
    CHECK(height_of(doll(bare(1, Age::Old), {})) == 12);
    CHECK(height_of(doll(bare(1, Age::Adult), {})) == 13);

    std::set<std::vector<int>> by_name;
    for (int name = 0; name < kKeepNames; ++name) by_name.insert(look_of(bare(name, Age::Adult)));
    CHECK(by_name.size() > kKeepNames / 2);
}

TEST_CASE("Someone with a new job goes there by the stairs, and can be picked on the way") {
    constexpr Id kCook = 3;
    Playhouse house;
    REQUIRE(house.act(Assign{kCook, Job::Glazier}) == Refusal::None);
    Vec last = *house.troupe.feet_of(kCook);
    CHECK(last.y == floor_row(0));
    for (int frame = 0; frame < 300; ++frame) {
        house.pass(1.0F / 60);
        const Vec feet = *house.troupe.feet_of(kCook);
        REQUIRE(length(feet - last) < 1.5F);
        if (std::fmod(feet.y, kStorey) != 0) {
            REQUIRE(std::ranges::count(kStairX, feet.x) > 0);
            if (std::fmod(feet.y, kStorey) < -17)
                REQUIRE(house.scene.person_at(feet + Vec{0.5F, 0.5F}) == kCook);
        }
        last = feet;
    }
    CHECK(room_box(7).contains(engine::whole(last.x), engine::whole(last.y) - 1));
    CHECK(house.scene.person_at(last - Vec{0, 6}) == kCook);
    CHECK(house.scene.person_at({-60, -6}) == kNone);
}

TEST_CASE("Raiders come by the road while the guards hold the gate, and afterward all go home") {
    constexpr Id kCoward = 1;
    constexpr Rect kRoad{kRoadStart, -20, 70, 20};
    Playhouse house;
    house.state->fate.raid_strength = 14;
    house.state->fate.raid_sighted_at = 180;
    house.run(170);
    CHECK(Boards(house, Side::Keep).drawn(kRoad).empty());
    house.run(130);
    CHECK_FALSE(Boards(house, Side::Keep).drawn(kRoad).empty());
    CHECK(house.troupe.feet_of(kCoward)->x < kGateX);
    house.run(250);
    REQUIRE(house.seen->raid.stage == RaidStage::Breached);
    CHECK(Boards(house, Side::Keep).drawn(kRoad).empty());
    CHECK(house.troupe.feet_of(kCoward)->y == floor_row(1));
}

TEST_CASE("The dead fall where they stood, and then lie in the Crypt") {
    constexpr Id kHealer = 7;
    Playhouse house;
    const Rect infirmary = room_box(5);
    house.apply([](const Turn& turn) { kill(turn, kHealer, Death::OldAge); });
    house.pass(2);
    CHECK_FALSE(Boards(house, Side::Keep).drawn(infirmary).empty());
    CHECK(Boards(house, Side::Keep).drawn(room_box(kWakingRoom)).empty());
    house.pass(4);
    CHECK(Boards(house, Side::Keep).drawn(infirmary).empty());
    CHECK_FALSE(Boards(house, Side::Keep).drawn(room_box(kWakingRoom)).empty());
}

TEST_CASE("Through a week of neglect, everyone who is there is drawn within the grounds") {
    Playhouse house;
    house.tuning = {.start_floors = 4};
    house.tuning.cracks_max = 1000;
    Boards boards;
    const Overlay overlay;
    int strays = 0;
    while (house.seen->phase() != Phase::End) {
        REQUIRE(house.seen->phase() != Phase::Over);
        for (const Command& onward : {Command{Cross{}}, Command{BeginNight{}}, Command{BeginDay{}}})
            house.act(onward);
        house.run(15);
        for (const Side side : {Side::Keep, Side::Tain})
            house.troupe.draw({boards.plate, side}, {.seen = *house.seen, .overlay = overlay});
        const auto is_astray = [&](const Life& life) {
            const auto feet = house.troupe.feet_of(life.id);
            return !feet || feet->x < kRoadStart || feet->x > kWidth || feet->y < floor_row(3) ||
                   feet->y > kYardRow;
        };
        strays += static_cast<int>(std::ranges::count_if(house.seen->living, is_astray) +
                                   std::ranges::count_if(house.seen->shades, is_astray));
    }
    CHECK(strays == 0);
}

TEST_CASE("Portraits are opaque and unlike one another, and a bad name has none") {
    std::vector<engine::Surface> faces;
    for (const char* name :
         {"face-4-adult-cook", "face-5-adult-cook", "face-4-old-cook", "face-4-adult-none",
          "body-4-adult-cook", "face-100-adult-none", "shade-4-adult-loyal", "shade-5-adult-loyal",
          "shade-4-adult-loyal-faded", "shade-4-adult-wraith", "unlit-creeper", "unlit-wraith",
          "unlit-weeper", "unlit-maw", "unlit-hollow", "raider", "inspector"}) {
        INFO(name);
        const auto face = picture(name);
        REQUIRE(face.has_value());
        REQUIRE(face->bounds() == Rect{0, 0, 32, 32});
        CHECK(std::all_of(face->row(0), face->row(31) + 32, [](Color color) { return color.a == 255; }));
        CHECK(std::ranges::count(faces, *face) == 0);
        faces.push_back(*face);
    }
    for (const char* name :
         {"", "face", "face-4-adult", "face-x-adult-cook", "face--4-adult-cook", "face-4-adult-loyal",
          "face-99999999999-old-cook", "shade-4-adult-loyal-x", "unlit-", "mask-4-adult-cook"}) {
        INFO(name);
        CHECK_FALSE(picture(name).has_value());
    }
}

}  // namespace
}  // namespace afterglass::view
