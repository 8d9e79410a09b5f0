#include "candles/rules/house/atlas.hpp"

namespace candles {

Atlas::Atlas(const House& house)
    : house_(house),
      ways_{Ways(house.tiles, Walker::Kid), Ways(house.tiles, Walker::Monster),
            Ways(house.tiles, Walker::MonsterByTime)} {}

const Field& Atlas::flood(Walker walker, Cell to) const {
    const std::scoped_lock lock(flooding_);
    std::atomic<const Field*>& known = fields_[slot(walker)][to];
    if (const Field* meanwhile = known.load(std::memory_order_relaxed)) return *meanwhile;
    Field& field = flooded_.emplace_back();
    ways_[slot(walker)].flood(to, field);
    known.store(&field, std::memory_order_release);
    return field;
}

const Atlas& our_atlas() {
    static const Atlas atlas(our_house());
    return atlas;
}

}  // namespace candles
