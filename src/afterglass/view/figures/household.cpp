#include "afterglass/view/figures/household.hpp"

#include <algorithm>
#include <cmath>

#include "afterglass/view/figures/art/people.hpp"
#include "afterglass/view/figures/doll.hpp"
#include "afterglass/view/figures/happenings.hpp"
#include "afterglass/view/figures/motes.hpp"
#include "engine/pixels/noise.hpp"

namespace afterglass::view::figures {
namespace {

// In the order of art::kMoods.
enum class Mood : std::uint8_t { Sick, Grieving, AtPeace, Hungry, Haunted, Twinned, Asleep, Count };

enum Hands : std::uint8_t { kAtFace = 3, kAtBelly = 4 };

float seconds_allowed(const Resident& resident) {
    if (resident.errand.task == Task::Douse) return 1.5F;
    if (resident.errand.task == Task::Defend || resident.errand.task == Task::Mourn) return 2.5F;
    return resident.newcomer ? 6 : 4;
}

bool abed(const Resident& resident) {
    return resident.errand.task == Task::Sleep && resident.stroller.arrived();
}

/// Their own clock, so that no two keep time.
float own_seconds(const Resident& resident, const Sight& sight) {
    const float pace = resident.sick() ? 0.6F : 0.9F + (0.2F * engine::scatter(resident.id, 1));
    return (sight.seconds * pace) + (engine::scatter(resident.id) * 20);
}

Pose huddled() { return {.stance = Stance::Kneel, .hands = art::kHands[kAtFace].moved(1, 1), .bowed = true}; }

/// Whatever ails them breaks into their work for one second in four.
Pose at_work(const Resident& resident, const Sight& sight, float seconds) {
    const Guise guise = guise_of(resident);
    const bool falters = frame_at(seconds, 1, 4) == 0;
    const bool shakes = frame_at(seconds, 6, 2) == 0;
    if (falters && resident.sick()) return {.hands = art::kHands[kAtFace], .bowed = true, .sunk = shakes};
    if (falters && resident.grieving) return huddled();
    if (falters && sight.seen.hungry) return {.hands = art::kHands[kAtBelly], .bowed = true};
    if (falters && resident.nightmare) return {.hands = art::kHands[kAtFace], .sunk = shakes};
    return working(guise, seconds);
}

Pose pose_of(const Resident& resident, const Sight& sight, Siege siege) {
    const Guise guise = guise_of(resident);
    const float seconds = own_seconds(resident, sight);
    if (!resident.stroller.arrived()) {
        Pose pose =
            walking(guise, resident.stroller.feet().x * static_cast<float>(resident.stroller.facing()));
        if (resident.errand.task == Task::Douse) pose.hands = art::kBucket[0];
        if (resident.newcomer) pose.burden = art::kBurdens[0];
        pose.bowed = resident.grieving;
        return pose;
    }
    if (siege == Siege::Sacked && resident.errand.station.level == 0 && resident.errand.task != Task::Douse)
        return huddled();
    switch (resident.errand.task) {
        case Task::Work: return at_work(resident, sight, seconds);
        case Task::Douse: {
            const int frame = "00112344"[frame_at(seconds, 9, 8)] - '0';
            return {.hands = art::kBucket[frame], .sunk = frame == 1};
        }
        case Task::Defend:
            if (siege != Siege::Stormed) return idling(guise, seconds);
            return {.stance = Stance::Walk, .hands = art::kSpear["222334"[frame_at(seconds, 10, 6)] - '0']};
        case Task::Mourn:
            if (resident.job == Job::Priest) return working(guise, seconds);
            return huddled();
        default: return idling(guise, seconds);
    }
}

/// Several take turns. What is common, or no trouble, shows only now and then.
std::optional<Mood> mood_of(const Resident& resident, const Sight& sight) {
    const float seconds = own_seconds(resident, sight);
    core::FixedList<Mood, static_cast<int>(Mood::Count)> moods;
    if (resident.nightmare) moods.push_back(Mood::Haunted);
    if (resident.sick()) moods.push_back(Mood::Sick);
    if (abed(resident)) {
        if (moods.empty() && frame_at(seconds, 0.5F, 3) == 0) moods.push_back(Mood::Asleep);
    } else {
        if (resident.grieving) moods.push_back(Mood::Grieving);
        const int turn = frame_at(seconds, 0.5F, 3);
        if (resident.peace > 0 && turn == 0) moods.push_back(Mood::AtPeace);
        if (resident.twinned && turn == 1) moods.push_back(Mood::Twinned);
        if (sight.seen.hungry && turn == 2) moods.push_back(Mood::Hungry);
    }
    if (moods.empty()) return std::nullopt;
    return moods[frame_at(seconds, 0.5F, moods.size())];
}

Cel cel_of(const Resident& resident, const Sight& sight, Siege siege) {
    const Guise guise = guise_of(resident);
    if (resident.stroller.climbing()) return climber(guise, frame_at(resident.stroller.feet().y, 0.3F, 2));
    if (!abed(resident)) return doll(guise, pose_of(resident, sight, siege));
    Cel cel;
    const Part sleeper =
        art::kSleeper[resident.nightmare ? 2 : frame_at(own_seconds(resident, sight), 0.6F, 2)];
    cel.put(resident.errand.bunk > 0 ? sleeper.rows(0, sleeper.box.h - 1) : sleeper);
    return cel;
}

void draw_boulder(const Brush& brush, const Resident& resident) {
    if (resident.job != Job::Mason || resident.errand.task != Task::Work || !resident.stroller.arrived())
        return;
    Cel cel;
    cel.put(art::kBoulder);
    cel.edged().draw(brush.paint, resident.stroller.feet(), resident.stroller.facing(), kFolkDye);
}

void draw_resident(const Brush& brush, const Sight& sight, const Resident& resident, Siege siege) {
    const Vec feet = resident.stroller.feet() - Vec{0, abed(resident) ? resident.errand.bunk : 0};
    const int facing = resident.stroller.facing();
    const Cel cel = cel_of(resident, sight, siege);
    const Palette dye = dye_of(guise_of(resident), resident.sick() ? Complexion::Sick : Complexion::Well);
    draw_boulder(brush, resident);
    const bool selected = sight.overlay.selected.person == resident.id;
    if (selected || sight.overlay.pointed.person == resident.id) {
        cel.edged().draw(brush.bright, feet, facing, dye.with({{'#', selected ? kFlame : kSky}}));
    } else if (abed(resident)) {
        cel.edged().draw(brush.bright, feet, facing, tinted(dye, kNight, 0.4F * (1 - sight.daylight)));
    } else {
        cel.edged().draw(out_of_the_trees(brush.paint, feet.x), feet, facing, dye);
    }

    if (const auto mood = mood_of(resident, sight)) {
        const float bob = engine::wave(sight.restless_seconds() + engine::scatter(resident.id), 0.5F) * 0.6F;
        const Vec above =
            abed(resident) ? Vec{-3 * facing, resident.nightmare ? -9 : -5} : Vec{-5 * facing, -12};
        Cel sign;
        sign.put(art::kMoods[static_cast<int>(*mood)]);
        sign.edged().draw(brush.bright, feet + above + Vec{0, bob}, abed(resident) ? 1 : facing, kFolkDye);
    }
}

}  // namespace

void Household::notice(const Percept& seen, bool gate_threatened) {
    constexpr float kLiesFor = 5;
    const auto is_lost = [&](const Resident& one) { return with_id(seen.living, one.id) == nullptr; };
    if (std::erase_if(residents_, is_lost) > 0) since_loss_ = 0;
    const auto errands = errands_of(seen, gate_threatened);
    for (int i = 0; i < seen.living.size(); ++i) {
        const SeenPerson& person = seen.living[i];
        Resident* resident = with_id(residents_, person.id);
        if (resident == nullptr) {
            resident = &residents_.emplace_back();
            resident->newcomer = told(seen, EventKind::Arrived, person.id) != nullptr;
            resident->stroller = Stroller{resident->newcomer ? Station{0, kRoadStart} : errands[i].station};
        }
        // Nobody steps into a dead one's place while they still lie in it.
        const bool stays = since_loss_ < kLiesFor && errands[i].task == resident->errand.task &&
                           person.room == resident->room;
        static_cast<SeenPerson&>(*resident) = person;
        if (stays) continue;
        resident->errand = errands[i];
        resident->stroller.head_for(errands[i].station, seconds_allowed(*resident));
    }
}

void Household::pass(float seconds) {
    since_loss_ += seconds;
    for (Resident& resident : residents_) {
        resident.stroller.pass(seconds);
        if (resident.stroller.arrived()) resident.newcomer = false;
    }
}

void Household::draw(const Brush& brush, const Sight& sight, Siege siege) const {
    for (const Resident& resident : residents_) {
        if (in_view(brush, resident.stroller.feet())) draw_resident(brush, sight, resident, siege);
    }
}

Id Household::person_at(Vec at) const {
    constexpr float kReach = 5;
    constexpr float kHeight = 16;
    Id nearest = kNone;
    float least = kReach;
    for (const Resident& resident : residents_) {
        const Vec off = at - resident.stroller.feet() - Vec{0.5F, 0};
        if (off.y > 1 || off.y < -kHeight || std::abs(off.x) >= least) continue;
        least = std::abs(off.x);
        nearest = resident.id;
    }
    return nearest;
}

}  // namespace afterglass::view::figures
