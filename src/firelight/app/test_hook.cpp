#include "firelight/app/test_hook.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "core/digits.hpp"
#include "core/fields.hpp"
#include "core/members.hpp"
#include "core/names.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/records/bot_kits.hpp"
#include "firelight/records/files.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight {
namespace {

using core::name_of;
using nlohmann::json;
using screens::Screen;

constexpr Ticks kLongestAdvance = 1'000'000;

json error(const std::string& why) { return {{"error", why}}; }

template <class Enum>
std::optional<Enum> enum_in(const json& name) {
    return name.is_string() ? core::named<Enum>(name.get_ref<const std::string&>()) : std::nullopt;
}

template <class Enum>
json not_one_of(std::string_view what) {
    std::string names;
    for (const std::string_view name : core::names_of<Enum>()) screens::append(names, ", ", name);
    return error(std::string(what) + " must be one of: " + names);
}

template <class Items, class Spell>
json list_of(const Items& items, Spell spell) {
    json list = json::array();
    for (const auto& item : items) list.push_back(spell(item));
    return list;
}

// JavaScript rounds large numbers, so a seed may also come as a string of digits.
std::optional<std::uint64_t> seed_in(const json& seed) {
    if (seed.is_number_unsigned()) return seed.get<std::uint64_t>();
    return seed.is_string() ? core::whole_number_in(seed.get_ref<const std::string&>()) : std::nullopt;
}

json names_in(const Challenges& challenges) {
    json names = json::array();
    for (const Challenge each : core::members_of(challenges)) names.push_back(name_of(each));
    return names;
}

template <class Enum>
json name_or_null(std::optional<Enum> value) {
    return value ? json(name_of(*value)) : json();
}

void add_run(json& answer, const Session& session) {
    const Percept& seen = session.seen();
    answer["difficulty"] = name_of(seen.difficulty);
    answer["challenges"] = names_in(seen.challenges);
    answer["night"] = seen.night;
    answer["sky"] = name_of(seen.sky);
    answer["hatch"] = name_of(seen.hatch.phase);
    answer["cold"] = seen.body.cold;
    answer["goblins"] = seen.goblins.size();
    answer["daysAwake"] = seen.body.days_awake;
    answer["hoursLeft"] = seen.day.hours_left;
    answer["place"] = name_or_null(seen.day.village.place);
    answer["ending"] = name_or_null(seen.ending);
    answer["counts"] = session.run().counts();
}

void add_interface(json& answer, const Session& session) {
    answer["seconds"] = session.showing().seconds;
    answer["terrifying"] = session.terrifying();
    answer["toast"] = session.toast() ? json(id_of(*session.toast())) : json();
    answer["tell"] = session.rerun() != nullptr ? session.rerun()->shown().caption : "";
    json& about = answer["lab"];
    if (session.lab() == nullptr) return;
    const screens::LabShown shown = session.lab()->shown();
    about["scene"] = shown.exhibit->name;
    about["t"] = shown.seconds;
    about["length"] = shown.length;
    about["playing"] = session.lab()->playing();
    about["speed"] = shown.speed;
}

bool run_on_screen(const Session& session) {
    return session.showing().screen != Screen::Title && session.showing().screen != Screen::Lab;
}

json state(Session& session, const json& /*nothing*/) {
    const Percept& seen = session.seen();
    const Verdict verdict = session.run().verdict();
    const screens::Message* message = session.narrator().message();
    json answer;
    answer["screen"] = name_of(session.showing().screen);
    answer["page"] = name_of(session.showing().page);
    answer["paused"] = session.paused();
    answer["tick"] = verdict.ticks;
    answer["hash"] = core::to_hex(verdict.hash);
    answer["outcome"] = verdict.outcome;
    answer["score"] = verdict.score;
    answer["phase"] = name_of(seen.phase);
    answer["time"] = seen.time;
    answer["fire"] = seen.hearth.level;
    answer["hunger"] = seen.body.hunger;
    answer["dread"] = seen.body.dread;
    answer["pile"] = seen.stores.pile;
    answer["meat"] = seen.stores.meat();
    answer["traps"] = seen.traps.size();
    answer["boards"] = seen.window.boards;
    answer["errand"] = name_of(seen.trip.errand);
    answer["hunterNear"] = seen.treeline.eyes;
    answer["window"] = name_of(seen.window.phase);
    answer["approach"] = name_of(seen.door.approach);
    answer["talk"] = name_of(seen.dialogue.talk);
    answer["choices"] = list_of(seen.dialogue.choices, name_of<Command>);
    answer["message"] = message != nullptr ? message->words : "";
    add_run(answer, session);
    add_interface(answer, session);
    return answer;
}

struct Start {
    Setup setup;
    std::optional<BotName> bot;
    std::optional<bool> terrifying;
    bool bots_kit = false;
};

bool is_within(const json& number, int low, int high) {
    return number.is_number_unsigned() && number >= low && number <= high;
}

/// Answers with an error, or with null.
json read_option(Start& start, const std::string& name, const json& value) {
    Setup& setup = start.setup;
    if (name == "seed") {
        const auto seed = seed_in(value);
        if (!seed) return error("seed must be a whole number from 0 to 2^64 - 1");
        setup.seed = *seed;
    } else if (name == "difficulty") {
        const auto difficulty = enum_in<Difficulty>(value);
        if (!difficulty) return not_one_of<Difficulty>("difficulty");
        setup.difficulty = *difficulty;
    } else if (name == "challenges") {
        if (!value.is_array()) return error("challenges must be a list of names");
        for (const json& each : value) {
            const auto challenge = enum_in<Challenge>(each);
            if (!challenge) return not_one_of<Challenge>("each challenge");
            setup.challenges[*challenge] = true;
        }
    } else if (name == "night") {
        if (!is_within(value, 1, kNightsInRun)) return error("night must be a whole number from 1 to 5");
        setup.opening.night = value.get<int>();
    } else if (name == "days_awake") {
        if (!is_within(value, 0, kMostDaysAwake))
            return error("days_awake must be a whole number from 0 to 3");
        setup.opening.days_awake = value.get<int>();
    } else if (name == "by_day" || name == "terrifying") {
        if (!value.is_boolean()) return error(name + " must be true or false");
        (name == "by_day" ? setup.opening.by_day : start.terrifying.emplace()) = value.get<bool>();
    } else if (name == "kit") {
        start.bots_kit = value == "bots";
        if (!start.bots_kit && value != "rulebook") return error("kit must be one of: rulebook, bots");
    } else if (name == "bot") {
        start.bot = enum_in<BotName>(value);
        if (!start.bot) return not_one_of<BotName>("bot");
    } else {
        return error(
            "start has no option \"" + name +
            "\"; it takes seed, difficulty, challenges, night, by_day, days_awake, kit, terrifying and bot");
    }
    return {};
}

json start(Session& session, const json& options) {
    if (!options.is_object()) return error("start takes an object, such as {seed: 1}");
    Start start;
    for (const auto& [name, value] : options.items()) {
        if (json fault = read_option(start, name, value); !fault.is_null()) return fault;
    }
    const Opening& opening = start.setup.opening;
    if (opening.night == 1 && opening.is_playtest())
        return error("by_day and days_awake need a night from 2 to 5");
    if (start.bots_kit) {
        if (opening.night == 1) return error("the bots' kit needs a night from 2 to 5");
        start.setup.opening = with_bots_kit(opening, start.setup.difficulty);
    }

    session.begin(start.setup, start.bot ? make_bot(*start.bot, start.setup) : nullptr);
    if (start.terrifying) session.set_terrifying(*start.terrifying);
    if (!start.bot && !opening.is_playtest()) session.send(Command::Stoke);
    return state(session, {});
}

json send(Session& session, const json& name) {
    const auto command = enum_in<Command>(name);
    if (!command) return not_one_of<Command>("the command");
    if (!run_on_screen(session)) return error("no run is on the screen: call start first");
    const Refusal refusal = session.paused() ? Refusal::NotOffered : session.send(*command);
    return {{"ok", refusal == Refusal::None}, {"refusal", name_of(refusal)}};
}

json advance(Session& session, const json& ticks) {
    if (!ticks.is_number_unsigned() || ticks.get<std::uint64_t>() > kLongestAdvance) {
        return error("advance takes a whole number of ticks from 0 to " + std::to_string(kLongestAdvance));
    }
    session.fast_forward(ticks.get<Ticks>());
    return state(session, {});
}

json stage(Session& session, const json& patch) {
    if (!patch.is_object()) return error("stage takes an object, such as {stores: {pile: 20}}");
    if (!run_on_screen(session)) return error("no run is on the screen: call start first");
    if (const auto fault = session.stage(patch.dump())) return error(fault->message);
    return state(session, {});
}

json seek(Session& session, const json& time) {
    if (!time.is_number()) return error("seek takes seconds, 0 or more");
    const auto seconds = time.get<double>();
    if (const lab::Lab* lab = session.lab(); lab != nullptr && seconds >= 0) {
        session.scrub(std::min(1.0, seconds / lab->shown().length));
        return state(session, {});
    }
    const Percept& seen = session.seen();
    const bool scared = seen.demise && session.terrifying() && run_on_screen(session);
    if (seconds < (scared ? -beats::kJumpScare : 0)) return error("seek takes seconds, 0 or more");
    if ((!seen.demise && !seen.ending) || !run_on_screen(session)) {
        return error("there is no death scene or ending to seek in");
    }
    session.seek(seconds);
    return state(session, {});
}

json open_lab(Session& session, const json& options) {
    if (!options.is_object()) return error("lab takes an object, such as {scene: 'death-mimic', t: 2.5}");
    lab::Link link;
    for (const auto& [name, value] : options.items()) {
        if (name != "scene" && name != "t" && name != "scares") {
            return error("lab has no option \"" + name + "\"; it takes scene, t and scares");
        }
        auto& part = name == "t" ? link.time : (name == "scene" ? link.scene : link.scares);
        part = value.is_string() ? value.get<std::string>() : value.dump();
    }
    const lab::Lab tried(link, false);
    if (const std::string_view complaint = tried.shown().complaint; !complaint.empty()) {
        return error(std::string(complaint));
    }
    session.open_lab(link, true);
    return state(session, {});
}

json scenes(Session& /*session*/, const json& /*nothing*/) {
    return {{"scenes", list_of(lab::exhibits(), [](const screens::Exhibit& each) { return each.name; })}};
}

json verify(Session& /*session*/, const json& text) {
    if (!text.is_string()) return error("verify takes the text of a replay");
    const auto replay = read_replay(text.get_ref<const std::string&>());
    if (!replay) return error(replay.error().message);
    const auto playback = play_back(*replay);
    if (!playback) return error(playback.error().message);
    return json::parse(playback_json(*playback), nullptr, false);
}

json replay(Session& session, const json& /*nothing*/) {
    return {{"text", write_replay(session.run().replay())}};
}

struct Call {
    std::string_view name;
    json (*answer)(Session&, const json&);
};

constexpr std::array kCalls{Call{"start", start},     Call{"state", state},   Call{"send", send},
                            Call{"advance", advance}, Call{"stage", stage},   Call{"seek", seek},
                            Call{"verify", verify},   Call{"replay", replay}, Call{"lab", open_lab},
                            Call{"scenes", scenes}};

json ask_session(Session& session, std::string_view name, const json& argument) {
    std::string names;
    for (const Call& call : kCalls) {
        if (call.name == name) return call.answer(session, argument);
        screens::append(names, ", ", call.name);
    }
    return error("there is no call \"" + std::string(name) + "\"; there are " + names + ", watch, open");
}

json about(const replays::Viewer& viewer) {
    const screens::ViewerShown shown = viewer.shown();
    const replays::Projector& now = viewer.film().now();
    const Playback& playback = viewer.film().playback();
    json answer;
    answer["player"] = name_of(shown.billing.player);
    answer["t"] = core::to_seconds(now.frame());
    answer["length"] = core::to_seconds(shown.last_frame);
    answer["playing"] = shown.playing;
    answer["speed"] = shown.speed;
    answer["screen"] = name_of(now.screen());
    answer["night"] = viewer.seen().night;
    answer["tick"] = viewer.seen().tick;
    answer["hash"] = core::to_hex(verdict_of(now.walker().state()).hash);
    answer["talk"] = name_of(viewer.seen().dialogue.talk);
    answer["chosen"] = list_of(shown.chosen, name_of<Command>);
    answer["verdict"] = json::parse(playback_json(playback), nullptr, false);
    answer["marks"] = list_of(shown.marks, [](const screens::Mark& mark) {
        json each;
        each["kind"] = name_of(mark.kind);
        each["t"] = core::to_seconds(mark.frame);
        each["words"] = mark.words;
        return each;
    });
    return answer;
}

/// The calls that mean the replay while one is watched. Answers with null for any other.
json ask_viewer(Session& session, replays::Viewer& viewer, std::string_view name, const json& argument) {
    if (name == "send" || name == "stage") return error("a replay is being watched: leave it, or call start");
    if (name == "replay") return {{"text", write_replay(viewer.film().replay())}};
    if (name == "seek") {
        if (!argument.is_number() || argument < 0) return error("seek takes seconds, 0 or more");
        viewer.show(core::to_ticks(argument.get<double>()));
    } else if (name == "advance") {
        if (!is_within(argument, 0, kLongestAdvance)) return advance(session, argument);
        if (viewer.shown().playing) viewer.show(viewer.film().now().frame() + argument.get<Ticks>());
    } else {
        return {};
    }
    return state(session, {});
}

json ask(Session& session, replays::Theatre& theatre, std::string_view name, const json& argument) {
    if (name == "watch" || name == "open") {
        if (!argument.is_string()) return error("watch takes a replay's name, and open its text");
        const auto& text = argument.get_ref<const std::string&>();
        const auto fault = name == "watch" ? theatre.watch(text) : theatre.watch_text(text);
        return fault ? error(fault->message) : state(session, {});
    }
    json answer =
        theatre.viewer() != nullptr ? ask_viewer(session, *theatre.viewer(), name, argument) : json();
    if (answer.is_null()) answer = ask_session(session, name, argument);
    if ((name == "start" || name == "lab") && !answer.contains("error")) theatre.close();
    return answer;
}

json answer(Session& session, replays::Theatre& theatre, std::string_view name, const json& argument) {
    if (argument.is_discarded()) return error("the argument is not JSON");
    json answer = ask(session, theatre, name, argument);
    if (!answer.contains("screen")) return answer;
    answer["replay"] = theatre.viewer() != nullptr ? about(*theatre.viewer()) : json();
    if (theatre.viewer() != nullptr) answer["screen"] = "replay";
    return answer;
}

}  // namespace

std::string answer_test_call(Session& session, replays::Theatre& theatre, std::string_view name,
                             std::string_view argument) {
    return answer(session, theatre, name, json::parse(argument, nullptr, false))
        .dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace firelight
