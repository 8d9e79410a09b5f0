#include "firelight/app/replays/projector.hpp"

#include <algorithm>
#include <utility>

#include "firelight/app/shot.hpp"
#include "firelight/records/remember.hpp"
#include "firelight/screens/words/talk.hpp"
#include "firelight/screens/words/village.hpp"

namespace firelight::replays {
namespace {

using screens::Screen;
using Stride = Walker::Stride;

// Five nights take about 50,000 of each.
constexpr int kMostFrames = 200'000;
constexpr int kMostStrides = 1'000'000;

// In seconds.
constexpr double kGlance = 0.8;
constexpr double kPerLetter = 0.035;
constexpr double kLongestRead = 7;
constexpr double kChore = 1.4;
constexpr double kReckoning = 3.5;
constexpr double kAnswerShown = 0.9;
constexpr double kActionShown = 0.6;

bool stands_still(const State& state) {
    return state.talking() || (state.phase != Phase::Night && state.phase != Phase::Daybreak);
}

}  // namespace

Projector::Projector(const Replay& replay, const Witness& witness) : walker_(replay) {
    take_in();
    if (witness) witness(*this);
    settle(witness);
}

void Projector::advance(const Witness& witness) {
    if (ended()) return;
    ++frame_;
    narrator_.pass(core::to_seconds(1), walker_.state().talking());
    if (frame_ >= chosen_until_) chosen_.clear();
    if (frame_ < held_until_) return;

    if (beat_ == Beat::Reading) {
        chosen_.clear();
        choose(kAnswerShown);
        hold(Beat::Choosing, kAnswerShown);
    } else if (beat_ == Beat::Closing) {
        beat_ = Beat::Ended;
        show(screen_for(walker_.perceive()));
    } else {
        if (std::exchange(beat_, Beat::Playing) == Beat::Playing) read_.clear();
        stride(witness);
        settle(witness);
    }
}

bool Projector::gave_up() const { return frame_ > kMostFrames || strides_ > kMostStrides; }

// Does all that is due before the next step, or up to the next question.
void Projector::settle(const Witness& witness) {
    for (; !gave_up(); stride(witness)) {
        const Stride next = walker_.next(walker_.last());
        if (next == Stride::None) break;
        if (!stands_still(walker_.state())) {
            if (next == Stride::Step) return;
            if (next == Stride::Move) choose(kActionShown);
        } else if (next == Stride::Move) {
            const Percept seen = walker_.perceive();
            if (!seen.can(walker_.next_command())) continue;  // Play has drifted.
            hold(Beat::Reading, time_to_read(seen));
            return;
        }
    }
    const Percept seen = walker_.perceive();
    if (seen.demise || seen.ending) show(seen.demise ? Screen::DeathScene : Screen::EndingScene);
    hold(Beat::Closing, std::max(kGlance, scene_length(seen)));
}

void Projector::stride(const Witness& witness) {
    ++strides_;
    if (walker_.stride(walker_.last()) != Stride::Step || !walker_.events().empty()) take_in();
    if (witness) witness(*this);
}

void Projector::take_in() {
    const Percept seen = walker_.perceive();
    if (begins_afresh(seen.events)) {
        narrator_ = {};
        journal_.clear();
    }
    narrator_.hear(seen);
    remember(sight_memory_, seen.events, frame_, seen.time);
    for (const Event& event : seen.events) {
        if (seen.phase == Phase::Day)
            journal_.push_back({.event = event, .tick = seen.tick, .time = seen.time});
    }
    if (std::exchange(place_, seen.day.village.place) != seen.day.village.place) screen_since_ = frame_;
    show(screen_for(seen));
}

void Projector::hold(Beat beat, double seconds) {
    beat_ = beat;
    held_since_ = frame_;
    held_until_ = frame_ + core::to_ticks(seconds);
}

void Projector::choose(double seconds) {
    std::erase(chosen_, walker_.next_command());
    chosen_.push_back(walker_.next_command());
    chosen_until_ = frame_ + core::to_ticks(seconds);
}

void Projector::show(Screen screen) {
    if (std::exchange(screen_, screen) != screen) screen_since_ = frame_;
}

double Projector::time_to_read(const Percept& seen) {
    if (seen.phase == Phase::Dawn || seen.events.has(EventKind::DayBegan)) return kReckoning;
    if (screen_ == Screen::Day || (screen_ == Screen::Village && !place_)) return kChore;
    std::string words;
    if (place_) words = screens::words::kVillagePlaces[*place_].story;
    if (seen.talking()) words = screens::speech_of(seen, walker_.memory()).words;
    // A second deal with the same man needs no second reading.
    if (std::exchange(read_, words) == words) return kGlance;
    return std::min(kLongestRead, kGlance + (kPerLetter * static_cast<double>(words.size())));
}

Percept Projector::sight() const {
    Percept seen = walker_.perceive();
    seen.tick = frame_;
    return seen;
}

}  // namespace firelight::replays
