#include "afterglass/records/flown.hpp"

namespace afterglass {
namespace {

class RecordedSeat final : public bots::Seat {
  public:
    RecordedSeat(RecordedKeep& keep, Percept& seen, Events& events)
        : keep_(&keep), seen_(&seen), events_(&events) {
        look();
    }

    [[nodiscard]] const Percept& seen() const override { return *seen_; }

    void send(const Command& command) override {
        keep_->perform(command, *events_);
        look();
    }

  private:
    void look() { perceive(keep_->state(), keep_->tuning(), *events_, *seen_); }

    RecordedKeep* keep_;
    Percept* seen_;
    Events* events_;
};

}  // namespace

void fly(bots::Autopilot& pilot, RecordedKeep& keep, Percept& seen, Events& events) {
    const bool waited = keep.state().waits();
    if (bots::is_due(keep.state())) {
        RecordedSeat seat(keep, seen, events);
        bots::act(pilot, seat, keep.tuning());
    }
    if (!waited) keep.step(events);
}

void fly_through(bots::Autopilot& pilot, RecordedKeep& keep, int last_season) {
    const auto seen = std::make_unique<Percept>();
    const Calendar& now = keep.state().calendar;
    for (Events events; now.phase != Phase::Over && (now.phase != Phase::End || now.season < last_season);
         events.clear()) {
        fly(pilot, keep, *seen, events);
    }
}

}  // namespace afterglass
