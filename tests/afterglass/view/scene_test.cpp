#include "afterglass/view/scene.hpp"

#include <catch2/catch_test_macros.hpp>
#include <memory>

#include "afterglass/rules/light.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/view/candlelight.hpp"
#include "afterglass/view/land/hour.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view {
namespace {

/// A keep, watched by a scene through a small window.
struct Watched {
    Tuning tuning;
    State state;
    Percept seen;
    Events events;
    Scene scene;
    Painting painting;

    explicit Watched(int floors) : tuning{.start_floors = floors}, state(begin_keep(1, tuning)) { look(); }

    void look() {
        perceive(state, tuning, events, seen);
        scene.notice(seen);
        events.clear();
        seen.events = {};
    }
    void send(const Command& command) {
        REQUIRE(perform(state, tuning, command, events) == Refusal::None);
        look();
    }
    void jump_to(Phase phase) {
        state.calendar.phase = phase;
        state.calendar.dark_ticks = 1200;
        look();
    }
    void lose(Loss loss) {
        state.loss = loss;
        jump_to(Phase::Over);
    }

    [[nodiscard]] Lens lens() const {
        Camera camera;
        camera.set_window({480, 330});
        camera.frame(scene.subject(), seen.floors);
        return camera.lens();
    }
    void draw(const Lens& through) { scene.draw({seen}, through, painting); }
    [[nodiscard]] engine::Surface picture() {
        draw(lens());
        return develop(painting);
    }
};

auto watched(int floors = 1) { return std::make_unique<Watched>(floors); }

float brightness(const engine::Surface& picture) {
    int sum = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x)
            sum += picture.at(x, y).r + picture.at(x, y).g + picture.at(x, y).b;
    }
    return static_cast<float>(sum) / static_cast<float>(3 * picture.width() * picture.height());
}

TEST_CASE("A-LIGHT-2: candlelight falls on exactly the columns that the rules light, however it flickers") {
    const auto keep = watched(3);
    keep->jump_to(Phase::Place);
    const Overlay overlay;
    int lit_columns = 0;
    for (int round = 0; round < 40; ++round) {
        keep->state.candles.clear();
        for (int candle = 0; candle < 1 + (round % 5); ++candle) {
            const Stretch room = floor_of(engine::whole(6 * engine::scatter(round, candle)));
            const Spot spot{room.level, room.from + (room.width() * engine::scatter(round, candle, 1))};
            keep->state.candles.push_back({100 + candle, spot, 120 * engine::scatter(round, candle, 2)});
        }
        perceive(keep->state, keep->tuning, {}, keep->seen);
        keep->painting.begin({.window = {130, 120}, .origin = {8, 0}}, 3, 0);
        light_the_tain(
            {keep->painting.tain, Side::Tain},
            {.seen = keep->seen, .overlay = overlay, .seconds = 0.37F * static_cast<float>(round)});

        const Light light(keep->state, keep->tuning);
        int wrong = 0;
        for (int room = 0; room < 6; ++room) {
            const Rect box = room_box(room);
            for (int x = box.x; x < box.right(); ++x) {
                const bool lit = light.lit({level_of_room(room), x + 0.5});
                lit_columns += lit ? 1 : 0;
                for (int y = box.y; y < box.bottom(); ++y) {
                    const Color shown = keep->painting.tain.light.at(x, y);
                    wrong += (lit ? shown.r > 3 * kTainDark.r : shown == kTainDark) ? 0 : 1;
                }
            }
        }
        CHECK(wrong == 0);
    }
    CHECK(lit_columns > 1000);
}

TEST_CASE("A lamp lights or darkens within its reach and its walls, and nowhere else") {
    constexpr Color kGrey = rgb(0x404040);
    Painting painting;
    painting.begin({.window = {130, 60}, .origin = {8, 40}}, 1, 0);
    const Brush brush(painting.keep, Side::Keep);
    brush.set_light(kGrounds, kGrey);
    brush.add_light(
        {.at = {50, -10}, .radius = 11, .color = rgb(0xffffff), .strength = 9, .within = room_box(0)});
    brush.add_light({.at = {90, -10}, .radius = 6, .color = rgb(0xffffff), .strength = -9});
    const Layer& light = painting.keep.light;
    CHECK(light.at(53, -10) == rgb(0xffffff));
    CHECK(light.at(54, -10) == kGrey);
    CHECK(light.at(38, -10) == kGrey);
    CHECK(light.at(90, -10) == rgb(0));
}

TEST_CASE("A picture owes nothing to what was drawn before it") {
    const auto used = watched(2);
    for (const Phase phase : {Phase::Day, Phase::Place, Phase::Night, Phase::Dawn}) {
        used->jump_to(phase);
        for (const float seconds : {0.0F, 1.2F, 2.0F, 0.9F}) {
            used->scene.pass(seconds);
            Painting fresh;
            used->scene.draw({used->seen}, used->lens(), fresh);
            for (Plate* plate : {&used->painting.keep, &used->painting.tain}) {
                for (Layer* layer : {&plate->paint, &plate->light})
                    engine::Canvas(layer->pixels).fill(layer->pixels.bounds(), rgb(0xff00ff));
            }
            if (phase == Phase::Place || seconds == 0) CHECK((used->picture() == develop(fresh)));
        }
    }
}

