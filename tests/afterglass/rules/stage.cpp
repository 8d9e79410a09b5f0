#include "afterglass/rules/stage.hpp"

#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/by_night.hpp"
#include "core/names.hpp"

namespace afterglass {
namespace {

template <class List>
auto& found_in(List& list, Id id) {
    auto* item = with_id(list, id);
    if (item == nullptr) FAIL("nothing here has the id " << id);
    return *item;
}

template <class Rule>
void logged(Stage& stage, Rule rule) {
    static Events events;
    events.clear();
    rule(Turn{stage.state, stage.tuning, events});
    stage.log.insert(stage.log.end(), events.begin(), events.end());
}

}  // namespace

Stage::Stage(const Tuning& figures, std::uint64_t seed) : tuning(figures), state(begin_keep(seed, tuning)) {}

void Stage::act(const Command& command) {
    logged(*this, [&](const Turn& turn) {
        const Refusal answer = perform(state, tuning, command, turn.events);
        if (answer != Refusal::None) FAIL(core::name_of(verb_of(command)) << ": " << core::name_of(answer));
    });
}

Refusal Stage::refusal(const Command& command) {
    const std::uint64_t before = hash_of(state);
    Refusal answer{};
    logged(*this, [&](const Turn& turn) { answer = perform(state, tuning, command, turn.events); });
    if (answer != Refusal::None) CHECK(hash_of(state) == before);
    return answer;
}

void Stage::run(Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; ++tick)
        logged(*this, [&](const Turn& turn) { step(state, tuning, turn.events); });
}

Ticks Stage::run_until(EventKind kind) {
    Ticks ticks = 0;
    for (const int before = told(kind); told(kind) == before; ++ticks) {
        if (state.waits()) FAIL("it never came to " << core::name_of(kind));
        run(1);
    }
    return ticks;
}

void Stage::go_to(Phase phase) {
    do {
        switch (const Phase now = state.phase()) {
            case Phase::Crypt: act(Cross{}); break;
            case Phase::Place: act(BeginNight{}); break;
            case Phase::Dawn: act(BeginDay{}); break;
            case Phase::End: act(NextSeason{}); break;
            case Phase::Over: FAIL("the keep fell"); break;
            default:
                while (state.phase() == now) run(1);
        }
    } while (state.phase() != phase);
}

void Stage::skip_to(int season, int day) {
    clear_tain(state);
    state.calendar = {.season = season, .day = day};
    logged(*this, begin_day);
}

int Stage::told(EventKind kind) const {
    return static_cast<int>(std::ranges::count(log, kind, &Event::kind));
}

Event Stage::last(EventKind kind) const {
    for (auto event = log.rbegin(); event != log.rend(); ++event) {
        if (event->kind == kind) return *event;
    }
    FAIL("there was no " << core::name_of(kind));
    return {};
}

double Stage::power(Id person) const {
    const Percept now = seen();
    return found_in(now.living, person).power;
}

Person& Stage::person(Id id) { return found_in(state.living, id); }
Shade& Stage::shade(Id id) { return found_in(state.shades, id); }
Unlit& Stage::unlit(Id id) { return found_in(state.unlit, id); }
Candle& Stage::candle(Id id) { return found_in(state.candles, id); }
const Page& Stage::page(Id id) const { return found_in(state.annals.book, id); }

void Stage::die(Id person, Death death) {
    logged(*this, [&](const Turn& turn) { kill(turn, person, death); });
}

Id Stage::add_shade(ShadeKind kind, Spot post, Trait trait) {
    const Life life{.id = state.next_id++, .name = kFounders, .trait = trait};
    Shade added{life};
    added.kind = added.true_kind = kind;
    added.choice = usual_choice(added);
    stand(added, post);
    if (added.housed()) {
        added.mirror = state.next_id++;
        state.mirrors.push_back({added.mirror, MirrorKind::Hand});
    }
    state.shades.push_back(added);
    state.annals.book.push_back({life});
    return added.id;
}

Id Stage::light(Spot spot) {
    act(PlaceCandle{spot});
    return last(EventKind::CandleLit).who;
}

Id Stage::raise(UnlitKind kind, Spot at, bool hunter) {
    const double health = tuning.unlit[kind].health;
    state.unlit.push_back({.id = state.next_id,
                           .kind = kind,
                           .hunter = hunter,
                           .health = health,
                           .full_health = health,
                           .walker = {.at = at, .to = at.x}});
    return state.next_id++;
}

Stage empty_night(const Tuning& tuning) {
    Stage stage(tuning);
    stage.state.shades.clear();
    stage.go_to(Phase::Night);
    stage.state.stores.candles = 20;
    stage.state.stores.essence = 100;
    return stage;
}

}  // namespace afterglass
