#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/rules.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

// A-KEEP-5
constexpr std::array kFirstRooms{RoomKind::Hearth,  RoomKind::Crypt,     RoomKind::Barracks,
                                 RoomKind::Granary, RoomKind::Chandlery, RoomKind::Infirmary,
                                 RoomKind::Chapel,  RoomKind::Glazier};

// A-KEEP-8. The last two are shades.
// clang-format off
constexpr std::array<Life, kFounders> kFoundersLives{{
    {0, 0, Age::Adult, Trait::Brave,    Job::Guard,    Bond::Sibling, 1},
    {1, 1, Age::Adult, Trait::Coward,   Job::Guard,    Bond::Sibling, 0},
    {2, 2, Age::Old,   Trait::Devout,   Job::Priest,   Bond::Friend,  7},
    {3, 3, Age::Adult, Trait::Stubborn, Job::Cook,     Bond::Spouse,  4},
    {4, 4, Age::Adult, Trait::Cheerful, Job::Cook,     Bond::Spouse,  3},
    {5, 5, Age::Young, Trait::Diligent, Job::Glazier},
    {6, 6, Age::Young, Trait::Greedy,   Job::Chandler, Bond::Child,   8},
    {7, 7, Age::Old,   Trait::Gentle,   Job::Healer,   Bond::Friend,  2},
    {8, 8, Age::Adult, Trait::Brave,    Job::Guard,    Bond::Parent,  6},
    {9, 9, Age::Old,   Trait::Stubborn, Job::Priest},
}};
// clang-format on

struct FirstShade {
    ShadeKind kind{};
    double memory = 0;
    bool named = false;
};
constexpr std::array<FirstShade, 2> kFirstShades{
    {{ShadeKind::Loyal, 80, false}, {ShadeKind::Serene, 60, true}}};
constexpr int kFirstLiving = kFounders - 2;
constexpr double kFirstPostsInward = 2;

void settle_living(State& state, const Tuning& tuning) {
    for (int id = 0; id < kFirstLiving; ++id) {
        Person person{kFoundersLives[id]};
        if (holders_of(state, person.job) >= places_for(state, tuning, person.job)) person.job = Job::Mason;
        state.living.push_back(person);
    }
}

void settle_shades(State& state) {
    for (int side = 0; side < 2; ++side) {
        const FirstShade& first = kFirstShades[side];
        Shade shade{kFoundersLives[kFirstLiving + side]};
        shade.kind = shade.true_kind = first.kind;
        shade.memory = first.memory;
        shade.named = first.named;
        shade.mirror = state.mirrors[0].id;
        stand(shade, inward_of(line_spot(state.floors, side), kFirstPostsInward));
        state.shades.push_back(shade);

        Page page{kFoundersLives[kFirstLiving + side]};
        page.death = Death::LongAgo;
        page.kind = first.kind;
        page.woke = true;
        page.named = first.named;
        state.annals.book.push_back(page);
    }
}

}  // namespace

State begin_keep(std::uint64_t seed, const Tuning& tuning) {
    State state;
    state.seed = seed;
    state.random = core::Random::seeded(seed);
    state.next_id = kFounders;
    state.floors = tuning.start_floors;
    for (int room = 0; room < state.room_count(); ++room) state.rooms[room].kind = kFirstRooms[room];
    state.stores = {.food = tuning.start_food,
                    .candles = tuning.start_candles,
                    .glass = tuning.start_glass,
                    .stone = tuning.start_stone};
    state.mirrors.push_back({state.next_id++, MirrorKind::Pier});
    state.mirrors.push_back({state.next_id++, MirrorKind::Hand});
    settle_living(state, tuning);
    settle_shades(state);

    Events unheard;
    begin_day({state, tuning, unheard});
    return state;
}

}  // namespace afterglass
