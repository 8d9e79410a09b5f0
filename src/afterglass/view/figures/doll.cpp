#include "afterglass/view/figures/doll.hpp"

#include <string_view>

#include "afterglass/view/figures/art/people.hpp"

namespace afterglass::view::figures {
namespace {

struct Trade {
    Strip tool;
    std::string_view loop;  ///< The tool's frame, for each eighth of a second.
    char heavy = 0;         ///< The frame that they put their weight behind.
    bool skirted = true;    ///< For a woman.
};

// In the order of Costume.
constexpr std::array<Trade, 11> kTrades{{
    {art::kPan, "1111114123341", '4'},
    {art::kCross, "1111112233333322", '1'},
    {art::kBlowpipe, "111222333344444", '3'},
    {art::kDippingRod, "1111233333344", '3'},
    {art::kPhial, "1111223333344", '1'},
    {art::kSpear, "000000000000222334222334", '3', false},
    {art::kHammer, "11123341112334000", '3', false},
    {art::kPick, "1111233344", '3', false},
    {art::kBroom, "112234112234111111", '3'},
    {art::kAxe, "0112223344", '3', false},
    {art::kCrozier, "1", 0},
}};

const Trade& trade_of(const Guise& guise) { return kTrades[static_cast<std::size_t>(guise.costume)]; }

constexpr int shortfall(Age age) {
    constexpr std::array kRowsShort{2, 0, 1};
    return kRowsShort[static_cast<std::size_t>(age)];
}

Part legs_of(const Guise& guise, const Pose& pose) {
    constexpr int kKneeling = 5;
    const Strip& legs = guise.woman() && trade_of(guise).skirted ? art::kSkirts : art::kTrousers;
    if (pose.stance == Stance::Kneel) return legs[kKneeling];
    return legs[pose.stance == Stance::Walk ? 1 + pose.step : 0];
}

}  // namespace

Cel doll(const Guise& guise, const Pose& pose) {
    constexpr int kWaist = 2;
    const int costume = static_cast<int>(guise.costume);
    const bool striding = pose.stance == Stance::Walk && pose.step % 2 == 0 && guise.age != Age::Young;
    const int dip = pose.stance == Stance::Kneel ? 2 : static_cast<int>(pose.sunk || striding);
    const int drop = shortfall(guise.age) + dip;
    const int stoop = guise.age == Age::Old || pose.bowed ? 1 : 0;

    Cel cel;
    cel.put(pose.burden.moved(0, drop));
    const Part legs = legs_of(guise, pose);
    cel.put(guise.age == Age::Young ? legs.rows(1, legs.box.h - 1) : legs);
    if (guise.age == Age::Adult) {
        cel.put(art::kDress[costume].moved(0, dip));
    } else {
        cel.put_shortened(art::kDress[costume].moved(0, drop - 1), kWaist);
    }
    if (guise.age == Age::Old) cel.put(art::kHump[0].moved(0, drop));
    const int nod = drop + (pose.bowed ? 1 : 0);
    cel.put(art::kHeads[guise.hair()].moved(stoop, nod));
    cel.put(art::kHats[costume].moved(stoop, nod));
    cel.put(pose.hands.moved(0, drop));
    return cel;
}

Cel climber(const Guise& guise, int step) {
    Cel cel;
    cel.put(art::kClimber[step].moved(0, shortfall(guise.age)));
    const Part hat = art::kHats[static_cast<int>(guise.costume)];
    cel.put(hat.rows(0, 6).moved(0, shortfall(guise.age)));
    return cel;
}

Pose walking(const Guise& guise, float x) {
    Pose pose = idling(guise, 0);
    pose.stance = Stance::Walk;
    pose.step = frame_at(x, 0.4F, 4);
    if (guise.costume == costume_of(Job::None) && guise.age != Age::Old)
        pose.hands = art::kHands[pose.step % 2 == 1 ? 0 : 1 + (pose.step / 2)];
    return pose;
}

Pose idling(const Guise& guise, float seconds) {
    const bool leans = guise.age == Age::Old && guise.costume == costume_of(Job::None);
    return {.hands = leans ? art::kCane[0].moved(0, -1) : trade_of(guise).tool[0],
            .sunk = frame_at(seconds, 1.3F, 3) == 2};
}

Pose working(const Guise& guise, float seconds) {
    const Trade& trade = trade_of(guise);
    const char frame = trade.loop[frame_at(seconds, 8, static_cast<int>(trade.loop.size()))];
    return {.hands = trade.tool[frame - '0'], .sunk = frame == trade.heavy};
}

}  // namespace afterglass::view::figures
