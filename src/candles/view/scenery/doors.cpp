#include "candles/view/scenery/doors.hpp"

#include "candles/view/scenery/parts.hpp"

namespace candles::view {
namespace {

using engine::mesh::joined;
using engine::mesh::moved;
using engine::mesh::yawed;

constexpr float kHinge = 0.93F;  // from the middle of the doorway
constexpr float kLeafHeight = 1.78F;

// At the middle of a doorway, with x along its wall.
mat4 frame_of(const Doorway& door) {
    return joined(moved(raised(door.centre)), yawed(door.tiles.width == 2 ? 0 : kPi / 2));
}

// From its hinge along +x.
void add_leaf(const Builder& leaf) {
    Builder(leaf)
        .paint(0.56F, Material::Wood)
        .box({kHinge / 2, (kLeafHeight / 2) + 0.02F, 0}, {kHinge - 0.01F, kLeafHeight, 0.06F});
    for (Builder face : {leaf, leaf.at(engine::mesh::scaled({1, 1, -1}))}) {
        face.paint(0.68F, Material::Wood);
        for (const float x : {0.11F, 0.5F}) {
            add_panel(face, {x, 0.16F}, {x + 0.31F, 0.66F}, 0.03F, 0.02F);
            add_panel(face, {x, 0.84F}, {x + 0.31F, 1.66F}, 0.03F, 0.02F);
        }
        face.paint(0.14F, Material::Metal).box({0.85F, 0.73F, 0.033F}, {0.08F, 0.2F, 0.01F}, 0);
        face.tone(0.95F).ball({0.85F, 0.77F, 0.07F}, vec3(0.036F), 6);
    }
}

}  // namespace

void add_doorway(Builder b, const Doorway& door) {
    b = b.at(frame_of(door)).paint(0.74F, Material::Wood);
    for (const float x : {-1.03F, 1.03F}) {
        for (const float z : {-0.5F, 0.5F}) {
            b.box({x, 1.02F, z}, {0.17F, 2.04F, 0.14F}).box({x, 0.12F, z}, {0.2F, 0.24F, 0.17F}, 0);
            b.box({x, 2.05F, z}, {0.24F, 0.08F, 0.2F}, 0);
        }
    }
}

void add_door_leaves(Builder b, const House& house) {
    for (int i = 0; i < kDoorCount; ++i) {
        const Cell tile = house.doors[i].tiles.cell(0);
        add_leaf(b.tag(tile.x, tile.z).joint(2 * i));
        add_leaf(b.joint((2 * i) + 1).mirrored());
    }
}

void DoorSwings::swing(const Moment& moment, float settle, engine::mesh::Pose& pose) {
    const MonsterShown& monster = moment.seen.monster;
    for (int i = 0; i < kDoorCount; ++i) {
        open_[i] = stepped(open_[i], is_shut(moment.seen.doors.shut, i) ? 0 : 1, 6 * settle);
        float angle = ease(open_[i]) * 0.485F * kPi;
        if (monster.action_target == i && moment.seen.status == Status::Play) {
            const float done = real(monster.action_progress);
            if (monster.action == Action::Open) angle += 0.2F * done * done;
            if (monster.action == Action::Smash) angle += 0.14F * recoil(engine::fraction(done * 3), 0.7F);
        }
        const mat4 frame = frame_of(moment.house.doors[i]);
        pose[2 * i] = joined(frame, joined(moved({-kHinge, 0, 0.42F}), yawed(angle)));
        pose[(2 * i) + 1] = joined(frame, joined(moved({kHinge, 0, 0.42F}), yawed(-angle)));
    }
}

}  // namespace candles::view
