// `sim candles exam`.

#include "candles/trials/exam/exam.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "candles/commands.hpp"
#include "candles/model.hpp"
#include "candles/venue.hpp"
#include "parallel.hpp"
#include "progress.hpp"

namespace sim::dollhouse {
namespace {

namespace exam = candles::trials::exam;
using candles::gamenet::Refusal;

/// How a moment went on the exam's keys.
struct Sitting {
    int runs_passed = 0;
    int failed_key = 0;  ///< The first, if any.
    std::string failure;
    std::int64_t steps = 0;
    candles::gamenet::Refusals refusals{};
};

struct Marks {
    int moments = 0;
    int passed = 0;
    int runs_passed = 0;

    void add(const Sitting& sitting) {
        ++moments;
        passed += sitting.runs_passed == exam::kExamKeys ? 1 : 0;
        runs_passed += sitting.runs_passed;
    }

    [[nodiscard]] int runs() const { return moments * exam::kExamKeys; }

    // The moments are the whole exam, and no sample, so their shares have no interval.
    [[nodiscard]] double share() const { return share_of(passed, moments).value; }
    [[nodiscard]] double runs_share() const { return share_of(runs_passed, runs()).value; }

    [[nodiscard]] Row row(std::string_view name) const {
        return {name, moments, passed, Cell::share({share(), {}}), Cell::share({runs_share(), {}})};
    }

    [[nodiscard]] Object json() const {
        return {{"moments", moments}, {"passed", passed},           {"share", share()},
                {"runs", runs()},     {"runs_passed", runs_passed}, {"runs_share", runs_share()}};
    }
};

std::string percent_encoded(std::string_view text) {
    std::string spelt;
    for (const unsigned char letter : text) {
        const bool plain = std::isalnum(letter) != 0 || letter == '-' || letter == '_' || letter == '.';
        spelt += plain ? std::string(1, static_cast<char>(letter)) : fmt::format("%{:02X}", letter);
    }
    return spelt;
}

class Exam final : public Tool {
  public:
    void declare(Flags& flags) override {
        venue_.declare(flags);
        model_.declare(flags);
        flags.choices("--category", categories_, "Only these categories");
        flags.toggle("--failures", lists_failures_,
                     "List each failed moment, with the address that plays it");
    }

    core::Result<Report> run(const Common& common) override {
        if (const auto error = model_.prepare()) return *error;
        const Stopwatch watch;
        const auto atlas = std::make_unique<candles::Atlas>(venue_.house());
        const exam::Paper paper = paper_for(*atlas);

        std::vector<Sitting> sittings(paper.moments.size());
        Progress progress(std::ssize(sittings), "moments");
        for_each_index(std::ssize(sittings), common.threads, [&](std::int64_t index) {
            sittings[index] = sit(paper.moments[index], *atlas);
            progress.advance();
        });

        Report report = summed_up(paper, sittings);
        add_failures(report, paper, sittings);
        report.seconds = watch.seconds();
        return report;
    }

  private:
    [[nodiscard]] exam::Paper paper_for(const candles::Atlas& atlas) const {
        exam::Paper whole;
        for (const exam::Category category : core::every<exam::Category>()) {
            if (!categories_.empty() && std::ranges::count(categories_, category) == 0) continue;
            const exam::Paper part = exam::set_paper(atlas, category);
            whole.moments.insert(whole.moments.end(), part.moments.begin(), part.moments.end());
            whole.left_out.insert(whole.left_out.end(), part.left_out.begin(), part.left_out.end());
        }
        return whole;
    }

    [[nodiscard]] Sitting sit(const exam::Moment& moment, const candles::Atlas& atlas) const {
        Sitting sitting;
        const candles::trials::World world = model_.world(sitting.refusals);
        for (int key = 1; key <= exam::kExamKeys; ++key) {
            const exam::Run run = exam::sit(moment, atlas, key, world);
            const exam::Verdict verdict = run.verdict();
            sitting.steps += std::ssize(run.film()) - 1;
            sitting.runs_passed += verdict.passed ? 1 : 0;
            if (verdict.passed || sitting.failed_key != 0) continue;
            sitting.failed_key = key;
            sitting.failure = verdict.sentence;
        }
        return sitting;
    }

