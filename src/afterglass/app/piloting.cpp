#include "afterglass/app/piloting.hpp"

#include <algorithm>

#include "afterglass/bots/autopilot.hpp"

namespace afterglass {
namespace {

constexpr bool ends_a_phase(Verb verb) {
    return verb == Verb::Cross || verb == Verb::BeginNight || verb == Verb::BeginDay ||
           verb == Verb::NextSeason;
}

class PlayersSeat final : public bots::Seat {
  public:
    PlayersSeat(Play& play, bool lingers) : play_(play), lingers_(lingers) {}

    [[nodiscard]] const Percept& seen() const override { return play_.seen(); }
    void send(const Command& command) override {
        if (!lingers_ || !ends_a_phase(verb_of(command))) play_.perform(command);
    }

  private:
    Play& play_;
    bool lingers_;
};

}  // namespace

void hand_over(Play& play, const Flight& flight) {
    const Percept& seen = play.seen();
    bots::Autopilot pilot{.plan = flight.plan};
    PlayersSeat seat(play, false);
    const auto told = [&](const Event& event) { return event.kind == flight.event; };
    while (moment_in(seen.calendar) < flight.until && seen.phase() != Phase::Over) {
        const bool waited = seen.waits();
        if (bots::is_due(seen)) bots::act(pilot, seat, play.tuning());
        if (!waited) play.step();
        if (std::ranges::any_of(seen.events, told)) return;
    }
    if (flight.ready && seen.waits() && bots::is_due(seen)) {
        PlayersSeat lingering(play, true);
        bots::act(pilot, lingering, play.tuning());
    }
    play.forget_events();
}

}  // namespace afterglass
