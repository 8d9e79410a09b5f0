#include "afterglass/records/piloted.hpp"

#include <memory>

namespace afterglass {
namespace {

class OwnSeat final : public bots::Seat {
  public:
    OwnSeat(PilotedKeep& keep, Percept& seen) : keep_(&keep), seen_(&seen) { look(); }

    [[nodiscard]] const Percept& seen() const override { return *seen_; }

    void send(const Command& command) override {
        perform(keep_->state, keep_->tuning, command, keep_->events);
        keep_->sent.push_back(command);
        look();
    }

  private:
    void look() { perceive(keep_->state, keep_->tuning, keep_->events, *seen_); }

    PilotedKeep* keep_;
    Percept* seen_;
};

void add_season(Career& career, const SeasonFigures& season) {
    career.deaths += season.deaths;
    career.raids += season.raids;
    career.raids_held += season.raids_held;
    career.fires += season.fires;
    career.nightmares += season.nightmares;
    career.censures += season.verdicts[Verdict::Censured];
}

}  // namespace

void PilotedKeep::advance() {
    events.clear();
    sent.clear();
    const bool waited = state.waits();
    if (bots::is_due(state)) {
        OwnSeat seat(*this, seen_);
        bots::act(pilot, seat, tuning);
    }
    if (!waited) step(state, tuning, events);
}

Career play_seasons(std::uint64_t seed, const Tuning& tuning, const bots::Autopilot& pilot, int seasons) {
    // Too large for a page's stack.
    const auto keep = std::make_unique<PilotedKeep>(seed, tuning, pilot);
    const State& state = keep->state;
    Career career;
    while (career.seasons < seasons && state.phase() != Phase::Over) {
        keep->advance();
        for (const Event& event : keep->events) {
            if (event.kind == EventKind::Died && event.as<Death>() == Death::Fire) ++career.fire_deaths;
        }
        if (state.phase() == Phase::End) ++career.seasons;
        if (state.phase() == Phase::End || state.phase() == Phase::Over)
            add_season(career, state.annals.season);
    }
    career.fell_on_day = state.phase() == Phase::Over ? state.calendar.day : 0;
    career.loss = state.loss;
    career.ticks = state.calendar.elapsed;
    return career;
}

}  // namespace afterglass
