#include "afterglass/rules/history.hpp"
#include "afterglass/rules/measures.hpp"
#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/viewer/viewer.hpp"
#include "afterglass/screens/words/bars.hpp"
#include "core/names.hpp"

namespace afterglass::screens::play {
namespace {

Deed setting_speed(int speed) {
    return [speed](Desk&, Steward& steward) { steward.set_speed(speed); };
}

ui::Node pace(Draft& draft) {
    constexpr int kFastest = 4;
    const Situation& now = draft.now;
    const auto flip = [paused = now.paused](Desk&, Steward& steward) { steward.set_paused(!paused); };
    ui::Node play = draft.button("play", "", flip);
    play.label(now.paused ? words::kPlay : words::kPause)
        .tip(words::kPlayTip)
        .key(now.crossing ? "" : "space");
    play.css("waiting", now.paused && !now.seen.waits()).add(icon(now.paused ? "play" : "pause"));

    ui::Node node = ui::panel("pace");
    node.add(std::move(play));
    const auto add_speed = [&](std::string_view id, int shown, int set) -> ui::Node& {
        node.add(draft.button(id, fill(words::kSpeed, {{"n", shown}}), setting_speed(set)));
        return node.children.back().label(fill(words::kSpeedLabel, {{"n", shown}})).tip(words::kSpeedTip);
    };
    for (int speed = 1; speed <= kFastest; speed *= 2)
        add_speed(id_for("speed", speed), speed, speed)
            .css("speed")
            .key(std::to_string(speed))
            .pressed(now.speed == speed);
    // A narrow bar shows this one in their place.
    add_speed("next-speed", now.speed, now.speed < kFastest ? now.speed * 2 : 1);
    return node;
}

bool is_nightside(const Percept& seen) { return seen.at_dusk() || seen.phase() == Phase::Night; }

/// How far the day or the night has gone.
double share_gone(const Percept& seen) {
    const Calendar& calendar = seen.calendar;
    if (seen.phase() == Phase::Night || fell_at_night(calendar))
        return static_cast<double>(calendar.dark_tick) / calendar.dark_ticks;
    return static_cast<double>(calendar.tick) / calendar.day_ticks;
}

ui::Node date(const Percept& seen) {
    const Calendar& calendar = seen.calendar;
    const std::string_view season = title_of(seen.season);
    const bool by_day =
        seen.phase() == Phase::Day || (seen.phase() == Phase::Over && !fell_at_night(calendar));
    const ui::Phrase day = by_day ? words::kDayOfSeason : words::kNightOfSeason;
    const std::string_view phase = seen.eclipsed ? title_of(Term::Eclipse) : title_of(seen.phase());

    ui::Node time = ui::span("");
    time.css("aside");
    time.add(ui::span(seen.year > 1
                          ? fill(words::kPhaseInYear, {{"n", seen.year}, {"phase", lowered(phase)}}) + ' '
                          : std::string(phase) + ' ')
                 .id("phase-name"));
    if (seen.phase() != Phase::Over)
        time.add(ui::span(hour_of(share_gone(seen), is_nightside(seen))).id("hour"));

    ui::Node lines = ui::panel("date-words");
    lines.add(ui::heading(fill(calendar.day == 0 ? words::kSeasonBegins : day,
                               {{"season", season}, {"n", calendar.day}}),
                          1)
                  .id("season-and-day"));
    lines.add(std::move(time));
    ui::Node node = ui::panel("date");
    node.tip(fill(words::kDateTip, {{"season", season}, {"year", seen.year}, {"days", kDaysInSeason}}));
    node.add(icon(core::name_of(seen.season))).add(std::move(lines));
    return node;
}

ui::Node& add_omen(ui::Node& clock, const Percept& seen, std::string_view picture, double at,
                   std::string_view tip) {
    clock.add(box("omen"));
    return clock.children.back()
        .fraction(at)
        .css("past", at < share_gone(seen))
        .label(tip.substr(0, tip.find('\n')))
        .tip(tip)
        .add(ui::picture(picture));
}

/// At dawn, those of the day that is about to begin.
void add_days_omens(ui::Node& clock, const Percept& seen, const Tuning& tuning) {
    const int day = seen.calendar.day + (seen.phase() == Phase::Dawn ? 1 : 0);
    const auto hour = [](double share) { return hour_of(share, false); };
    if (seen.inspection_day == day)
        add_omen(clock, seen, "icon-church", tuning.church.at,
                 fill(words::kChurchOmen, {{"hour", hour(tuning.church.at)}}));
    if (const RaidTuning& raid = tuning.raid; raid_base(seen.calendar, tuning, day) > 0) {
        add_omen(
            clock, seen, "icon-raid", raid.strikes_at,
            fill(words::kRaidOmen, {{"hour", hour(raid.strikes_at)}, {"sighted", hour(raid.sighted_at)}}));
    }
}

void add_nights_omens(ui::Node& clock, const Percept& seen, const Tuning& tuning) {
    // On a phone's clock, marks nearer than this would cover each other, so the Hollow shares a tide's.
    constexpr double kElbow = 0.15;
    const Forecast& forecast = seen.forecast;
    const std::string hollow_hour = hour_of(tuning.hollow.at, true);
    bool hollow_unmarked = forecast.hollow;
    for (const Tide& tide : forecast.tides) {
        const bool with_maw = forecast.maw && &tide + 1 == forecast.tides.end();
        std::string tip = fill(words::kTideOmen.of(tide.creepers),
                               {{"hour", hour_tonight(seen, tide.at)}, {"n", tide.creepers}});
        if (with_maw) ui::append(tip, " ", words::kMawOmen);
        const double at = static_cast<double>(tide.at) / seen.calendar.dark_ticks;
        std::string_view picture = with_maw ? "mark-maw" : "mark-route";
        if (hollow_unmarked && apart(at, tuning.hollow.at) < kElbow) {
            hollow_unmarked = false;
            picture = "mark-hollow";
            ui::append(tip, " ", fill(words::kHollowWithTide, {{"hour", hollow_hour}}));
        }
        add_omen(clock, seen, picture, at, tip).add(ui::span(figure(tide.creepers)));
    }
    if (hollow_unmarked) {
        add_omen(clock, seen, "mark-hollow", tuning.hollow.at,
                 fill(words::kHollowOmen, {{"hour", hollow_hour}}));
    }
}

ui::Node clock_face(const Percept& seen, const Tuning& tuning) {
    ui::Node clock = ui::panel("clock");
    clock.add(ui::meter("hours", words::kClockLabel, share_gone(seen)));
    if (is_nightside(seen)) {
        add_nights_omens(clock, seen, tuning);
    } else if (seen.phase() < Phase::End) {
        add_days_omens(clock, seen, tuning);
    }
    return clock;
}

struct Trend {
    Stores change{};
    ui::Phrase words;
};

Trend trend_of(const Percept& seen, const Tuning& tuning) {
    if (is_nightside(seen)) {
        const NightReport& night = seen.night;
        return {{.candles = night.candles, .glass = night.glass, .essence = night.essence},
                words::kNightlyTrend};
    }
    if (seen.phase() == Phase::Dawn) {
        return {{.essence = seen.rite.essence - seen.stores.essence,
                 .remembrance = seen.rite.remembrance - seen.stores.remembrance},
                words::kRiteTrend};
    }
    if (seen.phase() != Phase::Day) return {};
    return {{.food = seen.jobs[Job::Cook].output - (seen.living.size() * tuning.life.meal),
             .candles = seen.jobs[Job::Chandler].output,
             .glass = seen.jobs[Job::Glazier].output,
             .stone = seen.jobs[Job::Mason].output,
             .remembrance = seen.jobs[Job::Priest].output},
            words::kDailyTrend};
}

ui::Node store_row(const Draft& draft) {
    struct Shelf {
        std::string_view name;
        Term term;
        double Stores::* store;
    };
    static constexpr Shelf kShelves[]{{"food", Term::Food, &Stores::food},
                                      {"candles", Term::Candle, &Stores::candles},
                                      {"glass", Term::Glass, &Stores::glass},
                                      {"stone", Term::Stone, &Stores::stone},
                                      {"essence", Term::Essence, &Stores::essence},
                                      {"remembrance", Term::Remembrance, &Stores::remembrance}};
    const Percept& seen = draft.now.seen;
    const Trend trend = trend_of(seen, draft.now.tuning);
    ui::Node node = ui::panel("stores");
    for (const Shelf& shelf : kShelves) {
        const double held = seen.stores.*shelf.store;
        const double change = trend.change.*shelf.store;
        const std::string signed_change = with_sign(change);
        ui::Node store = explained(draft, box("store", id_for("store", shelf.name)), shelf.term);
        store.label(shelf.name).css("short", held + change < 0);
        store.add(icon(shelf.name)).add(ui::span(figure(rounded_down(held))).css("held"));
        if (signed_change != "0") {
            ui::append(store.traits.tip, "\n", fill(trend.words, {{"n", signed_change}}));
            store.add(ui::span(signed_change).css("trend").css(change > 0 ? "good" : "bad"));
        }
        node.add(std::move(store));
    }
    return node;
}

ui::Node gauge(const Draft& draft, std::string_view id, Term term, std::string_view name, int lit, int most) {
    ui::Node node = explained(draft, box("gauge", id), term);
    node.label(fill(words::kGaugeLabel, {{"what", name}, {"n", lit}, {"most", most}}))
        .css("grave", lit + 1 >= most);
    node.add(ui::picture(picture_of(term))).add(ui::span(name).css("name")).add(pips(lit, most));
    return node;
}

}  // namespace

ui::Node top_bar(Draft& draft) {
    const Percept& seen = draft.now.seen;
    const Tuning& tuning = draft.now.tuning;
    ui::Node gauges = ui::panel("gauges");
    gauges.add(gauge(draft, "dread", Term::Dread, words::kDread, seen.dread, tuning.rite.most_dread));
    gauges.add(gauge(draft, "cracks", Term::Crack, words::kCracks, seen.cracks, tuning.cracks_max));

    ui::Node bar = ui::panel("top-bar");
    if (draft.now.watched) {
        bar.add(viewer::leave_button(draft));
    } else if (seen.phase() != Phase::Over) {
        bar.add(pace(draft));
    }
    bar.add(date(seen)).add(clock_face(seen, tuning)).add(store_row(draft)).add(std::move(gauges));
    return bar;
}

}  // namespace afterglass::screens::play
