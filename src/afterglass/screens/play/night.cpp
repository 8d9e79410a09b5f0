#include <algorithm>

#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/by_night.hpp"

namespace afterglass::screens::play {
namespace {

ui::Phrase doing_of(const SeenUnlit& beast) {
    if (beast.kind == UnlitKind::Hollow)
        return beast.at_work && beast.aim == Aim::Ward ? words::kHollowBreaks : words::kHollowWalks;
    switch (beast.aim) {
        case Aim::Emerge: return words::kMawEmerges;
        case Aim::Candle: return words::kMawAfterCandle;
        case Aim::Room: return beast.at_work ? words::kMawBreaking : words::kMawAfterRoom;
        default: return words::kMawWaits;
    }
}

bool is_beast(const SeenUnlit& unlit) {
    return unlit.kind == UnlitKind::Maw || unlit.kind == UnlitKind::Hollow;
}

ui::Node beast_line(const Draft& draft, const SeenUnlit& beast) {
    const Spot where = beast.kind == UnlitKind::Maw ? beast.target_at : beast.at;
    return say(draft, doing_of(beast),
               {{"room", twin_at(draft.now.seen, where)}, {"floor", floor_name(where.level)}});
}

ui::Node beast_card(const Draft& draft, const SeenUnlit& beast) {
    const auto gauge = [&](ui::Phrase what, double share, std::string_view classes) {
        return box("row aside").add(ui::span(what)).add(ui::meter("", what, share).css(classes));
    };
    ui::Node lines = box("stack");
    lines.add(beast_line(draft, beast));
    lines.add(gauge(words::kItsLife, beast.health, ""));
    if (beast.progress > 0)
        lines.add(
            gauge(beast.aim == Aim::Emerge ? words::kRisen : words::kDamageDone, beast.progress, "bad"));
    return box("card", id_for("unlit", beast.id))
        .add(pictured(picture_of(term_of(beast.kind)), std::move(lines)));
}

ui::Node next_tide(const Draft& draft) {
    const Percept& seen = draft.now.seen;
    for (const Tide& tide : seen.forecast.tides) {
        const Ticks left = tide.at - seen.calendar.dark_tick;
        if (left > 0)
            return say(draft, words::kNextTide, {{"n", tide.creepers}, {"secs", whole_seconds(left)}});
    }
    return say(draft, words::kNoMoreTides);
}

ui::Node counts_section(const Draft& draft) {
    const Percept& seen = draft.now.seen;
    const auto abroad = [&](UnlitKind kind) {
        return static_cast<int>(std::ranges::count(seen.unlit, kind, &SeenUnlit::kind));
    };
    ui::Node counts = box("items");
    counts.add(row(draft, words::kCreepersNow, figure(abroad(UnlitKind::Creeper))));
    if (const int wraiths = abroad(UnlitKind::Wraith))
        counts.add(row(draft, words::kWraithsNow, figure(wraiths)));
    if (const int weepers = abroad(UnlitKind::Weeper))
        counts.add(row(draft, words::kWeepersNow, figure(weepers)));
    counts.add(row(draft, words::kSlainSoFar, figure(seen.night.slain)));
    counts.add(row(draft, words::kCracksSoFar, figure(seen.night.cracks)));
    return section("abroad", words::kAbroad)
        .add(pictured("mark-route", next_tide(draft)))
        .add(std::move(counts));
}

ui::Node candles_section(const Draft& draft) {
    const Percept& seen = draft.now.seen;
    ui::Node node = section("burning", words::kBurning);
    if (seen.candles.empty()) node.add(say(draft, words::kNoneBurning).css("bad"));
    for (const SeenCandle& candle : seen.candles) {
        constexpr double kGuttering = 0.2;
        const double wax = candle.wax / draft.now.tuning.light.wax;
        node.add(pictured("icon-candle",
                          row(draft, twin_at(seen, candle.spot),
                              ui::meter("", words::kWax, wax).css(wax < kGuttering ? "bad" : "wax"))));
    }
    return node;
}

}  // namespace

std::vector<ui::Node> beasts_at_large(const Draft& draft) {
    std::vector<ui::Node> lines;
    if (draft.desk.at_title || !draft.now.seen.dark()) return lines;
    for (const SeenUnlit& unlit : draft.now.seen.unlit) {
        if (!is_beast(unlit)) continue;
        lines.push_back(pictured(picture_of(term_of(unlit.kind)), beast_line(draft, unlit)));
        lines.back().id(id_for("at-large", unlit.id)).css("at-large");
    }
    return lines;
}

std::vector<ui::Node> night_watch(Draft& draft) {
    std::vector<ui::Node> body = dangers(draft, "night-");
    for (const SeenUnlit& unlit : draft.now.seen.unlit) {
        if (is_beast(unlit)) body.push_back(beast_card(draft, unlit));
    }
    body.push_back(counts_section(draft));
    body.push_back(candles_section(draft));
    return body;
}

Leaf tain_panel(Draft& draft) {
    // After the first, they are in the order of `Tool`.
    static constexpr Tab kTabs[]{{"tab-tonight", words::kTonight},
                                 {"tab-candles", words::kCandlesTab},
                                 {"tab-posts", words::kPostsTab},
                                 {"tab-wards", words::kWardsTab}};
    const Situation& now = draft.now;
    Leaf leaf{now.seen.dark() ? fill(words::kNightTitle, {{"n", now.seen.calendar.day}})
                              : std::string(words::kDuskTitle)};
    if (const int tab = draft.desk.chosen(kTainTabs); tab > 0) {
        leaf.body = orders_by_list(draft, static_cast<Tool>(tab - 1));
    } else {
        leaf.body = now.preview != nullptr ? black_mirror(draft, *now.preview) : night_watch(draft);
    }
    leaf.body.insert(leaf.body.begin(), tabs(draft, kTainTabs, kTabs));
    return leaf;
}

}  // namespace afterglass::screens::play
