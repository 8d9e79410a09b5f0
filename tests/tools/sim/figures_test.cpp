#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "core/document.hpp"
#include "histogram.hpp"
#include "tool.hpp"
#include "tools.hpp"

namespace sim {
namespace {

void check_interval(const Estimate& estimate, double low, double high) {
    REQUIRE(estimate.interval);
    CHECK(estimate.interval.value_or(Interval{}).low == Catch::Approx(low).margin(1e-4));
    CHECK(estimate.interval.value_or(Interval{}).high == Catch::Approx(high).margin(1e-4));
}

Histogram one_to(int last) {
    Histogram values;
    for (int value = 1; value <= last; ++value) values.add(value);
    return values;
}

TEST_CASE("a median's interval is the ranks that the binomial distribution gives") {
    CHECK_FALSE(one_to(5).median().interval);
    check_interval(one_to(6).median(), 1, 6);
    check_interval(one_to(20).median(), 6, 15);
    check_interval(one_to(100).median(), 40, 61);
    CHECK(one_to(100).median().value == 50.5);
}

TEST_CASE("a mean's interval is Student's") {
    CHECK_FALSE(one_to(1).mean().interval);
    check_interval(one_to(5).mean(), 1.0368, 4.9632);
    check_interval(one_to(21).mean(), 8.1756, 13.8244);
}

TEST_CASE("the interval of a paired change holds the true one about 95 times in 100") {
    constexpr int kPairs = 40;
    constexpr double kGain = 0.15;
    constexpr double kLoss = 0.05;
    double covered = 0;
    for (int gained = 0; gained <= kPairs; ++gained) {
        for (int lost = 0; gained + lost <= kPairs; ++lost) {
            const Interval interval = paired_change(gained, lost, kPairs).interval.value_or(Interval{});
            if (kGain - kLoss < interval.low || kGain - kLoss > interval.high) continue;
            const int same = kPairs - gained - lost;
            covered += std::tgamma(kPairs + 1) / std::tgamma(gained + 1) / std::tgamma(lost + 1) /
                       std::tgamma(same + 1) * std::pow(kGain, gained) * std::pow(kLoss, lost) *
                       std::pow(1 - kGain - kLoss, same);
        }
    }
    CHECK(covered == Catch::Approx(0.95).margin(0.015));
}

TEST_CASE("a rare thing is never shown as 0% or 100%") {
    CHECK(Cell::share(share_of(1, 2)).shown == "50.0%");
    CHECK(Cell::share(share_of(1, 1000)).shown == "0.1%");
    CHECK(Cell::share(share_of(3, 1'000'000)).shown == "0.0003%");
    CHECK(Cell::share(share_of(99'998, 100'000)).shown == "99.998%");
    CHECK(Cell::share(share_of(0, 200'000)).shown_interval == "(0.000 to 0.002)");
}

TEST_CASE("B-TOOL-3: a fault in any shard fails the whole stress, which lists it by seed") {
    const auto shard_with = [](std::string_view tally) {
        std::unique_ptr<Tool> tool = make_stress();
        REQUIRE_FALSE(
            core::patch_fields(tally, [&](core::Fields& f) { dynamic_cast<Job&>(*tool).tally(f); }));
        return tool;
    };
    const auto whole = shard_with(R"({"runs": 5})");
    Job& job = dynamic_cast<Job&>(*whole);
    CHECK_FALSE(job.report().failed);

    for (const char* tally :
         {R"({"runs": 5, "faulty": 1, "faults": [{"seed": "8", "tick": 3, "problem": "b"}]})",
          R"({"runs": 5, "faulty": 1, "faults": [{"seed": "6", "tick": 9, "problem": "a"}]})"})
        job.absorb(dynamic_cast<Job&>(*shard_with(tally)));
    const Report report = job.report();
    CHECK(report.failed);
    CHECK(report.title.find("2 of 15 runs") != std::string::npos);
    CHECK(as_json(report).find(R"([{"seed":"6","tick":9,"problem":"a"},{"seed":"8")") != std::string::npos);
}

class Unsaveable final : public Job {
  public:
    void declare(Flags& /*flags*/) override {}
    Failure play(const Common& /*common*/) override { return std::nullopt; }
    void plan(core::Fields& /*f*/) override {}
    void tally(core::Fields& /*f*/) override {}
    void absorb(const Job& /*other*/) override {}
    [[nodiscard]] Report report() const override { return {.title = "found"}; }
    Failure conclude() override { return core::Error{"the disk is full"}; }
};

TEST_CASE("a job whose file cannot be written still reports") {
    const auto report = Unsaveable().run({});
    REQUIRE(report);
    CHECK(report->title == "found");
    CHECK(report->unsaved.value_or(core::Error{}).message == "the disk is full");
}

}  // namespace
}  // namespace sim
