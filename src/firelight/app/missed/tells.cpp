#include "firelight/app/missed/tells.hpp"

#include <algorithm>

#include "firelight/screens/words/menus_missed.hpp"
#include "firelight/view/layout.hpp"

namespace firelight::missed {
namespace {

namespace say = screens::words::tells;
using G = const Glimpse&;
using enum Subject;

constexpr Ticks kSoon = core::to_ticks(0.5);
constexpr Ticks kOnceInView = core::to_ticks(1.5);
constexpr Ticks kAtLast = kNightLength;
/// A knock's tells take turns, in the time that a rerun gives to a dialogue.
constexpr Ticks kThen = core::to_ticks(0.9);

constexpr double kStarving = 90;
constexpr double kChilled = 30;
constexpr double kChattering = 60;
constexpr double kHalfGrin = 50;

bool within(G g, EventKind kind, double seconds) {
    return g.memory.seconds_since(kind, g.now.tick) < seconds;
}

/// The dialogue in which the player died is open.
bool last_talk(G g, Talk talk) {
    return g.now.dialogue.talk == talk && g.now.dialogue.opened == g.last.dialogue.opened;
}
bool knock(G g) { return last_talk(g, Talk::Knock); }
bool at_door(G g) { return knock(g) && g.now.door.face == Face::Unseen; }
bool flawed(G g, Flaw flaw) { return knock(g) && g.now.door.flaw == flaw; }
bool heard_walking(G g) {
    return g.now.door.approach == Approach::Footsteps || g.now.door.approach == Approach::Footprints;
}
bool her_voice(G g) { return g.now.dialogue.who == Person::Stranger; }

bool silence(G g) {
    const bool unheard = g.last.dialogue.talk == Talk::Knock && g.last.door.approach == Approach::Unheard;
    return unheard && g.now.tick < g.last.dialogue.opened;
}

bool open_way(G g, Way way) { return g.demise.way == way && g.now.open_ways[way]; }
bool lifting(G g) { return g.now.hatch.phase == HatchPhase::Lift; }
bool dozing(G g) { return g.now.body.doze.running(); }
bool eyes(G g) { return g.now.treeline.eyes && g.now.treeline.clarity >= 1; }

// clang-format off
constexpr std::array kTells{
    Tell{Death::Dark, Fire, kAtLast, say::kEmbers, [](G g) { return g.now.hearth.level == kFireSmoldering; }},
    Tell{Death::Dark, Fire, kOnceInView, say::kDeadFire, [](G g) { return g.now.hearth.level == kFireDead; }},
    Tell{Death::Starve, Rack, kSoon, say::kMeatInReach, [](G g) { return g.now.body.hunger >= kStarving && g.now.stores.meat() > 0; }},
    Tell{Death::Starve, Rack, kSoon, say::kBareRack, [](G g) { return g.now.body.hunger >= kStarving && g.now.stores.meat() == 0; }},
    Tell{Death::Burn, Pile, kOnceInView, say::kLean, [](G g) { return g.now.hearth.lean.running(); }},
    Tell{Death::Burn, Fire, kOnceInView, say::kBlaze, [](G g) { return g.now.hearth.blaze.running(); }},

    Tell{Death::Mimic, Door, kAtLast, say::kSilence, silence},
    Tell{Death::Mimic, Door, 0, say::kNoFootprints, [](G g) { return at_door(g) && g.now.door.approach == Approach::NoFootprints; }},
    Tell{Death::Mimic, Door, kSoon, say::kHerVoice, [](G g) { return at_door(g) && her_voice(g); }},
    Tell{Death::Mimic, Feet, kThen, say::kOneFoot, [](G g) { return at_door(g) && g.now.door.feet == 1; }},
    Tell{Death::Mimic, Feet, kThen, say::kThirdFoot, [](G g) { return at_door(g) && g.now.door.feet == 3; }},
    Tell{Death::Mimic, Feet, kThen, say::kNoLantern,
         [](G g) { return at_door(g) && heard_walking(g) && !her_voice(g) && !g.now.door.lantern_lit && !is_bloody(g.now.sky); }},
    Tell{Death::Mimic, Door, kThen, say::kNoPeek,
         [](G g) { return at_door(g) && is_bloody(g.now.sky) && g.last.door.face == Face::Unseen; }},
    Tell{Death::Mimic, Slot, kOnceInView, say::kWrongEyes, [](G g) { return flawed(g, Flaw::Eyes); }},
    Tell{Death::Mimic, Slot, kOnceInView, say::kWrongMouth, [](G g) { return flawed(g, Flaw::Mouth); }},
    Tell{Death::Mimic, Slot, kOnceInView, say::kWrongNeck, [](G g) { return flawed(g, Flaw::Neck); }},
    Tell{Death::Mimic, Slot, kOnceInView, say::kWrongSkin, [](G g) { return flawed(g, Flaw::Skin); }},

    Tell{Death::Hand, Window, kOnceInView, say::kPull, [](G g) { return g.now.window.phase == WindowPhase::Pull; }},
    Tell{Death::Hand, Window, 2 * kOnceInView, say::kScrape,
         [](G g) { return g.now.window.phase == WindowPhase::Warn && g.now.window.boards == 0; }},
    Tell{Death::Hand, Window, kOnceInView, say::kClimb, [](G g) { return g.now.window.phase == WindowPhase::Climb; }},

    Tell{Death::Hunter, Treeline, kAtLast, say::kEyes,
         [](G g) { return eyes(g) && !g.now.outside() && g.now.time >= g.last.time - g.last.trip.timer.elapsed() - 1; }},
    Tell{Death::Hunter, Treeline, kSoon, say::kHowl, [](G g) { return g.now.outside() && within(g, EventKind::Howl, 1); }},
    Tell{Death::Hunter, Treeline, kSoon, say::kGrin,
         [](G g) { return eyes(g) && g.now.outside() && g.now.treeline.grin >= kHalfGrin; }},
    Tell{Death::Hunter, Window, kAtLast, say::kUnseenHunter,
         [](G g) { return !eyes(g) && !eyes({g.last, g.memory, g.last, g.demise}) && g.now.outside() && g.now.tick < g.last.tick - kSoon; }},

    Tell{Death::Risen, Stranger, kThen, say::kLastPlea,
         [](G g) { return g.now.dialogue.talk == Talk::Plea && g.now.dialogue.line == kPleas; }},
    Tell{Death::Risen, Stranger, 0, say::kRawMeat, [](G g) { return within(g, EventKind::FedRaw, 1); }},
    Tell{Death::Risen, Stranger, kOnceInView, say::kStirring, [](G g) { return g.now.dialogue.talk == Talk::Body; }},
    Tell{Death::FalseStranger, Stranger, kAtLast, say::kRedEyes,
         [](G g) { return g.now.stranger.red_eyed && g.now.phase == Phase::Night && !g.now.talking() && !dozing(g); }},
    Tell{Death::FalseStranger, Stranger, kThen, say::kSecondDemand, [](G g) { return last_talk(g, Talk::Demand); }},

    Tell{Death::Cellar, Hatch, kOnceInView, say::kCreak, [](G g) { return g.now.hatch.phase == HatchPhase::Creak; }},
    Tell{Death::Cellar, Hatch, kOnceInView, say::kLift, [](G g) { return lifting(g) && !g.last.outside() && !dozing(g); }},
    Tell{Death::Cellar, Hatch, kOnceInView, say::kLiftAway, [](G g) { return lifting(g) && g.now.outside() && g.last.outside(); }},
    Tell{Death::Cellar, Hatch, kSoon, say::kLiftAsleep, [](G g) { return lifting(g) && dozing(g); }},

    Tell{Death::Freeze, Door, 0, say::kOutCold, [](G g) { return within(g, EventKind::WentOut, 0.1) && g.now.body.cold >= kChilled; }},
    Tell{Death::Freeze, Fire, kAtLast, say::kColdRoom, [](G g) { return !g.now.outside() && g.now.room_cold >= kChattering; }},
    Tell{Death::Freeze, Fire, kOnceInView, say::kTeeth, [](G g) { return g.now.body.cold >= kChattering; }},
    Tell{Death::Lost, None, kAtLast, say::kNothing, [](G /*g*/) { return true; }},

    Tell{Death::Guest, Goblins, kOnceInView, say::kGoblin, [](G g) { return !g.now.goblins.empty() && g.now.hearth.level <= kFireSmoldering; }},
    Tell{Death::Guest, Fire, kAtLast, say::kLastEmbers, [](G g) { return !g.now.goblins.empty() && g.now.hearth.level == kFireSmoldering; }},
    Tell{Death::Goblins, Goblins, kAtLast, say::kTwoGoblins, [](G g) { return g.now.goblins.size() == kMostGoblins - 1 && !dozing(g); }},

    Tell{Death::BloodHour, Window, kAtLast, say::kBlackMoon, [](G g) { return g.now.sky == Sky::BloodHour && !knock(g); }},
    Tell{Death::BloodHour, Door, kThen, say::kBloodKnock, knock},
    Tell{Death::Flood, Door, kAtLast, say::kOpenDoor, [](G g) { return g.demise.way == Way::Door; }},
    Tell{Death::Flood, Window, kAtLast, say::kOpenWindow, [](G g) { return open_way(g, Way::Window); }},
    Tell{Death::Flood, Cabinet, kAtLast, say::kOpenCabinet, [](G g) { return open_way(g, Way::Cabinet); }},
    Tell{Death::Flood, Hatch, kAtLast, say::kOpenHatch, [](G g) { return open_way(g, Way::Hatch); }},
    Tell{Death::Ash, Door, kThen, say::kDeadVoice, at_door},
    Tell{Death::Ash, Slot, kOnceInView, say::kEmptyHood, [](G g) { return knock(g) && g.now.door.face == Face::EmptyHood; }},
};
// clang-format on

constexpr screens::Area around(engine::Rect box, int margin) {
    return {box.x - margin, box.y - margin, box.w + (2 * margin), box.h + (2 * margin)};
}

/// Of something that stands on this point.
constexpr screens::Area above(engine::Vec foot, int width, int height) {
    constexpr int kBelow = 4;
    return {static_cast<int>(foot.x) - (width / 2), static_cast<int>(foot.y) + kBelow - height, width,
            height};
}

// One frame holds them all, even from opposite corners.
screens::Area around_goblins(const Percept& seen) {
    constexpr int kSize = 24;
    int left = view::kRoom.w;
    int top = view::kRoom.h;
    int right = 0;
    int bottom = 0;
    for (const GoblinSeen& goblin : seen.goblins) {
        const screens::Area one =
            above(view::kCorners[static_cast<std::size_t>(goblin.corner)], kSize, kSize);
        left = std::min(left, std::max(one.x, 1));
        top = std::min(top, one.y);
        right = std::max(right, std::min(one.x + kSize, view::kRoom.w - 1));
        bottom = std::max(bottom, one.y + kSize);
    }
    return {left, top, right - left, bottom - top};
}

}  // namespace

bool Tell::warns_of(Death cause) const {
    return death == cause || (death == Death::Hand && cause == Death::HandAway) ||
           (death == Death::Cellar && cause == Death::CellarAway);
}

std::span<const Tell> tells() { return kTells; }

std::optional<screens::Area> area_of(Subject subject, const Percept& seen) {
    switch (subject) {
        case Fire: return above(view::kFire, 48, 34);
        case Rack: return around(view::kMeatRack, 3);
        case Pile: return above(view::kPile, 64, 48);
        case Door: return around(view::kDoorway, 5);
        case Feet: return above(view::kThreshold + engine::Vec{0, 12}, 56, 26);
        case Slot:
            return seen.door.flaw == Flaw::Neck ? screens::Area{100, 36, 108, 74}
                                                : screens::Area{128, 34, 64, 68};
        case Window: return around(view::kWindow, 6);
        case Treeline: return around(view::kWindowGap, 3);
        case Stranger: return above(view::kStrangerSeat, 40, 44);
        case Hatch: return around(view::kHatch, 9);
        case Cabinet: return around(view::kCabinet, 4);
        case Goblins: return around_goblins(seen);
        case None: break;
    }
    return std::nullopt;
}

}  // namespace firelight::missed
