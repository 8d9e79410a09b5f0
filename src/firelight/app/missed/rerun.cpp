#include "firelight/app/missed/rerun.hpp"

#include <algorithm>

#include "firelight/screens/words/endings.hpp"
#include "firelight/screens/words/menus_missed.hpp"

namespace firelight::missed {
namespace {

/// How much of a cut wait is kept before the answer.
constexpr Ticks kBeforeAnswer = core::to_ticks(0.5);
/// A tell that is about to stop showing is pointed out this much sooner.
constexpr int kMargin = core::to_ticks(0.3);
constexpr int kSlowsFrom = core::to_ticks(0.4);
constexpr double kSlowMotion = 0.4;
constexpr int kRunUp = core::to_ticks(1.5);
constexpr double kHoldSeconds = 2;
constexpr double kHoldSecondsPerLetter = 0.04;

/// The latest unbroken run of frames in which a tell shows.
struct Stretch {
    int first = -1;
    int last = -1;
};

}  // namespace

Rerun::Rerun(const Run& run) : rewind_(run, kLength), seen_(run.perceive()) {
    demise_ = seen_.demise.value_or(Demise{});
    const bool slept = demise_.cause == Death::Sleep;
    fallback_ = slept ? screens::words::tells::kNoSleep : screens::epitaph_of(demise_, seen_.night).hint;
    if (!slept) choose_frames(seen_.night);
    if (!replayed()) return;
    choose_stops();
    show_frame(nullptr);
}

void Rerun::choose_frames(int night) {
    Ticks waited = 0;
    for (Ticks tick = rewind_.tick(); tick < rewind_.last(); ++tick) {
        rewind_.seek(tick);
        const Percept seen = rewind_.perceive();
        if (rewind_.tick() != tick) break;
        if (seen.night != night || (seen.phase != Phase::Night && seen.phase != Phase::Daybreak)) {
            tick = std::max(tick, rewind_.next_change() - 1);
            continue;
        }
        frames_.push_back(tick);
        waited = seen.talking() && seen.events.empty() ? waited + 1 : 0;
        if (waited >= kLongestWait) tick = std::max(tick, rewind_.next_change() - kBeforeAnswer - 1);
    }
    rewind_.seek(rewind_.last());
    if (rewind_.tick() != rewind_.last() || rewind_.perceive().demise != demise_) frames_.clear();
    if (std::ssize(frames_) > kLength) frames_.erase(frames_.begin(), frames_.end() - kLength);
}

void Rerun::choose_stops() {
    const int count = static_cast<int>(frames_.size());
    rewind_.seek(frames_.back());
    const Percept last = rewind_.perceive();

    std::vector<Stretch> stretches(tells().size());
    for (int frame = 0; frame < count; ++frame) {
        rewind_.seek(frames_[static_cast<std::size_t>(frame)]);
        const Percept now = rewind_.perceive();
        for (std::size_t i = 0; i < stretches.size(); ++i) {
            const Tell& tell = tells()[i];
            if (!tell.warns_of(demise_.cause) || !tell.shows({now, rewind_.memory(), last, demise_}))
                continue;
            if (stretches[i].first < 0 || stretches[i].last != frame - 1) stretches[i].first = frame;
            stretches[i].last = frame;
        }
    }

    for (std::size_t i = 0; i < stretches.size(); ++i) {
        const auto [first, until] = stretches[i];
        if (first < 0) continue;
        const Tell& tell = tells()[i];
        const Stop stop{std::min(first + tell.delay, std::max(first, until - kMargin)), tell.caption,
                        tell.subject};
        stops_.insert(std::ranges::upper_bound(stops_, stop.frame, {}, &Stop::frame), stop);
    }
    if (stops_.empty()) stops_.push_back({.frame = std::max(0, count - 1 - kMargin), .caption = fallback_});
    for (const Stop& stop : stops_) notches_.push_back(static_cast<double>(stop.frame) / count);
}

void Rerun::pass(double seconds, sound::Director& director) {
    flicker_seconds_ += seconds;
    if (!replayed()) return;
    if (held_for_) {
        *held_for_ += seconds;
        const auto letters = static_cast<double>(stops_[next_stop_].caption.size());
        if (*held_for_ >= kHoldSeconds + (letters * kHoldSecondsPerLetter)) play_on();
        return;
    }
    const auto stop =
        static_cast<double>(next_stop_ < stops_.size() ? stops_[next_stop_].frame : kNightLength);
    const double played = seconds * (stop - at_ <= kSlowsFrom ? kSlowMotion : 1);
    at_ = std::min(stop, at_ + (played * core::kTicksPerSecond));
    if (at_ >= stop) held_for_ = 0;
    if (over()) return;
    show_frame(&director);
    narrator_.pass(played, seen_.talking());
}

void Rerun::hurry() {
    if (held_for_) {
        play_on();
    } else if (next_stop_ < stops_.size()) {
        const int stop = stops_[next_stop_].frame;
        at_ = at_ < stop - kRunUp ? stop - kRunUp : stop;
        narrator_ = {};
        show_frame(nullptr);
    }
}

void Rerun::play_on() {
    held_for_.reset();
    ++next_stop_;
}

void Rerun::show_frame(sound::Director* director) {
    rewind_.seek(frames_[static_cast<std::size_t>(at_)], [&] {
        if (director == nullptr) return;
        const Percept seen = rewind_.perceive();
        narrator_.hear(seen);
        director->hear(seen);
    });
    seen_ = rewind_.perceive();
    // Shut eyes would leave nothing to point at.
    dozing_ = seen_.body.doze.running();
    seen_.body.doze = {};
}

Shot Rerun::shot() const {
    return {seen_,
            rewind_.memory(),
            {.seconds = static_cast<float>(flicker_seconds_),
             .tick_fraction = static_cast<float>(at_ - static_cast<int>(at_))}};
}

screens::MissedShown Rerun::shown() const {
    if (!replayed()) return {.caption = fallback_};
    screens::MissedShown shown{.replayed = true,
                               .progress = at_ / static_cast<double>(frames_.size()),
                               .tells = notches_,
                               .more = next_stop_ < stops_.size(),
                               .dozing = dozing_};
    if (held_for_) {
        shown.caption = stops_[next_stop_].caption;
        shown.marker = area_of(stops_[next_stop_].subject, seen_);
    }
    return shown;
}

}  // namespace firelight::missed
