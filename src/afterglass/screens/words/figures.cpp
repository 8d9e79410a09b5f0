#include <algorithm>

#include "afterglass/screens/words/glossary.hpp"
#include "afterglass/screens/words/names.hpp"

// The figures that sentences quote, so that no sentence goes stale when Settings change one.
namespace afterglass::screens {
namespace {

struct QuotedFigure {
    std::string_view name;
    double (*of)(const Tuning&);
};

// A lambda for each row keeps the table constant, and has the compiler check every member.
#define FIGURE(name, value) {name, [](const Tuning& t) -> double { return (value); }}
constexpr QuotedFigure kQuotedFigures[]{
    FIGURE("cracks_max", t.cracks_max),
    FIGURE("candle_secs", t.light.burn > 0 ? t.light.wax / t.light.burn : t.light.wax),
    FIGURE("ward_cost", t.light.ward_cost),
    FIGURE("ward_hold", t.ward_hold),
    FIGURE("long_night", t.long_night),
    FIGURE("eclipse_secs", t.darkening.secs),
    FIGURE("seepers_from", t.tide.seepers_from),
    FIGURE("maw_break", t.maw_break),
    FIGURE("broken_dread", t.dread_per_broken),
    FIGURE("haunt_work", t.haunt_work * 100),
    FIGURE("maw_tallow", t.unlit[UnlitKind::Maw].tallow),
    FIGURE("weeper_tallow", t.unlit[UnlitKind::Weeper].tallow),
    FIGURE("night_light", t.weeper.night_light),
    FIGURE("weep_secs", t.weeper.weep_secs),
    FIGURE("nightmare", t.work.nightmare * 100),
    FIGURE("wraith_at", t.rite.wraith_at),
    FIGURE("wraith_dread", t.rite.wraith_dread),
    FIGURE("fade", t.fade_per_night),
    FIGURE("at_rest", t.rite.at_rest),
    FIGURE("most_guidance", t.twins.most_guidance),
    FIGURE("hand_glass", t.mirrors[MirrorKind::Hand].glass),
    FIGURE("hand_places", t.mirrors[MirrorKind::Hand].places),
    FIGURE("pier_glass", t.mirrors[MirrorKind::Pier].glass),
    FIGURE("pier_places", t.mirrors[MirrorKind::Pier].places),
    FIGURE("great_glass", t.mirrors[MirrorKind::Great].glass),
    FIGURE("great_places", t.mirrors[MirrorKind::Great].places),
    FIGURE("bad_luck", t.rite.bad_luck),
    FIGURE("bad_luck_days", t.rite.bad_luck_days),
    FIGURE("whispered", t.work.whispered),
    FIGURE("help_cost", t.shade.help_cost),
    FIGURE("twinned", t.work.twinned),
    FIGURE("living_per", t.dread_living_per),
    FIGURE("most_dread", t.rite.most_dread),
    FIGURE("bind", t.rite.bind),
    FIGURE("banish", t.rite.banish),
    FIGURE("name_cost", t.rite.name),
    FIGURE("named_fade", t.rite.named_fade),
    FIGURE("remember", t.rite.remember),
    FIGURE("remembered", t.rite.remembered),
    FIGURE("vigil", t.rite.vigil),
    FIGURE("church_day", t.church.day),
    FIGURE("warns_from", t.church.warns_from),
    FIGURE("censures_from", t.church.censures_from),
    FIGURE("blessing_candles", t.church.blessing_candles),
    FIGURE("blessing_remembrance", t.church.blessing_remembrance),
    FIGURE("meal", t.life.meal),
    FIGURE("room_stone", t.room_stone),
    FIGURE("gate_ward", t.raid.ward),
    FIGURE("gate_ward_cost", t.raid.ward_cost),
    FIGURE("stored", t.raid.stored),
    FIGURE("sick_days", t.sickness.days),
    FIGURE("crowded", t.sickness.crowded),
    FIGURE("quarters_beds", t.sickness.quarters_beds),
    FIGURE("grief", t.in_life[Trait::None].grief * 100),
    FIGURE("peace", t.work.peace),
    FIGURE("peace_days", t.life.peace_days),
    FIGURE("cook", t.work.rate[Job::Cook]),
    FIGURE("priest", t.work.rate[Job::Priest]),
    FIGURE("glazier", t.work.rate[Job::Glazier]),
    FIGURE("chandler", t.work.rate[Job::Chandler]),
    FIGURE("healer", t.work.rate[Job::Healer]),
    FIGURE("guard", t.work.rate[Job::Guard]),
    FIGURE("smith", t.work.rate[Job::Smith]),
    FIGURE("mason", t.work.rate[Job::Mason]),
    FIGURE("summer_work", t.seasons[Season::Summer].day),
    FIGURE("winter_work", t.seasons[Season::Winter].day),
    FIGURE("rested", t.twins.rested),
    FIGURE("steel", t.steel_fight),
    FIGURE("dreams", t.twins.dreams),
    FIGURE("loyal_fight", t.kinds[ShadeKind::Loyal].fight),
    FIGURE("serene_work", t.kinds[ShadeKind::Serene].work),
    FIGURE("pale_work", t.kinds[ShadeKind::Pale].work),
    FIGURE("pale_fight", t.kinds[ShadeKind::Pale].fight),
    FIGURE("stranger_fight", t.kinds[ShadeKind::Stranger].fight),
    FIGURE("brave", t.in_life[Trait::Brave].power[Job::Guard]),
    FIGURE("brave_risk", t.in_life[Trait::Brave].gate_risk),
    FIGURE("coward", t.in_life[Trait::Coward].power[Job::Guard]),
    FIGURE("devout", t.in_life[Trait::Devout].power[Job::Priest]),
    FIGURE("devout_elsewhere", t.in_life[Trait::Devout].power[Job::Cook]),
    FIGURE("diligent", t.in_life[Trait::Diligent].power[Job::Cook]),
    FIGURE("gentle", t.in_life[Trait::Gentle].power[Job::Healer]),
    FIGURE("greedy", t.in_life[Trait::Greedy].power[Job::Chandler]),
    FIGURE("greedy_elsewhere", t.in_life[Trait::Greedy].power[Job::Cook]),
    FIGURE("stubborn", t.in_life[Trait::Stubborn].sickness),
    FIGURE("reckless_fight", t.in_death[DeadTrait::Reckless].fight),
    FIGURE("reckless_fade", t.in_death[DeadTrait::Reckless].fade),
    FIGURE("reckless_drain", t.in_death[DeadTrait::Reckless].drain),
    FIGURE("lurker_fight", t.in_death[DeadTrait::Lurker].fight),
    FIGURE("bitter_dread", t.in_death[DeadTrait::Bitter].dread),
    FIGURE("bitter_wards", t.quirks.bitter_wards),
    FIGURE("tireless", t.in_death[DeadTrait::Tireless].work),
    FIGURE("keening_calms", t.quirks.keening_calms),
    FIGURE("hoarding", t.in_death[DeadTrait::Hoarding].essence),
    FIGURE("hoard", t.quirks.hoard),
    FIGURE("hoards_from", t.quirks.hoards_from),
    FIGURE("anchored", t.in_death[DeadTrait::Anchored].fade),
    FIGURE("wistful", t.quirks.wistful_dreams),
};
#undef FIGURE

}  // namespace

std::string with_figures(engine::ui::Phrase phrase, const Tuning& tuning) {
    std::string words(phrase);
    for (auto open = phrase.find('{'); open != engine::ui::Phrase::npos; open = phrase.find('{', open + 1)) {
        const std::string_view name = phrase.substr(open + 1, phrase.find('}', open) - open - 1);
        const auto* quoted = std::ranges::find(kQuotedFigures, name, &QuotedFigure::name);
        if (quoted == std::end(kQuotedFigures)) continue;
        words = engine::ui::fill(words, {{name, figure(quoted->of(tuning), 2)}});
    }
    return words;
}

}  // namespace afterglass::screens