    [[nodiscard]] Report summed_up(const exam::Paper& paper, const std::vector<Sitting>& sittings) const {
        Marks all;
        core::PerEnum<exam::Category, Marks> marks{};
        candles::gamenet::Refusals refusals{};
        std::int64_t steps = 0;
        for (std::size_t index = 0; index < sittings.size(); ++index) {
            all.add(sittings[index]);
            marks[paper.moments[index].category].add(sittings[index]);
            steps += sittings[index].steps;
            for (const Refusal kind : core::every<Refusal>())
                refusals[kind] += sittings[index].refusals[kind];
        }

        Table table{.columns = {"Category", "Moments", "Passed", "Share", "Share of runs"}};
        Object categories;
        for (const exam::Category category : core::every<exam::Category>()) {
            if (marks[category].moments == 0) continue;
            table.rows.push_back(marks[category].row(core::name_of(category)));
            categories.set(core::name_of(category), marks[category].json());
        }
        table.rows.push_back(all.row("all"));

        Object refused;
        std::string counts;
        for (const Refusal kind : core::every<Refusal>()) {
            refused.set(core::name_of(kind), refusals[kind]);
            counts += fmt::format("{}{} {}", counts.empty() ? "" : ", ", core::name_of(kind), refusals[kind]);
        }
        return {
            .title =
                fmt::format("The mechanics exam. Model: {}. House: {}", model_.description(), venue_.name()),
            .tables = {table},
            .notes = {fmt::format("Refusals in {} steps: {}.", steps, counts),
                      fmt::format("Left out, for want of a place in this house: {}.", paper.left_out.size())},
            .json = Object{{"game", "candles"}, {"house", venue_.name()}}
                        .add(model_.json())
                        .add(all.json())
                        .add({{"categories", categories},
                              {"left_out", paper.left_out},
                              {"steps", steps},
                              {"refusals", refused}}),
            .ticks = steps * candles::gamenet::kTicksPerDream};
    }

    /// No address can name a house file.
    [[nodiscard]] std::optional<std::string> address_of(const std::string& id, int key) const {
        if (venue_.from_file) return std::nullopt;
        return fmt::format("/candles/?moment={}&key={}{}{}", id, key,
                           venue_.key.empty() ? "" : "&house=" + percent_encoded(venue_.key),
                           model_.raw() ? "&raw" : "");
    }

    void add_failures(Report& report, const exam::Paper& paper, const std::vector<Sitting>& sittings) const {
        std::vector<Object> failures;
        for (std::size_t index = 0; index < sittings.size(); ++index) {
            const Sitting& sitting = sittings[index];
            const exam::Moment& moment = paper.moments[index];
            if (sitting.failed_key == 0) continue;
            const std::optional<std::string> address = address_of(moment.id, sitting.failed_key);
            failures.push_back({{"moment", moment.id},
                                {"category", core::name_of(moment.category)},
                                {"runs_passed", sitting.runs_passed},
                                {"key", sitting.failed_key},
                                {"sentence", sitting.failure},
                                {"address", address}});
            if (!lists_failures_) continue;
            report.notes.push_back(fmt::format("{} passed {} of {}: {}. {}", moment.id, sitting.runs_passed,
                                               exam::kExamKeys, sitting.failure,
                                               address.value_or(fmt::format("Key {}", sitting.failed_key))));
        }
        report.json.set("failures", failures);
    }

    Venue venue_;
    Model model_;
    std::vector<exam::Category> categories_;
    bool lists_failures_ = false;
};

}  // namespace

std::unique_ptr<Tool> make_exam() { return std::make_unique<Exam>(); }

}  // namespace sim::dollhouse
