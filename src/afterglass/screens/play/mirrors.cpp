#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/by_day.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

std::string names_in(const Percept& seen, const SeenMirror& mirror) {
    std::string names;
    for (const SeenShade& shade : seen.shades) {
        if (shade.mirror == mirror.id) ui::append(names, ", ", spelled(shade.name));
    }
    return names;
}

ui::Node mirror_row(Draft& draft, const SeenMirror& mirror) {
    ui::Node lines = box("stack");
    lines.add(say(draft, words::kMirrorHolds,
                  {{"mirror", title_of(mirror.kind)}, {"n", mirror.shades}, {"most", mirror.places}}));
    lines.add(aside(draft,
                    mirror.shades > 0 ? names_in(draft.now.seen, mirror) : std::string(words::kEmptyMirror)));
    ui::Node node = box("row");
    node.add(pictured(picture_of(term_of(mirror.kind)), std::move(lines)));
    if (mirror.shades > 0) node.add(break_button(draft, id_for("break", mirror.id), mirror));
    return node;
}

}  // namespace

// A-MIR-2
ui::Node break_button(Draft& draft, std::string_view id, const SeenMirror& mirror) {
    const RiteTuning& rite = draft.now.tuning.rite;
    const BreakMirror command{mirror.id};
    Question question{fill(words::kBreakTitle, {{"mirror", lowered(title_of(mirror.kind))}}),
                      fill(words::kBreakText, {{"names", names_in(draft.now.seen, mirror)},
                                               {"rest", figure(rite.at_rest)},
                                               {"days", rite.bad_luck_days}}),
                      std::string(words::kBreakYes), ordering(command)};
    return draft.ask(id, words::kBreak, std::move(question)).disabled(draft.objection(command));
}

ui::Node mirrors_section(Draft& draft) {
    const Percept& seen = draft.now.seen;
    ui::Node node = section("mirrors", words::kMirrors);
    node.add(seen.free_places > 0
                 ? say(draft, words::kFreePlaces.of(seen.free_places), {{"n", seen.free_places}})
                 : say(draft, words::kNoFreePlace).css("bad"));
    for (const SeenMirror& mirror : seen.mirrors) node.add(mirror_row(draft, mirror));

    ui::Node makes = box("thirds");
    for (const MirrorKind kind : core::every<MirrorKind>()) {
        ui::Node make = draft.order(id_for("make", core::name_of(kind)), title_of(kind), MakeMirror{kind});
        make.css("tile").add(icon(core::name_of(kind)));
        makes.add(explained(draft, priced(std::move(make), "glass", draft.now.tuning.mirrors[kind].glass),
                            term_of(kind)));
    }
    node.add(aside(draft, words::kMake)).add(std::move(makes));
    return node;
}

}  // namespace afterglass::screens::play
