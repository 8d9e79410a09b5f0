#include "afterglass/app/test_hook.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "afterglass/app/piloting.hpp"
#include "afterglass/records/files.hpp"
#include "afterglass/records/outcome.hpp"
#include "afterglass/rules/command_fields.hpp"
#include "afterglass/rules/fields.hpp"
#include "core/document.hpp"

namespace afterglass {
namespace {

using core::name_of;
using nlohmann::json;

constexpr int kLongestAdvance = 1'000'000;
constexpr int kFurthestSeason = 40;

json refusal(const std::string& why) { return {{"error", why}}; }

/// Options are read as a stored file is, so a wrong name or range is refused in the same words.
std::optional<core::Error> read_options(const json& options, const core::FieldList& list) {
    return core::read_fields(options.is_null() ? json::object() : options, list);
}

json written(const core::FieldList& list) { return json::parse(core::write_fields(list), nullptr, false); }

void add_folk(json& answer, const Percept& seen) {
    for (const char* list : {"living", "bodies", "shades", "candles", "unlit"}) answer[list] = json::array();
    const auto add = [&answer](const char* list, Id id, const char* what, std::string_view name) -> json& {
        json& each = answer[list].emplace_back();
        each["id"] = id;
        if (what != nullptr) each[what] = name;
        return each;
    };
    const auto place = [](json& each, Spot spot) {
        each["level"] = spot.level;
        each["x"] = spot.x;
    };
    for (const SeenPerson& person : seen.living) add("living", person.id, "job", name_of(person.job));
    for (const SeenBody& body : seen.bodies) add("bodies", body.id, "kind", name_of(body.kind));
    for (const SeenShade& shade : seen.shades)
        place(add("shades", shade.id, "kind", name_of(shade.kind)), shade.walker.at);
    for (const SeenCandle& candle : seen.candles) place(add("candles", candle.id, nullptr, {}), candle.spot);
    for (const SeenUnlit& unlit : seen.unlit)
        place(add("unlit", unlit.id, "kind", name_of(unlit.kind)), unlit.at);
}

void add_desk(json& answer, const screens::Desk& desk) {
    answer["panel"] = name_of(desk.panel);
    answer["tool"] = name_of(desk.tool);
    answer["person"] = desk.person;
    answer["shade"] = desk.shade;
    answer["alerts"] = json::array();
    for (const screens::Alert& alert : desk.alerts) answer["alerts"].push_back(alert.text);
}

json replay_of(const Playback& playback) {
    const Timeline& timeline = playback.timeline();
    json answer;
    answer["at"] = playback.at();
    answer["length"] = timeline.length;
    const auto add = [&answer](const char* list, int unit, std::string_view kind) {
        json& each = answer[list].emplace_back();
        each["at"] = unit;
        each["kind"] = kind;
    };
    for (const char* list : {"phases", "marks", "divergences"}) answer[list] = json::array();
    for (const PhaseStart& each : timeline.phases) add("phases", each.unit, name_of(each.when.phase));
    for (const Mark& each : timeline.marks) add("marks", each.unit, name_of(each.entry.event.kind));
    for (const Divergence& each : timeline.divergences) add("divergences", each.unit, name_of(each.cause));
    return answer;
}

json state_of(Session& session, const json& /*nothing*/) {
    const screens::Situation now = session.situation();
    const Viewer* viewer = session.viewer();
    const State& state = viewer != nullptr ? viewer->playback().state() : session.play.keep().state();
    Stores stores = state.stores;
    json answer;
    answer["screen"] = session.at_title() ? "title" : name_of(state.phase());
    answer["paused"] = now.paused || screens::holds_the_clock(session.desk);
    answer["speed"] = now.speed;
    answer["crossing"] = now.crossing;
    answer["tick"] = state.calendar.elapsed;
    answer["hash"] = core::to_hex(hash_of(state));
    answer["seed"] = std::to_string(state.seed);
    answer["slot"] = now.shelf->current;
    answer["season"] = state.calendar.season;
    answer["day"] = state.calendar.day;
    answer["phase"] = name_of(state.phase());
    answer["phaseTick"] = state.calendar.tick;
    answer["floors"] = state.floors;
    answer["dread"] = state.dread;
    answer["cracks"] = state.cracks;
    answer["stores"] = written(core::fields_of(stores));
    answer["zoom"] = session.show.camera.scale();
    answer["replay"] = viewer != nullptr ? replay_of(viewer->playback()) : json();
    add_folk(answer, now.seen);
    add_desk(answer, session.desk);
    return answer;
}

json start_keep(Session& session, const json& given) {
    json options = given;
    // JavaScript rounds large numbers, so a seed may come as a number or as a string of digits.
    if (options.contains("seed") && options["seed"].is_number()) options["seed"] = options["seed"].dump();
    std::uint64_t seed = 1;
    int slot = 0;
    bool guide = false;
    const auto error = read_options(options, [&](core::Fields& f) {
        f.decimal("seed", seed);
        f("slot", slot, {0, screens::kSlots - 1});
        f("guide", guide);
    });
    if (error) return refusal(error->message);

    screens::Preferences preferences = session.situation().preferences;
    preferences.set_guide(guide);
    session.prefer(preferences);
    session.adopt(slot, RecordedKeep(seed));
    session.set_paused(false);
    return state_of(session, {});
}

json send_command(Session& session, const json& given) {
    Command command;
    const json spelled = given.is_string() ? json{{"verb", given}} : given;
    if (!spelled.contains("verb"))
        return refusal("send takes a verb, or a command such as {verb: 'build', kind: 'forge'}");
    if (const auto error = core::read_fields(spelled, core::fields_of(command)))
        return refusal(error->message);
    const Refusal why = session.order(command);
    json answer;
    answer["ok"] = why == Refusal::None;
    answer["refusal"] = why == Refusal::None ? json() : json(name_of(why));
    return answer;
}

json advance_keep(Session& session, const json& ticks) {
    if (!ticks.is_number_unsigned() || ticks > kLongestAdvance)
        return refusal("advance takes 0 to 1000000 ticks");
    for (int left = ticks.get<int>(); left > 0 && session.hurry();) --left;
    return state_of(session, {});
}

json pilot_keep(Session& session, const json& options) {
    const Calendar& now = session.play.seen().calendar;
    Flight flight{.until = {.season = now.season, .day = options.contains("season") ? 1 : now.day}};
    EventKind event{};
    const auto error = read_options(options, [&](core::Fields& f) {
        f("plan", flight.plan);
        f("season", flight.until.season, {1, kFurthestSeason});
        f("day", flight.until.day, {0, kDaysInSeason});
        f("phase", flight.until.phase);
        f("tick", flight.until.tick, {0, kLongestAdvance});
        f("event", event);
        f("ready", flight.ready);
    });
    if (error) return refusal(error->message);
    if (options.contains("event")) flight.event = event;
    if (flight.until.phase == Phase::End) flight.until.day = kDaysInSeason;
    if (flight.event || flight.until.phase == Phase::Over) flight.until.season = kFurthestSeason;
    hand_over(session.play, flight);
    session.desk = {};
    session.catch_up();
    return state_of(session, {});
}

json stage_keep(Session& session, const json& patch) {
    const auto staged = std::make_unique<State>(session.play.keep().state());
    if (const auto error = core::patch_fields(patch.dump(), core::fields_of(*staged)))
        return refusal(error->message);
    session.play.amend([&](RecordedKeep& keep) {
        keep.stage([&](State& state) { state = *staged; });
        return true;
    });
    session.catch_up();
    return state_of(session, {});
}

json tune_keep(Session& session, const json& values) {
    if (!values.is_object()) return refusal("tune takes values by path, such as {night_secs: 30}");
    for (const auto& [path, value] : values.items()) {
        if (!value.is_number()) return refusal(path + " must be a number");
        const Objection objection = session.set_tunable({path, value.get<double>()});
        if (objection != Objection::None) return refusal(path + ": " + std::string(name_of(objection)));
    }
    return state_of(session, {});
}

json set_preferences(Session& session, const json& patch) {
    screens::Preferences preferences = session.situation().preferences;
    if (const auto error = read_options(patch, core::fields_of(preferences))) return refusal(error->message);
    session.prefer(preferences);
    return written(core::fields_of(preferences));
}

json verify_text(Session& /*session*/, const json& text) {
    if (!text.is_string()) return refusal("verify takes the text of a save or a replay");
    const auto outcome = verify(text.get_ref<const std::string&>());
    return outcome ? json::parse(*outcome, nullptr, false) : refusal(outcome.error().message);
}

json replay_text(Session& session, const json& /*nothing*/) { return {{"text", session.playtest_text()}}; }

json watch_replay(Session& session, const json& given) {
    json options = given;
    json text;
    if (options.contains("text")) {
        text = std::move(options["text"]);
        options.erase("text");
        if (!text.is_string()) return refusal("text must be that of a save or a replay");
    }
    int at = kNone;
    bool paused = false;
    const auto error = read_options(options, [&](core::Fields& f) {
        f("at", at, {kNone, kMostUnits});
        f("paused", paused);
    });
    if (error) return refusal(error->message);

    if (text.is_string()) {
        const auto file = read_keep_file(text.get_ref<const std::string&>());
        if (!file) return refusal(file.error().message);
        if (!session.watch(*file->record)) return refusal("the file holds no recording");
    } else if (session.viewer() == nullptr && !session.watch(session.play.keep().record())) {
        return refusal("nothing has happened in the keep yet");
    }
    session.set_paused(paused);
    if (at != kNone) session.cut_to(at);
    return state_of(session, {});
}

/// The middle of all that a tap on them would pick.
std::optional<engine::Vec> figure_of(const Session& session, Id person) {
    const Percept& seen = session.situation().seen;
    engine::Vec sum;
    int count = 0;
    for (int y = view::roof_row(seen.floors); y < view::kVeilRow; ++y) {
        for (int x = view::kGateX; x < view::kWidth; ++x) {
            if (session.show.scene.person_at({x, y}) != person) continue;
            sum = sum + engine::Vec{x, y};
            ++count;
        }
    }
    return count == 0 ? std::nullopt : std::optional(sum * (1.0F / static_cast<float>(count)));
}

json locate(Session& session, const json& what) {
    const Percept& seen = session.situation().seen;
    const view::Camera& camera = session.show.camera;
    const view::Side side =
        seen.phase() == Phase::Day && !seen.eclipsed ? view::Side::Keep : view::Side::Tain;
    Spot spot;
    int room = kNone;
    Id person = kNone;
    Id shade = kNone;
    bool yard = false;
    const auto error = read_options(what, [&](core::Fields& f) {
        f("spot", spot);
        f("room", room, {kNone, kMostRooms - 1});
        f("person", person, limits::kId);
        f("shade", shade, limits::kId);
        f("yard", yard);
    });
    if (error) return refusal(error->message);

    if (room != kNone) spot = middle_of(room);
    if (shade != kNone) {
        const SeenShade* found = with_id(seen.shades, shade);
        if (found == nullptr) return refusal("there is no such shade");
        spot = found->walker.at;
    }
    engine::Vec point = camera.to_screen(side, spot);
    if (yard) point = camera.to_screen(view::Side::Keep, engine::Vec{view::kWidth / 2, view::kYard.y + 1});
    if (person != kNone) {
        const std::optional<engine::Vec> figure = figure_of(session, person);
        if (!figure) return refusal("no such person is drawn");
        point = camera.to_screen(view::Side::Keep, *figure);
    }
    const engine::Vec window = camera.lens().window;
    return {{"across", point.x / window.x}, {"down", point.y / window.y}};
}

json settle_camera(Session& session, const json& /*nothing*/) {
    session.pass(0);
    session.show.camera.settle();
    session.pass(0);
    return state_of(session, {});
}

json skip_interlude(Session& session, const json& /*nothing*/) {
    while (session.show.in_interlude()) session.skip_crossing();
    return settle_camera(session, {});
}

struct HookCall {
    std::string_view name;
    json (*answer)(Session&, const json&);
    bool plays = false;  ///< It leaves the title, or a replay, for the keep.
};

constexpr std::array kHookCalls{HookCall{"start", start_keep, true},
                                HookCall{"state", state_of},
                                HookCall{"send", send_command, true},
                                HookCall{"advance", advance_keep, true},
                                HookCall{"pilot", pilot_keep, true},
                                HookCall{"stage", stage_keep, true},
                                HookCall{"tune", tune_keep},
                                HookCall{"prefer", set_preferences},
                                HookCall{"verify", verify_text},
                                HookCall{"replay", replay_text},
                                HookCall{"where", locate},
                                HookCall{"settle", settle_camera},
                                HookCall{"skip", skip_interlude},
                                HookCall{"watch", watch_replay}};

json answer_call(Session& session, std::string_view name, const json& argument) {
    if (argument.is_discarded()) return refusal("the argument is not JSON");
    std::string names;
    for (const HookCall& call : kHookCalls) {
        names.append(names.empty() ? "" : ", ").append(call.name);
        if (call.name != name) continue;
        if (call.plays) {
            session.take([&] {
                session.stop_watching();
                session.desk.at_title = false;
            });
        }
        const json answer = call.answer(session, argument);
        session.follow_desk();
        return answer;
    }
    return refusal("there is no call \"" + std::string(name) + "\"; there are " + names);
}

}  // namespace

std::string answer_test_call(Session& session, std::string_view name, std::string_view argument) {
    return answer_call(session, name, json::parse(argument, nullptr, false))
        .dump(-1, ' ', false, json::error_handler_t::replace);
}

}  // namespace afterglass
