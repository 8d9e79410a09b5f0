#include <algorithm>

#include "afterglass/screens/guide/course.hpp"
#include "afterglass/screens/words/glossary.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/recap.hpp"

// The hint after a fall. A fallen keep stays as it was, so the cause is read from the Tain itself.
namespace afterglass::screens {
namespace {

engine::ui::Phrase why_nobody_is_left(const Percept& seen) {
    core::PerEnum<Death, int> deaths{};
    for (const Page& page : seen.annals->book) {
        if (page.died_season == seen.calendar.season && !is_raider(page.name)) ++deaths[page.death];
    }
    deaths[Death::Gate] += deaths[Death::Breach];
    switch (static_cast<Death>(std::ranges::max_element(deaths.values) - deaths.values.begin())) {
        case Death::Neglect:
            return "Hunger took most of them. Each of the living eats {meal} [food] a day, and a cook makes "
                   "{cooked} in this season.";
        case Death::Sickness:
            return "[Sickness] took most of them. Build an [Infirmary], and give it a healer on the day that "
                   "someone coughs.";
        case Death::Fire:
            return "[Fire] took most of them. Ring the bell at once: a hot fire kills far faster than a new "
                   "one.";
        case Death::Gate:
            return "[Raiders] took most of them. The further your [defense] is above their strength, the "
                   "fewer die.";
        default: return "They died faster than newcomers came. Every death counts, once the keep is small.";
    }
}

bool happened_tonight(const Percept& seen, const History& history, EventKind kind) {
    return std::ranges::any_of(history.log, [&](const LogEntry& entry) {
        return entry.event.kind == kind && entry.when.season == seen.calendar.season &&
               entry.when.day == seen.calendar.day;
    });
}

const LogEntry* last_crack_in(const History& history) {
    const auto crack = std::find_if(history.log.rbegin(), history.log.rend(), [](const LogEntry& entry) {
        return entry.event.kind == EventKind::Cracked;
    });
    return crack != history.log.rend() ? &*crack : nullptr;
}

engine::ui::Phrase why_the_veil_broke(const Percept& seen, const History& history) {
    constexpr int kOldCracks = 3;
    const LogEntry* crack = last_crack_in(history);
    const bool lit = line_is_lit(seen, 0) && line_is_lit(seen, 1);
    const bool manned = line_is_manned(seen, 0) && line_is_manned(seen, 1);

    if (crack != nullptr && crack->unlit == UnlitKind::Hollow) {
        return "The [Hollow] opened the last crack. [Ward] both stairs ahead of it: each ward holds it for "
               "{ward_hold} seconds.";
    }
    if (seen.hush)
        return "Your shades were under [Hush], and so fought nothing. Lift it as soon as a grip is broken.";
    if (!lit && !at_least(seen.stores.candles, 1)) {
        return "You ran out of candles, and the [line] went dark. Keep a chandler in the [Chandlery], and "
               "light the line before any other room.";
    }
    if (!lit && happened_tonight(seen, history, EventKind::MawTears)) {
        return "A [Maw] ate the light on the [line], and the tide came in behind it. Meet it with a second "
               "shade, and light the spot again at once.";
    }
    if (!lit && happened_tonight(seen, history, EventKind::WardBroken)) {
        return "The [Hollow] ate the light on the [line], and Creepers followed it in. Light the spot again "
               "once it has passed.";
    }
    if (!line_is_lit(seen, 0) && !line_is_lit(seen, 1)) {
        return "The [line] was dark, and you had candles left. Set one on each of its two spots at dusk, and "
               "another when it burns low.";
    }
    if (!lit) {
        return "The [line] was dark on the {side}, and you had candles left. Keep one burning on both of its "
               "spots, all night.";
    }
    if (std::ranges::count_if(seen.shades, &Shade::housed) < 2) {
        return "You had too few [shades] to hold the [line]. Keep two at the least, and [remember] them "
               "before they fade.";
    }
    if (!manned)
        return "Nobody stood on the [line], so they gnawed through its light. [Post] a shade on both of its "
               "spots.";
    if (seen.cracks - seen.night.cracks >= kOldCracks) {
        return "Old [cracks] were still open, and only one closes each dawn. After a bad night, [ward] the "
               "last stairs.";
    }
    return "They slipped past while the [line] was dark. Set the next candle before the last one dies.";
}

}  // namespace

std::string hint_for_fall(const Percept& seen, const Tuning& tuning, const History& history) {
    const engine::ui::Phrase hint =
        seen.loss == Loss::NobodyLeft ? why_nobody_is_left(seen) : why_the_veil_broke(seen, history);
    const double cooked = tuning.work.rate[Job::Cook] * tuning.seasons[seen.season].day;
    return with_figures(engine::ui::fill(hint, {{"side", side_of(line_is_lit(seen, 0) ? 1 : 0)},
                                                {"cooked", figure(cooked, 2)}}),
                        tuning);
}

}  // namespace afterglass::screens
