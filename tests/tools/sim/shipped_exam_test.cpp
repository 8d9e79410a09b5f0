#include <catch2/catch_test_macros.hpp>
#include <memory>

#include "candles/model.hpp"
#include "candles/rules/house/generator.hpp"
#include "candles/trials/exam/exam.hpp"
#include "core/names.hpp"

namespace sim::dollhouse {
namespace {

namespace exam = candles::trials::exam;

struct ExamScore {
    int moments = 0;
    int passed = 0;

    [[nodiscard]] bool reaches(int percent) const { return moments > 0 && passed * 100 >= moments * percent; }
};

struct ExamSheet {
    ExamScore all;
    core::PerEnum<exam::Category, ExamScore> categories{};
};

/// The shipped model sits one moment in `every`.
ExamSheet sit_shipped(const candles::House& house, bool raw, std::size_t every = 1) {
    Model model;
    Flags flags;
    model.declare(flags);
    for (const Flag& flag : flags.all()) {
        if (raw && flag.name == "--raw") REQUIRE_FALSE(flag.read({}));
    }
    if (const Failure error = model.prepare()) FAIL(error->message);
    REQUIRE(model.raw() == raw);

    candles::gamenet::Refusals refusals{};
    const candles::trials::World world = model.world(refusals);
    const auto atlas = std::make_unique<candles::Atlas>(house);
    const exam::Paper paper = exam::set_paper(*atlas);
    ExamSheet sheet;
    for (std::size_t index = 0; index < paper.moments.size(); index += every) {
        const exam::Moment& moment = paper.moments[index];
        bool passed = true;
        for (int key = 1; passed && key <= exam::kExamKeys; ++key)
            passed = exam::sit(moment, *atlas, key, world).verdict().passed;
        for (ExamScore* score : {&sheet.all, &sheet.categories[moment.category]}) {
            ++score->moments;
            score->passed += passed ? 1 : 0;
        }
    }
    return sheet;
}

void check_score(const ExamScore& score, int percent) {
    CAPTURE(score.passed, score.moments, percent);
    CHECK(score.reaches(percent));
}

TEST_CASE("G-EXAM-4: the shipped model passes 90% of a sample, with refusals off", "[G-EXAM-4]") {
    check_score(sit_shipped(candles::our_house(), true, 7).all, 90);
}

TEST_CASE("G-EXAM-4: the shipped model passes 95% of the exam, and 80% of each category",
          "[G-EXAM-4][.][long]") {
    const ExamSheet sheet = sit_shipped(candles::our_house(), false);
    check_score(sheet.all, 95);
    for (const exam::Category category : core::every<exam::Category>()) {
        CAPTURE(core::name_of(category));
        check_score(sheet.categories[category], 80);
    }
}

TEST_CASE("G-EXAM-4, G-DEC-10: the shipped model passes 90% with refusals off", "[G-EXAM-4][.][long]") {
    check_score(sit_shipped(candles::our_house(), true).all, 90);
}

TEST_CASE("G-EXAM-4: the shipped model passes 90% in each unseen house, both ways", "[G-EXAM-4][.][long]") {
    for (const char* key : {"exam-1", "exam-2", "exam-3", "exam-4", "exam-5"}) {
        for (const bool raw : {false, true}) {
            CAPTURE(key, raw);
            check_score(sit_shipped(candles::generate_house(key), raw).all, 90);
        }
    }
}

}  // namespace
}  // namespace sim::dollhouse
