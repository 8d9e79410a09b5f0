#include "firelight/screens/ear/herald.hpp"

#include <algorithm>
#include <utility>

#include "firelight/screens/ear/descriptions.hpp"
#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/day.hpp"
#include "firelight/screens/words/endings.hpp"
#include "firelight/screens/words/sights.hpp"
#include "firelight/screens/words/village.hpp"

namespace firelight::screens {
namespace {

using engine::ui::Voice;

/// F-COLD-5: what one gap in the storm showed stands until the next.
constexpr Ticks kGlimpseLasts = core::to_ticks(3);
/// The wrong detail of each place in the village comes this long after the player.
constexpr double kStirsAfter = 5;

Voice voice_of(const Event& event, int night) {
    using enum EventKind;
    if (std::ranges::count(words::kTolls, event.kind) > 0) return Voice::Warning;
    // F-DAY-5: the two lines that open a later night give its rules, so they must not be dropped.
    const bool opens = event.kind == NightBegan || (event.kind == HourStruck && event.amount == 0);
    if (opens && night > 1) return Voice::Speech;
    const bool idle = event.kind == OmenShown || event.kind == Whispered || event.kind == LogHissed;
    return idle ? Voice::Aside : Voice::News;
}

}  // namespace

void Herald::begin() {
    hints_.clear();
    screen_ = Screen::Count;
}

void Herald::say(std::string_view words, Voice voice, int topic) {
    const bool warns = voice == Voice::Warning;
    if (warns) append(warning_, " ", words);
    crier_.say(words, warns ? Voice::Silent : voice, topic);
}

void Herald::hear(const Percept& seen, const Memory& memory, const Tuning& tuning, std::string_view hint) {
    if (screen_ != Screen::Night || seen.phase > Phase::Daybreak) return;
    tell_events(seen);
    // What changes behind shut eyes is told as they open.
    if (seen.phase == Phase::Night && !seen.body.doze.running()) tell_signs(seen);
    crier_.say(std::exchange(warning_, {}), Voice::Warning);

    if (!seen.talking()) dialogue_.clear();
    if (seen.talking() && (dialogue_.empty() || !seen.events.empty())) {
        const std::string before = std::exchange(dialogue_, dialogue_aloud(seen, memory, tuning));
        // A purchase changes only the choices, but may renumber them.
        const bool traded = seen.events.has(EventKind::Traded);
        if (dialogue_ != before) crier_.say(traded ? choices_aloud(seen, tuning) : dialogue_, Voice::Speech);
    }

    if (hints_.find(hint) != std::string::npos) return;
    hints_ += hint;
    crier_.say(hint, Voice::News, static_cast<int>(Topic::Hint));
}

void Herald::tell_events(const Percept& seen) {
    using enum EventKind;
    for (const Event& event : seen.events) {
        const bool howls = event.kind == Howl || event.kind == FallingHowl;
        const auto cry = std::ranges::find(words::kCries, event.kind, &words::Cry::kind);
        if (cry != words::kCries.end()) {
            say(cry->words, cry->voice, howls ? static_cast<int>(Topic::Howls) : engine::ui::Crier::kNoTopic);
        } else if (event.kind != OmenShown || !seen.outside()) {
            const Telling telling =
                tell({.event = event, .tick = seen.tick, .time = seen.time}, seen.whim, seen.night);
            if (telling.urgency == Urgency::JournalOnly && event.kind != CurtainsMoved) continue;
            say(telling.message, voice_of(event, seen.night));
        }
    }
    // Logs may be spent while their count waits its turn.
    if (!seen.events.empty()) crier_.revise(static_cast<int>(Topic::Logs), pile_aloud(seen));
    for (const EventKind kind : {BroughtWood, LogsStolen, WorkedOnShed, Traded}) {
        if (seen.events.has(kind)) say(pile_aloud(seen), Voice::News, static_cast<int>(Topic::Logs));
    }
}

void Herald::tell_signs(const Percept& seen) {
    Signs before = std::exchange(signs_, signs_of(seen));
    if (seen.events.has(EventKind::GoblinSwatted)) before[Sign::Raid] = 0;  // Another may be on the wall.
    if (seen.treeline.clarity > 0) {
        trees_seen_at_ = seen.time;
    } else if (seen.time - trees_seen_at_ <= kGlimpseLasts && !seen.window.curtains_shut) {
        signs_[Sign::Eyes] = before[Sign::Eyes];
        signs_[Sign::Grin] = before[Sign::Grin];
    }
    for (const Sign sign : core::every<Sign>()) {
        if (signs_[sign] == before[sign]) continue;
        say({}, Voice::Silent, static_cast<int>(sign));
        for (const words::Sighting& row : words::kSightings) {
            if (row.sign != sign || row.band != signs_[sign]) continue;
            Voice voice = row.band > before[sign] ? row.rising : row.falling;
            // Indoors the hunter can wait, and a sleepless mind sees it every few seconds.
            const bool afar = (sign == Sign::Eyes || sign == Sign::Grin) && !seen.outside();
            if (afar) voice = std::min(voice, Voice::News);
            say(row.words, voice, static_cast<int>(sign));
        }
    }
    tell_change(goblins_, goblins_aloud(seen), Topic::Goblins);
    tell_change(ways_, ways_still_open(seen), Topic::Ways);
}

void Herald::tell_change(std::string& known, std::string words, Topic topic) {
    if (words == known) return;
    known = std::move(words);
    say(known, Voice::News, static_cast<int>(topic));
}

void Herald::answer(std::string_view words) {
    crier_.interrupt();
    crier_.say(words, Voice::Warning);
}

void Herald::look_around(const Percept& seen, const Memory& memory, const Tuning& tuning) {
    if (seen.phase == Phase::Unlit) return answer(words::kUnlitTip);
    if (seen.talking()) return answer(dialogue_aloud(seen, memory, tuning));
    answer(seen.body.doze.running() ? std::string(words::kEyesShut) : room_aloud(seen, signs_));
}

void Herald::take_stock(const Percept& seen) {
    answer(seen.body.doze.running() ? std::string(words::kEyesShut) : stock_aloud(seen));
}

void Herald::pass(double seconds, const Showing& showing, const Percept& seen, const Memory& memory,
                  const Tuning& tuning, bool by_ear) {
    const Screen screen = showing.page == Page::None ? showing.screen : Screen::Count;
    const double before = std::exchange(screen_seconds_, showing.seconds);
    // A screen's seconds start again at each place in the village.
    if (std::exchange(screen_, screen) != screen || showing.seconds < before)
        arrive(seen, memory, tuning, by_ear);
    if (screen == Screen::Village && before < kStirsAfter && showing.seconds >= kStirsAfter) {
        const auto place = seen.day.village.place;
        crier_.say(place ? words::kStirrings[*place] : words::kLaneStirs, Voice::Speech);
    }
    crier_.pass(seconds);
}

// A live region that comes with its words already in it is not read, so these screens need an introduction.
void Herald::arrive(const Percept& seen, const Memory& memory, const Tuning& tuning, bool by_ear) {
    crier_.drop_waiting();
    crier_.interrupt();
    std::string words;
    switch (screen_) {
        case Screen::Title:
            if (!by_ear) words = words::kByEarTip;
            break;
        case Screen::Night:
            signs_ = signs_of(seen);
            trees_seen_at_ = seen.time;
            goblins_ = goblins_aloud(seen);
            ways_ = ways_still_open(seen);
            dialogue_ = seen.talking() ? dialogue_aloud(seen, memory, tuning) : std::string();
            words = seen.talking() ? dialogue_ : room_aloud(seen, signs_);
            if (seen.phase == Phase::Unlit) words = words::kUnlitTip;
            if (seen.body.doze.running() && !seen.talking()) words = words::kEyesShut;
            break;
        case Screen::DeathScene: words = epitaph_of(seen.demise.value_or(Demise{}), seen.night).cause; break;
        case Screen::Death: words = epitaph_of(seen.demise.value_or(Demise{}), seen.night).hint; break;
        case Screen::Dawn: words = fill(words::kDawnScore, {{"n", seen.score}}); break;
        case Screen::Day:
            words = words::kTonight[static_cast<std::size_t>(std::clamp(seen.night, 2, kNightsInRun) - 2)];
            break;
        case Screen::Village:
            words =
                seen.day.village.place ? words::kVillagePlaces[*seen.day.village.place].story : words::kLane;
            break;
        default: break;
    }
    crier_.say(words, Voice::Speech);
    if (screen_ == Screen::Night && seen.time == 0) tell_events(seen);  // The first came before this screen.
}

}  // namespace firelight::screens
