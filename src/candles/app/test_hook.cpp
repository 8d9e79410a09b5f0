#include "candles/app/test_hook.hpp"

#include <nlohmann/json.hpp>

#include "candles/records/files.hpp"
#include "candles/view/scene.hpp"
#include "core/digits.hpp"
#include "core/fields.hpp"
#include "core/json.hpp"

namespace candles {
namespace {

using core::name_of;
using nlohmann::json;

constexpr std::uint64_t kLongestAdvance = 1'000'000;

json refused(const std::string& why) { return {{"error", why}}; }

json pair_of(Vec2 place) { return json::array({place.x, place.z}); }

std::optional<Vec2> pair_in(const json& pair) {
    if (!pair.is_array() || pair.size() != 2 || !pair[0].is_number() || !pair[1].is_number())
        return std::nullopt;
    return Vec2{pair[0].get<double>(), pair[1].get<double>()};
}

std::string_view text_in(const json& text) {
    return text.is_string() ? std::string_view(text.get_ref<const std::string&>()) : std::string_view();
}

// JavaScript rounds large numbers, so one may also come as a string of digits.
std::optional<std::uint64_t> count_in(const json& count) {
    return count.is_number_unsigned() ? count.get<std::uint64_t>() : core::whole_number_in(text_in(count));
}

json dream_of(const screens::Dream& dream) {
    json state;
    state["raw"] = dream.raw;
    state["milliseconds"] = dream.rates.milliseconds;
    state["share"] = dream.rates.share;
    for (const auto refusal : core::every<gamenet::Refusal>())
        state["refusals"][name_of(refusal)] = dream.refusals.at(static_cast<std::size_t>(refusal));
    if (const std::optional<screens::Haunt>& ghost = dream.ghost) {
        state["ghost"] = {{"kidApart", ghost->kid_apart},
                          {"monsterApart", ghost->monster_apart},
                          {"slips", ghost->slips},
                          {"slip", name_of(ghost->slip)}};
    }
    if (const std::optional<screens::Trial>& trial = dream.trial)
        state["trial"] = {{"name", trial->name}, {"done", trial->done}, {"passed", trial->passed}};
    return state;
}

json state_of(Session& session) {
    const Match& match = session.match();
    const Percept& seen = session.seen();
    const Verdict verdict = match.verdict();
    const int room = match.house().room_at(seen.kid.position);
    json state;
    state["screen"] = name_of(session.screen());
    state["page"] = name_of(session.page());
    state["paused"] = session.covered();
    state["tick"] = verdict.ticks;
    state["hash"] = core::to_hex(verdict.hash);
    state["outcome"] = verdict.outcome;
    state["score"] = verdict.score;
    state["persona"] = name_of(match.setup().persona);
    state["house"] = match.setup().house;
    state["counts"] = session.attempt().counts();
    std::int64_t played = 0;
    for (const Tally& tally : session.profile().tallies.values) played += tally.played;
    state["played"] = played;
    state["kid"] = pair_of(seen.kid.position);
    state["room"] = room;
    state["hidden"] = seen.kid.hidden();
    state["running"] = seen.kid.running;
    state["holdsToy"] = seen.kid.toy != kNone;
    state["deed"] = name_of(seen.use.deed);
    state["monster"] = pair_of(seen.monster.position);
    state["monsterShows"] = seen.monster.body_shows;
    state["mode"] = name_of(match.mind().mode());
    state["light"] = name_of(seen.light.phase);
    state["lightAt"] = pair_of(seen.light.place);
    state["hand"] = name_of(seen.hand.phase);
    state["handAt"] = pair_of(seen.hand.place);
    state["caughtBy"] = name_of(seen.caught_by);
    const view::vec3 drawn = session.view().scene().night_sight;
    state["kidDrawn"] = pair_of({drawn.x, drawn.z});
    const std::optional<screens::Dream> dream = session.shown().dream;
    state["world"] = name_of(dream ? Way::Gamenet : Way::Classic);
    if (dream) state["gamenet"] = dream_of(*dream);
    if (session.pending()) state["pending"] = true;
    if (const Viewer* viewer = session.viewer()) state["speed"] = viewer->deck().speed;
    return state;
}

json start(Session& session, const json& options) {
    if (!options.is_object()) return refused("start takes an object of options");
    Setup setup;
    Staging staging;
    Way way = Way::Classic;
    Dreaming manner;
    for (const auto& [name, value] : options.items()) {
        const auto seed = count_in(value);
        const auto persona = core::named<minds::Persona>(text_in(value));
        const auto bot = core::named<bots::Style>(text_in(value));
        const auto mode = core::named<Way>(text_in(value));
        if (name == "seed" && seed) {
            setup.key = *seed;
        } else if (name == "persona" && persona) {
            setup.persona = *persona;
        } else if (name == "bot" && bot) {
            staging.bot = bot;
        } else if (name == "house" && value.is_string() && text_in(value).size() <= kLongestHouseKey) {
            setup.house = text_in(value);
        } else if (name == "mode" && mode) {
            way = *mode;
        } else if (name == "model" && value.is_string()) {
            manner.model = text_in(value);
        } else if ((name == "raw" || name == "debug" || name == "ghost") && value.is_boolean()) {
            (name == "raw" ? manner.raw : name == "debug" ? manner.debug : manner.ghost) = value.get<bool>();
        } else {
            return refused("start cannot take " + core::quoted(name) + " with that value");
        }
    }
    if (way == Way::Gamenet) {
        session.dream(setup, staging, manner);
    } else {
        session.play(setup, staging);
    }
    return state_of(session);
}

json send(Session& session, const json& command) {
    engine::Controller held = session.grip().held();
    held.wheel = 0;
    if (command == "use" || command == "throw") {
        bool& button = command == "use" ? held.first : held.second;
        for (const bool down : {false, true, false}) {
            button = down;
            session.steer(held);
        }
        return {{"ok", session.playing()}};
    }
    if (!command.is_object()) return refused(R"(send takes "use", "throw", or {stick, creep, blow} to hold)");
    held = {};
    for (const auto& [name, value] : command.items()) {
        if (const auto stick = pair_in(value); name == "stick" && stick) {
            held.right = stick->x;
            held.down = stick->z;
        } else if ((name == "creep" || name == "blow") && value.is_boolean()) {
            (name == "creep" ? held.shoulder : held.first) = value.get<bool>();
        } else {
            return refused("send cannot take " + core::quoted(name) + " with that value");
        }
    }
    session.steer(held);
    return {{"ok", session.playing()}};
}

json advance(Session& session, const json& count) {
    const auto ticks = count_in(count);
    if (!ticks || *ticks > kLongestAdvance) return refused("advance takes a count of ticks, up to a million");
    session.skip(static_cast<std::int64_t>(*ticks));
    return state_of(session);
}

json stage(Session& session, const json& patch) {
    if (!patch.is_object() || session.screen() != screens::Screen::Play)
        return refused("stage takes {kid: [x, z], monster: [x, z]}, during a game");
    std::optional<Vec2> kid;
    std::optional<Vec2> monster;
    for (const auto& [name, value] : patch.items()) {
        if ((name != "kid" && name != "monster") || !pair_in(value))
            return refused("stage cannot take " + core::quoted(name) + " with that value");
        (name == "kid" ? kid : monster) = pair_in(value);
    }
    session.attempt().place(kid, monster);
    session.cut();
    session.save();
    return state_of(session);
}

json places_in(const House& house) {
    json plan;
    for (const Vec2 candle : house.candles) plan["candles"].push_back(pair_of(candle));
    for (const Wardrobe& wardrobe : house.wardrobes) plan["wardrobes"].push_back(pair_of(wardrobe.front));
    for (const Vec2 toy : house.toys) plan["toys"].push_back(pair_of(toy));
    return plan;
}

json answer(Session& session, std::string_view name, const json& argument) {
    if (name == "start") return start(session, argument);
    if (name == "state") return state_of(session);
    if (name == "send") return send(session, argument);
    if (name == "advance") return advance(session, argument);
    if (name == "stage") return stage(session, argument);
    if (name == "house") return places_in(session.match().house());
    if (name == "lab") {
        session.open_lab();
        return state_of(session);
    }
    if (name == "replay") {
        const Game* game = session.classic_game();
        if (game == nullptr) return refused("a game of GameNet has no replay");
        return {{"text", write_replay(game->replay())}};
    }
    if (name != "verify" && name != "watch") return refused("Candles has no call " + core::quoted(name));

    core::Result<Replay> replay = read_replay_or_save(text_in(argument));
    if (!replay) return refused(replay.error().message);
    if (name == "verify") return *core::parse_json(playback_json(Playback(std::move(*replay))));
    session.watch(std::move(*replay), false);
    return state_of(session);
}

}  // namespace

std::string answer_test_call(Session& session, std::string_view name, std::string_view argument) {
    // Room for the largest replay, with every byte escaped.
    const core::Result<json> parsed = core::parse_json(argument, 2 * core::kMostJsonBytes);
    return core::canonical_json(parsed ? answer(session, name, *parsed) : refused(parsed.error().message));
}

}  // namespace candles
