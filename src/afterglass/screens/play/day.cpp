#include <algorithm>

#include "afterglass/rules/measures.hpp"
#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/by_day.hpp"
#include "afterglass/screens/words/by_night.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

/// Says what is known of the next raid, and answers with the most that it can be.
double tell_of_next_raid(const Draft& draft, ui::Node& gate) {
    const Percept& seen = draft.now.seen;
    const Tuning& tuning = draft.now.tuning;
    const Raid& today = seen.raid;
    if (today.stage == RaidStage::Sighted) return today.strength;
    const bool fought = today.stage != RaidStage::None;
    if (fought) {
        gate.add(aside(draft, today.stage == RaidStage::Held ? words::kGateHeld : words::kGateFell,
                       {{"defense", figure(today.defense)}, {"strength", figure(today.strength)}}));
    }
    for (int day = seen.calendar.day + (fought ? 1 : 0); day <= kDaysInSeason; ++day) {
        const double base = raid_base(seen.calendar, tuning, day);
        if (base <= 0) continue;
        const double least = std::max(tuning.raid.least, base - tuning.raid.spread);
        const double most = std::max(tuning.raid.least, base + tuning.raid.spread);
        gate.add(
            pictured("icon-raid", say(draft, day == seen.calendar.day ? words::kRaidToday : words::kRaidAhead,
                                      {{"day", day}, {"least", figure(least)}, {"most", figure(most)}})));
        return most;
    }
    gate.add(say(draft, words::kNoMoreRaids));
    return 0;
}

ui::Node gate_section(const Draft& draft) {
    const Percept& seen = draft.now.seen;
    ui::Node gate = section("gate", words::kTheGate);
    const double against = tell_of_next_raid(draft, gate);
    gate.add(pictured("icon-defense", row(draft, words::kDefense, figure(seen.defense))));
    if (against > 0) {
        gate.add(ui::meter("defense", words::kDefenseLabel, seen.defense / against)
                     .css(at_least(seen.defense, against) ? "good" : "bad"));
    }
    ui::Node parts = box("items");
    const auto add_part = [&](ui::Phrase what, double defense) {
        if (defense > 0) parts.add(row(draft, what, with_sign(defense)));
    };
    add_part(words::kGuards, seen.jobs[Job::Guard].output);
    add_part(words::kSmiths, seen.jobs[Job::Smith].output);
    add_part(words::kLastWatch, seen.watch);
    add_part(words::kGateWard,
             seen.raid.stage == RaidStage::Sighted && seen.raid.warded ? draft.now.tuning.raid.ward : 0);
    if (!parts.children.empty()) gate.add(std::move(parts));
    return gate;
}

/// Whatever speeds or slows the work.
void add_conditions(const Draft& draft, ui::Node& work) {
    const Percept& seen = draft.now.seen;
    const auto add = [&](std::string_view picture, bool bad, ui::Phrase phrase, Blanks blanks) {
        work.add(pictured(picture, say(draft, phrase, blanks).css("bad", bad)));
    };
    const int living = seen.living.size();
    add("icon-food", seen.hungry, seen.hungry ? words::kStarving : words::kEaten,
        {{"n", figure(living * draft.now.tuning.life.meal)}});
    add("icon-bed", seen.crowded, seen.crowded ? words::kBedsShort : words::kBeds,
        {{"n", living}, {"beds", seen.beds}});
    if (const int idle = seen.jobs[Job::None].living; idle > 0)
        add("icon-people", true, words::kJobless.of(idle), {{"n", idle}});
    if (const auto sick = static_cast<int>(std::ranges::count_if(seen.living, &Person::sick)); sick > 0)
        add("icon-sickness", true, words::kSickCount.of(sick),
            {{"n", sick}, {"cures", figure(seen.jobs[Job::Healer].output)}});
    if (seen.dreams > 1) add("icon-peace", false, words::kGoodDreams, {{"n", figure(seen.dreams, 2)}});
    for (int room = 0; room < seen.room_count(); ++room) {
        if (seen.rooms[room].scorched)
            add("icon-fire", true, words::kScorchedRoom, {{"room", title_of(seen.rooms[room].kind)}});
        if (const double pace = draft.now.tuning.haunt_work; seen.rooms[room].haunted && pace < 1)
            add("mark-maw", true, words::kHauntedRoom,
                {{"room", title_of(seen.rooms[room].kind)}, {"n", figure(pace, 2)}});
    }
    if (seen.bad_luck > 0 || seen.unlucky)
        add("icon-bad-luck", true,
            seen.bad_luck > 0 ? words::kBadLuckLeft.of(seen.bad_luck) : words::kBadLuckToday,
            {{"n", seen.bad_luck}});
}

