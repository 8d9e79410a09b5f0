#include "sitting.hpp"

#include "afterglass/rules/year.hpp"
#include "core/names.hpp"

namespace easel {

using namespace afterglass;

Sitting::Sitting(const Options& options) : options_(options) {
    tuning_.eclipse = options.eclipse;
    tuning_.start_floors = std::clamp(options.floors, 1, 4);
    state_ = begin_keep(static_cast<std::uint64_t>(options.seed), tuning_);
    if (options.floors > 0) raise_floors();
    scene.set_less_motion(options.less_motion);
    look();
    play();
    meddle();
    preview = foresee(state_, tuning_);
}

void Sitting::raise_floors() {
    using enum RoomKind;
    constexpr std::array kAbove{Forge,  Quarters, Cellar,  Barracks,  Chapel,
                                Hearth, Glazier,  Granary, Infirmary, Chandlery};
    for (int room = state_.room_count(); room < 2 * options_.floors; ++room)
        state_.rooms[room].kind = kAbove[static_cast<std::size_t>(room + 2) % kAbove.size()];
    state_.floors = options_.floors;
    state_.calendar.season = options_.season;
    state_.calendar.day = options_.day;
    state_.calendar.day_ticks = day_length(state_.calendar, tuning_);
    state_.stores.candles = 40;
    state_.stores.stone = 0;
    tuning_.cracks_max = 1000;
}

void Sitting::look() {
    perceive(state_, tuning_, events_, seen_);
    scene.notice(seen_);
    seen_.events = {};
    events_.clear();
}

bool Sitting::in_the_phase() const {
    const Calendar& now = state_.calendar;
    return now.season == options_.season && now.day == options_.day &&
           core::name_of(now.phase) == options_.phase;
}

void Sitting::send(const Command& command) {
    const Verb verb = verb_of(command);
    const bool moves_on =
        verb == Verb::Cross || verb == Verb::BeginNight || verb == Verb::BeginDay || verb == Verb::NextSeason;
    arrived_ = arrived_ || (moves_on && in_the_phase());
    if (arrived_) return;
    perform(state_, tuning_, command, events_);
    look();
}

void Sitting::play() {
    bots::Autopilot pilot{.plan = options_.idle ? bots::Plan::Idle : bots::Plan::Balanced};
    while (!arrived_ && state_.phase() != Phase::Over && state_.calendar.season <= options_.season) {
        const bool waited = state_.waits();
        if (bots::is_due(state_)) bots::act(pilot, *this, tuning_);
        if (waited) continue;
        scene.pass(static_cast<float>(kTickSeconds));
        step(state_, tuning_, events_);
        if (options_.floors > 0) state_.stores.stone = 0;  // Or the autopilot would build on.
        look();
        arrived_ = !state_.waits() && in_the_phase() && state_.calendar.tick >= options_.tick;
    }
}

void Sitting::meddle() {
    if (options_.cracks >= 0) state_.cracks = options_.cracks;
    if (options_.fire >= 0) state_.rooms[options_.fire].heat = 1;
    if (!options_.fall.empty()) {
        state_.calendar.phase = Phase::Over;
        state_.loss = options_.fall == "veil" ? Loss::VeilBroke : Loss::NobodyLeft;
        if (state_.loss == Loss::VeilBroke) state_.cracks = Tuning{}.cracks_max;
        if (state_.loss == Loss::NobodyLeft) state_.living.clear();
        events_.push_back({EventKind::KeepFell, kNone, code_of(state_.loss)});
    }
    look();
}

}  // namespace easel
