#include "candles/records/fields.hpp"

namespace candles {
namespace {

// Wide enough for an experiment, and narrow enough that no rule divides by zero and no body jumps a tile.
constexpr core::Range kFigure{0, 50};
constexpr core::Range kSomeLength{0.1, 50};
constexpr core::Range kBody{0.15, 0.49};
constexpr core::Range kMargin{1, 10};
constexpr core::Range kSpeed{0.1, 12};
constexpr core::Range kAcceleration{0.1, 200};
constexpr core::Range kFraction{0, 1};
constexpr core::Range kCosine{-1, 1};
constexpr core::Range kPause{0, 3600};
constexpr core::Range kWhile{1, to_ticks(kPause.most)};

}  // namespace

// These lists are static, since argument-dependent lookup does not see into an unnamed namespace.

static void fields(core::Fields& f, ByCandles& seconds) {
    f("last", seconds.last, kPause);
    f("extra", seconds.extra, kPause);
}

static void fields(core::Fields& f, KidTuning& kid) {
    f("radius", kid.radius, kBody);
    f("run", kid.run, kSpeed);
    f("creep", kid.creep, kSpeed);
    f("crawl", kid.crawl, kSpeed);
    f("crawl_creep", kid.crawl_creep, kSpeed);
    f("acceleration", kid.acceleration, kAcceleration);
    f("turns_above", kid.turns_above, kFigure);
    f("runs_above", kid.runs_above, kFigure);
    f("running_stride", kid.running_stride, kSomeLength);
    f("stride", kid.stride, kSomeLength);
}

static void fields(core::Fields& f, Loudness& noise) {
    f("range", noise.range, kFigure);
    f("muffled", noise.muffled, kFraction);
    f("error", noise.error, kFraction);
}

static void fields(core::Fields& f, NoiseTuning& noise) {
    f("running", noise.running);
    f("blowing", noise.blowing);
    f("rattling", noise.rattling);
    f("door", noise.door);
    f("smash", noise.smash);
    f("creak", noise.creak);
    f("squeak", noise.squeak);
    f("landing", noise.landing);
    f("rattles_above", noise.rattles_above, kFigure);
    f("creaks_above", noise.creaks_above, kFigure);
    f("squeaks_from", noise.squeaks_from, kFigure);
    f("squeak_reach", noise.squeak_reach, kFigure);
    f("skid", noise.skid, kFraction);
    f("squeak_rest", noise.squeak_rest, kWhile);
}

static void fields(core::Fields& f, CandleTuning& candle) {
    f("reach", candle.reach, kFigure);
    f("blow", candle.blow, kWhile);
    f("glow", candle.glow, kSomeLength);
    f("in_light", candle.in_light, kFigure);
}

static void fields(core::Fields& f, DoorTuning& door) {
    f("reach", door.reach, kFigure);
    f("toy_half_size", door.toy_half_size, kFigure);
    f("ahead", door.ahead, kCosine);
    f("stick_aims_from", door.stick_aims_from, kFraction);
}

static void fields(core::Fields& f, WardrobeTuning& wardrobe) {
    f("reach", wardrobe.reach, kFigure);
    f("stick_released", wardrobe.stick_released, kFraction);
    f("stick_leaves", wardrobe.stick_leaves, kFraction);
    f("settle", wardrobe.settle, kWhile);
    f("barred_within", wardrobe.barred_within, kFigure);
    f("seen_before", wardrobe.seen_before, kWhile);
    f("seen_within", wardrobe.seen_within, kFigure);
    f("look_reach", wardrobe.look_reach, kFigure);
}

static void fields(core::Fields& f, ToyTuning& toy) {
    f("reach", toy.reach, kFigure);
    f("speed", toy.speed, kSpeed);
    f("range", toy.range, kFigure);
    f("room_to_throw", toy.room_to_throw, kFigure);
}

static void fields(core::Fields& f, Bloodlust& level) {
    f("after", level.after, kWhile);
    f("bonus", level.bonus, kFraction);
}

static void fields(core::Fields& f, MonsterTuning& monster) {
    f("radius", monster.radius, kBody);
    f("acceleration", monster.acceleration, kAcceleration);
    f("walk", monster.walk, kSpeed);
    f("run", monster.run, kSpeed);
    f("patrol", monster.patrol, kSpeed);
    f("vent", monster.vent, kSpeed);
    f("crouching", monster.crouching, kSpeed);
    f("lunging", monster.lunging, kSpeed);
    f("recovering", monster.recovering, kFraction);
    f("standing", monster.standing, kFraction);
    f("sleep", monster.sleep, kWhile);
    f("open", monster.open, kWhile);
    f("smash", monster.smash, kWhile);
    f("look", monster.look, kWhile);
    f("yell", monster.yell, kWhile);
    f("between_yells", monster.between_yells, kWhile);
    f("crouch", monster.crouch, kWhile);
    f("lunge", monster.lunge, kWhile);
    f("recover", monster.recover, kWhile);
    f.list("bloodlust", monster.bloodlust);
    f("bloodlust_lost", monster.bloodlust_lost, kWhile);
    f("rage", monster.rage, kWhile);
    f("rage_bonus", monster.rage_bonus, kFraction);
    f("turns_above", monster.turns_above, kFigure);
    f("turn_rate", monster.turn_rate, kFigure);
    f("stuck_wanting", monster.stuck_wanting, kFigure);
    f("stuck_share", monster.stuck_share, kFraction);
    f("stuck", monster.stuck, kWhile);
    f("kick", monster.kick, kSpeed);
    f("stride", monster.stride, kSomeLength);
    f("long_stride", monster.long_stride, kSomeLength);
    f("long_stride_above", monster.long_stride_above, kFigure);
}

static void fields(core::Fields& f, SenseTuning& sense) {
    f("sight_in_light", sense.sight_in_light, kFigure);
    f("sight", sense.sight, kFigure);
    f("all_round", sense.all_round, kFigure);
    f("under_furniture", sense.under_furniture, kFigure);
    f("spotted_after", sense.spotted_after, kWhile);
    f("first_ping", sense.first_ping, kWhile);
    f("ping", sense.ping);
    f.object("ping_factor", [&] {
        f("low", sense.ping_factor.low, kFigure);
        f("high", sense.ping_factor.high, {sense.ping_factor.low, kFigure.most});
    });
    f("ping_error", sense.ping_error, {0, 10});
    f("passage_seen_before", sense.passage_seen_before, kWhile);
    f("chase_over", sense.chase_over, kWhile);
    f("in_face", sense.in_face, kFigure);
    f("in_face_ahead", sense.in_face_ahead, kCosine);
}

static void fields(core::Fields& f, CatchTuning& catching) {
    f("touch", catching.touch, kFigure);
    f("arm", catching.arm, kFigure);
    f("strain", catching.strain, kWhile);
}

static void fields(core::Fields& f, LightTuning& light) {
    f("warning", light.warning, kWhile);
    f("on", light.on, kWhile);
    f("radius", light.radius, kFigure);
    f("first", light.first, kWhile);
    f("cooldown", light.cooldown);
    f("aim_margin", light.aim_margin, kMargin);
    f("drift", light.drift, kSpeed);
    f("drift_margin", light.drift_margin, kMargin);
    f("steering", light.steering, kFigure);
}

static void fields(core::Fields& f, HandTuning& hand) {
    f("arms_at", hand.arms_at, {0, kCandleCount});
    f("first", hand.first, kWhile);
    f("cooldown", hand.cooldown);
    f("shadow", hand.shadow, kWhile);
    f("down", hand.down, kWhile);
    f("hold", hand.hold, kWhile);
    f("up", hand.up, kWhile);
    f("aim_margin", hand.aim_margin, kMargin);
    f("radius", hand.radius, kFigure);
}

static void fields(core::Fields& f, PerceptTuning& percept) {
    f("body_shows", percept.body_shows, kFigure);
    f("fear_from", percept.fear_from, kSomeLength);
    f("threat_within", percept.threat_within, kFigure);
    f("chase_lingers", percept.chase_lingers, kWhile);
}

void fields(core::Fields& f, Tuning& tuning) {
    f("kid", tuning.kid);
    f("noise", tuning.noise);
    f("candle", tuning.candle);
    f("door", tuning.door);
    f("wardrobe", tuning.wardrobe);
    f("toy", tuning.toy);
    f("monster", tuning.monster);
    f("sense", tuning.sense);
    f("catching", tuning.catching);
    f("light", tuning.light);
    f("hand", tuning.hand);
    f("percept", tuning.percept);
}

}  // namespace candles
