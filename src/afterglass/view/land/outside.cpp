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
            const Vec from_hole{(x - 58) / 21.0F, (y - roof + 25) / 15.0F};
            const float ragged = 0.5F * noise({x / 4.0F, (y - roof) / 3.0F}, 21);
            const bool holed = length(from_hole) + ragged < 1.2F;
            const bool gnawed = y > roof - 8 && noise(static_cast<float>(x) / 6, 22) > 0.66F;
            if (pixel.a == 0 || (!holed && !gnawed)) continue;
            // The rafters lean, and have snapped off at different heights.
            const int along = x + ((y - roof) * (58 - x) / 70);
            const bool rafter = along % 5 == 0 && y > roof - 28 + whole(15 * scatter(along));
            pixel = holed && rafter ? kUmber : Color{};
        }
    }
}

void drown(Layer& layer) {
    constexpr std::array kDrowned{kVoid,         rgb(0x080b18), rgb(0x0b1222), rgb(0x101c2e),
                                  rgb(0x162a3e), rgb(0x20405a), rgb(0x346880)};
    for (int y = layer.box.y; y < layer.box.bottom(); ++y) {
        for (Color& pixel : std::span(layer.row(y), static_cast<std::size_t>(layer.box.w))) {
            if (pixel.a != 0)
                pixel = tone(kDrowned, static_cast<float>(pixel.r + (2 * pixel.g) + pixel.b) / 150);
        }
    }
}

/// The shore and the walls never move, so they are drawn again only for another season or another floor.
class Stonework {
  public:
    explicit Stonework(Wear wear) : wear_(wear) {}

    void paste(const Outlook& outlook, float share = 1) {
        // In the Tain it is always the dead of the year, without its snow.
        const Season season = wear_ == Wear::Drowned ? Season::Autumn : outlook.season();
        if (season != season_) shore_ = finished(build_shore(season, wear_ != Wear::Whole));
        if (season != season_ || outlook.floors() != floors_) {
            Layer tower = build_tower(season, outlook.floors());
            if (wear_ != Wear::Whole) ruin(tower, roof_row(outlook.floors()));
            tower_ = finished(std::move(tower));
        }
        season_ = season;
        floors_ = outlook.floors();
        shore_.paste(outlook.plate.paint, share);
        tower_.paste(outlook.plate.paint, share);
    }

  private:
    [[nodiscard]] Cutout finished(Layer layer) const {
        if (wear_ == Wear::Drowned) drown(layer);
        return Cutout(layer);
    }

    Wear wear_;
    Season season_ = Season::Count;
    int floors_ = 0;
    Cutout shore_;
    Cutout tower_;
};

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
            const bool forked = along > 10 && std::abs(static_cast<float>(down) - 2.5F) <
                                                  0.55F * static_cast<float>(along - 10);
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
        const Vec at =
            chimney + Vec{(26 * age * age) + (5 * age * wobble((3 * age) + (outlook.seconds() * 0.2F), puff)),
                          -30 * age};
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
        const Color cold = faded(kVerdigris, 0.35F + (0.3F * noise(outlook.seconds() * 0.6F, 3)) +
                                                 hour.beat(Loss::NobodyLeft, 0, 1));
        for (const Rect pane : kTowerWindows) brush.glow.moved(roof).fill(pane, cold);
        return;
    }
    int number = 0;
    const auto burning = [&] {
        const float snuffed_at =
            kTolls[static_cast<std::size_t>(++number % 3)] + (hour.loss == Loss::VeilBroke ? kVeilBursts : 0);
        const float dusk = std::max(
            progress(hour.clock, kLampsLit, 1.05F) * progress(hour.clock, 2.02F, 1.96F), hour.eclipse);
        return hour.fallen > snuffed_at ? 0
                                        : dusk * (0.8F + (0.2F * noise(outlook.seconds() * 2.4F, number)));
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
    static Stonework whole_keep(Wear::Whole);
    static Stonework ruined_keep(Wear::Ruined);
    static Stonework drowned_keep(Wear::Drowned);
    const Vec roof{0, roof_row(outlook.floors())};
    if (outlook.brush.side == Side::Tain) {
        drowned_keep.paste(outlook);
    } else {
        const float ruined = std::max(outlook.hour.beat(Loss::NobodyLeft, kTolls[2], kLastBreath + 1),
                                      outlook.hour.beat(Loss::VeilBroke, kFloodEnds - 1.2F, kFloodEnds));
        if (ruined > 0) ruined_keep.paste(outlook);
        if (ruined < 1) whole_keep.paste(outlook, 1 - ruined);
        draw_smoke(outlook, roof + kChimneyTop);
        draw_portcullis(outlook);
    }
    draw_banner(outlook, roof + kFlagstaffTop);
    draw_lights(outlook, roof);
}

}  // namespace afterglass::view::land
