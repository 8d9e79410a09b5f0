#include "firelight/view/later/creatures/goblins.hpp"

#include <algorithm>
#include <optional>

#include "firelight/view/later/creatures/debris.hpp"

namespace firelight::view::creatures {
namespace {

constexpr float kStridesASecond = 4.5F;
constexpr float kElbowRoom = 20;
constexpr Vec kInDoorway = kThreshold + Vec{-3, 0};
constexpr Vec kInCabinet{kCabinet.centre().x - 1, kCabinet.bottom() - 3};

// F-GOB-4: a raid, in seconds. It goes up one side of the rack, slips, crosses the shelf, and goes up the
// other.
constexpr float kAtWall = 0.45F;
constexpr float kSlips = 0.9F;
constexpr float kCrosses = 1.15F;
constexpr float kClimbsAgain = 1.55F;
constexpr float kSteals = 2.0F;
constexpr float kHome = 2.6F;

// It has to be through the door before that swings shut.
constexpr float kReels = 0.28F;
constexpr float kAtDoor = 0.7F;
constexpr float kFled = 0.9F;

Vec corner_at(Corner corner) { return kCorners[static_cast<std::size_t>(corner)]; }

Goblin running(Vec from, Vec to, float start, float end, float now) {
    const float share = progress(now, start, end);
    return {.feet = mix(from, to, mix(share, ease(share), 0.5F)),
            .stance = Stance::Run,
            .strides = now * kStridesASecond,
            .leftward = to.x < from.x};
}

Goblin climbing(Vec from, Vec to, float start, float end, float now) {
    return {.feet = mix(from, to, progress(now, start, end)),
            .stance = Stance::Climb,
            .strides = now * kStridesASecond};
}

Goblin dropping(Vec from, Vec to, float start, float end, float now) {
    const float share = progress(now, start, end);
    return {.feet = {mix(from.x, to.x, share), mix(from.y, to.y, share * share)}, .stance = Stance::Leap};
}

Sprite loot_of(const Sight& sight, float within) {
    const auto& theft = sight.memory.last(EventKind::GoblinStole);
    if (!theft || sight.since(EventKind::GoblinStole) > within) return {};
    return theft->event.as<Holding>() == Holding::Blood ? stolen_vial() : stolen_haunch();
}

Goblin raiding(Vec seat, float now) {
    const float side = seat.x < kFire.x ? -1 : 1;
    const auto by_rack = [side](float out, float row) { return Vec{kMeatRack.centre().x + side * out, row}; };
    const Vec foot = by_rack(40, kFloorRow + 2);
    const Vec nearly = by_rack(35, 64);
    const Vec ledge = by_rack(26, kShelf.y);
    const Vec far_ledge = by_rack(-28, kShelf.y);
    const Vec top = by_rack(-31, 58);
    if (now < kAtWall) return running(seat, foot, 0, kAtWall, now);
    if (now < kSlips) return climbing(foot, nearly, kAtWall, kSlips - 0.05F, now);
    if (now < kCrosses) {
        Goblin goblin = dropping(nearly, ledge, kSlips, kCrosses - 0.05F, now);
        goblin.shrieks = true;
        goblin.turn = 0.6F * side * arch(progress(now, kSlips, kCrosses));
        return goblin;
    }
    if (now < kClimbsAgain) return running(ledge, far_ledge, kCrosses, kClimbsAgain, now);
    if (now < kSteals) return climbing(far_ledge, top, kClimbsAgain, kSteals - 0.1F, now);
    const float lands = kSteals + 0.25F;
    const Vec landing{mix(top.x, seat.x, 0.35F), kFloorRow + 3};
    return now < lands ? dropping(top, landing, kSteals, lands, now)
                       : running(landing, seat, lands, kHome, now);
}

// It shows itself on the way in, and then is gone into the dark.
std::optional<Goblin> entering(const Sight& sight, Vec seat) {
    constexpr float kBolts = 0.45F;
    const auto& entry = sight.memory.last(EventKind::GoblinEntered);
    if (!entry) return {};
    const float now = sight.since(EventKind::GoblinEntered);
    const Vec way_in = entry->event.as<Way>() == Way::Door ? kInDoorway : kInCabinet;
    const float hidden = kBolts + 0.3F + length(seat - way_in) / 280;
    if (now >= hidden) return {};
    if (now < kBolts) {
        return Goblin{.feet = way_in + Vec{0, 4 * progress(now, 0.2F, kBolts)},
                      .stance = Stance::Prowl,
                      .strides = now * 3,
                      .shade = {.light = progress(now, 0, 0.25F)}};
    }
    Goblin goblin = running(way_in + Vec{0, 4}, seat, kBolts, hidden, now);
    goblin.loot = loot_of(sight, hidden);
    return goblin;
}

bool with_snuffing(const Sight& sight, EventKind kind) {
    const auto& snuff = sight.memory.last(EventKind::TorchSnuffed);
    return snuff && sight.memory.last(kind) && sight.memory.last(kind)->tick == snuff->tick;
}

// The event names only the corner that was left, so the latest goblin to be elsewhere is taken for the mover.
bool is_mover(const Percept& percept, int index, Corner left) {
    for (int other = percept.goblins.size() - 1; other >= 0; --other) {
        if (percept.goblins[other].corner != left) return other == index;
    }
    return false;
}

std::optional<Goblin> moving(const Sight& sight, int index, Vec seat) {
    const auto& move = sight.memory.last(EventKind::GoblinMoved);
    if (!move || with_snuffing(sight, EventKind::GoblinMoved) ||
        !is_mover(sight.percept, index, move->event.as<Corner>()))
        return {};
    const Vec from = corner_at(move->event.as<Corner>());
    const float arrives = 0.35F + length(seat - from) / 380;
    const float now = sight.since(EventKind::GoblinMoved);
    if (now >= arrives) return {};
    return running(from, seat, 0, arrives, now);
}

// It flings itself at the sconce, swings there, and lets go.
std::optional<Goblin> snuffing(const Sight& sight, int index, Vec seat) {
    constexpr float kCatches = 0.25F;
    constexpr float kLetsGo = 1.1F;
    constexpr float kLands = 1.45F;
    const auto& snuff = sight.memory.last(EventKind::TorchSnuffed);
    const float now = sight.since(EventKind::TorchSnuffed);
    if (!snuff || now >= kLands || with_snuffing(sight, EventKind::GoblinEntered)) return {};
    const Corner corner = snuff->event.as<Corner>();
    int last_there = -1;
    for (int other = 0; other < sight.percept.goblins.size(); ++other) {
        if (sight.percept.goblins[other].corner == corner) last_there = other;
    }
    if (last_there != index) return {};
    const Vec sconce = kSconces[static_cast<std::size_t>(corner)];
    const Vec hanging = sconce + Vec{sconce.x < kFire.x ? 5 : -5, 19};
    if (now < kCatches) {
        const bool moved = with_snuffing(sight, EventKind::GoblinMoved);
        const Vec from =
            moved ? corner_at(sight.memory.last(EventKind::GoblinMoved)->event.as<Corner>()) : seat;
        return running(from, hanging, 0, kCatches, now);
    }
    if (now >= kLetsGo) return dropping(hanging, seat, kLetsGo, kLands, now);
    return Goblin{.feet = hanging,
                  .stance = Stance::Climb,
                  .strides = sconce.x < kFire.x ? 0 : 0.5F,
                  .turn = 0.4F * recoil(now, kLetsGo) * wave(now, 2.5F),
                  .shrieks = now < 0.6F};
}

std::optional<Goblin> on_the_move(const Sight& sight, int index) {
    const GoblinSeen& seen = sight.percept.goblins[index];
    const Vec seat = seat_of(sight.percept, index);
    if (seen.raid.running()) {
        const float now = sight.through(seen.raid) * kHome;
        Goblin goblin = raiding(seat, now);
        if (now >= kSteals) goblin.loot = loot_of(sight, kHome - kSteals + 0.1F);
        return goblin;
    }
    if (index + 1 == sight.percept.goblins.size()) {
        if (const auto goblin = entering(sight, seat)) return goblin;
    }
    if (const auto goblin = snuffing(sight, index, seat)) return goblin;
    return moving(sight, index, seat);
}

Goblin sitting(const Frame& frame, const Sight& sight, int index) {
    const float seconds = sight.moment.seconds + 3.7F * static_cast<float>(index);
    const Vec seat = seat_of(sight.percept, index);
    const float glance = wobble(seconds * 0.5F, index);
    Goblin goblin{.feet = seat,
                  .leftward = seat.x < kFire.x,
                  .tilt = std::abs(glance) > 0.55F ? std::copysign(0.25F, glance) : 0,
                  .bob = 0.7F * wave(seconds, 0.9F),
                  .shade = {.light = 0.26F + 0.4F * light_at(frame, seat)}};
    if (!sight.percept.guest.running()) return goblin;

    // F-GOB-10: nothing holds it back now. It comes out, chattering.
    const float bold = sight.through(sight.percept.guest);
    goblin.feet = mix(seat, kFire, 0.3F * ease(bold));
    goblin.size = 1.4F + 0.7F * bold;
    goblin.stance = Stance::Prowl;
    goblin.strides = seconds * 1.5F;
    goblin.tilt = 0.3F * wobble(seconds * 4, index);
    goblin.shrieks = fraction(seconds * 2.5F) < 0.4F;
    goblin.shade = {.light = 0.4F + 0.3F * bold};
    return goblin;
}

void draw_in_the_open(Frame& frame, Goblin goblin) {
    goblin.shade.light *= 0.6F + 0.4F * light_at(frame, goblin.feet);
    draw_goblin(frame.glow(), goblin);
}

void draw_fleeing(Frame& frame, Vec from, Color spray, float now) {
    const Vec floor{from.x + (from.x < kInDoorway.x ? 12.0F : -12.0F), std::max(from.y, kFloorRow + 3.0F)};
    Goblin goblin = running(floor, kInDoorway, kReels, kAtDoor, now);
    if (now < kReels) {
        goblin = dropping(from, floor, 0, kReels, now);
        goblin.feet.y -= 7 * arch(now / kReels);
        goblin.turn = 0.9F * wobble(now * 9);
        goblin.shrieks = true;
    }
    const float away = progress(now, kAtDoor, kFled);
    goblin.feet.y -= 7 * away;
    goblin.size = 1 - 0.6F * away;
    goblin.shade = {.light = 1 - away, .eyes = 1 - away};
    if (now < kFled) draw_in_the_open(frame, goblin);
    const Rect struck = box_around(from - Vec{6, 17}, from + Vec{6, -5});
    draw_burst(frame.glow(), {.from = struck, .speed = {40, 24}, .motes = 36, .color = spray}, now);
}

void draw_evicted(Frame& frame, const Sight& sight) {
    constexpr float kSettled = 1;
    if (const float now = sight.since(EventKind::GoblinSalted); now < kSettled)
        draw_fleeing(frame, corner_at(sight.memory.last(EventKind::GoblinSalted)->event.as<Corner>()), kSnow,
                     now);
    if (const float now = sight.since(EventKind::GoblinSwatted); now < kSettled) {
        const Vec seat = corner_at(sight.memory.last(EventKind::GoblinSwatted)->event.as<Corner>());
        const float raided = std::clamp(sight.since(EventKind::GoblinClimbed) - now, 0.0F, kSteals);
        draw_fleeing(frame, raiding(seat, raided).feet, kAsh, now);
    }
}

void draw_balking(Frame& frame, const Sight& sight) {
    constexpr float kTouches = 0.25F;
    constexpr float kGone = 0.8F;
    const auto& balk = sight.memory.last(EventKind::GoblinBalked);
    if (!balk) return;
    const float now = sight.since(EventKind::GoblinBalked);
    const Vec way_in = balk->event.as<Way>() == Way::Door ? kInDoorway : kInCabinet;
    if (now < kGone) {
        const float shown = progress(now, 0, 0.15F) * (1 - progress(now, kGone - 0.2F, kGone));
        const float scalded = ease_out(progress(now, kTouches, kGone));
        draw_goblin(frame.glow(), {.feet = way_in + Vec{0, -7 * scalded},
                                   .size = 1 - 0.3F * ease_in(scalded),
                                   .stance = now < kTouches ? Stance::Prowl : Stance::Leap,
                                   .tilt = 0.4F * scalded * wobble(now * 20),
                                   .shrieks = now >= kTouches,
                                   .shade = {.light = 0.85F * shown, .dark = kNight, .eyes = shown}});
    }
    const Vec line{way_in.x, kFloorRow + 2};
    draw_salt_fire(frame, std::array{line - Vec{10, 0}, line, line + Vec{10, 0}}, now - kTouches);
}

}  // namespace

Vec seat_of(const Percept& percept, int index) {
    const Corner corner = percept.goblins[index].corner;
    Vec seat = corner_at(corner);
    const Vec inward{seat.x < kFire.x ? kElbowRoom : -kElbowRoom, 3};
    for (int other = 0; other < index; ++other) {
        if (percept.goblins[other].corner == corner) seat = seat + inward;
    }
    return seat;
}

void draw_cabinet_thumped(Frame& frame, float seconds) {
    const float since_blow = fraction(seconds * 2) / 2;
    if (since_blow < 0.22F) jolt(frame, kCabinet, whole(since_blow * 14) % 3 - 1);
    const Canvas glow = frame.glow();
    const Palette skin = shaded(kGoblinPalette, {.light = 0.75F});
    const float forced = 0.55F + 0.4F * recoil(since_blow, 0.5F);
    frame.lit().fill({kCabinet.x + 1, kCabinet.y + 3, 2, kCabinet.h - 6}, kVoid);
    draw_fingers(glow, skin, {kCabinet.x + 2, kCabinet.y + 9}, forced, kPi / 2);
    draw_fingers(glow, skin, {kCabinet.x + 2, kCabinet.y + 26}, 1.4F - forced, kPi / 2);
    draw_burst(glow,
               {.from = {kCabinet.x, kCabinet.y, kCabinet.w, 2},
                .speed = {16, 12},
                .motes = 14,
                .lasts = 0.5F,
                .color = kStone,
                .seed = whole(seconds * 2)},
               since_blow);
}

void draw_goblins(Frame& frame, const Sight& sight) {
    constexpr float kThumpsFor = 1.5F;
    if (const float now = sight.since(EventKind::PlankHeld); now < kThumpsFor)
        draw_cabinet_thumped(frame, now);
    draw_balking(frame, sight);
    for (int index = 0; index < sight.percept.goblins.size(); ++index) {
        const auto goblin = sight.percept.guest.running() ? std::nullopt : on_the_move(sight, index);
        if (goblin) {
            draw_in_the_open(frame, *goblin);
        } else {
            const Goblin sitter = sitting(frame, sight, index);
            draw_goblin(frame.glow(), sitter);
            draw_eyeshine(frame.glow(), sitter, 0.45F);
        }
    }
    draw_evicted(frame, sight);
}

}  // namespace firelight::view::creatures
