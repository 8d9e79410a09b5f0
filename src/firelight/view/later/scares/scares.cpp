#include "firelight/view/later/scares/scares.hpp"

#include "firelight/rules/death_beats.hpp"
#include "firelight/view/later/creatures/close_ups.hpp"
#include "firelight/view/later/scares/art/art.hpp"
#include "firelight/view/later/scares/flash.hpp"
#include "firelight/view/later/scares/lunge.hpp"
#include "firelight/view/stagecraft/staging.hpp"

namespace firelight::view {
namespace scares {
namespace {

Sprite mimic_as(Person voice) {
    if (voice == Person::Woodcutter) return mimic_as_woodcutter();
    return voice == Person::Trader ? mimic_as_trader() : mimic_as_stranger();
}

std::optional<CloseUp> close_up_of(const Demise& demise) {
    switch (demise.cause) {
        case Death::Dark:
            return CloseUp{.face = dark_face(),
                           .mouth = {148, 160},
                           .jaw = {140, 190, 0.3F},
                           .air = kFir,
                           .spray = kMoss,
                           .tilt = 0.1F};
        case Death::Mimic:
            return CloseUp{.face = mimic_as(demise.voice),
                           .mouth = {144, 108},
                           .split = {106, 182, 0.3F},
                           .air = kClot,
                           .spray = kMeat,
                           .tilt = -0.14F};
        case Death::Hand:
        case Death::HandAway:
            // She has been waiting over the door, and drops sideways into view.
            return CloseUp{.face = woman_face(),
                           .mouth = {138, 160},
                           .jaw = {138, 188, 0.35F},
                           .air = kBlood,
                           .spray = kIron,
                           .tilt = demise.cause == Death::HandAway ? -0.6F : 0.12F};
        case Death::Hunter:
            return CloseUp{.face = hunter_gaping(),
                           .mouth = {146, 156},
                           .jaw = {128, 186, 0.35F},
                           .air = kDusk,
                           .spray = kMeat,
                           .tilt = 0.08F};
        case Death::BloodHour: return blood_hour_close_up();
        case Death::Risen:
            return CloseUp{.face = risen_face(),
                           .mouth = {152, 160},
                           .jaw = {142, 186, 0.3F},
                           .air = kNight,
                           .spray = kEmber,
                           .tilt = 0.12F};
        case Death::Ash: return ash_close_up();
        case Death::FalseStranger:
            return CloseUp{.face = false_stranger_face(),
                           .mouth = {134, 154},
                           .jaw = {138, 178, 0.45F},
                           .air = kClot,
                           .spray = kBlood,
                           .tilt = 0.2F};
        default: return std::nullopt;
    }
}

// The strips of the window that no board covers, from the top down.
void for_each_opening(int boards, auto draw) {
    int top = kWindow.y;
    for (int board = boards - 1; board >= 0; --board) {
        const Rect& plank = kBoards.at(static_cast<std::size_t>(board));
        draw(Rect{kWindow.x, top, kWindow.w, plank.y - top});
        top = plank.bottom();
    }
    draw(Rect{kWindow.x, top, kWindow.w, kWindow.bottom() - top});
}

}  // namespace
}  // namespace scares

void draw_jump_scare(Frame& frame, const Sight& sight) {
    const Demise demise = sight.percept.demise.value_or(Demise{});
    const float through = progress(sight.moment.scene_seconds, 0, beat(beats::kJumpScare));
    const float seconds = through * beat(beats::kJumpScare);
    if (const auto close_up = scares::close_up_of(demise)) {
        scares::draw_lunge(frame, *close_up, through);
        return;
    }
    switch (demise.cause) {
        case Death::Cellar:
        case Death::CellarAway: creatures::draw_cellar_close_up(frame, seconds); break;
        case Death::Guest: creatures::draw_guest_close_up(frame, seconds); break;
        case Death::Goblins: creatures::draw_goblins_close_up(frame, seconds); break;
        case Death::Flood: creatures::draw_flood_close_up(frame, seconds); break;
        default: scares::draw_flash(frame, demise.cause, through); break;
    }
}

void draw_window_scare(Frame& frame, const Sight& sight) {
    const float since = sight.since(EventKind::GrinFollowed);
    const WindowSeen& window = sight.percept.window;
    if (since < 0 || since >= beat(beats::kWindowScare) || window.curtains_shut) return;

    // Boards leave no room for the grin, so it puts its eyes to the gap instead.
    const bool peering = window.boards > 1;
    const Sprite face = peering ? scares::hunter_grinning() : scares::hunter_grinning_far();
    const Vec eyes = fine(peering ? kWindowGap.centre() : kWindow.centre() - Vec{0, 11});
    const float pressed = ease_out(progress(since, 0, 0.1F));
    scares::for_each_opening(std::min(window.boards, static_cast<int>(kBoards.size())), [&](Rect opening) {
        const Canvas glow = frame.glow().clipped(fine(opening));
        glow.fill(fine(opening), kVoid);
        deaths::draw_hinged(glow, face, eyes,
                            {.pivot = {face.w / 2, face.h / 3}, .scale = mix(0.8F, 1, pressed)});
    });
    aim(frame, kWindow.centre(), mix(2.6F, 3.1F, pressed) + since);
    shake(frame, 5 * recoil(since, beat(beats::kWindowScare)), since);
    darken_edges(frame, 0.5F);
}

}  // namespace firelight::view
