#include "kits/holdings.hpp"

#include <algorithm>

#include "core/fields.hpp"
#include "core/maths.hpp"
#include "firelight/bots/turns.hpp"
#include "firelight/records/bare_run.hpp"
#include "outcome.hpp"

namespace sim {
namespace {

using namespace firelight;

Kit held_in(const State& state) {
    const Stores& stores = state.stores;
    Kit held{.logs = stores.pile + stores.shed_logs,
             .raw = stores.raw.size(),
             .cured = stores.cured,
             .blood = stores.blood,
             .salt = stores.salt,
             .fur = stores.fur,
             .traps = state.traps.size(),
             .score = state.score,
             .gear = state.gear,
             .iron_trap = std::ranges::any_of(state.traps, &Trap::iron)};
    if (state.phase == Phase::Dawn) {  // F-DAY-2: neither lasts into the day.
        held.raw = 0;
        held.gear[Gear::Charm] = false;
    }
    return held;
}

// A bot ends the day and starts on the night in one turn, so dusk is seen only between two commands.
class WatchedRun : public BareRun {
  public:
    WatchedRun(const Setup& setup, RunTally& tally) : BareRun(setup, kUsualTuning), tally_(&tally) {}

    Refusal send(Command command) {
        if (command == Command::GoOn && state().phase == Phase::Dawn) note();
        const Refusal refusal = BareRun::send(command);
        if (command == Command::BeginNight && refusal == Refusal::None && !BareRun::halted()) note();
        return refusal;
    }

    [[nodiscard]] bool halted() const { return noted_ == tally_->size() || BareRun::halted(); }

  private:
    void note() { (*tally_)[noted_++].add(held_in(state())); }

    RunTally* tally_;
    std::size_t noted_ = 0;
};

}  // namespace

void KitTally::add(const Kit& held) {
    for (std::size_t i = 0; i < kHoldings.size(); ++i) amounts_[i].add(held.*kHoldings[i].amount);
    for (const Gear gear : core::members_of(held.gear)) ++owners_[gear];
    if (held.iron_trap) ++iron_traps_;
}

void KitTally::operator+=(const KitTally& other) {
    for (std::size_t i = 0; i < kHoldings.size(); ++i) amounts_[i] += other.amounts_[i];
    for (const Gear gear : core::every<Gear>()) owners_[gear] += other.owners_[gear];
    iron_traps_ += other.iron_traps_;
}

Kit KitTally::typical() const {
    const auto usual = [&](std::int64_t owners) { return owners > 0 && 2 * owners >= runs(); };
    Kit kit{.iron_trap = usual(iron_traps_)};
    for (std::size_t i = 0; i < kHoldings.size(); ++i)
        kit.*kHoldings[i].amount = core::round_half_up(amounts_[i].median().value);
    for (const Gear gear : core::every<Gear>()) kit.gear[gear] = usual(owners_[gear]);
    if (kit.gear[Gear::Stove]) kit.gear[Gear::Grate] = false;  // F-SHOP-1: half may own each.
    return kit;
}

void fields(core::Fields& f, KitTally& tally) {
    constexpr core::Range kAnyRuns{0, kMostRuns};
    for (std::size_t i = 0; i < kHoldings.size(); ++i) tally.amounts_[i].field(f, kHoldings[i].name);
    f.keyed("gear", tally.owners_, kAnyRuns);
    f("iron_trap", tally.iron_traps_, kAnyRuns);
}

void tally_holdings(const Player& player, std::uint64_t seed, RunTally& tally) {
    WatchedRun run(player.setup(seed), tally);
    play_out(*player.make(seed), run, kNightsInRun);
}

}  // namespace sim