TEST_CASE("A-UI-1: the lake reflects the keep by day, and each season has its own scenery") {
    const auto keep = watched();
    keep->state.calendar.tick = 200;
    std::vector<Color> trees;
    for (int season = 1; season <= 4; ++season) {
        keep->state.calendar.season = season;
        keep->look();
        keep->draw({.window = {260, 130}, .origin = {50, 60}});
        const Color crown = exposed(keep->painting.keep, 149, -28);
        CHECK(std::ranges::count(trees, crown) == 0);
        trees.push_back(crown);
    }
    keep->state.calendar.season = 2;
    keep->look();
    keep->draw({.window = {130, 130}, .origin = {8, 60}});
    const engine::Surface picture = develop(keep->painting);
    const auto redness = [&](Vec at) {
        const Vec below = in_world(Side::Tain, at) + Vec{8, 60};
        const Color color = picture.at(engine::whole(below.x), engine::whole(below.y));
        return color.r - color.g;
    };
    CHECK(redness({100, -26}) < 15);    // the turret's stone
    CHECK(redness({40, -29.5F}) > 15);  // the roof's tiles
}

TEST_CASE("A-UI-7: the sun sets for 2.6 s, the crypt waits, and then the camera follows the souls down") {
    const auto keep = watched();
    Scene& scene = keep->scene;
    keep->jump_to(Phase::Crypt);
    scene.pass(2.5F);
    CHECK(scene.interlude() == Interlude::Sunset);
    scene.pass(0.2F);
    CHECK(scene.interlude() == Interlude::None);
    scene.pass(60);
    CHECK(scene.subject() == Subject::Keep);

    keep->send(Cross{});
    CHECK(scene.interlude() == Interlude::Souls);
    CHECK(scene.subject() == Subject::Keep);
    scene.pass(2.3F);
    CHECK(scene.subject() == Subject::Tain);
    scene.pass(0.2F);
    CHECK(scene.interlude() == Interlude::None);
}

TEST_CASE("A-UI-7: with an empty crypt the crossing runs on by itself, and it can be skipped") {
    const auto keep = watched();
    keep->jump_to(Phase::Place);
    Scene skipped = keep->scene;
    keep->scene.pass(2.7F);
    CHECK(keep->scene.interlude() == Interlude::Souls);
    skipped.skip();
    CHECK(skipped.interlude() == Interlude::None);
    CHECK(skipped.subject() == Subject::Tain);
}

TEST_CASE("A keep that is opened at dusk or lost plays no interlude") {
    const auto keep = watched();
    for (const Phase phase : {Phase::Place, Phase::Dawn, Phase::Over}) {
        keep->scene = {};
        keep->jump_to(phase);
        CHECK(keep->scene.interlude() == Interlude::None);
    }
}

TEST_CASE("A-SET-1: less motion stops the crossing, the flicker and all that drifts") {
    for (const bool less : {false, true}) {
        const auto keep = watched();
        keep->scene.set_less_motion(less);
        keep->state.living.clear();
        keep->state.shades.clear();
        keep->jump_to(Phase::Place);
        CHECK((keep->scene.interlude() == Interlude::None) == less);
        keep->send(PlaceCandle{{0, 40}});
        keep->scene.skip();
        keep->scene.pass(kRecentSeconds + 1);
        const engine::Surface first = keep->picture();
        keep->scene.pass(0.73F);
        CHECK((keep->picture() == first) == less);
    }
}

TEST_CASE("A-ECL-1: an eclipse darkens the day, and shows both the keep and the Tain") {
    const auto keep = watched();
    keep->state.calendar.tick = 300;
    keep->look();
    const float noon = brightness(keep->picture());
    keep->state.eclipsed = true;
    keep->look();
    keep->scene.pass(2);
    CHECK(brightness(keep->picture()) < 0.6F * noon);
    const Vec room = room_box(0).centre();
    for (const Side side : {Side::Keep, Side::Tain})
        CHECK(keep->painting.plate(side).paint.at(engine::whole(room.x), engine::whole(room.y)).a != 0);
}

TEST_CASE("Each open crack shows on the Veil") {
    const auto keep = watched();
    keep->jump_to(Phase::Night);
    int before = -1;
    for (int cracks = 0; cracks < 5; ++cracks) {
        keep->state.cracks = cracks;
        keep->look();
        keep->draw(keep->lens());
        int glowing = 0;
        for (int y = 3; y < kVeilRow - 1; ++y) {
            for (int x = 0; x < kWidth; ++x) glowing += keep->painting.tain.glow.at(x, y).a > 80 ? 1 : 0;
        }
        CHECK(glowing > before);
        if (cracks == 0) CHECK(glowing == 0);
        before = glowing;
    }
}

TEST_CASE("Either fall plays for 9 s, with one flash at the most") {
    constexpr int kFramesInASecond = 12;
    for (const Loss loss : {Loss::VeilBroke, Loss::NobodyLeft}) {
        const auto keep = watched();
        keep->jump_to(Phase::Night);
        keep->lose(loss);
        std::vector<int> flashed_at;
        float before = 255;
        int frame = 0;
        for (; keep->scene.interlude() == Interlude::Fall; ++frame) {
            keep->draw({.window = {40, 40}, .origin = {-10, 10}});
            const float now = brightness(develop(keep->painting));
            if (now > before + 25) flashed_at.push_back(frame);
            before = now;
            keep->scene.pass(1.0F / kFramesInASecond);
        }
        CHECK(std::abs(frame - (9 * kFramesInASecond)) <= 1);
        CHECK(flashed_at.size() == (loss == Loss::VeilBroke ? 1U : 0U));
    }
}

TEST_CASE("The moon wanes from full to new over a season") {
    const auto keep = watched();
    const auto moon_on = [&](int day) {
        keep->seen.calendar.day = day;
        return land::hour_of(keep->seen, 0, {}, {}).moon;
    };
    CHECK(moon_on(1) == 1);
    for (int day = 2; day <= kDaysInSeason; ++day) CHECK(moon_on(day) < moon_on(day - 1));
    CHECK(moon_on(kDaysInSeason) == 0);
}

}  // namespace
}  // namespace afterglass::view
