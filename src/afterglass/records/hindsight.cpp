#include "afterglass/records/hindsight.hpp"

#include <algorithm>

#include "afterglass/records/chronicle.hpp"

namespace afterglass {
namespace {

template <class Item>
std::vector<Item> latest_before(const std::vector<Item>& items, std::size_t end, int most) {
    const auto last = items.begin() + static_cast<std::ptrdiff_t>(end);
    return {last - std::min<std::ptrdiff_t>(last - items.begin(), most), last};
}

}  // namespace

Hindsight::Hindsight(const History& recorded, const Moment& start) {
    History before = recorded;
    std::erase_if(before.seasons, [&](const SeasonSummary& each) {
        return start < Moment{each.season, kDaysInSeason, Phase::End};
    });
    std::erase_if(before.days,
                  [&](const DayRecord& each) { return start < Moment{each.season, each.day, Phase::Dawn}; });
    std::erase_if(before.log, [&](const LogEntry& each) { return start <= each.when; });
    whole_.daily = recorded.daily;
    whole_.slowed = recorded.slowed;
    add(0, before);
}

void Hindsight::log(int unit, const State& state, const Tuning& tuning, std::span<const Event> events) {
    History more;
    write_log(more, state, tuning, events);
    if (!more.log.empty()) add(unit, more);
}

void Hindsight::close_day(int unit, const State& state) {
    History more;
    afterglass::close_day(more, state);
    add(unit, more);
}

void Hindsight::add(int unit, const History& more) {
    for (const SeasonSummary& season : more.seasons) whole_.seasons.push_back(season);
    for (const DayRecord& day : more.days) whole_.days.push_back(day);
    for (const LogEntry& entry : more.log) whole_.log.push_back(entry);
    extents_.push_back({unit, whole_.seasons.size(), whole_.days.size(), whole_.log.size()});
}

History Hindsight::at(int unit) const {
    const auto later = std::ranges::upper_bound(extents_, unit, {}, &Extent::unit);
    const Extent extent = later == extents_.begin() ? Extent{} : *(later - 1);
    return {.daily = whole_.daily,
            .seasons = latest_before(whole_.seasons, extent.seasons, kMostPastSeasons),
            .days = latest_before(whole_.days, extent.days, kMostPastDays),
            .log = latest_before(whole_.log, extent.log, kMostLogEntries),
            .slowed = whole_.slowed};
}

}  // namespace afterglass
