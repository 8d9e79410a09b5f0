#include "firelight/view/later/extras/extras.hpp"
#include "firelight/view/room/placing.hpp"

namespace firelight::view {
namespace {

// It faces left, and wears a saucepan.
constexpr auto kBody = sprite<R"(
    .......................5
    ......55555...........55
    ...555555555555.....555j
    ..555555kkkkk555555555j.
    .55555kk55555kkkk5555kj.
    .5555kj5555555555kkjkj..
    555555jk55k55k55kkjjji..
    555555kjkk5kk5kkjjikj...
    k555555kjjjjjjjiikkji...
    .k555555kkkkkkkkkjji....
    .jkk5555555kkkkjjii.....
    ..jjkkkkkkkjjjjii.......
    ....iijjjjjiiih.........
)">(kPalette);

constexpr auto kHead = sprite<R"(
    ....5kjjiih......
    ....kjjiihhjjjjii
    ....kjjiihh......
    ...5kkjjiihh.....
    .....00555k......
    ...ss5#055k......
    .ttts55555k......
    ttssr5555kj......
    .rrr.kk55j.......
)">(kPalette);

constexpr auto kHonkingHead = sprite<R"(
    ......jjiih..cd
    .....jkiihhgb..
    ....jjiihhhg...
    tt...iihhggg...
    .ttt.00555k....
    ..sts5#055k....
    ...mm55555k....
    ..pom5555kj....
    .tssrkk55j.....
    tsr............
)">(kPalette);

constexpr auto kGlaringHead = sprite<R"(
    ....5kjjiih......
    ....kjjiihhjjjjii
    ....kjjiihh......
    ...5kkjjiihh.....
    ....0055500......
    ....5#050#k......
    ....55tts5k......
    ....5ttssrj......
    .....ksrrj.......
)">(kPalette);

constexpr auto kWing = sprite<R"(
    ..............55..
    ...........5555...
    .........55555..55
    .......555555555k.
    ......555555kkj..5
    .....555555555555k
    ....5555555kkjjj..
    ...555555555555kk.
    ...55555kkkkjji...
    ..555555555kkkj...
    ..5555kkkjjji.....
    .5555555kkkj......
    .555kkkjjji.......
    555kkjjji.........
    5kkjji............
)">(kPalette);

constexpr auto kFoot = sprite<R"(
    ...s
    ...s
    ...s
    ..ts
    ttsr
)">(kPalette);

constexpr auto kFeather = sprite<R"(
    ..555
    55kj.
)">(kPalette);

constexpr auto kHonk = sprite<R"(
    uu.uu..uuu..uu..uu.uu.uu.uu
    uu.uu.uu.uu.uuu.uu.uu.uu.uu
    uuuuu.uu.uu.uuuuuu.uuuu..uu
    ttttt.tt.tt.tt.ttt.tttt..tt
    tt.tt.tt.tt.tt..tt.tt.tt...
    ss.ss..sss..ss..ss.ss.ss.ss
)">(kPalette);

// Its beat is clear of the door's tells and of the corners.
constexpr Vec kBeatLeft{228, 143};
constexpr Vec kBeatRight{276, 143};
constexpr Vec kOffstage{338, 143};
constexpr float kRoundSeconds = 14;
constexpr float kArrivalSeconds = 3;

// Where it stands to see each `Way` off, and which way it faces there.
struct Post {
    Vec at;
    float facing;
};
constexpr PerEnum<Way, Post> kPosts{
    {Post{{230, 116}, 1}, Post{{108, 84}, -1}, Post{{268, 116}, 1}, Post{{185, 116}, -1}}};

constexpr float kChargeEnds = 0.4F;
constexpr float kHonkEnds = 1.8F;
constexpr float kStrutEnds = 4;

struct Goose {
    Vec at{};
    float facing = -1;
    bool walking = false;
    bool glaring = false;
    bool honking = false;
    Vec head{6, -25};  // forward of its feet, and down from them
};

// Out, a long look at you, back, and another.
Goose on_its_beat(float seconds) {
    const float round = fraction(seconds / kRoundSeconds) * 2;
    const float leg = fraction(round);
    const float gone = progress(leg, 0, 0.6F);
    const bool out = round < 1;
    return {.at = mix(kBeatRight, kBeatLeft, out ? gone : 1 - gone),
            .facing = out ? -1.0F : 1.0F,
            .walking = gone < 1,
            .glaring = leg > 0.72F,
            .head = {6, -25 - 4 * ease(progress(leg, 0.76F, 0.84F)) * (1 - progress(leg, 0.96F, 1))}};
}

Goose walking(Vec from, Vec to, float share) {
    return {.at = mix(from, to, share), .facing = to.x < from.x ? -1.0F : 1.0F, .walking = true};
}

Goose seeing_off(Post post, float since, float seconds) {
    if (since > kHonkEnds) {
        Goose proud = walking(post.at, on_its_beat(seconds - since + kStrutEnds).at,
                              progress(since, kHonkEnds, kStrutEnds));
        proud.at.y = mix(post.at.y, kBeatLeft.y, ease_out(progress(since, kHonkEnds, kStrutEnds)));
        proud.head = {2, -28};
        return proud;
    }
    const float rush = progress(since, 0, kChargeEnds);
    Goose goose = walking(on_its_beat(seconds - since).at, post.at, ease_out(rush));
    goose.at.y -= 10 * arch(rush) + 2 * std::abs(wave(since, 2));
    if (rush >= 1) goose.facing = post.facing;
    goose.honking = true;
    goose.head = {19 + 3 * wave(since, 3), -16};
    return goose;
}

