#include <algorithm>

#include "afterglass/rules/measures.hpp"
#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/bars.hpp"

namespace afterglass::screens::play {
namespace {

/// Writes the cards, whose ids all begin with a prefix.
class Dangers {
  public:
    Dangers(Draft& draft, std::string_view prefix)
        : draft_(draft), seen_(draft.now.seen), tuning_(draft.now.tuning), prefix_(prefix) {}

    std::vector<ui::Node> all() && {
        for (const SeenShade& shade : seen_.shades) {
            if (shade.held) add_held(shade);
        }
        for (int room = 0; room < seen_.room_count(); ++room) {
            if (seen_.rooms[room].burning()) add_fire(room);
        }
        if (seen_.raid.stage == RaidStage::Sighted) add_raid();
        if (seen_.phase() == Phase::Day && seen_.inspection_day == seen_.calendar.day) add_inspection();
        return std::move(cards_);
    }

  private:
    [[nodiscard]] std::string id(std::string_view stem) const { return prefix_ + std::string(stem); }

    void add(std::string_view stem, bool dire, std::string_view picture, ui::Node words, ui::Node buttons) {
        ui::Node card = box(dire ? "call dire" : "call", id(stem));
        card.add(pictured(picture, std::move(words)));
        if (!buttons.children.empty()) card.add(std::move(buttons));
        cards_.insert(dire ? cards_.begin() + dire_++ : cards_.end(), std::move(card));
    }

    /// A-CREEP-3: it is light on the gripper that breaks a grip, and none falls in a wall or on a rift.
    ui::Node light_button(const SeenShade& shade) {
        Spot at = shade.walker.at;
        for (const SeenUnlit& unlit : seen_.unlit) {
            if (unlit.aim == Aim::Grip && unlit.target == shade.id) at = unlit.at;
        }
        const int side = at.x < kKeepWidth / 2 ? 0 : 1;
        const Stretch room = floor_of((2 * at.level) + side);
        const bool on_rift =
            at.level == seen_.floors - 1 && !at_least(apart(at.x, kRiftX[side]), tuning_.light.rift_dark);
        const bool reached = room.holds(at) && !on_rift;
        if (room_at(at) == kNone) at.x = std::clamp(at.x, room.from, room.to - 0.5);
        ui::Node button = draft_.order(id(id_for("light", shade.id)), about(shade.name, words::kDropCandle),
                                       PlaceCandle{at});
        if (!reached) button.disabled(about(shade.name, words::kBeyondLight));
        return button;
    }

    void add_held(const SeenShade& shade) {
        ui::Node buttons = box("buttons");
        buttons.add(priced(light_button(shade), "candles", 1));
        buttons.add(explained(draft_, draft_.order(id(id_for("hush-for", shade.id)), words::kHush, Hush{}),
                              Term::Hush));
        // A-MIR-2. The last resort is kept for the panel.
        if (const SeenMirror* mirror = with_id(seen_.mirrors, shade.mirror);
            mirror != nullptr && !prefix_.empty())
            buttons.add(break_button(draft_, id(id_for("free", shade.id)), *mirror));
        add(id_for("held", shade.id), true, "mark-doomed",
            say(draft_, about(shade.name, words::kShadeHeld), {{"n", figure(shade.memory, 0)}}),
            std::move(buttons));
    }

    // A-FIRE-2, A-FIRE-3
    void add_fire(int room) {
        const auto present = std::ranges::count(seen_.living, room, &SeenPerson::room);
        const bool grows = tuning_.blaze.growth >= tuning_.blaze.dousing * static_cast<double>(present);
        ui::Node buttons = box("buttons");
        buttons.add(draft_.order(id(id_for("send-yard", room)), words::kSendYard, SendYard{room})
                        .tip(words::kSendYardTip));
        buttons.add(draft_.order(id(id_for("ring-bell", room)), words::kRingBell, RingBell{room})
                        .tip(words::kRingBellTip));
        ui::Node report = box("stack");
        report.add(say(draft_, grows ? words::kFireGrows : words::kFireDies,
                       {{"room", title_of(seen_.rooms[room].kind)}}));
        report.add(ui::meter("", words::kHeat, seen_.rooms[room].heat).css("bad"));
        add(id_for("fire", room), grows, "icon-fire", std::move(report), std::move(buttons));
    }

    // A-RAID-2, A-RAID-3
    void add_raid() {
        const Raid& raid = seen_.raid;
        const bool holds = at_least(seen_.defense, raid.strength);
        ui::Node buttons = box("buttons");
        if (!raid.warded) {
            ui::Node ward = explained(draft_, draft_.order(id("ward-gate"), words::kWardGate, WardGate{}),
                                      Term::GateWard);
            buttons.add(priced(std::move(ward), "essence", tuning_.raid.ward_cost));
        }
        if (!holds) {
            const bool has_barracks = seen_.jobs[Job::Guard].places > 0;
            buttons.add(draft_.button(id("more-guards"), has_barracks ? words::kMoreGuards : words::kBuild,
                                      opening(has_barracks ? Panel::People : Panel::Build)));
        }
        add("raid", !holds, "icon-raid",
            say(draft_, holds ? words::kRaidMatched : words::kRaidOutmatches,
                {{"strength", figure(raid.strength)},
                 {"defense", figure(seen_.defense)},
                 {"n", whole_seconds(raid.strikes_at - seen_.calendar.tick)}}),
            std::move(buttons));
    }

    void add_inspection() {
        const Verdict verdict = verdict_on(seen_.dread, tuning_.church);
        if (verdict == Verdict::Blessed) return;
        ui::Node buttons = box("buttons");
        ui::Node vigil =
            explained(draft_, draft_.order(id("vigil-now"), words::kHoldVigil, HoldVigil{}), Term::Vigil);
        buttons.add(priced(std::move(vigil), "remembrance", tuning_.rite.vigil));
        const Ticks left = share_of(seen_.calendar.day_ticks, tuning_.church.at) - seen_.calendar.tick;
        add("inspection", verdict == Verdict::Censured, "icon-church",
            say(draft_, words::kInspectorComes,
                {{"n", whole_seconds(left)}, {"verdict", lowered(title_of(verdict))}}),
            std::move(buttons));
    }

    Draft& draft_;
    const Percept& seen_;
    const Tuning& tuning_;
    std::string prefix_;
    std::vector<ui::Node> cards_;
    int dire_ = 0;  ///< These come first, since a phone shows only one.
};

}  // namespace

std::vector<ui::Node> dangers(Draft& draft, std::string_view prefix) {
    if (draft.now.seen.waits()) return {};
    return Dangers(draft, prefix).all();
}

}  // namespace afterglass::screens::play
