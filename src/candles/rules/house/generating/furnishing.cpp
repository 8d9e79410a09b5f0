#include "candles/rules/house/generating/draft.hpp"
#include "candles/rules/house/generating/furnishings.hpp"

namespace candles::generating {
namespace {

constexpr int kRoomTries = 6;

/// How many tiles lie between two blocks, a diagonal step counting as one.
int tiles_between(Block a, Block b) {
    return std::max({a.x - b.x - b.width, b.x - a.x - a.width, a.z - b.z - b.depth, b.z - a.z - a.depth});
}

/// Whether the block's back is on the edge of `area` at that side.
bool backs_on(Block block, Block area, Side side) { return !area.holds(block.beyond(side).cell(0)); }

bool lies_along(Block block, Side side) {
    return is_north_or_south(side) ? block.width >= block.depth : block.depth >= block.width;
}

class RoomFurnisher {
  public:
    RoomFurnisher(Draft& draft, core::Random& random, int room)
        : draft_(draft), random_(random), room_(design::room_block(room)) {}

    /// A bed's head is as near to a wall as leaves a way round it.
    bool put_bed_or_table(Furniture kind) {
        const auto head_at_wall = [&](Block bed) {
            return std::ranges::any_of(core::every<Side>(), [&](Side side) {
                return !lies_along(bed, side) && backs_on(bed, room_.grown(-1), side);
            });
        };
        return put(spec(kind).glyph, 3, 2, [&](Block block) {
            return stands_free(block) &&
                   (kind == Furniture::Bed ? head_at_wall(block) : tiles_between(block, middle()) <= 0);
        });
    }

    bool put_wardrobe() {
        if (!put(sign::kWardrobe, 1, 1,
                 [&](Block block) { return wall_behind(block, true) && stands_apart(block); }))
            return false;
        draft_.keep_clear(placed_.back().grown(1));
        return true;
    }

    bool grant(const Wish& wish) {
        if (wish.length == 0 || !random_.chance(wish.chance)) return true;
        const FurnitureSpec& kind = spec(wish.kind);
        const auto suits = [&](Block block) { return suits_wish(block, wish.put, kind.tile == Tile::Tall); };
        return put(kind.glyph, wish.length, 1, suits) || wish.chance < 1;
    }

  private:
    [[nodiscard]] Block middle() const { return {room_.x + (room_.width / 2), room_.z + (room_.depth / 2)}; }

    [[nodiscard]] std::optional<Side> wall_behind(Block block, bool tall) const {
        for (const Side side : core::every<Side>()) {
            if (backs_on(block, room_, side) && lies_along(block, side) && !(tall && side == Side::South))
                return side;
        }
        return std::nullopt;
    }

    [[nodiscard]] bool stands_apart(Block block, int but_for_last = 0) const {
        return std::all_of(placed_.begin(), placed_.end() - but_for_last,
                           [&](Block other) { return tiles_between(block, other) > 0; });
    }

    [[nodiscard]] bool stands_free(Block block) const {
        const Block middle = room_.grown(-1);
        return middle.holds(block.cell(0)) && middle.holds(block.cell(block.area() - 1)) &&
               stands_apart(block);
    }

    [[nodiscard]] bool suits_wish(Block block, Put where, bool tall) const {
        const std::optional<Side> wall = wall_behind(block, tall);
        const auto at_edge = [&](Side side) {
            return backs_on(block, room_, side) || backs_on(block, room_, opposite(side));
        };
        switch (where) {
            case Put::AtWall: return wall && stands_apart(block);
            case Put::InCorner:
                return wall && at_edge(Side::North) && at_edge(Side::East) && stands_apart(block);
            case Put::Beside:
                return wall && backs_on(placed_.back(), room_, *wall) && lies_along(placed_.back(), *wall) &&
                       tiles_between(block, placed_.back()) == 0 && stands_apart(block, 1);
            case Put::Bedside:
                return wall && tiles_between(block, placed_.front()) == 1 && stands_apart(block);
            case Put::Free: return stands_free(block);
            case Put::Near: return stands_free(block) && tiles_between(block, placed_.back()) == 1;
            case Put::Alongside:
                return suits_wish(block, Put::Near, tall) &&
                       tiles_between(block, placed_.front()) ==
                           tiles_between(placed_.back(), placed_.front());
            default: return stands_free(block) && is_square_on(block, placed_.front());
        }
    }

    static bool is_square_on(Block seat, Block hearth) {
        constexpr int kFurthest = 3;
        return seat.width == hearth.width &&
               (seat.width > seat.depth ? seat.x == hearth.x : seat.z == hearth.z) &&
               tiles_between(seat, hearth) <= kFurthest;
    }

