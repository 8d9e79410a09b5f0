#include "candles/rules/house/geometry.hpp"
#include "candles/rules/motion.hpp"
#include "candles/rules/rules.hpp"
#include "candles/rules/tick.hpp"

namespace candles {
namespace {

void press_use(Tick& tick) {
    const Prompt prompt = use_prompt(tick.state, tick.house, tick.tuning);
    switch (prompt.deed) {
        case Deed::Blow: return;
        case Deed::OpenDoor: return open_door(tick, prompt.id, Cause::Kid);
        case Deed::ShutDoor: return shut_door(tick, prompt.id);
        case Deed::Hide: return hide(tick, prompt.id);
        case Deed::Leave: return try_to_leave(tick, Cause::Use);
        default: return tick.report(EventKind::UseAtNothing, tick.state.kid.position);
    }
}

double kid_top_speed(const KidTuning& tuning, bool crawling, bool creeping) {
    if (crawling) return creeping ? tuning.crawl_creep : tuning.crawl;
    return creeping ? tuning.creep : tuning.run;
}

// C-KID-6.
void count_kid_stride(Tick& tick, double speed) {
    Kid& kid = tick.state.kid;
    const double stride = kid.running ? tick.tuning.kid.running_stride : tick.tuning.kid.stride;
    kid.stride += speed * kTickSeconds;
    if (kid.stride < stride) return;
    kid.stride -= stride;
    const Cause upright = kid.running ? Cause::Running : Cause::Walking;
    tick.report(EventKind::KidStep, kid.position, kNone, kid.crawling ? Cause::Crawling : upright);
}

void note_passages(Tick& tick, Vec2 from) {
    const Vec2 place = tick.state.kid.position;
    const int before = tick.house.passage_at(from);
    const int now = tick.house.passage_at(place);
    if (now == before) return;
    if (before != kNone) tick.report(EventKind::LeftPassage, place, before);
    if (now == kNone) return;
    tick.report(EventKind::EnteredPassage, place, now);
    notice_passage(tick, now);
}

// C-KID-1 to 5. A kid that blows keeps its facing, and only brakes.
void move_kid(Tick& tick, Vec2 stick, bool creeping, bool blew) {
    Kid& kid = tick.state.kid;
    const KidTuning& tuning = tick.tuning.kid;
    const Cell from = cell_of(kid.position);
    kid.crawling = is_crawl(tick.house.tiles[from]);

    const Vec2 wanted = blew ? Vec2{} : stick * kid_top_speed(tuning, kid.crawling, creeping);
    kid.velocity = approached(kid.velocity, wanted, tuning.acceleration * kTickSeconds);
    double speed = 0;
    bool new_tile = false;
    if (kid.velocity != Vec2{}) {
        const Vec2 unhindered = kid.position + kid.velocity * kTickSeconds;
        const Vec2 reached =
            pushed_out(tick.house, tick.state.doors.shut, Stops::Kid, unhindered, tuning.radius);
        if (reached != unhindered) kid.velocity = (reached - kid.position) * kTicksPerSecond;
        kid.position = reached;
        speed = length(kid.velocity);
        new_tile = cell_of(reached) != from;
    }

    if (!blew && speed > tuning.turns_above) kid.facing = kid.velocity * (1 / speed);
    kid.running = !kid.crawling && !creeping && speed > tuning.runs_above;
    count_kid_stride(tick, speed);
    sound_the_kid(tick, new_tile, speed, creeping);
    if (new_tile) note_passages(tick, centre_of(from));
}

}  // namespace

bool kid_is_covered(const State& state, const House& house) {
    return state.kid.hidden() || is_crawl(house.tile_at(state.kid.position));
}

// C-DOOR-1 and 2.
Prompt use_prompt(const State& state, const House& house, const Tuning& tuning) {
    const Kid& kid = state.kid;
    if (kid.hidden()) {
        return {Deed::Leave, kid.wardrobe,
                exit_is_barred(state, house, tuning) ? Cause::Monster : Cause::None};
    }
    if (const int candle = candle_in_reach(state, house, tuning); candle != kNone)
        return {Deed::Blow, candle};

    Nearest door(kid.position, tuning.door.reach);
    for (int each = 0; each < kDoorCount; ++each) door.offer(each, house.doors[each].centre);
    const Nearest wardrobe = wardrobe_near(house, kid.position, tuning.wardrobe.reach);
    if (wardrobe.beats(door)) return {Deed::Hide, wardrobe.id()};
    if (!door.found()) return {};
    if (is_shut(state.doors.shut, door.id())) return {Deed::OpenDoor, door.id()};
    return {Deed::ShutDoor, door.id(), in_doorway(state, house, tuning, door.id())};
}

// C-KID-7.
void tick_kid(Tick& tick, const KidInput& input) {
    const Kid& kid = tick.state.kid;
    const Vec2 stick = within_limits(input.stick);
    const Vec2 stood = kid.position;

    if (input.use) press_use(tick);
    if (kid.hidden()) stay_hidden(tick, stick);
    if (kid.position != stood) note_passages(tick, stood);  // It may have hidden from under a bed.
    const bool blew = blow(tick, input.blow);
    if (tick.state.status != Status::Play) return;
    if (!kid.hidden()) move_kid(tick, stick, input.creep, blew);

    pick_up_or_throw(tick, input.throw_toy);
}

}  // namespace candles
