#include "candles/gamenet/dream.hpp"

#include <cassert>

#include "candles/gamenet/layout.hpp"
#include "candles/gamenet/pieces/all.hpp"

namespace candles::gamenet {

Dream::Dream(const House& house, const State& state, const KidInput& kid, const GiantInput& giant)
    : step_(begin_step(house, state, kid, giant)),
      stage_(state.status == Status::Play ? Stage::Press : Stage::Count) {}

std::span<const float> Dream::question() {
    question_.clear();
    Reading reading(step_, question_);
    reading.number(static_cast<int>(stage_));
    for_each_piece(stage_, [&](auto piece) {
        for (int slot = 0; slot < piece.kRole.slots; ++slot) piece.read(reading, step_, slot);
    });
    return question_;
}

int Dream::answer_width() const {
    int width = 0;
    for (const PieceLayout& piece : piece_layouts()) {
        if (piece.role.stage == stage_) width += piece.role.slots * piece.answers;
    }
    return width;
}

void Dream::take(std::span<const float> answer) {
    assert(!done() && std::ssize(answer) == answer_width());
    Decoding decoding(answer);
    for_each_piece(stage_, [&](auto piece) {
        for (int slot = 0; slot < piece.kRole.slots; ++slot) {
            piece.heads(decoding);
            piece.apply(step_, slot);
        }
    });
    stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
}

}  // namespace candles::gamenet
