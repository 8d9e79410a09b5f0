#include <tuple>

#include "afterglass/bots/turn.hpp"

// A-AUTO-2: who works at what.
namespace afterglass::bots {
namespace {

constexpr int kFedByACook = 4;
constexpr int kLivingForTwoPriests = 10;
constexpr int kLivingForAGlazier = 6;
constexpr core::PerEnum<Season, double> kCandlesWanted{{8, 16, 26, 26}};

int cooks_wanted(const Percept& seen) {
    const int living = seen.living.size();
    int mouths = living;
    if (seen.stores.food < living) mouths += 2;
    if (seen.stores.food > 3 * living) mouths -= 3;
    return std::max(1, (mouths + kFedByACook - 1) / kFedByACook);
}

/// The job that each of the living should have, in roster order.
class Roster {
  public:
    explicit Roster(const Turn& turn) : turn_(&turn) { jobs_.fill(Job::None); }

    /// Those who hold it already, then the best suited, then the old for the Chapel and the others elsewhere.
    void fill(Job job, int heads) {
        take(job, heads, [&](const SeenPerson& person) {
            return std::tuple{person.job == job, fit(person, job),
                              (person.age == Age::Old) == (job == Job::Priest)};
        });
    }

    void fill_the_barracks() {
        take(Job::Guard, kMostLiving, [&](const SeenPerson& person) {
            const double health = core::factor_if(person.sick(), turn_->tuning.work.sick);
            return std::tuple{fit(person, Job::Guard) * health, person.job == Job::Guard,
                              person.age != Age::Old};
        });
    }

    /// Whoever is left over quarries.
    [[nodiscard]] Job job_of(const SeenPerson& person) const {
        const Job job = jobs_[index_of(person)];
        return job == Job::None ? Job::Mason : job;
    }

  private:
    [[nodiscard]] std::size_t index_of(const SeenPerson& person) const {
        return static_cast<std::size_t>(&person - turn_->seen.living.begin());
    }

    [[nodiscard]] double fit(const Person& person, Job job) const {
        return turn_->tuning.alive(turn_->trait_of(person)).power[job];
    }

    template <class Merit>
    void take(Job job, int heads, Merit merit) {
        const Percept& seen = turn_->seen;
        const auto idle = [&](const SeenPerson& person) { return jobs_[index_of(person)] == Job::None; };
        for (int left = std::min(heads, seen.jobs[job].places - seen.jobs[job].stepped); left > 0; --left) {
            const SeenPerson* best = best_of(seen.living, idle, merit);
            if (best == nullptr) return;
            jobs_[index_of(*best)] = job;
        }
    }

    const Turn* turn_;
    std::array<Job, kMostLiving> jobs_{};
};

Roster draw_up_roster(const Turn& turn) {
    const Percept& seen = turn.seen;
    const int living = seen.living.size();
    const bool building = next_to_build(turn) != RoomKind::BareHall;
    Roster roster(turn);
    roster.fill(Job::Cook, cooks_wanted(seen));
    roster.fill(Job::Priest, living >= kLivingForTwoPriests ? 2 : 1);
    if (turn.anyone_sick()) roster.fill(Job::Healer, 1);
    if (!turn.pilot.threatened) {
        roster.fill(Job::Chandler, seen.stores.candles < kCandlesWanted[seen.season] ? 2 : 1);
        if (living >= kLivingForAGlazier) roster.fill(Job::Glazier, 1);
        if (building && !at_least(seen.stores.stone, turn.tuning.room_stone)) roster.fill(Job::Mason, 1);
    }
    if (turn.raid_on(seen.calendar.day) || !building) roster.fill_the_barracks();
    return roster;
}

}  // namespace

void assign_jobs(const Turn& turn) {
    const Roster roster = draw_up_roster(turn);
    // Whoever finds their new room full waits in the Yard until the others have moved.
    for (const bool may_wait : {true, false}) {
        for (const SeenPerson& person : turn.seen.living) {
            const Job job = roster.job_of(person);
            if (person.job == job || turn.send(Assign{person.id, job})) continue;
            if (may_wait && person.job != Job::Mason) turn.send(Assign{person.id, Job::Mason});
        }
    }
}

}  // namespace afterglass::bots
