#include "firelight/view/later/creatures/swarm.hpp"

#include <algorithm>

#include "firelight/view/later/creatures/goblins.hpp"
#include "firelight/view/later/creatures/grub.hpp"

namespace firelight::view::creatures {
namespace {

constexpr float kGathersIn = 2.5F;

// Gaps between the logs and along the roof, clear of the corners, where eyes are counted.
constexpr std::array kChinks{Vec{34, 25},  Vec{58, 24},  Vec{83, 26},  Vec{112, 62}, Vec{136, 25},
                             Vec{160, 24}, Vec{187, 25}, Vec{222, 33}, Vec{137, 70}, Vec{113, 33},
                             Vec{280, 30}, Vec{224, 70}, Vec{166, 92}, Vec{190, 66}, Vec{52, 92},
                             Vec{84, 96},  Vec{279, 50}, Vec{139, 98}};

float gathered(const Sight& sight, const Stage& stage) {
    if (sight.percept.sky != Sky::Swarm) return 0;
    return progress(sight.since(EventKind::SwarmCame), 0, kGathersIn) *
           (1 - progress(stage.daylight, 0, 0.3F));
}

// 0..1: each hand pushes in, scrabbles, and draws back in its own time.
float groping(int hand, float share, float seconds) {
    return share * clamp01(0.75F + 0.5F * wobble(seconds * 1.3F, hand)) *
           (0.9F + 0.1F * wobble(seconds * 11, hand));
}

void draw_chinks(Frame& frame, float share, float seconds) {
    int chink = 0;
    for (const Vec at : kChinks) {
        const float open = progress(share * noise(seconds * 0.45F, ++chink), 0.2F, 0.3F);
        // A split along the grain, torn wider where the eyes are.
        const int half = nearest(share * mix(10, 16, scatter(chink, 1)));
        for (int out = -half; out <= half; ++out) {
            const float wide = 1 - progress(static_cast<float>(std::abs(out)), 3, static_cast<float>(half));
            const int height = 1 + whole(wide * (2.6F + 1.4F * scatter((out + half) / 3, chink)));
            const int top = whole(at.y) - height / 2;
            frame.lit().fill({whole(at.x) + out, top, 1, height}, kVoid);
            frame.lit().plot(whole(at.x) + out, top + height, out % 3 == 0 ? kWood : kOak);
        }
        draw_glints(frame.glow(), at + Vec{1.5F * wobble(seconds, chink), 0}, 0.9F * open);
    }
}

// Through the gap that no board covers.
void draw_reaching_arms(const Canvas& glow, const Palette& skin, float share, float seconds) {
    for (const int side : {-1, 1}) {
        const Vec shoulder = kWindowGap.centre() + Vec{side * 19, 5};
        const Vec flung =
            Vec{side * 22 + 8 * wobble(seconds * 2.1F, side + 2), 8 + 14 * wobble(seconds * 1.6F, side + 5)};
        draw_long_arm(glow,
                      {.shoulder = shoulder,
                       .wrist = shoulder + flung * share,
                       .bow = {0, -6 * share},
                       .size = 0.7F,
                       .curl = 0.5F * noise(seconds * 5, side + 9)},
                      skin);
    }
}

}  // namespace

void draw_press_of_faces(Frame& frame, Rect opening, float share, float seconds) {
    constexpr int kAcross = 13;
    constexpr int kDown = 9;
    const Canvas glow = frame.glow().clipped(fine(opening));
    glow.fill(fine(opening), faded(kClot, 0.85F * share));
    const int columns = opening.w / kAcross + 1;
    const int rows = opening.h / kDown + 1;
    // Every other face is behind its neighbours.
    for (const int layer : {0, 1}) {
        for (int face = 0; face < columns * rows; ++face) {
            const int row = face / columns;
            if ((face % columns + row) % 2 != layer || scatter(face, 9) >= share) continue;
            const Vec place{face % columns * kAcross + row % 2 * 6 + 1, row * kDown + 2};
            const Vec squirm{3 * wobble(seconds * 1.1F, face), 2.5F * wobble(seconds * 1.7F, face + 50)};
            draw_goblin_head(glow, opening.corner() + place + squirm,
                             {.size = layer == 0 ? 1 : mix(1.0F, 1.35F, scatter(face, 4)),
                              .leftward = face % 3 == 0,
                              .tilt = layer == 0 ? 0 : 0.6F * wobble(seconds * 0.7F, face + 99),
                              .shrieks = noise(seconds * 2, face) > 0.55F,
                              .shade = {.light = layer == 0 ? 0.3F : 0.85F,
                                        .dark = rgb(0x24060e),
                                        .eyes = layer == 0 ? 0.6F : 1}});
        }
    }
}

void draw_swarm_outside(Frame& frame, const Sight& sight, const Stage& stage) {
    const float share = gathered(sight, stage);
    if (share <= 0) return;
    draw_press_of_faces(frame, kWindow, share, sight.moment.seconds);
    draw_chinks(frame, share, sight.moment.seconds);
}

void draw_swarm_prying(Frame& frame, const Sight& sight, const Stage& stage) {
    const float share = gathered(sight, stage);
    if (share <= 0) return;
    const Percept& percept = sight.percept;
    const float seconds = sight.moment.seconds;
    const Palette skin = shaded(kGoblinPalette, {.light = 0.8F, .dark = kClot});
    const Canvas glow = frame.glow();
    int hand = 0;
    const auto pry = [&](Rect edge, int hands) {
        for (int i = 0; i < hands; ++i, ++hand) {
            const float along =
                (static_cast<float>(i) + 0.3F + 0.4F * scatter(hand)) / static_cast<float>(hands);
            draw_fingers(glow, skin, edge.corner() + Vec{along * static_cast<float>(edge.w), 0},
                         groping(hand, share, seconds));
        }
    };
    if (!percept.window.curtains_shut) {
        const auto boards = static_cast<std::size_t>(std::clamp(percept.window.boards, 0, kMostBoards));
        for (const Rect board : std::span{kBoards}.first(boards))
            pry({kWindow.x, board.y - 1, kWindow.w, 1}, 3);
    }
    pry({kWindow.x, kSill.y + 1, kWindow.w, 1}, 4);
    if (percept.window.glass_broken && !percept.window.curtains_shut)
        draw_reaching_arms(glow, skin, share, seconds);
    if (stage.door_open <= 0) pry({kUnderDoor.x, kUnderDoor.y + 1, kUnderDoor.w, 1}, 3);
    if (percept.hatch.phase <= HatchPhase::Creak) pry({kHatch.x, kHatch.bottom(), kHatch.w, 1}, 3);
    if (percept.gear[Gear::Shed] && share > 0.5F) draw_cabinet_thumped(frame, seconds);
}

}  // namespace firelight::view::creatures
