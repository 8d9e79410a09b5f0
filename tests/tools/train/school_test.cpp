#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <set>

#include "candles/gamenet/layout.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/rules/house/plan.hpp"
#include "school/classroom.hpp"
#include "school/truth.hpp"

namespace school_test {
namespace {

using namespace candles;
using gamenet::piece_layouts;

/// Answers a dream from the lessons of the same step, and says whether it was asked what they read.
bool answer_by_the_book(gamenet::Dream& dream, const train::Lessons& lessons) {
    bool same_questions = true;
    while (!dream.done()) {
        const std::span<const float> asked = dream.question();
        std::vector<float> question{asked[0]};
        std::vector<float> answer;
        for (int index = 0; index < std::ssize(piece_layouts()); ++index) {
            const gamenet::PieceLayout& piece = piece_layouts()[index];
            if (static_cast<float>(piece.role.stage) != asked[0]) continue;
            auto number = lessons.table(index).begin();
            for (int slot = 0; slot < piece.role.slots; ++slot) {
                question.insert(question.end(), number, number + piece.reads);
                number += piece.reads;
                for (const gamenet::HeadLayout& head : piece.heads) {
                    const float right = *number++;
                    for (int option = 0; option < head.width; ++option)
                        answer.push_back(
                            head.width == 1 ? right : static_cast<float>(option == static_cast<int>(right)));
                }
            }
        }
        same_questions &=
            std::ranges::equal(question, asked, [](float a, float b) { return std::abs(a - b) < 0.05; });
        dream.take(answer);
    }
    return same_questions;
}

/// The name of a part in which they differ by more than a rounding, or "".
std::string difference(State a, const State& b) {
    const auto settle = [](Vec2& mine, Vec2 theirs) { mine = within(mine, theirs, 1e-3) ? theirs : mine; };
    const auto round = [](double& mine, double theirs) {
        mine = std::abs(mine - theirs) < 1e-3 ? theirs : mine;
    };
    for (const auto field : {&Kid::position, &Kid::velocity, &Kid::facing})
        settle(a.kid.*field, b.kid.*field);
    round(a.kid.stride, b.kid.stride);
    for (const auto field : {&Monster::position, &Monster::velocity, &Monster::heading})
        settle(a.monster.*field, b.monster.*field);
    for (const auto field : {&Monster::speed, &Monster::stride, &Monster::bloodlust})
        round(a.monster.*field, b.monster.*field);
    settle(a.sighting.place, b.sighting.place);
    settle(a.light.place, b.light.place);
    settle(a.light.direction, b.light.direction);
    settle(a.hand.place, b.hand.place);
    for (int id = 0; id < kCandleCount; ++id) round(a.candles[id].progress, b.candles[id].progress);
    for (int id = 0; id < kToyCount; ++id) {
        if (!within(a.toys[id].position, b.toys[id].position, 1e-3) || a.toys[id].phase != b.toys[id].phase)
            return "toy";
    }
    for (int id = 0; id < kSqueakyCount; ++id) {
        if (!within(a.squeakies[id].position, b.squeakies[id].position, 1e-3)) return "squeaky";
    }
    if (a.kid != b.kid) return "kid";
    if (a.monster != b.monster) return "monster";
    if (a.sighting != b.sighting || a.ping_in != b.ping_in) return "senses";
    if (a.candles != b.candles || a.doors.shut != b.doors.shut) return "house";
    if (a.light != b.light || a.hand != b.hand) return "tools";
    return a.clock == b.clock ? "" : "clock";
}

std::vector<float> lessons_of(std::uint64_t key) {
    train::Classroom room(key, 1, false);
    room.study(300);
    std::vector<float> all;
    for (int piece = 0; piece < std::ssize(piece_layouts()); ++piece) {
        for (const float number : room.lessons().table(piece))
            all.push_back(std::isnan(number) ? -1 : number);
    }
    return all;
}

}  // namespace

TEST_CASE("G-CORE-1, G-CORE-2: a network that gave every right answer would be the rules") {
    const auto atlas = std::make_unique<Atlas>(generate_house(train::school_house(1)));
    auto random = core::Random::seeded(1);
    int steps = 0;
    int asked_otherwise = 0;
    std::multiset<std::string> differences;
    for (std::uint64_t key = 0; key < 300; ++key) {
        for (train::Pupil pupil(*atlas, key); !pupil.done(); ++steps) {
            pupil.take_turn();
            const gamenet::Step step =
                gamenet::begin_step(pupil.house(), pupil.state, pupil.kid, pupil.giant);
            train::Lessons lessons(true);
            lessons.teach(step, random);
            gamenet::Dream dream(pupil.house(), pupil.state, pupil.kid, pupil.giant);
            const bool same_questions = answer_by_the_book(dream, lessons);

            Events events;
            trials::step_by_rules(pupil.state, pupil.house(), pupil.kid, pupil.giant, events);
            REQUIRE(dream.state().status == pupil.state.status);
            if (pupil.state.status != Status::Play) continue;
            if (const std::string part = difference(dream.state(), pupil.state); !part.empty())
                differences.insert(part);
            const bool diced = std::ranges::any_of(events, [](const Event& event) {
                return event.kind == EventKind::Heard || event.kind == EventKind::Ping ||
                       event.kind == EventKind::Kicked || event.kind == EventKind::LightWarning;
            });
            asked_otherwise += !diced && !same_questions ? 1 : 0;
        }
    }
    // What is left is two things befalling one piece in one step, such as a toy taken as another lands, and
    // a sample of a line that a rounding moves to the next tile.
    CAPTURE(steps, differences);
    CHECK(steps > 5000);
    CHECK(std::ssize(differences) * 1000 < steps);
    CHECK(asked_otherwise * 1000 < steps);
}

TEST_CASE("the dice of a lesson are those that the rules threw") {
    State state;
    state.kid.position = our_house().kid_start;
    state.monster.position = our_house().monster_start;
    gamenet::Step step = gamenet::begin_step(our_house(), state, {}, {.light = true, .aim = {9, 9}});
    const train::Truth truth = train::truth_of(step);
    CHECK(step.chance.light_way == truth.after.light.direction);
    const Event* ping = truth.find(EventKind::Ping);
    REQUIRE(ping != nullptr);
    CHECK(within(state.kid.position + (step.chance.ping_off * kTuning.sense.ping_error), ping->place, 1e-9));
    CHECK(std::abs(step.chance.ping_wait) <= 1);
}

TEST_CASE("G-DATA-1: a classroom's lessons follow from its key alone") {
    const std::vector<float> first = lessons_of(7);
    CHECK(first.size() > 10'000);
    CHECK(first == lessons_of(7));
    CHECK(first != lessons_of(8));
}

TEST_CASE("no exam's house is a school's") {
    std::set<std::uint64_t> examined{house_hash(our_house())};
    for (const char* key : {"exam-1", "exam-2", "exam-3", "exam-4", "exam-5"})
        examined.insert(house_hash(generate_house(key)));
    for (std::uint64_t number = 0; number < 6; ++number) {
        CHECK(train::school_house(number).starts_with("school-"));
        CHECK_FALSE(examined.contains(house_hash(generate_house(train::school_house(number)))));
    }
}

TEST_CASE("a classroom takes its next lessons from the states that the network leaves") {
    constexpr int kPupils = 4;
    const auto lessons_after = [](float answer) {
        train::Classroom room(3, 1, true);
        room.seat(kPupils);
        for (const gamenet::Stage stage : core::every<gamenet::Stage>()) {
            std::vector<float> questions;
            std::vector<float> answers;
            for (const gamenet::PieceLayout& piece : piece_layouts()) {
                if (piece.role.stage != stage) continue;
                questions.resize(questions.size() + (std::size_t{kPupils} * piece.role.slots * piece.reads));
                for (int count = 0; count < kPupils * piece.role.slots * piece.answers; ++count)
                    answers.push_back(answer * static_cast<float>(count % piece.answers));
            }
            room.ask(questions);
            room.take(answers);
        }
        return room.lessons().table(0);
    };
    CHECK(lessons_after(0) == lessons_after(0));
    CHECK(lessons_after(0) != lessons_after(0.1F));
}

}  // namespace school_test
