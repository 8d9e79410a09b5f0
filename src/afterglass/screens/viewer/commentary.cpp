#include <algorithm>
#include <span>

#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/viewer/viewer.hpp"
#include "afterglass/screens/words/replay.hpp"
#include "afterglass/screens/words/replay_lines.hpp"

namespace afterglass::screens::viewer {
namespace {

// Of the watcher's time, at any speed.
constexpr double kDeedSeconds = 4;
constexpr double kSpotSeconds = 1;
constexpr double kMarkSeconds = 4;
constexpr double kDivergenceSeconds = 12;

/// The style sheet shows fewer on a phone.
constexpr std::size_t kMostDeeds = 4;

/// Those that the picture has passed within so many seconds.
template <class Item>
std::span<const Item> just_passed(const std::vector<Item>& items, const Watching& now, double seconds) {
    const int lasts = to_ticks(seconds * now.deck.speed);
    return {std::ranges::upper_bound(items, now.unit - lasts, {}, &Item::unit),
            std::ranges::upper_bound(items, now.unit, {}, &Item::unit)};
}

/// The one that is about to happen, or else the one that just has.
const Mark* mark_at_hand(const Watching& now) {
    const std::vector<Mark>& marks = now.timeline->marks;
    const auto later = std::ranges::upper_bound(marks, now.unit, {}, stop_for);
    if (later == marks.begin()) return nullptr;
    const Mark& mark = *(later - 1);
    return now.unit < mark.unit + to_ticks(kMarkSeconds * now.deck.speed) ? &mark : nullptr;
}

ui::Node mark_caption(const Watching& now) {
    const Mark* mark = mark_at_hand(now);
    const bool fell = mark != nullptr && mark->entry.event.kind == EventKind::KeepFell;
    if (now.unit == now.timeline->length && !fell) return now.deck.caption("mark", replay_words::kEnds);
    ui::Node line = now.deck.caption("mark", mark != nullptr ? title_of(*mark) : "");
    if (mark != nullptr) line.add(ui::span("").css("shape").css(shape_of(*mark)));
    return line;
}

ui::Node deeds(const Watching& now, const Percept& seen) {
    const std::span<const Act> acts = just_passed(now.timeline->acts, now, kDeedSeconds);
    ui::Node node = now.deck.caption("deeds", "");
    for (const Act& act : acts.last(std::min(acts.size(), kMostDeeds))) {
        if (const std::string words = deed_in_words(act, seen); !words.empty())
            node.add(ui::text(words).id("deed-" + std::to_string(&act - now.timeline->acts.data())));
    }
    return node;
}

// A-REPLAY-3
ui::Node divergences(const Watching& now, const Tuning& tuning) {
    const std::span<const Divergence> passed =
        just_passed(now.timeline->divergences, now, kDivergenceSeconds);
    ui::Node node = ui::live("divergence", "");
    if (passed.empty()) return node;
    node.css("call dire")
        .add(ui::text(replay_words::kPartsHere).css("bad").add(ui::span("").css("shape parting")));
    for (const Divergence& each : passed) {
        if (each.unit == passed.back().unit)
            node.add(ui::text(divergence_in_words(each, *now.timeline, tuning)));
    }
    return node;
}

}  // namespace

std::vector<ui::Node> commentary(const Draft& draft) {
    const Watching& now = *draft.now.watched;
    std::vector lines{deeds(now, draft.now.seen), mark_caption(now), divergences(now, draft.now.tuning)};
    if (const auto& slowed = history_in(draft.now).slowed) lines.push_back(slowed_mark(*slowed).id("slowed"));
    return lines;
}

core::FixedList<Spot, 8> ordered_spots(const Situation& now) {
    core::FixedList<Spot, 8> spots;
    if (now.watched->deck.hurried || (now.seen.phase() != Phase::Place && !now.seen.dark())) return spots;
    for (const Act& act : just_passed(now.watched->timeline->acts, *now.watched, kSpotSeconds)) {
        const auto* command = std::get_if<Command>(&act.what);
        if (const auto* candle = std::get_if<PlaceCandle>(command)) spots.push_back(candle->spot);
        if (const auto* post = std::get_if<Post>(command)) spots.push_back(post->spot);
        if (const auto* ward = std::get_if<WardStair>(command)) spots.push_back(head_of(ward->stair));
        if (const auto* ward = std::get_if<WardRift>(command))
            spots.push_back(rift_spot(now.seen.floors, ward->rift));
    }
    return spots;
}

}  // namespace afterglass::screens::viewer
