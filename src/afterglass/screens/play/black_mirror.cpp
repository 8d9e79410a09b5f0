#include <algorithm>

#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/play/play.hpp"
#include "afterglass/screens/words/by_night.hpp"

// A-PREV
namespace afterglass::screens::play {
namespace {

std::string_view mark_of(Outcome outcome) {
    static constexpr core::PerEnum<Outcome, std::string_view> kPictures{
        {"mark-gnawed", "mark-open", "mark-doomed", "mark-slain", "mark-blocked", "icon-dawn"}};
    return kPictures[outcome];
}

std::string_view room_of_candle(const Percept& seen, Id id) {
    const SeenCandle* candle = with_id(seen.candles, id);
    return candle != nullptr ? twin_at(seen, candle->spot) : title_of(Term::Tain);
}

std::string_view target_of(const Percept& seen, const Prong& prong) {
    if (prong.outcome == Outcome::Gnaws) return room_of_candle(seen, prong.target);
    if (prong.outcome == Outcome::Crosses) return side_of(prong.target);
    const SeenShade* shade = with_id(seen.shades, prong.target);
    return shade != nullptr ? spelled(shade->name) : words::kTheLight;
}

// A-PREV-3
ui::Node prong_line(const Draft& draft, const Prong& prong) {
    const Percept& seen = draft.now.seen;
    std::string who = prong.climbers > 0 ? ui::count(words::kClimbers, prong.climbers) : "";
    if (prong.hunters > 0) ui::append(who, ", ", ui::count(words::kHunters, prong.hunters));
    ui::Node lines = box("stack");
    lines.add(aside(draft, prong.first_tide ? words::kFirstTideProng : words::kLaterProng, {{"who", who}}));
    lines.add(say(draft, words::kOutcomes[prong.outcome].of(prong.climbers + prong.hunters),
                  {{"what", target_of(seen, prong)}, {"hour", hour_tonight(seen, prong.at)}})
                  .css("bad", prong.outcome == Outcome::Crosses || prong.outcome == Outcome::Senses));
    return pictured(mark_of(prong.outcome), std::move(lines));
}

ui::Node rift_section(const Draft& draft, const Preview& preview, int rift) {
    const RiftCount& count = preview.rifts[rift];
    ui::Node node =
        section(id_for("rift", side_of(rift)), fill(words::kRiftTitle, {{"side", side_of(rift)}}));
    node.add(aside(draft, count.climbers + count.hunters > 0 ? words::kRiftCount : words::kRiftQuiet,
                   {{"climbers", count.climbers}, {"hunters", count.hunters}}));
    for (const Prong& prong : preview.prongs) {
        if (prong.rift == rift) node.add(prong_line(draft, prong));
    }
    return node;
}

// A-PREV-2
void add_creepers(const Draft& draft, const Preview& preview, ui::Node& node) {
    const Percept& seen = draft.now.seen;
    const Forecast& forecast = preview.forecast;
    ui::Node lines = box("stack");
    lines.add(prose(draft, ui::count(words::kCreepersInAll, forecast.creepers)));
    for (const Tide& tide : forecast.tides)
        lines.add(aside(draft, words::kTideAt.of(tide.creepers),
                        {{"n", tide.creepers}, {"hour", hour_tonight(seen, tide.at)}}));
    if (forecast.stragglers > 0) lines.add(aside(draft, ui::count(words::kStragglers, forecast.stragglers)));
    node.add(pictured("unlit-creeper", std::move(lines)));
    if (preview.seepers == 0) return;

    std::string rooms;
    for (int room = 0; room < seen.room_count(); ++room) {
        const std::string_view twin = twin_of(seen.rooms[room].kind);
        if (preview.seeps_into[room] && rooms.find(twin) == std::string::npos) ui::append(rooms, ", ", twin);
    }
    const ui::Counted& phrase = rooms.empty() ? words::kSeepersAnywhere : words::kSeepers;
    node.add(pictured("mark-seep",
                      say(draft, phrase.of(preview.seepers), {{"n", preview.seepers}, {"rooms", rooms}})));
}

/// The mirror follows no seeper, so this is a shade that one may find, and not one that it will.
const SeenShade* prey_of_seepers(const Situation& now, const Preview& preview) {
    const auto& rooms = preview.seeps_into;
    const bool anywhere = preview.seepers > 0 && std::ranges::count(rooms, true) == 0;
    for (const SeenShade& shade : now.seen.shades) {
        if (!shade.housed() || shade.lit || now.tuning.haunting(shade.trait) == DeadTrait::Lurker) continue;
        const int left_room = 2 * shade.post.level;
        if (rooms[left_room] || rooms[left_room + 1] || (anywhere && shade.post.level > 0)) return &shade;
    }
    return nullptr;
}

ui::Node maw_line(const Draft& draft, const MawPreview& maw) {
    const Percept& seen = draft.now.seen;
    const ui::Blank side{"side", side_of(maw.rift)};
    if (maw.aim == Aim::Candle)
        return say(draft, words::kMawForCandle, {side, {"room", room_of_candle(seen, maw.target)}});
    if (maw.aim == Aim::Room)
        return say(draft, words::kMawForRoom, {side, {"room", twin_of(seen.rooms[maw.target].kind)}});
    return say(draft, words::kMawForNothing, {side});
}

// A-PREV-4
ui::Node comers_section(const Draft& draft, const Preview& preview) {
    const Tuning& tuning = draft.now.tuning;
    ui::Node node = section("comers", words::kWhatComes);
    if (const auto& hollow = preview.hollow) {
        const int wards = hollow->wards.size();
        node.add(pictured("unlit-hollow",
                          say(draft, wards > 0 ? words::kHollowBarred.of(wards) : words::kHollowUnbarred,
                              {{"side", side_of(hollow->rift)},
                               {"hour", hour_of(tuning.hollow.at, true)},
                               {"n", wards},
                               {"secs", figure(tuning.ward_hold)}})));
    }
    add_creepers(draft, preview, node);
    if (preview.maw) node.add(pictured("unlit-maw", maw_line(draft, *preview.maw)));
    if (const auto& weepers = preview.weepers) {
        const ui::Counted& phrase = weepers->has_dark ? words::kWeepersInDark : words::kWeepersInLight;
        node.add(pictured("unlit-weeper", say(draft, phrase.of(weepers->count),
                                              {{"n", weepers->count}, {"room", twin_of(weepers->room)}})));
    }
    if (const auto wraiths =
            static_cast<int>(std::ranges::count(draft.now.seen.shades, ShadeKind::Wraith, &Shade::kind));
        wraiths > 0)
        node.add(pictured("unlit-wraith", prose(draft, ui::count(words::kWraithsRise, wraiths))));
    return node;
}

// A-PREV-4, A-PREV-6
ui::Node ahead_section(const Draft& draft, const Preview& preview) {
    const Percept& seen = draft.now.seen;
    ui::Node node = section("ahead", words::kLookingAhead);
    if (const auto& cost = preview.every_stair_cost) {
        node.add(
            pictured("icon-ward", say(draft, words::kEveryStair,
                                      {{"cost", figure(*cost)}, {"n", rounded_down(seen.stores.essence)}})));
    }
    if (const auto& raid = preview.raid) {
        node.add(pictured("icon-raid", say(draft, words::kRaidTomorrow,
                                           {{"least", figure(raid->least)},
                                            {"most", figure(raid->most)},
                                            {"n", figure(raid->defense)}})));
    }
    return node;
}

// A-PREV-5
ui::Node legend(const Draft& draft) {
    ui::Node marks = box("halves");
    for (const words::Mark& mark : words::kMarks)
        marks.add(pictured(mark.picture, aside(draft, mark.meaning)));
    return section("legend", words::kMarksTitle).add(std::move(marks));
}

}  // namespace

ui::Node mirror_verdict(const Draft& draft, const Preview& preview) {
    const auto first = [&](Outcome outcome) {
        const Prong* prong = std::ranges::find(preview.prongs, outcome, &Prong::outcome);
        return prong != preview.prongs.end() ? prong : nullptr;
    };
    ui::Node lines = box("stack");
    Outcome worst = Outcome::Slain;
    if (first(Outcome::Crosses) != nullptr) {
        worst = Outcome::Crosses;
        lines.add(say(draft, words::kWayOpen).css("bad"));
    } else if (const Prong* prong = first(Outcome::Senses)) {
        worst = Outcome::Senses;
        lines.add(say(draft, words::kShadeDoomed, {{"name", target_of(draft.now.seen, *prong)}}).css("bad"));
    } else if (first(Outcome::Gnaws) != nullptr) {
        worst = Outcome::Gnaws;
        lines.add(say(draft, words::kLightGnawed));
    } else {
        lines.add(say(draft, words::kAllBarred));
    }
    if (const SeenShade* prey = prey_of_seepers(draft.now, preview);
        prey != nullptr && worst != Outcome::Senses)
        lines.add(say(draft, words::kSeepersFind, {{"name", spelled(prey->name)}}).css("bad"));
    // A-PREV-6
    if (const LightTuning& light = draft.now.tuning.light; preview.outlasts_candle) {
        lines.add(aside(draft, words::kOutlastsCandle,
                        {{"night", whole_seconds(draft.now.seen.calendar.dark_ticks)},
                         {"candle", figure(light.wax / light.burn, 0)}}));
    }
    return pictured(mark_of(worst), std::move(lines));
}

std::vector<ui::Node> black_mirror(Draft& draft, const Preview& preview) {
    std::vector<ui::Node> body;
    body.push_back(
        box("card", "verdict").add(mirror_verdict(draft, preview)).add(aside(draft, words::kOnlyAsItStands)));
    body.push_back(comers_section(draft, preview));
    for (const int rift : {0, 1}) body.push_back(rift_section(draft, preview, rift));
    if (preview.raid || preview.every_stair_cost) body.push_back(ahead_section(draft, preview));
    body.push_back(legend(draft));
    return body;
}

}  // namespace afterglass::screens::play
