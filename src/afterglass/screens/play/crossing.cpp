#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/the_dead.hpp"

namespace afterglass::screens::play {
namespace {

// A-DUSK-2 to A-DUSK-4
ui::Node fate_of(const Draft& draft, const SeenBody& body) {
    if (body.funeral)
        return say(draft, about(body.name, words::kStaysDown),
                   {{"n", figure(draft.now.tuning.rite.at_rest)}});
    return say(draft, about(body.name, body.overflows ? words::kWakesHomeless : words::kWakesAs),
               {{"kind", title_of(body.kind)}})
        .css("bad", body.overflows || !is_housed(body.kind));
}

ui::Node body_card(Draft& draft, const SeenBody& body) {
    ui::Node lines = box("stack");
    lines.add(ui::heading(spelled(body.name), 3))
        .add(ui::text(title_of(body.death)).css("aside"))
        .add(fate_of(draft, body));
    ui::Node card = box("card soul", id_for("body", body.id));
    card.css("leaving", body.funeral).add(pictured(body_picture(body), std::move(lines)));
    add_legacy(draft, card, body, body.funeral);

    const SetFuneral change{body.id, !body.funeral};
    ui::Node bury = toggle(draft, id_for("funeral", body.id), about(body.name, words::kBury), body.funeral,
                           ordering(change));
    card.add(bury.disabled(draft.objection(change)).add(icon("grave")));
    return card;
}

}  // namespace

Leaf crossing_panel(Draft& draft) {
    const Percept& seen = draft.now.seen;
    const int priests = seen.jobs[Job::Priest].living;
    std::string intro(words::kCrossingIntro);
    ui::append(intro, " ",
               priests > 0 ? ui::count(words::kFuneralsAllowed, priests) : std::string(words::kNoPriest));

    Leaf leaf{std::string(words::kCrossingTitle)};
    leaf.body.push_back(prose(draft, intro));
    for (const SeenBody& body : seen.bodies) leaf.body.push_back(body_card(draft, body));
    leaf.body.push_back(mirrors_section(draft));
    return leaf;
}

}  // namespace afterglass::screens::play
