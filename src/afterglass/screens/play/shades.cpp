#include <algorithm>
#include <cmath>

#include "afterglass/rules/measures.hpp"
#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/by_day.hpp"
#include "afterglass/screens/words/the_dead.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

/// If it goes on fading, and helping by day, as it does now (A-HELP-3). 0 if it hardly fades.
int nights_left(const Percept& seen, const Tuning& tuning, const SeenShade& shade) {
    constexpr double kLeastFade = 0.1;
    const auto cost_of = [&](Help help) {
        const bool heard = help == Help::Whisper && seen.jobs[shade.job].living > 0;
        return heard || help == Help::Step ? shade.help_cost : 0;
    };
    const double fade = tuning.fade_per_night * fading_of(tuning, shade);
    const double daily = tuning.whispers ? cost_of(shade.help) : 0;
    if (fade + daily < kLeastFade) return 0;
    const bool paid = seen.at_dusk() || seen.phase() == Phase::Night;
    const double at_dawn = shade.memory - fade - (paid ? 0 : std::max(daily, cost_of(shade.helped)));
    return 1 + static_cast<int>(std::ceil(std::max(0.0, at_dawn) / (fade + daily)));
}

/// What is left, and at dawn what the night took.
void add_memory(const Draft& draft, ui::Node& lines, const SeenShade& shade) {
    const Tuning& tuning = draft.now.tuning;
    const double lost = draft.now.seen.phase() == Phase::Dawn ? shade.shift.faded + shade.shift.drained : 0;
    ui::Node held = say(draft, words::kMemory, {{"n", figure(shade.memory, 0)}});
    if (lost > 0) held.add(ui::span(' ' + with_sign(-std::round(lost))).css("bad"));

    ui::Node line = box("row");
    line.add(std::move(held));
    if (const int nights = nights_left(draft.now.seen, tuning, shade); nights > 0)
        line.add(ui::span(ui::count(words::kNightsLeft, nights)).css("aside").css("bad", nights <= 2));
    ui::Node bar = box("memory");
    bar.fraction((shade.memory + lost) / kFullMemory)
        .add(ui::meter("", words::kMemoryLabel, shade.memory / kFullMemory));
    lines.add(std::move(line)).add(std::move(bar));
}

ui::Node help_button(Draft& draft, const SeenShade& shade, std::string_view id, std::string_view text,
                     Help help, Job job) {
    const bool chosen = shade.help == help && (help != Help::Step || shade.help_job == job);
    return draft.order(id_for(id, shade.id), text, SetHelp{shade.id, help, job}).pressed(chosen);
}

}  // namespace

ui::Node shade_card(const Draft& draft, const SeenShade& shade) {
    ui::Node title = box("row");
    title.add(ui::heading(spelled(shade.name), 4));
    title.add(say(draft, shade.named ? words::kKindAndNamed : words::kKindOfShade,
                  {{"kind", title_of(shade.kind)}}));

    ui::Node lines = box("stack");
    lines.add(std::move(title));
    if (shade.housed()) {
        add_memory(draft, lines, shade);
    } else if (shade.kind == ShadeKind::Wraith) {
        lines.add(aside(draft, about(shade.name, words::kHuntsYou)));
    } else {
        const int nights = std::max(1, draft.now.tuning.rite.wraith_at - shade.unrest);
        lines.add(aside(draft, about(shade.name, words::kTurnsIn.of(nights)), {{"n", nights}}));
    }
    ui::Node card = box("card soul", id_for("shade", shade.id));
    card.add(pictured(shade_picture(shade, shade.kind, shade.memory), std::move(lines)));
    return card;
}

void add_legacy(const Draft& draft, ui::Node& card, const Life& dead, bool laid_to_rest) {
    if (const DeadTrait trait = draft.now.tuning.haunting(dead.trait); trait != DeadTrait::None)
        card.add(defined(draft, term_of(trait)));
    const SeenPerson* kin = with_id(draft.now.seen.living, dead.partner);
    if (kin == nullptr || !kin->grieving) return;
    const std::string line = fill(laid_to_rest ? words::kKinAtPeace : words::kKinGrieves,
                                  {{"name", spelled(kin->name)}, {"kin", kin_of(*kin)}});
    card.add(aside(draft, about(dead.name, line)).css(laid_to_rest ? "good" : "bad"));
}

std::vector<ui::Node> day_help(Draft& draft, const SeenShade& shade) {
    const Percept& seen = draft.now.seen;
    ui::Node buttons = box("buttons");
    buttons.add(help_button(draft, shade, "no-help", title_of(Help::None), Help::None, Job::None));
    const std::string whisper = shade.job == Job::None
                                    ? std::string(title_of(Help::Whisper))
                                    : fill(words::kWhisperTo, {{"room", workplace_of(shade.job)}});
    buttons.add(explained(draft, help_button(draft, shade, "whisper", whisper, Help::Whisper, Job::None),
                          Term::Whisper));

    const SeenMirror* mirror = with_id(seen.mirrors, shade.mirror);
    for (const Job job : core::every<Job>()) {
        if (mirror == nullptr || mirror->kind != MirrorKind::Great || job == Job::None ||
            seen.jobs[job].places == 0)
            continue;
        ui::Node step = help_button(draft, shade, id_for("step", core::name_of(job)),
                                    fill(words::kStepInto, {{"room", workplace_of(job)}}), Help::Step, job);
        buttons.add(explained(draft, std::move(step), Term::StepThrough));
    }
    const bool fatal = at_most(shade.memory, shade.help_cost);
    ui::Node cost = aside(draft, about(shade.name, fatal ? words::kHelpEnds : words::kHelpCosts),
                          {{"n", figure(shade.help_cost)}});
    cost.css("bad", fatal);
    return {std::move(buttons), std::move(cost)};
}

}  // namespace afterglass::screens::play
