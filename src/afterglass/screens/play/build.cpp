#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/by_day.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

// A-KEEP-6, A-KEEP-7
ui::Node where_it_goes(const Draft& draft) {
    const Percept& seen = draft.now.seen;
    const int room = seen.next_room();
    if (room == kNone) return aside(draft, words::kFullHeight);
    const int level = level_of_room(room);
    const ui::Phrase new_floor = level == 1 ? words::kStartsLine : words::kStartsFloor;
    return aside(draft, level < seen.floors ? words::kFillsHall : new_floor, {{"floor", floor_name(level)}});
}

/// The room over its twin, as the lake shows them.
ui::Node plan_of(Draft& draft, const words::RoomUse& use) {
    const Tuning& tuning = draft.now.tuning;
    const std::string_view name = core::name_of(use.kind);
    ui::Node pictures = ui::span("");
    pictures.css("reflection").add(ui::picture(id_for("room", name))).add(ui::picture(id_for("twin", name)));

    ui::Node title = ui::span("");
    title.css("row").add(ui::span(title_of(use.kind)).css("name"));
    if (const int built = draft.now.seen.count_of(use.kind); built > 0)
        title.add(ui::span(fill(words::kBuiltCount, {{"n", built}})).css("aside"));
    ui::Node lines = ui::span("");
    lines.css("stack").add(std::move(title)).add(ui::span(with_figures(use.day, tuning)).css("by-day"));
    lines.add(ui::span(fill(words::kByNight,
                            {{"twin", twin_of(use.kind)}, {"use", with_figures(use.night, tuning)}}))
                  .css("by-night"));

    ui::Node button = draft.order(id_for("build", name), "", Build{use.kind});
    button.css("plan").add(std::move(pictures)).add(std::move(lines));
    return button;
}

}  // namespace

Leaf build_panel(Draft& draft) {
    const Situation& now = draft.now;
    ui::Node price = box("stack");
    price.add(say(draft, words::kBuildCosts,
                  {{"cost", figure(now.tuning.room_stone)}, {"n", rounded_down(now.seen.stores.stone)}})
                  .css("bad", !at_least(now.seen.stores.stone, now.tuning.room_stone)));
    price.add(where_it_goes(draft));
    add_seasons_work(draft, price);
    ui::Node plans = box("plans");
    for (const words::RoomUse& use : words::kRoomUses) plans.add(plan_of(draft, use));

    Leaf leaf{std::string(words::kBuild)};
    leaf.body.push_back(pictured("icon-stone", std::move(price)));
    leaf.body.push_back(std::move(plans));
    return leaf;
}

}  // namespace afterglass::screens::play
