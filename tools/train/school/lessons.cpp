#include "school/lessons.hpp"

#include <limits>

#include "candles/gamenet/layout.hpp"
#include "school/interest.hpp"

namespace train {
namespace {

using namespace candles::gamenet;

struct Marking : Heads<Marking> {
    std::vector<float>& row;

    explicit Marking(std::vector<float>& table) : row(table) {}

    void pick(std::string_view /*name*/, int /*count*/, int& picked) {
        row.push_back(static_cast<float>(picked));
    }
    void amount(std::string_view /*name*/, double& value, double unit, bool counts) {
        row.push_back(counts ? static_cast<float>(value / unit) : std::numeric_limits<float>::quiet_NaN());
    }
};

}  // namespace

Lessons::Lessons(bool whole_steps) : whole_steps_(whole_steps), tables_(piece_layouts().size()) {}

void Lessons::teach(Step step, core::Random& random) {
    const Truth truth = truth_of(step);
    auto table = tables_.begin();
    for (const Stage stage : core::every<Stage>()) {
        const Step asked = step;
        for_each_piece(stage, [&]<class Piece>(Piece /*blank*/) {
            for (int slot = 0; slot < Piece::kRole.slots; ++slot) {
                const Case of{asked, truth, slot};
                Piece answer = right_answer<Piece>(of);
                if (whole_steps_ || random.chance(interest<Piece>(of))) {
                    Reading reading(asked, *table);
                    Piece::read(reading, asked, slot);
                    Marking marking(*table);
                    answer.heads(marking);
                }
                answer.apply(step, slot);
            }
            ++table;
        });
    }
}

}  // namespace train