Goose goose_of(const Sight& sight) {
    const float seconds = sight.moment.seconds;
    const float honked = sight.since(EventKind::Honked);
    if (honked < kStrutEnds)
        return seeing_off(kPosts[sight.memory.last(EventKind::Honked)->event.as<Way>()], honked, seconds);
    Goose goose = on_its_beat(seconds);
    const float came = sight.since(EventKind::GooseCame);
    if (came < kArrivalSeconds) return walking(kOffstage, goose.at, came / kArrivalSeconds);
    // No marshmallow is out of its reach.
    const float to_bite = std::abs(sight.since(EventKind::MarshmallowToasted) - kMarshmallowEaten);
    if (to_bite < 0.9F) {
        const Vec prize{goose.at.x - kMarshmallowCooling.x - 12, kMarshmallowCooling.y - goose.at.y};
        goose = {.at = goose.at, .head = mix(goose.head, prize, 1 - ease(progress(to_bite, 0.15F, 0.9F)))};
    }
    return goose;
}

void draw_figure(const Canvas& canvas, const Goose& goose, float seconds) {
    const bool flip = goose.facing > 0;
    const auto place = [&](Vec offset) { return goose.at + Vec{offset.x * goose.facing, offset.y}; };
    const float stride = goose.walking ? wave(seconds, goose.honking ? 5 : 2) : 0;
    for (const float leg : {-1.0F, 1.0F})
        stand(canvas, kFoot, place({leg * (1.5F + 3 * stride), -2 * std::max(0.0F, leg * stride)}),
              {.flip = flip});
    const auto wing = [&](float turn, Color tint) {
        canvas.warp(kWing, place({2, -13}),
                    {.pivot = {1, kWing.h}, .turn = -goose.facing * turn, .flip = flip, .tint = tint});
    };
    const float flap = 0.45F * wave(seconds, 4);
    if (goose.honking) wing(flap - 0.9F, faded(kSlate, 0.45F));
    const float roll = 0.13F * stride + (goose.honking ? 0.2F : 0.02F * wave(seconds, 0.5F));
    canvas.warp(kBody, place({0, -4}), {.pivot = {10, kBody.h}, .turn = goose.facing * roll, .flip = flip});
    const Vec breast = place({6, -13});
    const Vec head = place(goose.head + Vec{1.5F * stride, 0});
    const Vec bend =
        place({goose.head.x * 0.4F + 1, goose.head.y * 0.7F - std::max(0.0F, goose.head.x - 20) * 0.2F});
    canvas.curve(breast + Vec{0.7F, 0.7F}, bend + Vec{0.7F, 0.7F}, head + Vec{0.7F, 0.7F}, 3, 1.9F, kAsh);
    canvas.curve(breast, bend, head, 2.7F, 1.5F, kSnow);
    Sprite face = goose.glaring ? kGlaringHead : kHead;
    if (goose.honking) face = kHonkingHead;
    canvas.blit(face, head - Vec{7.5F, 7}, {.flip = flip});
    if (goose.honking) wing(flap, {});
}

void draw_uproar(Frame& frame, Post post, float since) {
    const float age = progress(since, kChargeEnds, kStrutEnds);
    if (age <= 0 || age >= 1) return;
    for (int feather = 0; feather < 6; ++feather) {
        const Vec thrown =
            Vec{50 * (scatter(feather, 1) - 0.5F), -14 - 20 * scatter(feather, 2)} * ease_out(age);
        const float sway = wave(since + scatter(feather), 0.9F);
        frame.lit()
            .dithered(4 * (1 - age))
            .blit(kFeather, post.at + thrown + Vec{3 * sway, 22 * age * age - 10}, {.flip = sway > 0});
    }
    if (since > kHonkEnds) return;
    const float size = 2 * overshoot(progress(since, kChargeEnds, kChargeEnds + 0.2F));
    const Vec at = fine(post.at + Vec{post.facing * 12, -38});
    for (const Color tint : {kInk, Color{}})
        frame.glow().warp(
            kHonk, at + Vec{1, 1} * (tint.a == 0 ? 0 : 2),
            {.pivot = {13, 3}, .scale = {size, size}, .turn = 0.14F * post.facing, .tint = tint});
}

}  // namespace

void draw_goose(Frame& frame, const Sight& sight) {
    if (!sight.percept.goose) return;
    const Goose goose = goose_of(sight);
    if (goose.at.y > kFloorRow) draw_contact_shadow(frame.lit(), goose.at, {10, 2.5F});
    draw_figure(frame.lit(Mark::Rimmed), goose, sight.moment.seconds);
    // It stays white at the edge of the firelight.
    frame.add_light({goose.at - Vec{0, 15}, 17, kPale, 0.55F * progress(length(goose.at - kFire), 50, 120)});
    if (const auto& honk = sight.memory.last(EventKind::Honked))
        draw_uproar(frame, kPosts[honk->event.as<Way>()], sight.since(EventKind::Honked));
}

}  // namespace firelight::view
