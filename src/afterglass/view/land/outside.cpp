#include <algorithm>

#include "afterglass/view/land/land.hpp"
#include "afterglass/view/land/masonry.hpp"
#include "afterglass/view/land/stencil.hpp"

// Shows the stonework, whole or ruined or drowned, and all that moves on it.
namespace afterglass::view::land {
namespace {

using namespace engine;

enum class Wear : std::uint8_t { Whole, Ruined, Drowned };

/// Holes the roofs, and gnaws at the battlements.
void ruin(Layer& tower, int roof) {
    for (int y = tower.box.y; y < roof - 3; ++y) {
        for (int x = tower.box.x; x < tower.box.right(); ++x) {
            Color& pixel = tower.row(y)[x - tower.box.x];
            const bool tiled = x > 31 && x < 87 && y < roof - 7;
            const float gone = noise({x / 9.0F, (y - roof) / 8.0F}, 21) + (0.2F * scatter(x / 2, y / 2));
            if (pixel.a == 0 || gone < (tiled ? 0.52F : 0.9F)) continue;
            pixel = tiled && (x % 5 == 0 || y == roof - 25 || y == roof - 16) ? kUmber : Color{};
        }
    }
}

void drown(Layer& layer) {
    constexpr std::array kDrowned{kVoid, rgb(0x080b18), rgb(0x0b1222), rgb(0x101c2e), rgb(0x162a3e), rgb(0x20405a), rgb(0x346880)};
    for (int y = layer.box.y; y < layer.box.bottom(); ++y) {
        for (Color& pixel : std::span(layer.row(y), static_cast<std::size_t>(layer.box.w))) {
            if (pixel.a != 0) pixel = tone(kDrowned, static_cast<float>(pixel.r + (2 * pixel.g) + pixel.b) / 150);
        }
    }
}

const Stonework& stonework(Wear wear, Season season, int floors) {
    struct Made {
        Season season = Season::Count;
        int floors = 0;
        Stonework work;
    };
    static std::array<Made, 3> all;
    Made& made = all[static_cast<std::size_t>(wear)];
    // In the Tain it is always the dead of the year, without its snow.
    if (wear == Wear::Drowned) season = Season::Autumn;
    if (made.season != season) {
        made.work.shore = build_shore(season, wear != Wear::Whole);
        if (wear == Wear::Drowned) drown(made.work.shore);
    }
    if (made.season != season || made.floors != floors) {
        made.work.tower = build_tower(season, floors);
        if (wear != Wear::Whole) ruin(made.work.tower, roof_row(floors));
        if (wear == Wear::Drowned) drown(made.work.tower);
    }
    made.season = season;
    made.floors = floors;
    return made.work;
}

void stamp(const Canvas& canvas, const Stonework& work) {
    for (const Layer* layer : {&work.shore, &work.tower}) canvas.clipped(layer->box).stamp(layer->pixels, layer->box.corner());
}

void draw_banner(const Outlook& outlook, Vec top) {
    constexpr int kLength = 15;
    const bool drowned = outlook.brush.side == Side::Tain;
    const float struck = ease(outlook.hour.beat(Loss::NobodyLeft, kTolls[1], kTolls[2]));
    for (int along = 0; along < kLength; ++along) {
        const float out = static_cast<float>(along) / kLength;
        const float phase = (5.5F * out) - (outlook.seconds() * (drowned ? 0.9F : 4.2F) * (1 - struck));
        const float x = top.x + 1 + (static_cast<float>(along) * (1 - (0.7F * struck)));
        const float y = top.y + 1 + (1.8F * out * std::sin(phase)) + (out * (1 + 6 * struck)) + (3 * struck);
        const float fold = std::cos(phase);
        for (int down = 0; down < 6; ++down) {
            const bool forked = along > 10 && std::abs(static_cast<float>(down) - 2.5F) < 0.55F * static_cast<float>(along - 10);
            if (forked || (drowned && scatter(along, down) < 0.6F * out)) continue;
            const bool flame = (along == 4 || along == 5) && down > 0 && down < 5 && (down > 1 || along == 4);
            const Color cloth = flame ? kAmber : half_tone(kFireRamp, 1.5F + (0.6F * fold));
            outlook.brush.paint.plot({x, y + static_cast<float>(down)}, drowned ? kTeal : cloth);
        }
    }
}

void draw_smoke(const Outlook& outlook, Vec chimney) {
    constexpr int kPuffs = 16;
    const float burning = 1 - progress(outlook.hour.fallen, 0, 3);
    const Color color = mix(outlook.hour.lit(kSnow), outlook.hour.horizon, 0.3F);
    for (int puff = 0; puff < kPuffs; ++puff) {
        const float age = fraction((outlook.seconds() * 0.11F) + (static_cast<float>(puff) / kPuffs));
        const Vec at = chimney + Vec{(26 * age * age) + (5 * age * wobble((3 * age) + (outlook.seconds() * 0.2F), puff)), -30 * age};
        const float radius = 1.2F + (4 * age * (0.6F + scatter(puff)));
        outlook.brush.bright.ellipse(at, {radius, radius * 0.8F}, faded(color, 0.6F * burning * (1 - age)));
    }
}

void draw_portcullis(const Outlook& outlook) {
    const Percept& seen = outlook.sight.seen;
    const Canvas& canvas = outlook.brush.paint;
    const float shut = seen.raid.stage != RaidStage::None && seen.phase() == Phase::Day
                           ? ease_in(progress(outlook.sight.since(EventKind::RaidSighted), 0, 0.7F))
                           : 1 - outlook.hour.daylight;
    const bool breached = seen.raid.stage == RaidStage::Breached;
    const int height = breached ? 4 : nearest(mix(5, static_cast<float>(kGatePassage.h), shut));
    canvas.shade({kGateX - 1, kGatePassage.y, 3, height}, [&](int x, int y) {
        const bool bar = (y - kGatePassage.y - height) % 3 == 0;
        return x == kGateX ? (bar ? kAsh : kIron) : (bar ? kSoot : Color{});
    });
    if (breached) canvas.line({kGateX + 1, -1}, {kGateX + 11, -4}, kStone);
}

void draw_lights(const Outlook& outlook, Vec roof) {
    const Brush& brush = outlook.brush;
    const Hour& hour = outlook.hour;
    if (brush.side == Side::Tain) {
        const Color cold = faded(kVerdigris, 0.35F + (0.3F * noise(outlook.seconds() * 0.6F, 3)) + hour.beat(Loss::NobodyLeft, 0, 1));
        for (const Rect pane : kTowerWindows) brush.glow.moved(roof).fill(pane, cold);
        return;
    }
    int number = 0;
    const auto burning = [&] {
        const float snuffed_at = kTolls[static_cast<std::size_t>(++number % 3)] + (hour.loss == Loss::VeilBroke ? kVeilBursts : 0);
        const float dusk = std::max(progress(hour.clock, 0.93F, 1.05F) * progress(hour.clock, 2.02F, 1.96F), hour.eclipse);
        return hour.fallen > snuffed_at ? 0 : dusk * (0.8F + (0.2F * noise(outlook.seconds() * 2.4F, number)));
    };
    for (const Rect pane : kTowerWindows) brush.glow.moved(roof).fill(pane, faded(kAmber, burning()));
    for (const Vec lantern : kLanterns) {
        const float flame = burning();
        if (flame <= 0) continue;
        brush.glow.fill({whole(lantern.x), whole(lantern.y), 1, 2}, faded(kFlame, flame));
        brush.glow.haze(lantern + Vec{0.5F, 1}, {6, 6}, faded(kEmber, 0.4F * flame));
        brush.add_light({.at = lantern, .radius = 22, .color = kEmber, .strength = 1.1F * flame});
    }
}

}  // namespace

void draw_outside(const Outlook& outlook) {
    const Brush& brush = outlook.brush;
    const Vec roof{0, roof_row(outlook.floors())};
    if (brush.side == Side::Tain) {
        stamp(brush.paint, stonework(Wear::Drowned, outlook.season(), outlook.floors()));
    } else {
        const float ruined = std::max(outlook.hour.beat(Loss::NobodyLeft, kTolls[2], kLastBreath + 1),
                                      outlook.hour.beat(Loss::VeilBroke, kFloodEnds - 1.2F, kFloodEnds));
        if (ruined > 0) stamp(brush.paint, stonework(Wear::Ruined, outlook.season(), outlook.floors()));
        if (ruined < 1) stamp(brush.paint.dithered(1 - ruined), stonework(Wear::Whole, outlook.season(), outlook.floors()));
        draw_smoke(outlook, roof + kChimneyTop);
        draw_portcullis(outlook);
    }
    draw_banner(outlook, roof + kFlagstaffTop);
    draw_lights(outlook, roof);
}

}  // namespace afterglass::view::land
