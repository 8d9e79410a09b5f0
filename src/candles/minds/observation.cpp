#include <algorithm>
#include <cassert>

#include "candles/minds/errands.hpp"
#include "candles/minds/goals.hpp"

// C-NIGHT-5: the policy's inputs, in the order of docs/candles/minds.md. A change here needs a new policy.
namespace candles::minds {
namespace {

// What counts as 1.
constexpr double kUsualOffset = 12;
constexpr double kUsualWalk = 20;
constexpr double kUsualSpeed = 3.55;
constexpr double kUsualSpread = 6;
constexpr double kUsualAge = 10;
constexpr double kUsualGame = 100;
constexpr double kUsualTimeOnGoal = 5;

constexpr double kLargestInput = 2;

/// Fills in the inputs one after another. What it skips stays 0.
class InputWriter {
  public:
    InputWriter(Inputs& inputs, const Situation& now)
        : inputs_(inputs), now_(now), walks_(now.atlas.field(Walker::MonsterByTime, cell_of(now.here()))) {}

    [[nodiscard]] bool full() const { return next_ == inputs_.size(); }

    /// What is not a number comes out as the least.
    void number(double value) {
        inputs_[next_++] =
            static_cast<float>(value > -kLargestInput ? std::min(value, kLargestInput) : -kLargestInput);
    }
    void flag(bool value) { inputs_[next_++] = value ? 1 : 0; }
    void vector(Vec2 value) {
        number(value.x);
        number(value.z);
    }
    void age(Ticks time, double usual = kUsualAge) { number(to_seconds(now_.since(time)) * (1 / usual)); }
    void offset(Vec2 place) { vector((place - now_.here()) * (1 / kUsualOffset)); }
    void walk(Vec2 place) { number(metres_of(walks_[cell_of(place)]) * (1 / kUsualWalk)); }

    /// Writes a flag, and without it skips the `fields` that would follow.
    bool present(bool is, std::size_t fields) {
        flag(is);
        if (!is) next_ += fields;
        return is;
    }

  private:
    Inputs& inputs_;
    const Situation& now_;
    const Field& walks_;
    std::size_t next_ = 0;
};

void write_self_and_tools(InputWriter& write, const Senses& senses) {
    const Monster& body = senses.body;
    write.vector({(2 * body.position.x / kHouseWidth) - 1, (2 * body.position.z / kHouseDepth) - 1});
    write.vector(body.heading);
    write.number(body.speed / kUsualSpeed);
    write.flag(body.free());
    write.flag(body.action == Action::Recover);
    write.flag(body.rage_left > 0);

    write.age(0, kUsualGame);
    write.number(static_cast<double>(kCandleCount - senses.lit) / kCandleCount);
    write.flag(senses.light_ready);
    write.flag(senses.hand_ready);
    write.flag(senses.light.phase != LightPhase::Idle);
    write.flag(senses.hand.phase != HandPhase::Idle);
}

void write_kid(InputWriter& write, const Senses& senses) {
    if (write.present(senses.kid.has_value(), 6)) {
        write.offset(senses.kid->position);
        write.vector(senses.kid->velocity / kUsualSpeed);
        write.walk(senses.kid->position);
        write.flag(senses.kid->crawling);
    }
    if (write.present(senses.sighting.ever(), 4)) {
        write.age(senses.sighting.seen_at);
        write.offset(senses.sighting.place);
        write.walk(senses.sighting.place);
    }
}

void write_leads(InputWriter& write, const Mind& mind, const Situation& now) {
    for (int rank = 0; rank < kMostGuesses; ++rank) {
        if (!write.present(rank < mind.guesses.size(), 4)) continue;
        const Guess& guess = mind.guesses[rank];
        write.number(mind.guesses.weight(rank));
        write.number(guess.spread / kUsualSpread);
        write.age(guess.led_at);
        write.flag(guess.source == Source::Sight || guess.source == Source::Alert);
    }
    const Lead& noise = mind.memory.noise;
    if (write.present(now.since(noise.at) <= kNoiseFresh, 2)) {
        write.age(noise.at);
        write.flag(noise.source == Source::KidNoise);
    }
    write.flag(known_hide(mind, now) != kNone);
    write.flag(recent_passage(mind, now, kPassageFresh) != kNone);
}

}  // namespace

Observation observe(const Mind& mind, const Situation& now) {
    const Prospects prospects = prospects_of(mind, now);
    Observation observation;
    InputWriter write(observation.inputs, now);
    write_self_and_tools(write, now.senses);
    write_kid(write, now.senses);
    for (const Prospect& prospect : prospects.values) {
        if (!write.present(prospect.allowed, 3)) continue;
        write.offset(prospect.place);
        write.walk(prospect.place);
    }
    write_leads(write, mind, now);
    for (int rank = 0; rank < kCandleCount; ++rank) {
        const Candle& candle = now.senses.candles[prospects[nth(Goal::Guard1, rank)].subject];
        if (write.present(candle.lit, 1)) write.number(candle.progress);
    }
    write.number(mind.moods.anger);
    write.number(mind.moods.frustration);
    write.number(mind.moods.confidence);

    const bool has_goal = mind.errand.mode != Mode::Sleep;
    const Goal current = current_goal(mind, prospects);
    for (const Goal goal : core::every<Goal>()) write.flag(has_goal && goal == current);
    write.age(has_goal ? mind.goal_chosen_at : now.senses.clock, kUsualTimeOnGoal);
    assert(write.full());

    auto& allowed = observation.allowed;
    allowed.fill(true);
    for (int i = 0; i < kGoalHead.size; ++i) allowed[kGoalHead.first + i] = prospects.values[i].allowed;
    for (int i = 0; i < kToolHead.size; ++i)
        allowed[kToolHead.first + i] = tool_allowed(static_cast<ToolUse>(i), now);
    return observation;
}

}  // namespace candles::minds
