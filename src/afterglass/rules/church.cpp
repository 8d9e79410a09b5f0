#include <utility>

#include "afterglass/rules/by_day.hpp"
#include "afterglass/rules/measures.hpp"
#include "afterglass/rules/the_dead.hpp"

namespace afterglass {
namespace {

// A-CHURCH-3
void take_tithe(const Turn& turn) {
    Stores& stores = turn.state.stores;
    const ChurchTuning& church = turn.tuning.church;
    const auto pay = [&](int which, double& store, double amount) {
        if (!at_least(store, amount)) return false;
        spend(store, amount);
        turn.tell({EventKind::Tithed, kNone, which, amount});
        return true;
    };
    const bool paid = pay(0, stores.essence, church.tithe_essence) ||
                      pay(1, stores.remembrance, church.tithe_remembrance) ||
                      pay(2, stores.candles, church.tithe_candles);
    if (!paid) pay(1, stores.remembrance, stores.remembrance);
}

// A-CHURCH-4: the fullest, then the larger, then the older.
void confiscate(const Turn& turn) {
    const State& state = turn.state;
    if (state.mirrors.empty()) return;
    const Mirror taken = *std::ranges::max_element(state.mirrors, {}, [&](const Mirror& mirror) {
        return std::pair{shades_in(state, mirror.id), turn.tuning.mirrors[mirror.kind].places};
    });
    turn.tell({EventKind::MirrorTaken, taken.id, code_of(taken.kind)});
    lose_mirror(turn, taken.id, Ending::Confiscated);
}

}  // namespace

// A-CHURCH-1
void announce_inspection(const Turn& turn) {
    State& state = turn.state;
    const int today = state.calendar.day;
    if (state.inspection_day != 0) return;
    if (state.dread >= turn.tuning.rite.most_dread) {
        state.inspection_day = today;
    } else if (today + 1 == turn.tuning.church.day) {
        state.inspection_day = today + 1;
    } else {
        return;
    }
    turn.tell({EventKind::InspectionAnnounced, kNone, state.inspection_day});
}

// A-CHURCH-2
void inspect(const Turn& turn) {
    State& state = turn.state;
    const ChurchTuning& church = turn.tuning.church;
    const Calendar& calendar = state.calendar;
    if (state.inspection_day != calendar.day || calendar.tick < share_of(calendar.day_ticks, church.at))
        return;

    const Verdict verdict = verdict_on(state.dread, church);
    state.inspection_day = 0;
    state.annals.today.verdict = verdict;
    ++state.annals.season.verdicts[verdict];
    turn.tell({EventKind::Judged, kNone, code_of(verdict), static_cast<double>(state.dread)});
    if (verdict == Verdict::Blessed) {
        state.stores.candles += church.blessing_candles;
        state.stores.remembrance += church.blessing_remembrance;
    } else if (verdict == Verdict::Warned) {
        state.dread = std::max(0, state.dread - 1);
        take_tithe(turn);
    } else {
        confiscate(turn);
        state.dread = church.dread_after_censure;
    }
}

}  // namespace afterglass
