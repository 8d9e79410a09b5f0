#include <algorithm>
#include <map>
#include <set>

#include "afterglass/app/visit.hpp"
#include "afterglass/screens/words/cues.hpp"
#include "afterglass/screens/words/events.hpp"
#include "afterglass/sound/reactions.hpp"
#include "core/names.hpp"

namespace afterglass {
namespace {

struct Excuse {
    std::string_view reason;
    std::vector<CueId> cues;
};

// clang-format off
std::set<CueId> excused() {
    using enum CueId;
    const Excuse excuses[]{
        {"The whole screen changes with it", {Daybreak, Dusk, Crossing, Nightfall, Dawn, VeilBreaks, LastBell}},
        {"It answers the player's own order",
         {Press, Order, Built, Bell, Vigil, MirrorMade, Naming, Candle, Post, Ward, Hush, Waking, Rest}},
        {"The refusal is an alert", {Refusal}},
        {"A grip's card goes, or Hush is lifted; a cure and food are alerts", {Relief}},
        {"A shade's loss is an alert, or comes with the Church's", {Lost}},
        {"The top bar counts the cracks", {Mending}},
        {"It repeats, with its place (checked below)", {HollowPulse, Blow, Sob}},
        {"It is a grip, by a Wraith", {WraithGrips}},
        {"A fire and a raid each have a card for as long as they last", {Blaze, Siege}},
        {"It follows the Unlit, each of which is seen or captioned as it rises", {Danger}},
        {"It follows the hour, the season, or where a shade is posted", {Spring, Summer, Autumn, Winter, Twilight, Tain, Rite, Choir}},
    };
    std::set<CueId> all;
    for (const Excuse& excuse : excuses) all.insert(excuse.cues.begin(), excuse.cues.end());
    return all;
}
// clang-format on

TEST_CASE(
    "A-SND-2: every cue has an alert, or a place to be seen or captioned at, or a reason to have neither") {
    constexpr int kMostKinds = 10;
    const Tuning tuning;
    Percept seen;
    seen.floors = 4;
    seen.calendar.phase = Phase::Night;
    std::map<CueId, bool> shown;
    for (const EventKind kind : core::every<EventKind>()) {
        std::set<CueId> tried;
        for (int what = 0; what < kMostKinds; ++what) {
            const Event event{kind, kNone, what, 1, {1, 20}};
            const auto call = sound::reaction_to(event, seen);
            if (!call || !tried.insert(call->cue).second) continue;
            const auto line = screens::tell(LogEntry{.event = event}, tuning);
            shown.try_emplace(call->cue, true).first->second &= call->from || (line && line->alert);
        }
    }
    const std::set<CueId> silent = excused();
    for (const CueId cue : core::every<CueId>()) {
        if (class_of(cue) == CueClass::Stray) continue;  // They come at random, and mean nothing.
        CAPTURE(static_cast<int>(cue));
        CHECK(std::ranges::count(screens::kCueWords, cue, &screens::CueWords::cue) == 1);
        CHECK((silent.contains(cue) || shown[cue]));
    }
}

void mute(const Visit& visit) {
    visit.call("prefer", R"({"sound": false, "effects": 0, "auto_pause": false})");
}

/// The sides and words of every caption in a night, with the Veil's middle filling the screen or the whole
/// Tain in view.
std::string captions_of_a_night(bool zoomed, bool wanted = true) {
    Visit visit;
    visit.host.chosen.captions = wanted;
    visit.call("start", R"({"seed": 2})");
    mute(visit);
    visit.call("pilot", R"({"day": 2, "phase": "night"})");
    visit.call("skip");
    visit.wait(0.1);
    if (zoomed) visit.app->zoom(7, {195, 110});
    std::string all;
    for (int second = 0; second < 60 && visit.word("phase") == "night"; ++second) {
        visit.wait(1, 4);
        const engine::ui::Node tree = visit.app->ui();
        for (const engine::ui::Node& side : engine::ui::find(tree, "captions")->children)
            all += side.traits.classes + ": " + engine::ui::all_text(side);
    }
    return all;
}

TEST_CASE(
    "With the sound off, what is heard off the screen is captioned on its side, and what is in view is not") {
    const std::string zoomed = captions_of_a_night(true);
    CAPTURE(zoomed);
    CHECK(zoomed.find("caption down left: ") != std::string::npos);
    CHECK(zoomed.find("caption down right: ") != std::string::npos);
    CHECK(zoomed.find("A Creeper has come out of a rift.") != std::string::npos);
    CHECK(zoomed.find("A shade is fighting.") != std::string::npos);
    CHECK(captions_of_a_night(false).empty());
    CHECK(captions_of_a_night(true, false).empty());
}

const engine::ui::Node* button_saying(const engine::ui::Node& node, std::string_view words) {
    if (node.traits.kind == engine::ui::Kind::Button && node.traits.refusal.empty() &&
        node.traits.text == words)
        return &node;
    for (const engine::ui::Node& child : node.children) {
        if (const engine::ui::Node* found = button_saying(child, words)) return found;
    }
    return nullptr;
}

TEST_CASE("The first night is held with the sound off, by what the screen says") {
    Visit visit;
    mute(visit);
    const auto press = [&visit](std::string_view words) {
        const engine::ui::Node tree = visit.app->ui();
        const engine::ui::Node* button = button_saying(tree, words);
        if (button != nullptr) visit.app->press(button->traits.id);
        return button != nullptr;
    };
    const auto until = [&](std::string_view words, const auto& meanwhile) {
        for (int second = 0; second < 300 && !visit.says(words); ++second) {
            meanwhile();
            visit.wait(1, 4);
        }
        REQUIRE(visit.says(words));
    };
    const auto light_the_line = [&] {
        for (const std::string_view words : {"Candles", "Line, left", "Line, right"}) REQUIRE(press(words));
    };

    REQUIRE(press("Begin without it"));
    until("Begin night", [&] { press("Let them cross"); });
    visit.app->key("k");
    light_the_line();
    REQUIRE(press("Posts"));
    for (std::size_t shade = 0; shade < 2; ++shade) {
        const engine::ui::Node tree = visit.app->ui();
        visit.app->press(engine::ui::find(tree, "dusk-panel")->children.back().children.at(shade).traits.id);
        REQUIRE(press(shade == 0 ? "Line, left" : "Line, right"));
    }
    REQUIRE(press("Begin night"));
    until("Begin day", [&] {
        if (press("Tonight") && visit.says("There is no light at all.")) light_the_line();
    });
    CHECK(visit.word("phase") == "dawn");
    CHECK(visit.number("cracks") == 0);
}

}  // namespace
}  // namespace afterglass
