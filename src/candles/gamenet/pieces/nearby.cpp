#include "candles/gamenet/pieces/nearby.hpp"

namespace candles::gamenet {

Nearby nearest_door(const House& house, Vec2 from, unsigned among) {
    Nearby nearest;
    for (int door = 0; door < kDoorCount; ++door) {
        if ((among & door_bit(door)) != 0) nearest.offer(door, distance(from, house.doors[door].centre));
    }
    return nearest;
}

Nearby nearest_wardrobe(const House& house, Vec2 from, int but) {
    Nearby nearest;
    for (int id = 0; id < kWardrobeCount; ++id) {
        if (id != but) nearest.offer(id, distance(from, house.wardrobes[id].front));
    }
    return nearest;
}

Nearby nearest_flame(const House& house, const Candles& candles, Vec2 from, int but) {
    Nearby nearest;
    for (int id = 0; id < kCandleCount; ++id) {
        if (candles[id].lit && id != but) nearest.offer(id, distance(from, house.candles[id]));
    }
    return nearest;
}

void read_flame(Reading& in, const House& house, const Nearby& flame, Vec2 from) {
    in.metres(flame.metres);
    in.line(from, flame.id == kNone ? from : house.candles[flame.id]);
}

}  // namespace candles::gamenet
