#pragma once

#include "firelight/app/replays/projector.hpp"
#include "firelight/screens/menus/watching.hpp"

namespace firelight::replays {

/// P-REP-4: finds a replay's marks as it is first played. It reads the state, but tells what was really there
/// only once the player has answered it, so that watching a run under way gives nothing away.
class Marker {
  public:
    /// A staged run leaves the rules on purpose, so its drifts are not marked.
    explicit Marker(bool staged) : staged_(staged) {}

    /// After each stride.
    void see(const Projector& projector);
    /// In order, each on a frame of its own.
    [[nodiscard]] std::vector<screens::Mark> finish(const Projector& ended) &&;

  private:
    using Kind = screens::Mark::Kind;

    void add(Kind kind, int frame, screens::Phrase words);
    void amend_latest(Kind kind, Kind really, screens::Phrase words);
    void hear(const Event& event, const State& state, int frame);
    void follow_caller(const State& state);
    void mark_close_calls(const State& state);

    bool staged_;
    std::vector<screens::Mark> marks_;
    std::optional<Caller> knocking_;
    PerEnum<Peril, CloseCall> closest_;
    PerEnum<Peril, int> closest_at_;
    std::size_t drifts_ = 0;
    int night_ = 0;
};

}  // namespace firelight::replays
