#include "candles/view/scenery/parts.hpp"

// What hangs on the walls, and the outside of the house. None of it stands out far enough to be walked into.
namespace candles::view {
namespace {

using enum Material;

void add_window(Builder& face, float sill) {
    const vec2 low{-0.3F, sill};
    const vec2 high{0.3F, sill + 0.8F};
    add_upright(face.paint(0.1F, Wet), low, high, 0.01F);
    add_frame(face.paint(0.8F, Wood), low, high, 0.06F, 0.05F);
    face.box({0, sill + 0.4F, 0.02F}, {0.025F, 0.8F, 0.03F}, 0);
    face.box({0, sill + 0.45F, 0.02F}, {0.6F, 0.035F, 0.035F}, 0);
    face.box({0, sill - 0.04F, 0.05F}, {0.78F, 0.05F, 0.1F}, 0);
}

void add_curtains(const Builder& face) {
    for (Builder side : {face, face.mirrored()}) {
        side.paint(0.5F, Cloth).sheet(8, 4, [](float u, float v) {
            const float width =
                0.11F + (0.3F * progress(v, 0.3F, 1) * progress(v, 0.3F, 1)) + (0.1F * recoil(v, 0.3F));
            return vec3(-0.46F + (u * width), 0.55F + (1.28F * v), 0.085F + (0.022F * std::sin(u * 19)));
        });
    }
    Builder(face).paint(0.3F, Metal).rod({-0.5F, 1.83F, 0.09F}, {0.5F, 1.83F, 0.09F}, 0.016F, 4);
}

// The pattern paints a sitter on each tile, at this height.
void add_portrait(const Builder& face, float tilt) {
    Builder picture = face.at({0, 1.36F, 0}, 0, 0, tilt);
    const vec2 half{0.25F, 0.32F};
    add_upright(picture.paint(0.8F, Portraits), -half, half, 0.02F);
    add_frame(picture.paint(0.58F, Metal), -half, half, 0.045F, 0.04F);
    add_frame(picture.paint(0.24F, Wood), -half - 0.04F, half + 0.04F, 0.04F, 0.055F);
}

void add_claw_marks(const Builder& face, float tilt) {
    Builder marks = face.at({0, 1.3F, 0.004F}, 0, 0, 0.45F + tilt);
    for (int claw = 0; claw < 4; ++claw) {
        const float x = (real(claw) - 1.5F) * 0.1F;
        const float half = 0.4F - (std::abs(x) * 0.7F);
        marks.paint(0.1F, Plain)
            .face({{x, -half, 0}, {x + 0.04F, 0.1F, 0}, {x, half, 0}, {x + 0.01F, 0.1F, 0}});
        marks.tone(0.85F).face({{x, -half, 0}, {x + 0.055F, 0.1F, 0.01F}, {x + 0.04F, 0.1F, 0}});
    }
}

void add_shelf(Builder& face, int seed) {
    face.paint(0.42F, Wood).box({0, 1.25F, 0.07F}, {0.86F, 0.035F, 0.14F}, 0);
    for (int jar = 0; jar < 4; ++jar) {
        const float tall = 0.12F + (0.14F * scatter(seed, jar));
        face.paint(0.3F + (0.55F * scatter(jar, seed)), Wet)
            .lathe({(real(jar) - 1.5F) * 0.2F, 1.267F, 0.07F},
                   {{0.055F, 0}, {0.055F, tall * 0.65F}, {0.02F, tall * 0.85F}, {0.025F, tall}, {0, tall}},
                   6);
    }
}

void add_lancet(Builder& face) {
    const auto arch = [](Builder b, float z) {
        b.prism({{-0.22F, -0.42F},
                 {0.22F, -0.42F},
                 {0.22F, 0.1F},
                 {0.15F, 0.28F},
                 {0, 0.42F},
                 {-0.15F, 0.28F},
                 {-0.22F, 0.1F}},
                0, z);
    };
    const Builder middle = face.at({0, 1.31F, 0});
    arch(middle.at(engine::mesh::scaled({1.3F, 1.16F, 1})).paint(0.72F, Stone), 0.03F);
    arch(Builder(middle).paint(0.3F, Trellis), 0.035F);
}

}  // namespace

void add_hanging(Builder face, const House& house, Cell wall, Side side) {
    const int along = is_north_or_south(side) ? wall.x : wall.z;
    const Cell before = wall + step_to(side);
    if (!kWholeHouse.grown(-1).holds(wall)) {
        if (along % 4 != 2) return;
        add_window(face, 0.92F);
        add_curtains(face);
        return;
    }
    const int seed = (index_of(wall) * 4) + static_cast<int>(side);
    const float pick = scatter(seed);
    const float tilt = wobble(real(seed), 1);
    if (along % 2 == 1) {
        if (pick < 0.15F && house.belongs[before].room == kNone) add_claw_marks(face, 0.3F * tilt);
        return;
    }
    const int room = house.room_at(centre_of(before));
    const Theme theme = room == kNone ? Theme::Parlour : house.rooms[room].theme;
    if (theme == Theme::Chapel || theme == Theme::Conservatory) {
        add_lancet(face);
    } else if (theme == Theme::Kitchen || theme == Theme::Workshop || theme == Theme::Sickroom) {
        if (pick < 0.7F) add_shelf(face, seed);
    } else if (pick < (room == kNone ? 0.35F : 0.5F)) {
        add_portrait(face, 0.2F * tilt * tilt * tilt);
    }
}

void add_house_front(Builder face, Cell wall, Side side) {
    add_upright(face.paint(0.62F, Brick), {-0.5F, 0}, {0.5F, kWallHeight}, 0);
    face.paint(0.75F, Wood).box({0, kWallHeight - 0.07F, 0.06F}, {1, 0.14F, 0.12F}, 0);
    const int along = is_north_or_south(side) ? wall.x : wall.z;
    if (side == Side::South && along == kHouseWidth / 2) {
        // A front door that is only painted on.
        add_panel(face.paint(0.22F, Wood), {-0.4F, 0}, {0.4F, 1.45F}, 0, 0.03F);
        add_frame(face.paint(0.85F, Wood), {-0.45F, 0}, {0.45F, 1.5F}, 0.12F, 0.1F);
        face.prism({{-0.7F, 1.55F}, {0.7F, 1.55F}, {0, 1.95F}}, 0, 0.2F);
    } else if (side != Side::North && along % 2 == 0 && along > 0) {
        add_window(face, 0.7F);
    }
}

}  // namespace candles::view
