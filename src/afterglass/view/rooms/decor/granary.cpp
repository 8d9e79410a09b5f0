#include "afterglass/view/rooms/decor/props.hpp"

namespace afterglass::view::rooms {
namespace {

constexpr auto kHopper = sprite<R"(
    jkkvkkkvkkkji
    jjjjjjjjjjjih
    .iihihhihhih.
    ..jjjjjjiih..
    ...ihihhih...
    ....jjiih....
    .....cba.....
)">(kPalette);

constexpr auto kGrainHeap = sprite<R"(
    .......vk........
    .....vvkkkj......
    ....vkkukkjj.....
    ..vkkukkkjkjji...
    .kkukkkjkjjjiji..
    kkkkjkjjjjijiiiih
)">(kPalette);

constexpr auto kSheaf = sprite<R"(
    ..h..
    .kjk.
    ..r..
    .kkj.
    kkjkj
    vkukj
    u.k.j
)">(kPalette);

constexpr auto kBrace = sprite<R"(
    jhiiiiih
    jh..jih.
    jh.jih..
    jhjih...
    jiih....
    jih.....
    jh......
)">(kPalette);

constexpr auto kMouse = sprite<R"(
    ...dc.
    AAdddc
)">(kPalette);

constexpr auto kBoundSack = sprite<R"(
    ..d..
    ..d..
    .fe..
    .fed.
    .ihh.
    ffeed
    feedd
    ihhhg
    feedc
    .edc.
    f0e0d
    .eed.
)">(kPalette);

void furnish_granary(const Fitter& room) {
    room.fix(kBrace, 0, 0);
    room.fix(kHopper, 18, 0);
    if (room.look.twin) {
        room.hang(kBoundSack, 5);
        room.hang(kBoundSack, 38);
        room.leave(kGrainHeap, 30);
        room.leave(kSack, 10);
        return;
    }
    for (const int x : {10, 33, 40}) room.hang(kSheaf, room.look.second() ? x + 2 : x);
    const int stock = room.look.stock;
    room.stand(kGrainHeap, 16, std::min(0, stock - 4));
    constexpr std::array<Vec, 10> kSacks{
        {{41, 0}, {2, 0}, {35, 0}, {8, 0}, {38, 4}, {5, 4}, {44, 4}, {0, 4}, {41, 8}, {2, 8}}};
    for (const Vec at : std::span{kSacks}.first(2 * static_cast<std::size_t>(stock)))
        room.stand(kSack, engine::whole(at.x), engine::whole(at.y));
}

void stir_granary(const Stir& room) {
    if (room.look.stock > 0) {
        const int fallen = engine::whole(room.seconds * 9) % 3;
        for (int y = 7 + fallen; y < 15; y += 3) room.paint({24, y, 1, 2}, kStraw);
    }
    const float run = engine::fraction(room.seconds / 9) * 5;
    if (run > 0 && run < 1) room.prop(kMouse, engine::nearest(engine::mix(-6, 48, run)), 18);
}

// The grain runs back up, and what hangs in the sacks is not grain.
void stir_granary_twin(const Stir& room) { room.drip({24, 19}, 7, kLime, 1.3F); }

}  // namespace

const Decor kGranary{
    {Masonry::Boards, rgb(0x4c4a2e), {24, 6}, kFlame}, furnish_granary, stir_granary, stir_granary_twin};

}  // namespace afterglass::view::rooms
