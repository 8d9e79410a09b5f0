#include <fmt/format.h>

#include "candles/rules/streams.hpp"
#include "candles/trials/exam/marker.hpp"

namespace candles::trials::exam {

// G-EXAM-2. A giant with a script keeps still too.
Run::Run(Moment moment, const Atlas& atlas, std::uint64_t key)
    : moment_(std::move(moment)),
      house_(&atlas.house()),
      mind_(minds::begin_mind(minds::Persona::Nightmare, key)) {
    State state = moment_.scene;
    state.random = stream_of(key, Stream::World);
    for (int step = 0; step < moment_.warm_up; ++step) {
        const GiantInput thought = giant_turn(mind_, state, atlas);
        Events unseen;
        step_by_rules(state, *house_, {}, moment_.giant ? GiantInput{} : thought, unseen);
    }
    film_.reserve(moment_.steps + 1);
    film_.push_back({.state = state, .events = {}});
}

KidInput Run::kid() const { return moment_.kid ? moment_.kid(film_) : KidInput{}; }

std::optional<GiantInput> Run::giant() const {
    return moment_.giant ? std::optional(moment_.giant(film_)) : std::nullopt;
}

void Run::observe(const State& state, std::span<const Event> events) {
    if (done()) return;
    film_.push_back({.state = state, .events = {}});
    for (const Event& event : events) film_.back().events.push_back(event);
}

bool Run::done() const {
    return std::ssize(film_) > moment_.steps || film_.back().state.status != Status::Play;
}

Verdict Run::verdict() const {
    Marker marker(*house_, film_);
    if (const Status status = marker.last().status; status != Status::Play && status != moment_.may_end) {
        return {
            .passed = false,
            .sentence = fmt::format("the kid {} after {:.2f} s, with no cause to",
                                    status == Status::Won ? "won" : "lost", marker.steps() * kStepSeconds)};
    }
    moment_.check(marker);
    return marker.verdict();
}

Run sit(const Moment& moment, const Atlas& atlas, std::uint64_t key, const World& world) {
    Run run(moment, atlas, key);
    State state = run.opening();
    minds::Mind mind = run.mind();
    while (!run.done()) {
        const GiantInput thought = giant_turn(mind, state, atlas);
        Events events;
        world(state, atlas.house(), run.kid(), run.giant().value_or(thought), events);
        run.observe(state, {events.begin(), events.end()});
    }
    return run;
}

}  // namespace candles::trials::exam
