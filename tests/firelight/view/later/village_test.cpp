#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "firelight/view/sitting.hpp"

namespace firelight::view {
namespace {

// What the story leaves in sight.
constexpr Rect kAboveTheStory{0, 20, 320, 108};

Sitting in_the_village(std::optional<Place> place, float seconds_there = 1) {
    Sitting sitting;
    sitting.percept.phase = Phase::Day;
    sitting.percept.day.village = {.here = true, .place = place};
    sitting.moment.scene = Scene::Village;
    sitting.moment.scene_seconds = seconds_there;
    return sitting;
}

Rect around(Vec at, int reach) { return overlap(box_around(at, at).grown(reach), kRoom); }

TEST_CASE("The lane and each place have a picture of their own, whatever was drawn before") {
    std::vector<Frame> pictures{in_the_village(std::nullopt).picture()};
    for (const Place place : core::every<Place>()) {
        const Frame picture = in_the_village(place).picture();
        for (const Frame& other : pictures)
            CHECK(pixels_changed(picture, other, kAboveTheStory) > kAboveTheStory.w * kAboveTheStory.h / 2);
        pictures.push_back(picture);
    }
    CHECK(in_the_village(std::nullopt).picture() == pictures.front());
    CHECK(in_the_village(Place::Gate).picture() == pictures[1]);
}

TEST_CASE("Each place moves quietly, and shows its wrong detail only after a pause, clear of the story") {
    for (const Place place : core::every<Place>()) {
        CAPTURE(place);
        Sitting sitting = in_the_village(place);
        const Frame early = sitting.picture();
        CHECK(in_the_village(place, 4.9F).picture() == early);
        CHECK(pixels_changed(in_the_village(place, 11.5F).picture(), early, kAboveTheStory) > 40);
        sitting.moment.seconds += 1;
        CHECK(pixels_changed(sitting.picture(), early, kAboveTheStory) > 10);
    }
}

TEST_CASE("F-VIL-1: your tracks lead to the places that you know") {
    const Frame untrodden = in_the_village(std::nullopt).picture();
    for (const Place place : core::every<Place>()) {
        CAPTURE(place);
        Sitting sitting = in_the_village(std::nullopt);
        sitting.percept.day.village.known[place] = true;
        const Vec label = kPlaces.at(static_cast<std::size_t>(place));
        CHECK(pixels_changed(sitting.picture(), untrodden, around(label, 20)) > 10);
    }
}

TEST_CASE("F-VIL-2: the hall shows its bars for as long as it is barred") {
    const Sitting open = in_the_village(std::nullopt);
    Sitting barred = open;
    barred.percept.refusals[Command::VisitHall] = Refusal::Barred;
    CHECK(pixels_changed(barred.picture(), open.picture(), around(kPlaces.back(), 32)) > 300);

    Sitting out_of_time = open;
    out_of_time.percept.refusals[Command::VisitHall] = Refusal::NoHours;
    CHECK(out_of_time.picture() == open.picture());
}

TEST_CASE("P-PHONE-2: the lane's labels are a finger apart on the smallest screen") {
    for (std::size_t one = 0; one < kPlaces.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other)
            CHECK(length(kPlaces[one] - kPlaces[other]) * 568 / kRoom.w >= 44);
    }
}

}  // namespace
}  // namespace firelight::view
