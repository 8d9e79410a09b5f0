#include "firelight/screens/ear/signs.hpp"

#include <algorithm>
#include <initializer_list>

#include "firelight/screens/parts.hpp"

namespace firelight::screens {
namespace {

/// How many of the marks a reading has reached.
int band_of(double reading, std::initializer_list<double> marks) {
    return static_cast<int>(std::ranges::count_if(marks, [reading](double mark) { return reading >= mark; }));
}

// F-COLD-6: behind the curtains there is no prompt to burn her.
int window_band(const WindowSeen& window) {
    if (window.phase == WindowPhase::Retreat) return 0;
    const bool veiled = window.phase == WindowPhase::Pull && window.curtains_shut;
    return static_cast<int>(veiled ? WindowPhase::Retreat : window.phase);
}

int hatch_band(HatchPhase phase) { return phase == HatchPhase::Lift ? 2 : int{phase == HatchPhase::Creak}; }

int stranger_band(const StrangerSeen& stranger) {
    constexpr int kWalks = 1, kSits = 3, kFades = 5, kStirs = 6;
    if (stranger.pose == Pose::Absent) return 0;
    if (stranger.pose == Pose::Corpse) return kStirs;
    if (stranger.pleas >= 2) return kFades;
    return (stranger.pose == Pose::Entering ? kWalks : kSits) + int{stranger.red_eyed};
}

// F-STR-6: the prompt drains as her time runs out.
int body_band(const Percept& seen) {
    const Timer& rising = seen.stranger.rising;
    return seen.offers(Command::DragBody) && rising.running() ? band_of(rising.progress(), {0, 0.75}) : 0;
}

bool turning(const Pieces& pieces) { return !pieces.empty() && pieces[0] < kTurningAt; }

}  // namespace

Signs signs_of(const Percept& seen) {
    constexpr double kMealsWorth = 45;
    constexpr double kEdgesDarken = 40;  // P-EDGE-1
    const BodySeen& body = seen.body;
    const HearthSeen& hearth = seen.hearth;
    Signs signs;
    const auto see = [&signs](Sign sign, int band) { signs[sign] = static_cast<std::uint8_t>(band); };
    see(Sign::Peril, seen.mortal_danger);
    see(Sign::Window, window_band(seen.window));
    see(Sign::Double, seen.window.doubled && signs[Sign::Window] > 0);
    see(Sign::Hatch, hatch_band(seen.hatch.phase));
    see(Sign::Raid, seen.can(Command::Swat) ? 1 + int{floods(Command::Swat, seen)} : 0);
    see(Sign::Body, body_band(seen));
    see(Sign::Flare, seen.can(Command::SaltFlare) && !hearth.blaze.running());
    see(Sign::Pile, hearth.blaze.running() ? 3 : hearth.lean.running() ? 2 : int{seen.stores.pile == 0});
    see(Sign::Eyes, seen.treeline.clarity > 0 ? 1 + int{seen.treeline.eyes} : 0);
    see(Sign::Grin, band_of(seen.treeline.grin, {10, 45, 75}));
    see(Sign::Trip, seen.outside() ? band_of(seen.trip.timer.progress(), {0, 0.5}) : 0);
    see(Sign::Fire, hearth.level);
    see(Sign::Dark, body.dread >= kEdgesDarken ? 2 : int{hearth.level <= kFireSmoldering});
    see(Sign::Cold, is_wintry(seen.sky) ? 1 + static_cast<int>(cold_band(body.cold)) : 0);
    see(Sign::Hunger, int{body.hunger >= kMealsWorth} + static_cast<int>(body.band));
    see(Sign::Sick, body.sick);
    see(Sign::Meat, turning(seen.stores.raw) || turning(seen.stores.cooked));
    see(Sign::Stranger, stranger_band(seen.stranger));
    see(Sign::Moon, seen.sky == Sky::Swarm ? 3 : seen.sky == Sky::BloodHour ? 2 : int{is_bloody(seen.sky)});
    return signs;
}

}  // namespace firelight::screens
