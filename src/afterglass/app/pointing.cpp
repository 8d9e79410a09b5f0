#include "afterglass/app/pointing.hpp"

#include "afterglass/rules/light.hpp"
#include "afterglass/screens/preferences.hpp"

namespace afterglass {
namespace {

using screens::Pointed;
using Realm = Pointed::Realm;

/// Half of a touch target (A-UI-4), in points.
constexpr double kFingerReach = 22;

view::Ghost ghost_of(const screens::Situation& now, const Command& command) {
    using Of = view::Ghost::Of;
    view::Ghost ghost{.refused =
                          now.seen.check(command) != Refusal::None || screens::wastes_a_candle(now, command)};
    if (const auto* candle = std::get_if<PlaceCandle>(&command)) {
        ghost.of = Of::Candle;
        ghost.spot = candle->spot;
        ghost.span = span_of({.spot = candle->spot, .wax = now.tuning.light.wax}, now.seen, now.tuning);
    } else if (const auto* post = std::get_if<Post>(&command)) {
        ghost.of = Of::Post;
        ghost.spot = post->spot;
    } else if (const auto* stair = std::get_if<WardStair>(&command)) {
        ghost.of = Of::StairWard;
        ghost.index = stair->stair;
        ghost.spot = foot_of(stair->stair);
    } else if (const auto* rift = std::get_if<WardRift>(&command)) {
        ghost.of = Of::RiftWard;
        ghost.index = rift->rift;
        ghost.spot = rift_spot(now.seen.floors, rift->rift);
    }
    return ghost;
}

bool picks_a_shade(const Pointed& at, const screens::Desk& desk) {
    return at.realm == Realm::Tain && desk.tool == screens::Tool::Move && desk.shade == kNone;
}

}  // namespace

Pointed pointed_at(engine::Vec point, const view::Camera& camera, const view::Scene& scene) {
    const view::Pick pick = camera.pick(point);
    const Spot spot = pick.spot.value_or(Spot{});
    if (pick.side == view::Side::Tain) return pick.spot ? Pointed{Realm::Tain, spot} : Pointed{};
    const Id person = scene.person_at(pick.at);
    if (pick.yard) return {Realm::Yard, spot, person};
    return {pick.spot ? Realm::Keep : Realm::Nowhere, spot, person};
}

Pointed as_drawn(Pointed at, const view::Scene& scene, const Percept& seen, const screens::Desk& desk) {
    constexpr double kHalfAFigure = 4.5;
    if (!picks_a_shade(at, desk) || screens::shade_near(seen, at.spot)) return at;
    for (const SeenShade& shade : seen.shades) {
        const std::optional<engine::Vec> feet = scene.feet_of(shade.id);
        if (shade.housed() && feet && within({shade.walker.at.level, feet->x}, at.spot, kHalfAFigure))
            return {Realm::Tain, shade.walker.at};
    }
    return at;
}

Pointed as_a_finger_means(Pointed at, int scale, const Percept& seen, const screens::Desk& desk) {
    if (!picks_a_shade(at, desk)) return at;
    if (const auto shade = screens::shade_near(seen, at.spot, kFingerReach / scale))
        at.spot = with_id(seen.shades, *shade)->walker.at;
    return at;
}

view::Overlay overlay_of(const screens::Situation& now, const screens::Desk& desk, const Pointed& mouse) {
    view::Overlay overlay{.selected = {.person = desk.person, .shade = desk.shade},
                          .warding = desk.tool == screens::Tool::Ward,
                          .building = desk.panel == screens::Panel::Build,
                          .hinted = screens::hinted_spots(now, desk),
                          .labels = now.preferences.room_labels};
    // The routes would bury what the guide points at.
    overlay.routes = now.preferences.dusk_routes && (now.watched || overlay.hinted.empty());
    if (now.crossing || now.watched) return overlay;
    if (const std::optional<Command> command = screens::intended(now, desk, mouse))
        overlay.ghost = ghost_of(now, *command);
    if (picks_a_shade(mouse, desk))
        overlay.pointed.shade = screens::shade_near(now.seen, mouse.spot).value_or(kNone);
    overlay.pointed.person = mouse.person;
    if (desk.person != kNone || mouse.person == kNone) {
        overlay.pointed.yard = mouse.realm == Realm::Yard;
        overlay.pointed.room = mouse.realm == Realm::Keep ? room_at(mouse.spot) : kNone;
    }
    return overlay;
}

screens::Projection projection_of(const view::Lens& lens, view::Subject subject) {
    const auto storeys = [&lens](view::Side side) {
        const auto middle = [&](int level) {
            const float y = view::in_world(side, {0, view::floor_row(level) - (view::kRoomHeight / 2)}).y;
            return engine::nearest(lens.flipped ? -y : y);
        };
        return screens::Storeys{middle(0), middle(1) - middle(0)};
    };
    screens::Projection projection;
    if (subject != view::Subject::Tain) projection.keep = storeys(view::Side::Keep);
    if (subject == view::Subject::Tain || subject == view::Subject::Both)
        projection.tain = storeys(view::Side::Tain);
    return projection;
}

}  // namespace afterglass
