#include <algorithm>

#include "candles/screens/parts.hpp"
#include "core/fields.hpp"

// C-DEV-4
namespace candles::screens {
namespace {

Node timeline(const Deck& deck) {
    Node notches = ui::panel("notches");
    for (const Happening& each : deck.happenings) {
        if (each.kind != EventKind::CandleOut && each.kind != EventKind::Caught) continue;
        notches.add(deck.notch(core::name_of(each.kind), each.tick));
    }
    const Ticks at = std::min(static_cast<Ticks>(deck.at), deck.length);
    return ui::panel("timeline")
        .add(ui::span(fill(words::kPlace, {{"time", clock_of(at)}, {"length", clock_of(deck.length)}})))
        .add(std::move(notches))
        .add(deck.scrubber(id_of({Control::Scrub}), words::kScrub));
}

}  // namespace

std::vector<Node> mind_readout(Persona persona, minds::Mode mode, const minds::Moods& moods) {
    Node meters = ui::panel("moods");
    const std::array levels{moods.anger, moods.frustration, moods.confidence};
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const Phrase mood = words::kMoods.at(i);
        meters.add(ui::span(mood)).add(ui::meter(mood, mood, levels.at(i)));
    }
    return {ui::text(fill(words::kMonsterMode,
                          {{"name", words::kMonsters[persona].name}, {"mode", core::name_of(mode)}})),
            std::move(meters)};
}

Node dossier(const Dossier& shown) {
    Node recent = ui::list("recent");
    for (const Happening& each : shown.recent)
        recent.add(
            ui::item().add(note("when", clock_of(each.tick))).add(ui::span(words::kHappenings[each.kind])));
    return ui::panel("dossier")
        .css("readout")
        .add(ui::text(shown.kid))
        .add(mind_readout(shown.persona, shown.mode, shown.moods))
        .add(std::move(recent))
        .add(aside(fill(words::kHash, {{"n", shown.tick}, {"hash", core::to_hex(shown.hash)}})));
}

Node viewer(const Shown& now, const Deck& deck) {
    Node all = ui::panel("viewer").css("playing", deck.playing);
    all.add(candle_marks(now)).add(captions(now));
    all.add(ui::live("advice", deck.drifts > 0 ? words::kDrifted : Phrase()));
    if (now.slowed) all.add(slowed_mark(*now.slowed));
    if (now.dossier) all.add(ui::panel("margin").add(dossier(*now.dossier)));
    all.add(group("corner")
                .add(button({Control::Reveal}, words::kReveal).css("switch").key("v").pressed(deck.reveals))
                .add(button({Control::Export}, words::kExport).key("e"))
                .add(button({Control::Leave}, words::kLeave).key("escape"))
                .add(sound_sign(now)));
    return all.add(ui::panel("deck")
                       .label(words::kViewer)
                       .add(sign({Control::Earlier}, words::kEarlier, "left"))
                       .add(sign({Control::Roll}, deck.playing ? words::kPause : words::kPlay, "space"))
                       .add(sign({Control::Later}, words::kLater, "right"))
                       .add(sign({Control::Step}, words::kStep, "f"))
                       .add(timeline(deck))
                       .add(sign({Control::Slower}, words::kSlower, "["))
                       .add(deck.speed_reading({words::kSpeed, words::kHalfSpeed, words::kQuarterSpeed}))
                       .add(sign({Control::Faster}, words::kFaster, "]")));
}

}  // namespace candles::screens
