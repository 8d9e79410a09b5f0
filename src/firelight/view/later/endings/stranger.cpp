#include "firelight/view/later/endings/stranger.hpp"

#include "firelight/view/later/endings/art.hpp"
#include "firelight/view/stagecraft/anatomy.hpp"

namespace firelight::view::endings {
namespace {

constexpr Vec kEyePatch{45, 68};
constexpr Vec kMouthPatch{39, 102};

// clang-format off
constexpr Palette kHeat = kPalette.with({
    {'0', kBlood}, {'1', kCoal}, {'2', kCoal}, {'3', kEmber}, {'4', rgb(0xff9c2c)}, {'5', rgb(0xffc84c)},
    {'6', kFlame}, {'7', rgb(0xfffce4)},
});
// clang-format on

struct Crack {
    Vec from;
    Vec to;
    float starts;  // as a share of the spreading
};

constexpr std::array kCracks{Crack{{55, 77}, {58, 93}, 0},      Crack{{58, 93}, {52, 108}, 0.3F},
                             Crack{{52, 108}, {54, 120}, 0.6F}, Crack{{58, 93}, {67, 101}, 0.4F},
                             Crack{{56, 84}, {46, 90}, 0.25F},  Crack{{52, 66}, {48, 52}, 0.1F},
                             Crack{{48, 52}, {51, 44}, 0.5F},   Crack{{50, 59}, {42, 56}, 0.45F},
                             Crack{{59, 73}, {66, 80}, 0.2F},   Crack{{55, 101}, {62, 112}, 0.65F}};

// A lick of flame in her own space.
struct Tongue {
    Vec root;
    Vec bend;
    Vec tip;
    float width;
};

// Its inner layers are shorter and thinner, so that tongues drawn layer by layer run together.
void draw_tongue(const Canvas& canvas, const Tongue& tongue, float share, Color color, float seconds,
                 int seed) {
    constexpr std::size_t kJoints = 10;
    const Vec run = tongue.tip - tongue.root;
    const float reach = length(run);
    if (reach < 2) return;
    const Vec side = Vec{-run.y, run.x} * (1 / reach);
    const float licked = share * mix(0.78F, 1.08F, noise(seconds * 2.4F, seed));
    std::array<Vec, 2 * kJoints> outline{};
    for (std::size_t joint = 0; joint < kJoints; ++joint) {
        const float part = static_cast<float>(joint) / (kJoints - 1);
        const float along = part * licked;
        const float ripple = along * 4.5F - seconds * 4.2F;
        const Vec spine =
            mix(mix(tongue.root, tongue.bend, along), mix(tongue.bend, tongue.tip, along), along) +
            side * (wobble(ripple, seed) * along * (1.5F + reach * 0.06F));
        const float half = tongue.width * share * (1 - part) * (0.6F + 1.8F * part) *
                           mix(0.7F, 1.3F, noise(ripple * 1.7F, seed + 50));
        outline[joint] = spine + side * half;
        outline[outline.size() - 1 - joint] = spine - side * half;
    }
    canvas.polygon(outline, color);
}

// The tongues are laid down as heat, which rising noise then tears into flames.
void draw_tongues(const Take& take, const std::vector<Tongue>& tongues, float scale) {
    static constexpr std::array kTones{kBlood, kCoal, kCoal, kEmber, kEmber, kAmber, kAmber, kFlame};
    struct Layer {
        float share;
        std::uint8_t heat;
    };
    Surface heat(kRoom.w, kRoom.h + 16);
    for (const Layer layer : {Layer{1.14F, 2}, Layer{0.86F, 4}, Layer{0.52F, 5}}) {
        int seed = 0;
        for (const Tongue& tongue : tongues)
            draw_tongue(Canvas{heat}, tongue, layer.share, {layer.heat, 0, 0, 255}, take.seconds, ++seed);
    }
    const auto [leftmost, rightmost] =
        std::ranges::minmax(tongues, {}, [](const Tongue& one) { return one.tip.x; });
    const int left = whole(leftmost.tip.x - 24 * scale);
    const int width = whole(rightmost.tip.x + 24 * scale) - left;
    const float torn = 9 * scale;
    for (int row = heat.touched().first - whole(torn); row < heat.touched().last; ++row) {
        NoiseRow licks((static_cast<float>(row) + take.seconds * 42) / 9, 2);
        take.canvas().shade({left, row, width, 1}, [&](int x, int y) {
            if (heat.at(x, y).a == 0 && heat.at(x, y + whole(torn)).a == 0) return Color{};
            const float lick = licks.at(static_cast<float>(x) / 3.2F);
            const int laid = heat.at(x, y + whole(lick * lick * torn)).r;
            const float step = static_cast<float>(laid) + (lick - 0.62F) * 4.4F;
            return laid > 0 && step > 0 ? tone(kTones, step) : Color{};
        });
    }
}

struct Arm {
    Vec shoulder;
    Vec elbow;
    Vec wrist;
    Vec fingertip;
};

// The right one, from her feet.
Arm arm_of(float raised) {
    const Vec shoulder{8, -88};
    const Vec elbow = shoulder + rotated({19, 0}, mix(1.3F, 0.12F, raised));
    const Vec wrist = elbow + rotated({18, 0}, mix(1.15F, -0.42F, raised));
    return {shoulder, elbow, wrist, wrist + rotated({8, 0}, mix(0.9F, -0.3F, raised))};
}

std::vector<Tongue> tongues_of(const LivingFlame& her) {
    constexpr int kFeathers = 11;
    std::vector<Tongue> tongues;
    const Arm arm = arm_of(her.arms);
    for (const float side : {-1.0F, 1.0F}) {
        const auto add = [&](Vec root, Vec bend, Vec tip, float width) {
            const auto placed = [&](Vec own) { return her.feet + Vec{own.x * side, own.y} * her.scale; };
            tongues.push_back({placed(root), placed(root + bend), placed(root + tip), width * her.scale});
        };
        for (int feather = 0; feather < kFeathers; ++feather) {
            const float out = static_cast<float>(feather) / (kFeathers - 1);
            const Vec root = mix(arm.shoulder + Vec{0, 8}, arm.wrist, ease_out(out));
            const Vec reach = rotated({mix(52, 104, out) * her.wings, 0}, mix(1.15F, -0.5F, out));
            add(root, rotated(reach * 0.62F, 0.3F), reach, 7.5F * her.wings);
        }
        for (int lock = 0; lock < 4; ++lock) {
            const auto out = static_cast<float>(lock);
            // Her hair streams up and to the right, whichever side it grows on.
            add({1 + out * 1.4F, -112 + out * 4.5F}, {out * 3 - 2 * side, -14},
                {out * 2 + 17 * side, -40 + out * 2}, 5.4F);
            add({3 + out * 4, 0}, {6 + out * 3, -14}, {3 + out * 2.4F, -78 + out * 13}, 7);
        }
        add(arm.fingertip, {1, -8}, {0, -20}, 3.4F);
    }
    return tongues;
}

}  // namespace

void draw_hood(const Take& take, const Profile& profile, const Grade& grade) {
    print(take.canvas(), art::hood_top(), profile.at, grade);
    print(take.canvas(), art::hood_bottom(), profile.at + Vec{0, art::hood_top().h}, grade);
}

void draw_face(const Take& take, const Profile& profile, const Grade& grade) {
    const Canvas canvas = take.canvas();
    print(canvas, art::face(), profile.at, grade);
    print(canvas, art::eye_shut(), profile.at + kEyePatch, grade);
    if (profile.smiles) print(canvas, art::smile(), profile.at + kMouthPatch, grade);
    const Vec eye = profile.at + kHerEye;
    const int lifted = nearest(8 * profile.eye);
    print(canvas.clipped({0, nearest(profile.at.y + kEyePatch.y) + 8 - lifted, kRoom.w, lifted}),
          art::eye_open(), profile.at + kEyePatch, grade);
    if (const float burning = profile.fire * profile.eye; burning > 0.1F) {
        const Canvas glow = take.frame.glow().faded(burning);
        glow.adding().haze(fine(eye), {20, 12}, faded(kEmber, 0.6F * burning));
        glow.ellipse(fine(eye + Vec{-0.5F, 0.5F}), {3.4F, 3.6F}, kAmber);
        glow.ellipse(fine(eye + Vec{-1, 0.5F}), {1.6F, 2.4F}, kFlame);
    }
    for (int strand = 0; strand < 9 && profile.wind > 0; ++strand) {
        const Vec root =
            profile.at + (strand < 3 ? Vec{43 - strand, 40 + 4 * strand} : Vec{60, 114 + 4 * strand});
        const Vec reach = rotated({0, mix(22, 38, scatter(strand))},
                                  profile.wind * (1.2F + 0.3F * wobble(take.seconds * 1.4F, strand)));
        canvas.curve(root, root + reach * 0.5F + Vec{0, 5 + 7 * wobble(take.seconds * 2, strand + 9)},
                     root + reach, 1.2F, 0.3F, grade.at(stuff::kGrey(1.4F + 2 * scatter(strand, 1)), root));
    }
}

void draw_cracks(const Canvas& canvas, const Profile& profile, float spread, Color color) {
    constexpr int kKinks = 5;
    for (const Crack& crack : kCracks) {
        const float grown = progress(spread, crack.starts, crack.starts + 0.35F) * kKinks;
        Vec last = crack.from;
        for (int kink = 1; static_cast<float>(kink) <= grown; ++kink) {
            const Vec jog =
                Vec{scatter(kink, whole(crack.to.y)) - 0.5F, scatter(kink, whole(crack.to.x)) - 0.5F} *
                (kink < kKinks ? 3.0F : 0);
            const Vec next = mix(crack.from, crack.to, static_cast<float>(kink) / kKinks) + jog;
            canvas.limb(fine(profile.at + last), fine(profile.at + next), 1.1F - crack.starts,
                        1 - crack.starts, color);
            last = next;
        }
    }
}

void draw_hem(const Take& take, Vec feet, float width, float heat) {
    const Canvas glow = take.frame.glow();
    for (int ember = 0; ember < whole(width); ++ember) {
        const Vec at = feet + Vec{static_cast<float>(ember) - width / 2,
                                  -2 - width * (0.04F + 0.1F * noise(static_cast<float>(ember) / 2.5F, 2))};
        const float life = heat * noise(take.seconds * 1.3F + scatter(ember) * 9, ember);
        if (life > 0.2F) glow.fill(fine(Rect{whole(at.x), whole(at.y), 1, 1}), tone(kSparkTones, life * 5));
    }
}

void draw_falling_cloak(const Take& take, Vec feet, float scale, float fallen, const Grade& grade) {
    const float drop = fallen * fallen;
    if (drop < 0.9F)
        print_standing(take.canvas(), art::empty_cloak(), feet, grade,
                       {.scale = Vec{1 + 0.25F * drop, 1 - drop} * scale,
                        .lean = 9 * arch(fallen),
                        .flutter = 2 + 7 * fallen,
                        .seconds = take.seconds * 2});
    const float heap = ease_out(progress(drop, 0.35F, 1));
    print_standing(take.canvas(), art::fallen_cloak(), feet + Vec{0, 2}, grade,
                   {.scale = Vec{mix(0.8F, 1, heap), heap} * scale});
}

void draw_living_flame(const Take& take, const LivingFlame& her) {
    const Canvas canvas = take.canvas();
    draw_tongues(take, tongues_of(her), her.scale);
    take.frame.glow().adding().haze(fine(her.feet + Vec{0, -78} * her.scale), Vec{30, 70} * her.scale,
                                    faded(kEmber, 0.5F));

    const Sprite body = art::flame_body().with(kHeat);
    const Warp stood{.pivot = {22, body.h}, .scale = {her.scale, her.scale}};
    Warp outline = stood;
    outline.tint = kAmber;
    const Arm arm = arm_of(her.arms);
    const auto draw_arms = [&](float grown, Color color) {
        for (const float side : {-1.0F, 1.0F}) {
            const auto limb = [&](Vec from, Vec to, float from_radius, float to_radius) {
                canvas.limb(her.feet + Vec{from.x * side, from.y} * her.scale,
                            her.feet + Vec{to.x * side, to.y} * her.scale, from_radius * her.scale + grown,
                            to_radius * her.scale + grown, color);
            };
            limb(arm.shoulder, arm.elbow, 2.7F, 1.8F);
            limb(arm.elbow, arm.wrist, 2, 1.1F);
            limb(arm.wrist, arm.fingertip, 1.6F, 0.4F);
        }
    };
    draw_arms(her.scale, kAmber);
    for (const float side : {-1.0F, 1.0F}) canvas.warp(body, her.feet + Vec{side * her.scale, 0}, outline);
    draw_arms(0, kFlame);
    canvas.warp(body, her.feet, stood);
}

}  // namespace firelight::view::endings
