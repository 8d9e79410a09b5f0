#include "afterglass/sound/haptics.hpp"

#include <algorithm>
#include <array>

namespace afterglass::sound {
namespace {

struct Touch {
    EventKind kind{};
    int what = kNone;  ///< `kNone` matches any.
    std::array<std::uint16_t, 9> pattern{};
};

/// The gravest first.
constexpr std::array<Touch, 20> kTouches{{
    {EventKind::KeepFell, kNone, {40, 30, 40, 30, 40, 110, 400}},
    {EventKind::Cracked, kNone, {130, 25, 20, 20, 20, 30, 15}},
    {EventKind::UnlitRose, code_of(UnlitKind::Hollow), {90, 90, 50, 220, 90, 90, 50}},
    {EventKind::WardBroken, kNone, {90, 90, 50, 60, 200}},
    {EventKind::UnlitRose, code_of(UnlitKind::Maw), {30, 40, 70, 40, 260}},
    {EventKind::RoomBroken, kNone, {260, 40, 70, 40, 30}},
    {EventKind::MirrorBroken, kNone, {70, 30, 12, 30, 12, 45, 12, 70, 12}},
    {EventKind::RaidBreached, kNone, {110, 70, 110, 70, 240}},
    {EventKind::Died, kNone, {320}},
    {EventKind::Gripped, kNone, {25, 30, 150}},
    {EventKind::RaidSighted, kNone, {110, 70, 110}},
    {EventKind::FireBegan, kNone, {35, 35, 35, 35, 35, 35, 35}},
    {EventKind::FireSpread, kNone, {35, 35, 35, 35, 35, 35, 35}},
    {EventKind::RaidHeld, kNone, {110, 70, 30}},
    {EventKind::EclipseBegan, kNone, {200, 120, 200}},
    {EventKind::GateWarded, kNone, {15}},
    {EventKind::StairWarded, kNone, {15}},
    {EventKind::RiftWarded, kNone, {15}},
    {EventKind::CandleLit, kNone, {10}},
    {EventKind::Posted, kNone, {6}},
}};

}  // namespace

Vibration vibration_for(std::span<const Event> events) {
    for (const Touch& touch : kTouches) {
        const auto matches = [&](const Event& event) {
            if (event.kind == EventKind::Died && event.as<Death>() == Death::Raiding) return false;
            return event.kind == touch.kind && (touch.what == kNone || touch.what == event.what);
        };
        if (std::ranges::any_of(events, matches))
            return {touch.pattern.begin(), std::ranges::find(touch.pattern, 0)};
    }
    return {};
}

}  // namespace afterglass::sound
