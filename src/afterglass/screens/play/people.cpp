#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/by_day.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

struct Condition {
    bool holds = false;
    bool bad = false;
    ui::Phrase word;
    ui::Phrase sentence;
};

std::array<Condition, 6> conditions_of(const SeenPerson& person) {
    return {{{person.sick(), true, words::kSick, words::kDiesIn},
             {person.sent_to != kNone, true, words::kFirefighting, words::kAtTheFire},
             {person.grieving, true, words::kGrieving, words::kGrieves},
             {person.nightmare, true, words::kNightmare, words::kSleptBadly},
             {person.peace > 0, false, words::kPeaceful, words::kAtPeace},
             {person.twinned, false, words::kTwinned, words::kIsTwinned}}};
}

ui::Node power_mark(double power) {
    return ui::span(fill(words::kPower, {{"n", figure(power, 2)}}))
        .css("power")
        .css("good", power > 1)
        .css("bad", power < 1);
}

ui::Node person_chip(Draft& draft, const SeenPerson& person) {
    const bool picked = draft.desk.person == person.id;
    std::string state(title_of(draft.now.tuning.acting(person.trait)));
    bool ailing = false;
    for (const Condition& condition : conditions_of(person)) {
        if (!condition.holds) continue;
        ui::append(state, ", ", condition.word);
        ailing = ailing || condition.bad;
    }
    const auto pick = [id = picked ? kNone : person.id](Desk& desk, Steward&) { desk.person = id; };
    ui::Node chip = draft.button(id_for("person", person.id), "", pick);
    as_chip(chip, face_picture(person), spelled(person.name), state, ailing);
    chip.pressed(picked);
    if (person.job != Job::None) chip.add(power_mark(person.power));
    return chip;
}

/// A-UI-3: the job list, with what their trait would make of each.
ui::Node jobs_for(Draft& draft, const SeenPerson& person) {
    ui::Node jobs = box("halves");
    for (const Job job : core::every<Job>()) {
        if (draft.now.seen.jobs[job].places == 0) continue;
        const Assign assign{person.id, job};
        const auto move = [assign](Desk& desk, Steward& steward) {
            if (give(desk, steward, assign)) desk.person = kNone;
        };
        ui::Node button = draft.button(id_for("job", core::name_of(job)), title_of(job), move);
        button.pressed(job == person.job).disabled(draft.objection(assign));
        if (const double fit = draft.now.tuning.alive(person.trait).power[job]; fit != 1)
            button.add(power_mark(fit));
        jobs.add(std::move(button));
    }
    return jobs;
}

ui::Node person_card(Draft& draft, const SeenPerson& person) {
    // Only founders have bonds, and a founder's id is also their name.
    const std::string kin = person.bond == Bond::None ? "" : bond_of(person, spelled(person.partner));
    ui::Node card = box("card", "picked-person");
    card.add(jobs_for(draft, person));
    card.add(aside(draft, kin.empty() ? words::kAgeAlone : words::kAgeAndKin,
                   {{"age", title_of(person.age)}, {"kin", kin}}));
    if (const Trait trait = draft.now.tuning.acting(person.trait); trait != Trait::None)
        card.add(defined(draft, term_of(trait)));
    for (const Condition& condition : conditions_of(person)) {
        if (!condition.holds) continue;
        card.add(aside(draft, about(person.name, condition.sentence), {{"n", whole_seconds(person.sickness)}})
                     .css(condition.bad ? "bad" : "good"));
    }
    return card;
}

ui::Node crew_of(Draft& draft, Job job) {
    const Percept& seen = draft.now.seen;
    const SeenJob& work = seen.jobs[job];
    const std::string_view place = job == Job::None ? title_of(job) : workplace_of(job);
    ui::Node crew = section(
        id_for("crew", core::name_of(job)),
        has_room(job) ? fill(words::kRoomPlaces,
                             {{"room", place}, {"n", work.living + work.stepped}, {"most", work.places}})
                      : std::string(place));
    crew.css("roster");
    if (job != Job::None) {
        crew.children.front().add(explained(draft, amount(words::kYields[job], with_sign(work.output)),
                                            has_room(job) ? term_of(room_for(job)) : Term::Yard));
    }
    for (const SeenPerson& person : seen.living) {
        if (person.job != job) continue;
        crew.add(person_chip(draft, person));
        if (draft.desk.person == person.id) crew.add(person_card(draft, person));
    }
    if (work.living + work.stepped == 0) crew.add(aside(draft, words::kNobodyHere));
    if (work.stepped > 0) crew.add(aside(draft, ui::count(words::kSteppedIn, work.stepped)));
    if (work.whispered) crew.add(aside(draft, words::kWhisperedTo));
    return crew;
}

void list_the_living(Draft& draft, std::vector<ui::Node>& body) {
    const Percept& seen = draft.now.seen;
    if (!draft.now.watched) body.push_back(aside(draft, words::kPickAnyone));
    if (seen.jobs[Job::None].living > 0) body.push_back(crew_of(draft, Job::None));
    for (const Job job : core::every<Job>()) {
        if (job != Job::None && seen.jobs[job].places > 0) body.push_back(crew_of(draft, job));
    }
}

void list_the_dead(Draft& draft, std::vector<ui::Node>& body) {
    if (draft.now.seen.shades.empty()) body.push_back(aside(draft, words::kNoShades));
    for (const SeenShade& shade : draft.now.seen.shades) {
        body.push_back(shade_card(draft, shade));
        add_legacy(draft, body.back(), shade, false);
        if (shade.housed() && draft.now.tuning.whispers) body.back().add(day_help(draft, shade));
    }
}

}  // namespace

Leaf people_panel(Draft& draft) {
    const Percept& seen = draft.now.seen;
    const std::string living = fill(words::kTheLiving, {{"n", seen.living.size()}});
    const std::string dead = fill(words::kTheDead, {{"n", seen.shades.size()}});
    const Tab sides[]{{"tab-living", living}, {"tab-dead", dead}};
    Leaf leaf{std::string(words::kPeople)};
    leaf.body.push_back(tabs(draft, kPeopleTabs, sides));
    (draft.desk.chosen(kPeopleTabs) == 0 ? list_the_living : list_the_dead)(draft, leaf.body);
    return leaf;
}

}  // namespace afterglass::screens::play