    [[nodiscard]] bool is_vacant(Block block) const {
        for (const Cell cell : block) {
            if (!room_.holds(cell) || draft_.plan.signs[cell] != sign::kFloor || draft_.kept_clear[cell])
                return false;
        }
        return true;
    }

    bool leaves_nook(Block block, char shown) {
        draft_.draw(block, shown);
        bool nook = false;
        for (const Cell cell : block.grown(1)) nook = nook || is_nook(draft_.tiles, cell);
        draft_.draw(block, sign::kFloor);
        return nook;
    }

    template <class Test>
    bool put(char shown, int length, int depth, Test suits) {
        std::vector<Block> spots;
        const auto offer = [&](Block block) {
            if (is_vacant(block) && suits(block) && !leaves_nook(block, shown)) spots.push_back(block);
        };
        for (const Cell cell : room_) {
            offer({cell.x, cell.z, length, depth});
            if (length != depth) offer({cell.x, cell.z, depth, length});
        }
        const std::optional<Block> spot = one_of(random_, spots);
        if (!spot) return false;
        draft_.draw(*spot, shown);
        placed_.push_back(*spot);
        return true;
    }

    Draft& draft_;
    core::Random& random_;
    Block room_;
    std::vector<Block> placed_;
};

struct RoomBrief {
    int room = 0;
    Theme theme{};
    std::optional<Furniture> centrepiece;
    bool wardrobe = false;
};

std::vector<RoomBrief> briefs_for_rooms(core::Random& random) {
    std::vector<RoomBrief> briefs;
    const auto add_two = [&](auto themes, std::optional<Furniture> centrepiece) {
        const std::size_t wanted = briefs.size() + 2;
        for (const Theme theme : shuffled(random, themes)) {
            if (briefs.size() < wanted && std::ranges::count(briefs, theme, &RoomBrief::theme) == 0) {
                briefs.push_back({.theme = theme, .centrepiece = centrepiece});
            }
        }
    };
    add_two(kThemesWithBed, Furniture::Bed);
    add_two(kThemesWithTable, Furniture::Table);
    add_two(kThemesWithNeither, std::nullopt);
    // One wardrobe for each pair, so that a bedroom always has one.
    for (int wardrobe = 0; wardrobe < kWardrobeCount; ++wardrobe) briefs[2 * wardrobe].wardrobe = true;
    const auto rooms = shuffled(random, kEveryRoom);
    for (const int index : kEveryRoom) briefs[index].room = rooms[index];
    return briefs;
}

bool lay_floors(Plan& plan, core::Random& random) {
    core::PerEnum<Flooring, bool> laid;
    for (const int room : kEveryRoom) {
        std::vector<Flooring> left;
        for (const Flooring floor : kFurnishings[plan.themes[room]].floors) {
            if (!laid[floor]) left.push_back(floor);
        }
        const std::optional<Flooring> floor = one_of(random, left);
        if (!floor) return false;
        plan.floors[room] = *floor;
        laid[*floor] = true;
    }
    return true;
}

bool furnish_room(Draft& draft, core::Random& random, const RoomBrief& brief) {
    for (int tries = 0; tries < kRoomTries; ++tries) {
        Draft tried = draft;
        RoomFurnisher room(tried, random, brief.room);
        bool done = !brief.centrepiece || room.put_bed_or_table(*brief.centrepiece);
        for (const Wish& wish : kFurnishings[brief.theme].wishes) done = done && room.grant(wish);
        if (done && (!brief.wardrobe || room.put_wardrobe())) {
            draft = tried;
            return true;
        }
    }
    return false;
}

/// One tall thing in a corner gives the corridor a landmark, and narrows nothing.
void furnish_corridor(Draft& draft, core::Random& random) {
    const Furniture kind = shuffled(random, kCorridorPieces).front();
    for (const Cell corner : shuffled(random, design::kCorridorCorners)) {
        if (draft.count(round_about(corner, 3), "M=") > 0) continue;
        draft.draw(corner, spec(kind).glyph);
        return;
    }
}

}  // namespace

bool furnish(Draft& draft, core::Random& random) {
    const std::vector<RoomBrief> briefs = briefs_for_rooms(random);
    for (const RoomBrief& brief : briefs) draft.plan.themes[brief.room] = brief.theme;
    if (!lay_floors(draft.plan, random)) return false;
    for (const RoomBrief& brief : briefs) {
        if (!furnish_room(draft, random, brief)) return false;
    }
    furnish_corridor(draft, random);
    return true;
}

}  // namespace candles::generating
