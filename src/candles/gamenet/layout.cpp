#include "candles/gamenet/layout.hpp"

#include <bit>
#include <memory>

#include "candles/gamenet/dream.hpp"
#include "candles/gamenet/pieces/all.hpp"
#include "core/hash.hpp"

namespace candles::gamenet {
namespace {

/// Raise it when a number changes its meaning but not its place. A test notices.
constexpr std::uint64_t kMeaning = 1;

struct Listing : Heads<Listing> {
    std::vector<HeadLayout> heads;

    void pick(std::string_view name, int count, int& /*picked*/) { heads.push_back({name, count}); }
    void amount(std::string_view name, double& /*value*/, double unit, bool /*counts*/) {
        heads.push_back({name, 1, unit});
    }
};

std::vector<PieceLayout> measure_pieces() {
    const auto bare = std::make_unique<House>();
    const Step step = begin_step(*bare, {}, {}, {});
    std::vector<PieceLayout> layouts;
    for (const Stage stage : core::every<Stage>()) {
        for_each_piece(stage, [&](auto piece) {
            std::vector<float> numbers;
            Reading reading(step, numbers);
            piece.read(reading, step, 0);
            Listing listing;
            piece.heads(listing);
            PieceLayout layout{piece.kRole, static_cast<int>(numbers.size()), reading.codes(), listing.heads};
            for (const HeadLayout& head : layout.heads) layout.answers += head.width;
            layouts.push_back(layout);
        });
    }
    return layouts;
}

}  // namespace

const std::vector<PieceLayout>& piece_layouts() {
    static const std::vector<PieceLayout> layouts = measure_pieces();
    return layouts;
}

std::uint64_t layout_hash() {
    std::uint64_t hash = kMeaning;
    const auto fold = [&hash](auto... words) {
        ((hash = core::mix(hash, static_cast<std::uint64_t>(words))), ...);
    };
    for (const PieceLayout& piece : piece_layouts()) {
        fold(core::hash_bytes(piece.role.name), piece.role.stage, piece.role.slots, piece.reads, piece.codes);
        for (const HeadLayout& head : piece.heads)
            fold(core::hash_bytes(head.name), head.width, std::bit_cast<std::uint64_t>(head.unit));
    }
    return hash;
}

}  // namespace candles::gamenet
