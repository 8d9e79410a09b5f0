#include "afterglass.hpp"

#include <memory>

#include "afterglass/records/piloted.hpp"
#include "afterglass/sound/bank/audition.hpp"
#include "afterglass/sound/bank/bank.hpp"
#include "afterglass/sound/director.hpp"
#include "report.hpp"
#include "studio.hpp"

namespace cues {
namespace {

using namespace afterglass;

constexpr int kFramesInTick = 4;
constexpr double kFrameSeconds = kTickSeconds / kFramesInTick;
constexpr double kSunsetSeconds = 2.6;
constexpr double kThinkingSeconds = 5;  // The autopilot answers at once; a player looks first.
constexpr double kClosingSeconds = 12;

int day_of(const Calendar& calendar) { return ((calendar.season - 1) * kDaysInSeason) + calendar.day; }

/// A keep that is heard as it is played.
class HeardKeep {
  public:
    HeardKeep(PilotedKeep& keep, std::uint32_t seed, int speed)
        : keep_(&keep), director_(seed), studio_(sound::bank(), seed), speed_(speed) {}

    void play_until_dawn() {
        for (;;) {
            keep_->advance();
            perceive(keep_->state, keep_->tuning, keep_->events, *seen_);
            director_.hear(*seen_);
            if (!seen_->waits()) {
                listen(kTickSeconds / speed_);
                continue;
            }
            if (!seen_->at_dusk()) break;
            listen(kSunsetSeconds, true);
            listen(kThinkingSeconds);
        }
        listen(kClosingSeconds);
    }

    [[nodiscard]] const Studio& studio() const { return studio_; }

  private:
    void listen(double seconds, bool sunset = false) {
        for (owed_ += seconds; at_least(owed_, kFrameSeconds); owed_ -= kFrameSeconds) {
            director_.update(*seen_, {.speed = speed_, .sunset = sunset}, kFrameSeconds);
            studio_.take(director_, kFrameSeconds);
        }
    }

    PilotedKeep* keep_;
    std::unique_ptr<Percept> seen_ = std::make_unique<Percept>();
    sound::Director director_;
    Studio studio_;
    int speed_;
    double owed_ = 0;
};

/// False if the keep fell before that day.
bool add_day(Report& report, std::uint32_t seed, const DayWanted& wanted) {
    const auto keep = std::make_unique<PilotedKeep>(seed, Tuning{}, bots::Autopilot{});
    const State& state = keep->state;
    while (day_of(state.calendar) < wanted.day || state.phase() != Phase::Day) {
        if (state.phase() == Phase::Over) {
            fmt::print(stderr, "cues: the keep of seed {} fell on day {}. Try another seed.\n", seed,
                       day_of(state.calendar));
            return false;
        }
        keep->advance();
    }
    HeardKeep heard(*keep, seed, wanted.speed);
    heard.play_until_dawn();
    report.add(fmt::format("Day{}", wanted.day), heard.studio().recording());
    fmt::print("The day took {}.{}\n", heard.studio().cost(),
               state.phase() == Phase::Over ? " The keep fell." : "");
    return true;
}

void add_cues(Report& report, const std::vector<CueId>& chosen, std::uint32_t seed) {
    const auto is_alarm = [](CueId cue) { return class_of(cue) == CueClass::Alarm; };
    Levels loudest = kSilent;
    if (std::ranges::any_of(chosen, is_alarm)) {
        for (const sound::Backdrop backdrop : core::every<sound::Backdrop>()) {
            loudest = louder(loudest, report.add(magic_enum::enum_name(backdrop),
                                                 sound::record(backdrop, kBackgroundSeconds, seed)));
        }
    }
    for (const CueId cue : chosen) {
        report.add(magic_enum::enum_name(cue), audition(sound::bank(), static_cast<int>(cue), seed),
                   is_alarm(cue) ? &loudest : nullptr);
    }
}

}  // namespace

int render_afterglass(const std::vector<std::string>& names, const std::filesystem::path& folder,
                      std::uint32_t seed, const DayWanted& wanted) {
    const auto chosen = cues_named<CueId>(names);
    if (!chosen || !make_folder(folder)) return kBadInput;
    Report report(folder);
    if (!wanted.alone) add_cues(report, *chosen, seed);
    if (names.empty() && !add_day(report, seed, wanted)) return 1;
    return report.complete() ? 0 : 1;
}

}  // namespace cues