ui::Node work_section(const Draft& draft) {
    ui::Node yields = box("yields");
    for (const Job job : {Job::Cook, Job::Chandler, Job::Glazier, Job::Mason, Job::Priest}) {
        const std::string_view store = words::kYields[job];
        const double output = draft.now.seen.jobs[job].output;
        yields.add(explained(draft, amount(store, with_sign(output)).css("aside", output <= 0), store));
    }
    ui::Node work = section("work", words::kOutput);
    work.add(std::move(yields));
    add_seasons_work(draft, work);
    add_conditions(draft, work);
    return work;
}

ui::Node church_section(Draft& draft) {
    const Percept& seen = draft.now.seen;
    const Tuning& tuning = draft.now.tuning;
    const int day = next_inspection(seen, tuning);
    ui::Node church = section("church", words::kTheChurch);
    church.add(pictured(
        "icon-church",
        say(draft, day > 0 ? words::kInspectionOn : words::kNoInspection,
            {{"day", day}, {"hour", hour_of(tuning.church.at, false)}, {"n", tuning.rite.most_dread}})));
    church.add(pictured(
        "icon-dread",
        say(draft, words::kWouldBeJudged,
            {{"n", seen.dread}, {"verdict", lowered(title_of(verdict_on(seen.dread, tuning.church)))}})));
    ui::Node vigil = explained(draft, draft.order("hold-vigil", words::kHoldVigil, HoldVigil{}), Term::Vigil);
    church.add(priced(std::move(vigil), "remembrance", tuning.rite.vigil));
    return church;
}

ui::Node help_section(Draft& draft) {
    ui::Node help = section("day-help", words::kHelpTitle);
    for (const SeenShade& shade : draft.now.seen.shades) {
        if (shade.housed()) help.add(shade_card(draft, shade).add(day_help(draft, shade)));
    }
    return help;
}

std::vector<ui::Node> daylight(Draft& draft) {
    std::vector<ui::Node> body = dangers(draft, "day-");
    body.push_back(gate_section(draft));
    body.push_back(work_section(draft));
    body.push_back(church_section(draft));
    body.push_back(mirrors_section(draft));
    if (!draft.now.tuning.whispers) return body;
    if (ui::Node help = help_section(draft); help.children.size() > 1) body.push_back(std::move(help));
    return body;
}

}  // namespace

// A-YEAR-2
void add_seasons_work(const Draft& draft, ui::Node& node) {
    const Season season = draft.now.seen.season;
    const double factor = draft.now.tuning.seasons[season].day;
    if (factor == 1) return;
    node.add(pictured(
        id_for("icon", core::name_of(season)),
        say(draft, words::kSeasonsWork, {{"season", lowered(title_of(season))}, {"n", figure(factor, 2)}})
            .css("bad", factor < 1)));
}

int next_inspection(const Percept& seen, const Tuning& tuning) {
    if (seen.inspection_day != 0) return seen.inspection_day;
    // A-CHURCH-1: it is announced as the day before begins, unless another has taken its place.
    return seen.calendar.day + 1 < tuning.church.day && tuning.church.day <= kDaysInSeason ? tuning.church.day
                                                                                           : 0;
}

Leaf day_panel(Draft& draft) {
    const Percept& seen = draft.now.seen;
    if (!seen.eclipsed) return {fill(words::kDayTitle, {{"n", seen.calendar.day}}), daylight(draft)};

    static constexpr Tab kSides[]{{"eclipse-keep", words::kDay}, {"eclipse-tain", words::kAbroad}};
    Leaf leaf{std::string(title_of(Term::Eclipse)),
              draft.desk.chosen("eclipse") == 0 ? daylight(draft) : tain_panel(draft).body};
    leaf.body.insert(leaf.body.begin(), tabs(draft, "eclipse", kSides));
    return leaf;
}

}  // namespace afterglass::screens::play
