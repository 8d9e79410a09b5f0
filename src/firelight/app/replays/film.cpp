#include "firelight/app/replays/film.hpp"

#include <algorithm>

#include "firelight/app/replays/marker.hpp"
#include "firelight/screens/words/menus_replays.hpp"

namespace firelight::replays {
namespace {

/// No seek plays more frames than this.
constexpr int kKeyframeEvery = core::to_ticks(30);

}  // namespace

Film::Film(Replay replay) : replay_(std::make_unique<const Replay>(std::move(replay))), now_(*replay_, {}) {}

core::Result<Film> Film::of(Replay replay) {
    Film film(std::move(replay));
    Marker marker(film.replay().staged);
    const Projector::Witness witness = [&marker](const Projector& projector) { marker.see(projector); };
    Projector projector(film.replay(), witness);
    for (;; projector.advance(witness)) {
        if (projector.frame() % kKeyframeEvery == 0) film.keyframes_.push_back(projector);
        if (projector.ended()) break;
    }
    if (projector.gave_up()) return core::Error{std::string(screens::words::kTooLong)};
    core::Result<Playback> playback = projector.walker().playback();
    if (!playback) return playback.error();

    film.playback_ = std::move(*playback);
    film.last_frame_ = projector.frame();
    film.last_sight_ = projector.sight();
    film.finale_ = projector.finale();
    film.marks_ = std::move(marker).finish(projector);
    return film;
}

void Film::seek(int frame, sound::Director* director) {
    frame = std::clamp(frame, 0, last_frame_);
    const Projector& keyframe = keyframes_[static_cast<std::size_t>(frame / kKeyframeEvery)];
    if (frame < now_.frame()) director = nullptr;
    if (frame < now_.frame() || (director == nullptr && keyframe.frame() > now_.frame())) now_ = keyframe;
    const Projector::Witness witness = [director](const Projector& projector) {
        if (director != nullptr) director->hear(projector.sight());
    };
    while (now_.frame() < frame) now_.advance(witness);
}

}  // namespace firelight::replays
