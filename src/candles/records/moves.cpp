#include "candles/records/moves.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace candles {
namespace {

constexpr int kNotches = 127;

int notch_of(double axis) { return static_cast<int>((axis * kNotches) + (axis < 0 ? -0.5 : 0.5)); }
double axis_at(int notch) { return static_cast<double>(notch) / kNotches; }

}  // namespace

KidInput notched(KidInput input) {
    const Vec2 stick = within_limits(input.stick);
    input.stick = {axis_at(notch_of(stick.x)), axis_at(notch_of(stick.z))};
    return input;
}

KidInput input_at(const std::vector<Move>& moves, Ticks tick) {
    const auto later = std::ranges::upper_bound(moves, tick, {}, &Move::tick);
    if (later == moves.begin()) return {};
    const Move& move = *std::prev(later);
    return move.tick == tick ? move.input : move.input.held();
}

std::string spell_moves(const std::vector<Move>& moves) {
    std::string digits;
    Ticks last = 0;
    for (const auto& [tick, input] : moves) {
        const int buttons =
            (input.creep ? 1 : 0) + (input.blow ? 2 : 0) + (input.use ? 4 : 0) + (input.throw_toy ? 8 : 0);
        digits += fmt::format("{:03x}{:x}{:02x}{:02x}", tick - last, buttons,
                              notch_of(input.stick.x) + kNotches, notch_of(input.stick.z) + kNotches);
        last = tick;
    }
    return digits;
}

std::optional<std::vector<Move>> read_moves(std::string_view digits) {
    constexpr int kHex = 16;
    if (digits.size() % kDigitsPerMove != 0) return std::nullopt;
    std::vector<Move> moves;
    Ticks tick = 0;
    for (const char* at = digits.data(); at != digits.data() + digits.size(); at += kDigitsPerMove) {
        std::uint32_t bits = 0;
        if (std::from_chars(at, at + kDigitsPerMove, bits, kHex).ptr != at + kDigitsPerMove)
            return std::nullopt;
        const auto gap = static_cast<Ticks>(bits >> 20U);
        const int x = static_cast<int>((bits >> 8U) & 0xffU) - kNotches;
        const int z = static_cast<int>(bits & 0xffU) - kNotches;
        if ((gap == 0 && !moves.empty()) || x > kNotches || z > kNotches) return std::nullopt;
        const auto pressed = [&](unsigned button) { return ((bits >> 16U) & button) != 0; };
        tick += gap;
        moves.push_back({tick, {{axis_at(x), axis_at(z)}, pressed(1), pressed(2), pressed(4), pressed(8)}});
    }
    return moves;
}

}  // namespace candles
