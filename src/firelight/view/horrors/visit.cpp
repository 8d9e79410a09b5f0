#include "firelight/view/horrors/visit.hpp"

#include <algorithm>

#include "firelight/rules/tell_beats.hpp"
#include "firelight/rules/tuning.hpp"
#include "firelight/view/horrors/treeline.hpp"

namespace firelight::view::horrors {
namespace {

constexpr auto kGlassBreaks = static_cast<float>(WindowTuning{}.glass_breaks);
constexpr auto kLogsGo = static_cast<float>(WindowTuning{}.logs_go);
constexpr float kSinksIn = 0.7F;
constexpr Vec kBelowTheSill{0, 74};
constexpr float kBacklit = 0.5F;

Woman looming() {
    return {.head = {{134, 118}},
            .chest = {{136, 146}},
            .left = {{104, 186}, {{{100, 200}, 1, kPi}}},
            .right = {{172, 176}, scraping_hand(0)},
            .lit = kBacklit};
}

// Her eye and her elbows are in the gap, and her fingers are over the lowest board.
Woman peering() {
    return {.head = {{136, 120}, 1.15F, 0.3F},
            .chest = {{136, 138}, 1.1F},
            .left = {{93, 116}, {{{101, 140}, 1.15F, -0.1F}, 0.85F}},
            .right = {{185, 117}, {{{177, 141}, 1.15F, 0.1F}, 0.85F}},
            .gaze = {0.4F, 0.3F},
            .pallor = 1};
}

Woman gripping_the_sill() {
    return {.head = {{130, 108}, 1, -0.2F},
            .chest = {{139, 128}, 1.25F, -0.15F},
            .left = {{95, 124}, {{{104, 153}, 1, 0.15F}, 0.7F}},
            .right = {{185, 124}, {{{176, 153}, 1, -0.15F}, 0.7F}},
            .gaze = {0.5F, 0.4F},
            .lit = 0.9F,
            .pallor = 0.7F,
            .stretched = 1};
}

// She keeps to one side, elbows down, while the hunter is near, so that both can be read.
Woman clear_of_the_hunter(Woman woman, const Sight& sight) {
    constexpr float kBelowTheGap = 170;
    const float presence = hunter_presence(sight);
    const float aside = -32 * presence;
    woman.head.at.x += aside;
    woman.chest.at.x += aside;
    woman.chest.at.y += 16 * presence;
    woman.chest.turn *= 1 - presence;
    for (Arm* arm : {&woman.left, &woman.right})
        arm->elbow.y = mix(arm->elbow.y, std::max(arm->elbow.y, kBelowTheGap), presence);
    return woman;
}

// She rises with her face hidden, shows the eye, draws back, and strikes the pane with her brow.
Visit warning(const Sight& sight, float now) {
    Woman woman = looming();
    woman.right.claw = scraping_hand(now);
    woman.bowed = 1 - ease(progress(now, 1.1F, 1.6F));
    const float drawn_back =
        now < kGlassBreaks ? ease(progress(now, kGlassBreaks - 0.45F, kGlassBreaks - 0.1F)) : 0;
    const float struck = recoil(now - kGlassBreaks, 0.5F);
    woman.head.scale += 0.35F * struck - 0.14F * drawn_back;
    woman.jaw = 7 * struck;
    woman.lit += 0.5F * struck;
    woman.head.turn = -0.42F * overshoot(progress(now, 2.95F, 3.07F));
    woman.gaze = Vec{0.6F, 0.4F} * progress(now, 2.7F, 2.78F);

    const float risen = ease_out(progress(now, 0, 1.5F));
    woman.head.at = woman.head.at + kBelowTheSill * (1 - risen);
    woman.chest.at = woman.chest.at + kBelowTheSill * (1 - risen);
    woman.right.claw.wrist.at.y += kBelowTheSill.y * recoil(now, 0.35F);

    const float reaching = ease_in(progress(sight.through(sight.percept.window.timer), 0.88F, 1));
    const Woman next = sight.percept.window.boards > 0 ? peering() : gripping_the_sill();
    return {.woman = clear_of_the_hunter(blend(woman, next, reaching), sight),
            .backlight = progress(now, -0.15F, 0.6F)};
}

float since_last_tug(float now, float length) {
    float tug = 0;
    for (float next = beats::kSlowestTug; next <= now;
         next += mix(beats::kSlowestTug, beats::kFastestTug, clamp01(next / length)))
        tug = next;
    return now - tug;
}

Visit pulling(const Sight& sight, float now) {
    const Timer timer = sight.percept.window.timer;
    const float frenzy = sight.through(timer);
    const float tug = recoil(since_last_tug(now, static_cast<float>(core::to_seconds(timer.length))), 0.3F);
    const int glance = whole(now * mix(1.3F, 4, frenzy));
    Woman woman = peering();
    woman.head.scale -= 0.1F * tug;
    woman.head.turn += 0.16F * tug * (1 + frenzy);
    woman.jaw = 5 * frenzy;
    woman.gaze = {1.6F * scatter(glance, 1) - 0.6F, scatter(glance, 2) - 0.3F};
    for (Arm* arm : {&woman.left, &woman.right}) {
        arm->claw.wrist.at.y -= 3 * tug;
        arm->claw.spread += 0.4F * tug;
    }
    return {.woman = clear_of_the_hunter(woman, sight), .reach = Reach::Hands};
}

// She wrenches one board away, and then takes hold of the next.
Visit tearing(const Sight& sight, float now) {
    Woman wrenched = peering();
    wrenched.head = {{128, 112}, 1, -0.35F};
    wrenched.right = {{190, 140}, {{{176, 104}, 0.9F, 2.9F}, 1.2F, 0.5F}};
    wrenched.jaw = 9;
    const float thrown = ease_out(progress(now, 0, 0.1F)) * (1 - ease(progress(now, 0.3F, 0.7F)));
    return {.woman = clear_of_the_hunter(blend(peering(), wrenched, thrown), sight),
            .reach = thrown > 0.5F ? Reach::Nothing : Reach::Hands};
}

// Three heaves, with a dead stop after each.
Visit climbing(const Sight& sight) {
    constexpr float kHeaves = 3;
    const float through = sight.through(sight.percept.window.timer) * kHeaves;
    const float heave = ease(progress(fraction(through), 0.35F, 0.7F));
    const float over = (static_cast<float>(whole(through)) + heave) / kHeaves;
    Woman woman = clear_of_the_hunter(blend(gripping_the_sill(), over_the_sill(), over), sight);
    woman.head.turn += 0.3F * arch(heave) * (whole(through) % 2 == 0 ? 1.0F : -1.0F);
    return {.woman = woman, .reach = over > 0.1F ? Reach::HeadAndArms : Reach::Hands};
}

// She draws back to the window, and the arm alone goes down to the pile.
Visit stealing(float now, float length) {
    Woman reaching = gripping_the_sill();
    reaching.head = {{124, 122}, 1.1F, 0.35F};
    reaching.gaze = {0, 1};
    const float grasp = progress(now, kLogsGo - 0.15F, kLogsGo);
    const Vec on_pile = fine(kPile) + Vec{8, -46};
    reaching.right = {{232, 168}, {{on_pile, 1.3F, 0.6F}, mix(1.3F, 0.4F, grasp), 0.5F * grasp}};
    Woman laden = gripping_the_sill();
    laden.right = {{190, 150}, {{{160, 128}, 1, 0.4F}, 0.4F, 0.5F}};

    const float back = ease(progress(now, kLogsGo + 0.15F, length - 0.45F));
    const float gone = ease_in(progress(now, length - 0.45F, length));
    const Woman woman =
        blend(blend(over_the_sill(), reaching, ease(progress(now, 0, kLogsGo - 0.2F))), laden, back);
    return {.woman = shifted(woman, kBelowTheSill * gone),
            .reach = back < 1 ? Reach::HeadAndArms : Reach::Nothing,
            .backlight = 1 - gone,
            .has_logs = now >= kLogsGo};
}

// She is thrown back with her hands up, and drops from sight.
Visit retreating(const Sight& sight, float now) {
    const WindowSeen& window = sight.percept.window;
    Woman stung = looming();
    stung.head = {{136, 118}, 1, -0.35F + (window.burned ? 0.3F * wave(now, 4) : 0)};
    stung.left = {{92, 160}, {{{102, 132}, 0.9F, 2.8F}, 1.3F, 0.4F}};
    stung.right = {{186, 160}, {{{174, 130}, 0.9F, 3.5F}, 1.3F, -0.4F}};
    stung.jaw = 11;
    stung.gaze = {0, -1};
    stung.lit = 1;
    const float gone = ease_in(progress(sight.through(window.timer), 0.35F, 1));
    const Woman before = window.boards > 0 ? peering() : gripping_the_sill();
    const Woman woman = clear_of_the_hunter(blend(before, stung, ease_out(progress(now, 0, 0.15F))), sight);
    return {.woman = shifted(woman, kBelowTheSill * gone), .backlight = 1 - gone};
}

// The rules go idle as the last board comes away, but she still has to leave with it.
std::optional<Visit> leaving(const Sight& sight) {
    const float since = sight.since(EventKind::BoardTorn);
    if (since >= kSinksIn) return std::nullopt;
    const float gone = ease_in(since / kSinksIn);
    return Visit{.woman = shifted(tearing(sight, std::min(since, 0.3F)).woman, kBelowTheSill * gone),
                 .backlight = 1 - gone};
}

}  // namespace

Woman over_the_sill() {
    return {.head = {{120, 136}, 1.15F, 0.25F},
            .chest = {{134, 126}, 1.25F, -1.25F},
            .left = {{84, 134}, {{{82, 174}, 1.2F, 0.25F}}},
            .right = {{186, 112}, {{{200, 172}, 1.2F, -0.25F}}},
            .jaw = 4,
            .gaze = {0.3F, 0.2F},
            .pallor = 0.8F,
            .stretched = 1};
}

Claw scraping_hand(float seconds) {
    const float drawn = progress(seconds, 0.35F, kGlassBreaks - 0.3F);
    return {.wrist = {{180 - 5 * drawn, 128 + 22 * drawn}, 1.05F, kPi + 0.1F}, .spread = 0.9F};
}

std::optional<Visit> visit_of(const Sight& sight) {
    if (sight.percept.phase != Phase::Night) return std::nullopt;
    const WindowSeen& window = sight.percept.window;
    const float now = sight.elapsed(window.timer);
    switch (window.phase) {
        case WindowPhase::Warn: return warning(sight, now);
        case WindowPhase::Pull: return pulling(sight, now);
        case WindowPhase::Tear: return tearing(sight, now);
        case WindowPhase::Climb: return climbing(sight);
        case WindowPhase::Steal:
            return stealing(now, static_cast<float>(core::to_seconds(window.timer.length)));
        case WindowPhase::Retreat: return retreating(sight, now);
        default: return leaving(sight);
    }
}

}  // namespace firelight::view::horrors
