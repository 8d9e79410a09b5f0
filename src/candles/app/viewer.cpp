#include "candles/app/viewer.hpp"

#include <algorithm>

#include "candles/app/dossier.hpp"
#include "engine/platform/fixed_step.hpp"
#include "engine/ui/phrase.hpp"

namespace candles {
namespace {

constexpr engine::Speeds kSpeeds{.slowest = 0.25, .fastest = 8};
/// Time for the catch or the win to be seen.
constexpr Ticks kAfterTheEnd = to_ticks(screens::kWinLasts);
constexpr double kSkipSeconds = 5;
/// The most that one frame plays. Anything farther is a jump.
constexpr Ticks kLongestStride = to_ticks(kSpeeds.fastest * engine::FixedStep::kLongestFrameSeconds) + 1;

}  // namespace

Viewer::Viewer(Replay replay, bool reveals)
    : playback_(std::move(replay)),
      head_(kTicksPerSecond, playback_.length(), playback_.length() + kAfterTheEnd, kSpeeds),
      reveals_(reveals) {
    while (!playback_.ended()) {
        playback_.tick();
        note_happenings(happenings_, playback_);
        (void)playback_.perceive();
    }
    playback_.seek(0);
    feed_.cut_to(playback_.perceive());
}

Passing Viewer::pass(double seconds) {
    const bool rolling = head_.rolling();
    const double from = head_.at();
    head_.pass(seconds);
    const Ticks wanted = std::min(static_cast<Ticks>(head_.at()), playback_.length());
    const Ticks stride = wanted - playback_.ticks();
    if (stride < 0 || stride > kLongestStride) {
        if (!head_.take_shutter()) return {};
        playback_.seek(wanted);
        feed_.cut_to(playback_.perceive());
        return {.cut = true};
    }

    while (playback_.ticks() < wanted) {
        playback_.tick();
        feed_.add(playback_.perceive());
    }
    if (!rolling) return {.seconds = to_seconds(stride)};
    return {.seconds = (head_.at() - from) / kTicksPerSecond,
            .blend = playback_.ended() ? 1 : head_.at() - wanted,
            .audible = !head_.hurried()};
}

void Viewer::use(screens::Control control) {
    using enum screens::Control;
    switch (control) {
        case Roll: head_.toggle(); break;
        case Earlier: head_.skip(-kSkipSeconds); break;
        case Later: head_.skip(kSkipSeconds); break;
        case Faster: head_.faster(); break;
        case Slower: head_.slower(); break;
        case Reveal: reveals_ = !reveals_; break;
        case Step: head_.step(); break;
        default: break;
    }
}

screens::Deck Viewer::deck() const {
    screens::Deck deck{head_.deck()};
    deck.happenings = happenings_;
    deck.length = playback_.length();
    deck.reveals = reveals_;
    deck.drifts = playback_.replay().staged ? 0 : static_cast<int>(playback_.drifts().size());
    return deck;
}

screens::Dossier Viewer::dossier() const {
    const std::optional<BotSeat>& seat = playback_.setup().bot;
    return dossier_of(playback_, seat ? std::optional(seat->kid) : std::nullopt, happenings_,
                      playback_.ending().hash);
}

std::string file_name_of(const Replay& replay) {
    return engine::ui::fill("candles-{persona}-{outcome}-{n}s.json",
                            {{"persona", core::name_of(replay.setup.persona)},
                             {"outcome", replay.verdict.score == kCandleCount ? "won" : "lost"},
                             {"n", replay.verdict.ticks / kTicksPerSecond}});
}

}  // namespace candles
