#include "firelight/app/replays/marker.hpp"

#include <algorithm>
#include <utility>

#include "firelight/screens/words/ending_lines.hpp"
#include "firelight/screens/words/endings.hpp"
#include "firelight/screens/words/menus_replays.hpp"

namespace firelight::replays {
namespace {

namespace words = screens::words;
using screens::fill;
using screens::Mark;

/// How many frames before its moment a mark stands: time to hear the footsteps, or to see the danger grow.
int run_up_to(Mark::Kind kind) {
    using enum Mark::Kind;
    if (kind == Night || kind == Ending) return 0;
    return core::to_ticks(kind == Caller || kind == CloseCall || kind == Death ? 4 : 1);
}

screens::Phrase truth_of(const Caller& caller, const State& answered) {
    switch (caller.nature) {
        case Nature::Mimic: return words::kMarkMimics[caller.voice];
        case Nature::Ash: return words::kMarkAsh;
        case Nature::BloodKnocker: return words::kMarkBloodKnocker;
        case Nature::Phantom: return words::kMarkPhantom;
        default: break;
    }
    const bool red_eyed = caller.voice == Person::Stranger && answered.stranger.is_false;
    return red_eyed ? words::kMarkFalseStranger : words::kMarkCallers[caller.voice];
}

}  // namespace

void Marker::see(const Projector& projector) {
    const Walker& walker = projector.walker();
    const State& state = walker.state();
    const int frame = projector.frame();
    if (state.night > night_ && state.phase != Phase::Day) {
        night_ = state.night;
        closest_ = {};
        add(Kind::Night, frame, fill(words::kMarkNight, {{"night", night_}}));
    }
    for (const Peril peril : core::every<Peril>()) {
        const CloseCall& call = state.recap.close_calls[peril];
        if (std::exchange(closest_[peril], call).closeness < call.closeness) closest_at_[peril] = frame;
    }
    follow_caller(state);
    for (const Event& event : walker.events()) hear(event, state, frame);
    if (std::exchange(drifts_, walker.drifts().size()) < walker.drifts().size() && !staged_)
        add(Kind::Drift, frame, words::kMarkDrift);
}

void Marker::hear(const Event& event, const State& state, int frame) {
    switch (event.kind) {
        case EventKind::Knocked:
            knocking_ = state.door.caller;
            add(Kind::Caller, frame, words::kMarkKnock);
            break;
        case EventKind::WindowScraped: add(Kind::Window, frame, words::kMarkWindow); break;
        case EventKind::WomanVanished: amend_latest(Kind::Window, Kind::Window, words::kMarkNoWoman); break;
        case EventKind::HatchCreaked: add(Kind::Hatch, frame, words::kMarkHatch); break;
        case EventKind::HatchSank: amend_latest(Kind::Hatch, Kind::Hatch, words::kMarkNoHatch); break;
        case EventKind::DawnCame: mark_close_calls(state); break;
        default: break;
    }
}

void Marker::follow_caller(const State& state) {
    if (!knocking_ || state.dialogue.talk == Talk::Knock) return;
    const screens::Phrase truth = truth_of(*knocking_, state);
    const bool real = truth == words::kMarkCallers[knocking_->voice];
    amend_latest(Kind::Caller, real ? Kind::Caller : Kind::Impostor, truth);
    knocking_.reset();
}

// F-RECAP-2: of each peril, the night's closest, if the recap would tell of it.
void Marker::mark_close_calls(const State& state) {
    const auto death = state.demise ? std::optional(state.demise->cause) : std::nullopt;
    for (const Peril peril : core::every<Peril>()) {
        Recap alone;
        alone.close_calls[peril] = closest_[peril];
        if (closest_call(alone, death))
            add(Kind::CloseCall, closest_at_[peril], screens::words_for(peril, closest_[peril]));
    }
}

std::vector<Mark> Marker::finish(const Projector& ended) && {
    const State& state = ended.walker().state();
    if (state.demise || state.phase == Phase::Night) mark_close_calls(state);
    const int finale = ended.finale();
    const core::Result<Playback> playback = ended.walker().playback();
    if (playback && playback->drifts.size() > drifts_ && !staged_)
        add(Kind::Drift, finale, words::kMarkDrift);
    if (state.demise)
        add(Kind::Death, finale,
            fill(words::kMarkDeath, {{"killer", screens::epitaph_of(*state.demise).killer}}));
    if (state.ending)
        add(Kind::Ending, finale,
            fill(words::kMarkEnding, {{"title", screens::kEndingWords[*state.ending].title}}));

    int free = 0;
    for (Mark& mark : marks_) {
        mark.frame = std::min(std::max(mark.frame, free), ended.frame());
        free = mark.frame + 1;
    }
    return std::move(marks_);
}

void Marker::add(Kind kind, int frame, screens::Phrase words) {
    frame = std::max(0, frame - run_up_to(kind));
    marks_.insert(std::ranges::upper_bound(marks_, frame, {}, &Mark::frame),
                  {kind, frame, kind == Kind::Night ? night_ : 0, std::string(words)});
}

void Marker::amend_latest(Kind kind, Kind really, screens::Phrase words) {
    for (auto mark = marks_.rbegin(); mark != marks_.rend(); ++mark) {
        if (mark->kind != kind) continue;
        mark->kind = really;
        mark->words = words;
        return;
    }
}

}  // namespace firelight::replays
