#include "firelight/app/test_hook.hpp"

#include <array>
#include <charconv>

#include <nlohmann/json.hpp>

#include "core/fields.hpp"
#include "core/names.hpp"
#include "firelight/records/files.hpp"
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
    if (!seed.is_string()) return std::nullopt;
    const auto& digits = seed.get_ref<const std::string&>();
    std::uint64_t value = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    return fault == std::errc{} && end == digits.data() + digits.size() ? std::optional(value) : std::nullopt;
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
    return answer;
}

json start(Session& session, const json& options) {
    if (!options.is_object()) return error("start takes an object, such as {seed: 1}");
    Setup setup;
    bool bot = false;
    for (const auto& [name, value] : options.items()) {
        if (name == "seed") {
            const auto seed = seed_in(value);
            if (!seed) return error("seed must be a whole number from 0 to 2^64 - 1");
            setup.seed = *seed;
        } else if (name == "difficulty") {
            const auto difficulty = enum_in<Difficulty>(value);
            if (!difficulty) return not_one_of<Difficulty>("difficulty");
            setup.difficulty = *difficulty;
        } else if (name == "bot") {
            if (value != "strong") return error("bot must be one of: strong");
            bot = true;
        } else {
            return error("start has no option \"" + name + "\"; it takes seed, difficulty and bot");
        }
    }
    session.begin(setup, bot ? std::optional(StrongBot(setup.seed)) : std::nullopt);
    if (!bot) session.send(Command::Stoke);
    return state(session, {});
}

json send(Session& session, const json& name) {
    const auto command = enum_in<Command>(name);
    if (!command) return not_one_of<Command>("the command");
    if (session.showing().screen == Screen::Title) return error("no run is on the screen: call start first");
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
    if (session.showing().screen == Screen::Title) return error("no run is on the screen: call start first");
    if (const auto fault = session.stage(patch.dump())) return error(fault->message);
    return state(session, {});
}

json seek(Session& session, const json& seconds) {
    if (!seconds.is_number() || seconds.get<double>() < 0) return error("seek takes seconds, 0 or more");
    if (!session.seen().demise || session.showing().screen == Screen::Title) {
        return error("there is no death scene to seek in");
    }
    session.seek(seconds.get<double>());
    return state(session, {});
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

constexpr std::array kCalls{Call{"start", start},     Call{"state", state},  Call{"send", send},
                            Call{"advance", advance}, Call{"stage", stage},  Call{"seek", seek},
                            Call{"verify", verify},   Call{"replay", replay}};

json answer(Session& session, std::string_view name, const json& argument) {
    if (argument.is_discarded()) return error("the argument is not JSON");
    std::string names;
    for (const Call& call : kCalls) {
        if (call.name == name) return call.answer(session, argument);
        screens::append(names, ", ", call.name);
    }
    return error("there is no call \"" + std::string(name) + "\"; there are " + names);
}

}  // namespace

std::string answer_test_call(Session& session, std::string_view name, std::string_view argument) {
    return answer(session, name, json::parse(argument, nullptr, false))
        .dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace firelight
