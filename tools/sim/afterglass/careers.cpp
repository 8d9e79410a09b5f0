#include "afterglass/careers.hpp"

#include <algorithm>

namespace sim::keeps {
namespace {

constexpr core::Range kAnyTotal{0, 1e15};

}  // namespace

static void fields(core::Fields& f, Careers::Season& season) {
    f("finished", season.finished, kAnyTotal);
    f("gained", season.gained, kAnyTotal);
    f("lost", season.lost, kAnyTotal);
    f.list("falls", season.falls, kAnyTotal);
}

void Careers::add(const afterglass::Career& career, const afterglass::Career& baseline) {
    for (int past = 0; past < seasons(); ++past) {
        Season& season = seasons_[past];
        const bool finished = career.seasons > past;
        if (finished) ++season.finished;
        if (finished != (baseline.seasons > past)) ++(finished ? season.gained : season.lost);
        if (career.seasons == past) ++season.falls.at(career.fell_on_day - 1);
    }
    ++sums_[Sum::Runs];
    sums_[Sum::Ticks] += career.ticks;
    sums_[Sum::NobodyLeft] += career.loss == afterglass::Loss::NobodyLeft ? 1 : 0;
    sums_[Sum::Raids] += career.raids;
    sums_[Sum::RaidsHeld] += career.raids_held;
    sums_[Sum::Deaths] += career.deaths;
    sums_[Sum::Fires] += career.fires;
    sums_[Sum::FireDeaths] += career.fire_deaths;
    sums_[Sum::Nightmares] += career.nightmares;
    sums_[Sum::Censures] += career.censures;
}

void Careers::operator+=(const Careers& other) {
    for (const Sum sum : core::every<Sum>()) sums_[sum] += other.sums_[sum];
    for (std::size_t i = 0; i < seasons_.size(); ++i) {
        const Season& more = other.seasons_[i];
        seasons_[i].finished += more.finished;
        seasons_[i].gained += more.gained;
        seasons_[i].lost += more.lost;
        for (std::size_t day = 0; day < more.falls.size(); ++day) seasons_[i].falls[day] += more.falls[day];
    }
}

void Careers::fields(core::Fields& f) {
    const std::size_t planned = seasons_.size();
    f.keyed("sums", sums_, kAnyTotal);
    f.list("seasons", seasons_, planned);
    f.require(seasons_.size() == planned, "the seasons are not those of the plan");
    for (int season = 1; season <= seasons(); ++season) {
        f.require(of(season).finished <= reached(season) && of(season).gained + of(season).lost <= runs(),
                  "more seasons ended than were played");
    }
}

std::int64_t Careers::reached(int season) const { return season == 1 ? runs() : of(season - 1).finished; }

Estimate Careers::finishing(int season) const { return share_of(of(season).finished, runs()); }

std::optional<Estimate> Careers::finishing_if_reached(int season) const {
    if (reached(season) == 0) return std::nullopt;
    return share_of(of(season).finished, reached(season));
}

Estimate Careers::change_in_finishing(int season) const {
    return paired_change(of(season).gained, of(season).lost, runs());
}

double Careers::in_a_season(Sum sum) const {
    std::int64_t begun = 0;
    for (int season = 1; season <= seasons(); ++season) begun += reached(season);
    return static_cast<double>(sums_[sum]) / static_cast<double>(std::max<std::int64_t>(begun, 1));
}

std::optional<double> Careers::raids_held() const {
    if (sums_[Sum::Raids] == 0) return std::nullopt;
    return static_cast<double>(sums_[Sum::RaidsHeld]) / static_cast<double>(sums_[Sum::Raids]);
}

const std::vector<std::string>& Careers::mishap_columns() {
    static const std::vector<std::string> kColumns{"Raids held",  "Deaths",     "Fires",
                                                   "Fire deaths", "Nightmares", "Censures"};
    return kColumns;
}

Row Careers::mishaps() const {
    const auto held = raids_held();
    Row row{held ? Cell::share({*held}) : Cell::unmeasured()};
    for (const Sum sum : core::every<Sum>()) {
        if (sum >= Sum::Deaths) row.push_back(Cell::real(in_a_season(sum), 2));
    }
    return row;
}

Object Careers::json() const {
    std::vector<double> finished;
    std::vector<std::optional<Interval>> intervals;
    std::vector<std::optional<double>> if_reached;
    std::vector<std::vector<std::int64_t>> falls;
    for (int season = 1; season <= seasons(); ++season) {
        finished.push_back(finishing(season).value);
        intervals.push_back(finishing(season).interval);
        const auto share = finishing_if_reached(season);
        if_reached.push_back(share ? std::optional(share->value) : std::nullopt);
        falls.emplace_back(of(season).falls.begin(), of(season).falls.end());
    }
    return {{"finished", finished},
            {"finished_intervals", intervals},
            {"finished_if_reached", if_reached},
            {"falls", falls},
            {"nobody_left", sums_[Sum::NobodyLeft]},
            {"raids_held", raids_held()},
            {"a_season", Object{{"deaths", in_a_season(Sum::Deaths)},
                                {"fires", in_a_season(Sum::Fires)},
                                {"fire_deaths", in_a_season(Sum::FireDeaths)},
                                {"nightmares", in_a_season(Sum::Nightmares)},
                                {"censures", in_a_season(Sum::Censures)}}}};
}

Object Careers::changes_json() const {
    std::vector<double> changes;
    std::vector<std::optional<Interval>> intervals;
    for (int season = 1; season <= seasons(); ++season) {
        changes.push_back(change_in_finishing(season).value);
        intervals.push_back(change_in_finishing(season).interval);
    }
    return {{"finished_changes", changes}, {"finished_change_intervals", intervals}};
}

}  // namespace sim::keeps
