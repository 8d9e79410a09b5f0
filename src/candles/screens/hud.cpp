#include <algorithm>
#include <numbers>
#include <numeric>

#include "candles/screens/parts.hpp"
#include "core/portable.hpp"

// C-VIEW-7
namespace candles::screens {
namespace {

Phrase refusal_of(const Prompt& use) {
    if (use.refusal == Cause::None) return {};
    if (use.deed == Deed::Leave) return words::kRightOutside;
    if (use.refusal == Cause::Kid) return words::kYouInDoorway;
    return use.refusal == Cause::Monster ? words::kItInDoorway : words::kToyInDoorway;
}

/// Under a thumb it is also the button, which the page holds and lets go: so it never leaves the tree.
Node prompt(std::string_view id, const words::Topic& deed, bool offered, Phrase refusal) {
    return ui::panel(id)
        .css("prompt")
        .css("idle", !offered)
        .css("refused", offered && !refusal.empty())
        .add(note("cap", {}).css(id))
        .add(note("brief", deed.heading))
        .add(note("full", refusal.empty() ? deed.text : refusal));
}

Node prompts(const Percept& seen) {
    const Prompt& use = seen.use;
    const bool has_toy = seen.throw_refusal != Cause::EmptyHands && !seen.kid.hidden();
    return ui::panel("prompts")
        .add(prompt("act", words::kDeeds[use.deed], use.deed != Deed::Nothing, refusal_of(use))
                 .css("holds", use.deed == Deed::Blow)
                 .fraction(use.deed == Deed::Blow ? seen.candles.at(use.id).progress : 0))
        .add(prompt("throw", words::kThrow, has_toy,
                    seen.throw_refusal == Cause::None ? Phrase() : words::kNoRoomToThrow));
}

Node stick(const Shown& now) {
    constexpr Ticks kExplainedFor = to_ticks(8);
    Node zone = ui::panel("stick").add(group("ring").add(group("knob").add(ui::span(words::kCreeping))));
    if (now.touch && now.switches[Switch::Hints] && now.ticks < kExplainedFor)
        zone.add(aside(words::kTouchStick));
    return zone;
}

/// For a screen reader, with or without captions: only the sounds that leave a moment to act.
Node warnings(const Shown& now) {
    Node region = ui::alarm("warnings").css("unseen");
    for (const Caption& caption : now.captions) {
        if (!caption.urgent) continue;
        std::string id = "warning-" + std::string(caption.words);
        std::ranges::replace(id, ' ', '-');
        region.add(ui::span(caption.words).id(id));
    }
    return region;
}

/// In turns, clockwise from north, which is up on the screen.
double bearing_of(Vec2 offset) {
    const double turns = core::atan2(offset.x, -offset.z) / (2 * std::numbers::pi);
    return turns < 0 ? turns + 1 : turns;
}

}  // namespace

Phrase advice(const Shown& now) {
    constexpr Ticks kFirstSteps = to_ticks(8);
    const Percept& seen = now.seen;
    if (!now.switches[Switch::Hints] || seen.covered) return {};
    const auto under = [&](const auto& tool) { return within(tool.place, seen.kid.position, tool.radius); };
    if (seen.hand.phase == HandPhase::Shadow && under(seen.hand)) return words::kLeaveShadow;
    if (seen.light.phase != LightPhase::Idle && under(seen.light)) return words::kLeaveLight;
    if (now.standings[now.played].most_candles > 1) return {};
    if (seen.danger == Danger::Chase) return words::kItSees;
    if (seen.lit == kCandleCount) return now.ticks < kFirstSteps ? words::kFindOne : Phrase();
    return seen.lit == kCandleCount - 1 && seen.monster.raging ? words::kItKnows : Phrase();
}

// They stand as their rooms do, so they also serve as a map.
Node candle_marks(const Shown& now) {
    const auto place = [&now](int room) {
        const Vec2 candle = now.house.candles.at(room);
        return std::pair(candle.z > kHouseDepth / 2.0, candle.x);
    };
    std::array<int, kCandleCount> rooms{};
    std::iota(rooms.begin(), rooms.end(), 0);
    std::ranges::stable_sort(rooms, {}, place);

    Node marks = ui::panel("marks");
    const int here = now.house.room_at(now.seen.kid.position);
    for (const int room : rooms) {
        const Candle& candle = now.seen.candles.at(room);
        marks.add(group("mark").css("out", !candle.lit).css("here", room == here).fraction(candle.progress));
    }
    const int lit = now.seen.lit;
    return marks.add(
        ui::live("burning", lit > 0 ? ui::count(words::kBurning, lit) : words::kNoneBurns).css("unseen"));
}

Node captions(const Shown& now) {
    Node lines = ui::panel("captions");
    if (!now.switches[Switch::Captions]) return lines;
    for (const Caption& caption : now.captions) {
        Node line = group("caption").css("urgent", caption.urgent);
        if (caption.from)
            line.add(group("arrow").fraction(bearing_of(*caption.from - now.seen.kid.position)));
        lines.add(line.add(ui::span(caption.words)));
    }
    return lines;
}

Node key_hints() {
    Node keys = ui::list("keys");
    for (const words::Topic& key : words::kKeys)
        keys.add(ui::item().css(key.heading).add(note("cap", {}).css(key.heading)).add(ui::span(key.text)));
    return keys;
}

Node opening() {
    return ui::panel("opening")
        .add(ui::text(words::kGoal).id("goal"))
        .add(button({Control::Skip}, words::kSkip).key("space"));
}

Node hud(const Shown& now) {
    Node corner = group("corner");
    if (now.frozen) {
        corner.add(button({Control::Roll}, words::kFreeze).key("p").pressed(*now.frozen))
            .add(sign({Control::Step}, words::kStep, "f"));
    }
    if (!now.saving) corner.add(ui::span(words::kNotSaving).id("not-saving").css("trouble"));
    corner.add(ui::span(clock_of(now.ticks)).id("clock"))
        .add(sound_sign(now))
        .add(sign({Control::Open, core::name_of(Page::Pause)}, words::kPause, "escape"));

    Node all = ui::panel("hud");
    all.add(stick(now)).add(candle_marks(now)).add(std::move(corner));
    all.add(ui::live("advice", advice(now))).add(warnings(now)).add(captions(now)).add(prompts(now.seen));
    if (now.switches[Switch::Hints]) all.add(key_hints());
    Node margin = ui::panel("margin");
    if (now.dream) margin.add(dream_readouts(now, *now.dream));
    if (now.dossier) margin.add(dossier(*now.dossier));
    return all.add(std::move(margin));
}

}  // namespace candles::screens
