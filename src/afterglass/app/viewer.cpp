#include "afterglass/app/viewer.hpp"

#include <algorithm>

#include "engine/platform/fixed_step.hpp"

namespace afterglass {
namespace {

/// It is smooth, and heard, as fast as the keep can be played.
constexpr engine::Speeds kReplaySpeeds{.slowest = 1, .fastest = screens::kFastestReplay, .smoothest = 4};
constexpr int kMostStepsInAFrame =
    to_ticks(kReplaySpeeds.smoothest * engine::FixedStep::kLongestFrameSeconds) + 1;

engine::Playhead playhead_for(const Timeline& timeline) {
    const int last = std::max(timeline.length, 1);
    const bool falls = timeline.phases.back().when.phase == Phase::Over && !timeline.marks.empty();
    return {kTicksPerSecond, falls ? screens::stop_for(timeline.marks.back()) : last, last, kReplaySpeeds};
}

}  // namespace

Viewer::Viewer(const Record& record) : playback_(record), head_(playhead_for(playback_.timeline())) {
    for (const Mark& mark : playback_.timeline().marks) stops_.push_back(screens::stop_for(mark));
    for (const Divergence& divergence : playback_.timeline().divergences)
        stops_.insert(std::ranges::upper_bound(stops_, divergence.unit), divergence.unit);
    seek(0);
}

int Viewer::wanted() const { return std::min(static_cast<int>(head_.at()), playback_.timeline().length); }

Viewer::Stride Viewer::pass(double seconds, bool held) {
    const bool wound = head_.hushed();
    held ? head_.wait(seconds) : head_.pass(seconds);
    const int behind = wanted() - playback_.at();
    stepping_ = !wound && !head_.hurried() && behind >= 0 && behind <= kMostStepsInAFrame;
    if (stepping_ || behind == 0 || !head_.take_shutter()) return Stride::Steps;
    seek(wanted());
    return wound || behind < 0 ? Stride::Cut : Stride::Leap;
}

bool Viewer::step() {
    if (!stepping_ || playback_.at() >= wanted()) return false;
    playback_.advance(fresh_events());
    look(playback_.state(), playback_.tuning());
    if (!seen().events.empty()) history_ = playback_.history();
    return true;
}

void Viewer::seek(int unit) {
    playback_.seek(unit);
    forget_events();
    look(playback_.state(), playback_.tuning());
    history_ = playback_.history();
}

void Viewer::cut_to(int unit) {
    head_.jump(unit);
    seek(wanted());
}

void Viewer::set_paused(bool paused) {
    if (paused == head_.playing()) head_.toggle();
}

void Viewer::set_speed(int speed) {
    const double goal = std::clamp<double>(speed, kReplaySpeeds.slowest, kReplaySpeeds.fastest);
    while (head_.speed() < goal) head_.faster();
    while (head_.speed() > goal) head_.slower();
}

void Viewer::wind(screens::Wind wind) {
    using enum screens::Wind;
    const std::vector<PhaseStart>& phases = playback_.timeline().phases;
    switch (wind) {
        case PhaseBack: return head_.back_to(phases, &PhaseStart::unit);
        case MarkBack: return head_.back_to(stops_, std::identity());
        case Back: return head_.skip(-screens::kWindSeconds);
        case On: return head_.skip(screens::kWindSeconds);
        case MarkOn: return head_.on_to(stops_, std::identity());
        case PhaseOn: return head_.on_to(phases, &PhaseStart::unit);
    }
}

float Viewer::tick_gone() const {
    const bool between_ticks = stepping_ && !seen().waits() && playback_.at() == wanted();
    return between_ticks ? static_cast<float>(head_.at() - playback_.at()) : 1;
}

}  // namespace afterglass
