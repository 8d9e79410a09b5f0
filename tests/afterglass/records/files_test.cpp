#include <catch2/matchers/catch_matchers_string.hpp>
#include <fstream>
#include <set>
#include <sstream>

#include "afterglass/records/keeps.hpp"
#include "afterglass/records/outcome.hpp"
#include "afterglass/records/playback.hpp"

namespace afterglass {
namespace {

using Catch::Matchers::ContainsSubstring;
using core::Json;

std::string sample(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(FIRELIGHT_TEST_DATA "/afterglass/" + name).rdbuf();
    return text.str();
}

core::Error error_of(std::string_view text) {
    const auto result = resume_keep(text);
    REQUIRE(!result);
    return result.error();
}

TEST_CASE("A-SAVE-2: a keep that is saved and loaded again and again plays as one that never is") {
    core::Random random = core::Random::seeded(1);
    RecordedKeep kept = quick_keep(1);
    RecordedKeep reloaded = quick_keep(1);
    for (int round = 0; round < 16; ++round) {
        core::Random same = random;
        play_at_random(random, kept, 230);
        play_at_random(same, reloaded, 230);
        REQUIRE(is_fit_to_save(reloaded.record()));
        reloaded = resumed(write_save(reloaded.record(), kStamp)).keep;
        REQUIRE(reloaded.state() == kept.state());
    }
    CHECK(kept.history().days.size() > 3);
    CHECK(reloaded.history() == kept.history());
    CHECK(write_save(reloaded.record(), kStamp) == write_save(kept.record(), kStamp));
    CHECK(play_through(reloaded.record()) == outcome_of(kept.state()));
}

TEST_CASE("A-SAVE-2: a bare save resumes the same, and replays from where it was loaded") {
    const RecordedKeep keep = quick_keep_at({1, 3, Phase::Night, 90});
    RecordedKeep again = resumed(write_bare_save(keep.record(), kStamp)).keep;
    CHECK((again.state() == keep.state() && again.settings() == keep.settings()));
    CHECK(again.history().days == keep.history().days);
    fly_to(again, {1, 5});
    const Playback playback(again.record());
    CHECK(playback.state() == keep.state());
    CHECK(playback.timeline().divergences.empty());
}

TEST_CASE("A-SAVE-1, A-SAVE-3, A-DAILY-2: a file tells its build, its time and what a slot lists") {
    const RecordedKeep keep = RecordedKeep::daily("2026-12-31");
    for (const std::string& text : {write_save(keep.record(), kStamp), write_replay(keep.record(), kStamp)}) {
        const auto file = read_keep_file(text);
        REQUIRE(file);
        CHECK(file->stamp == kStamp);
        CHECK(summary_of(*file->record, file->stamp) == SlotSummary{.rooms = 2 * Tuning{}.start_floors,
                                                                    .living = 8,
                                                                    .shades = 2,
                                                                    .played_at = kStamp.written_at,
                                                                    .daily = "2026-12-31"});
    }
    CHECK(resumed(write_save(keep.record(), {"\xFF" + std::string(999, 'b'), NAN})).stamp.written_at == 0);
}

TEST_CASE("A-TEST-2, A-SAVE-2: the playtest export holds the whole keep, and importing it replays it") {
    RecordedKeep keep = quick_keep_at({1, kDaysInSeason, Phase::End});
    keep.answer(Answer::Yes, "Again.");
    keep.set({"hardness", 1});
    fly_to(keep, {2, 2, Phase::Night, 30});
    const std::string text = write_replay(keep.record(), kStamp);

    const Json file = Json::parse(text);
    CHECK((file["game"] == "afterglass" && file["kind"] == "replay" && file["rules"] == kRulesVersion));
    CHECK((file["state"]["seed"] == "1" && file["state"]["calendar"]["tick"] == 30));
    CHECK((file["tuning"]["hardness"] == 1 &&
           file["recording"]["first_tuning"]["hardness"] == Tuning{}.hardness));
    CHECK((file["seasons"][0]["answer"] == "yes" && file["seasons"][0]["note"] == "Again."));
    CHECK((file["days"].size() == 8 && file["state"]["annals"]["book"][0]["death"] == "longAgo"));
    CHECK_THAT(file["recording"]["actions"].get<std::string>(),
               ContainsSubstring("\n1 7 end 0 set hardness 1\n1 7 end 0 do nextSeason\n"));
    CHECK(file["recording"]["snapshots"].size() == 1);
    CHECK(!file.contains("log"));

    CHECK(*verify(text) == outcome_json(outcome_of(keep.state())));
    const Resumed imported = resumed(text);
    CHECK(imported.divergences.empty());
    CHECK(write_save(imported.keep.record(), kStamp) == write_save(keep.record(), kStamp));
}

TEST_CASE("A-SET-3: a file from before a tunable was added or changed opens, and follows the game") {
    const RecordedKeep keep(1, std::vector<Setting>{{"ward_hold", 7}});
    const Resumed again = resumed(edited(write_save(keep.record(), kStamp), [](Json& file) {
        for (Json* tuning : {&file["tuning"], &file["recording"]["first_tuning"]}) {
            tuning->erase("whispers");
            tuning->erase("hollow");
            (*tuning)["steel_fight"] = 9;
        }
    }));
    CHECK(again.followed ==
          std::vector<Followed>{{"whispers", 0, 1}, {"steel_fight", 9, Tuning{}.steel_fight}});
    CHECK(again.keep.tuning().ward_hold == 7);
    CHECK(again.keep.tuning().hollow.at == Tuning{}.hollow.at);
    CHECK_THAT(write_save(again.keep.record(), kStamp), ContainsSubstring("1 1 day 0 follow whispers 1\\n"));
    CHECK(play_through(again.keep.record()).divergences.empty());
    CHECK(resumed(write_save(again.keep.record(), kStamp)).followed.empty());
}

TEST_CASE("A-SAVE-3: a bad file is refused with the cause") {
    const std::string good = write_save(quick_keep_at({1, 1, Phase::Night, 100}).record(), kStamp);
    const auto refused = [](std::string_view text, const char* cause) {
        const core::Error error = error_of(text);
        CHECK_THAT(error.message, ContainsSubstring(cause));
        CHECK((error.fault == core::Fault::TooNew) == std::string_view(cause).starts_with("a newer"));
    };
    refused("", "it is empty");
    refused(good.substr(0, good.size() / 2), "it is cut short");
    refused(good + good, "it holds more than one file");
    refused("name,age\nAda,7\n", "it is not JSON");
    refused(R"({"name": "firelight"})", "it names no game");
    refused(sample("../candles/profile-1.json"), R"(its game is "candles", not "afterglass")");
    refused(good + std::string(core::kMostJsonBytes, ' '), "it is larger than");
    refused(std::string(100, '['), "it nests deeper than");
    refused(std::string(good).replace(good.find("\"test\""), 6, "\"best\""), "its checksum does not match");

    const auto with = [&](const char* pointer, const Json& value) {
        return edited(good, [&](Json& file) { file[Json::json_pointer(pointer)] = value; });
    };
    refused(with("/format", 3), "a newer version");
    refused(edited(with("/rules", kRulesVersion + 1), [](Json& file) { file["state"]["moat"] = 1; }),
            "a newer version");
    refused(with("/kind", "profile"), R"(its kind is "profile")");
    refused(edited(good, [](Json& file) { file.erase("state"); }), R"("state" is missing)");
    refused(edited(good, [](Json& file) { file["state"]["candles"][0].erase("id"); }),
            R"(in state.candles[0], "id" is missing)");
    refused(with("/recording/actions", "1 1 day 0 set\n"), "line 1: path is missing");
    refused(with("/state/stores/food", -1), "state.stores.food is -1");
    refused(with("/tuning/day_secs", 0), "tuning.day_secs is 0");
    refused(with("/state/living/1/id", 0), "an id is used twice");
    refused(with("/state/candles/0/id", 8), "an id is used twice");
    refused(with("/state/next_id", 11), "an id has not been given out");
    refused(with("/state/living/0/partner", 5000), "a partner has never lived");
    refused(with("/state/living/0/sent_to", 21), "sent to a room that is not there");
    refused(with("/state/shades/0/mirror", 0), "a shade and its mirror disagree");
    refused(with("/state/annals/book", Json::array()), "has no page in the Book");
    refused(with("/state/annals/book/0/ending", "faded"), "a page of the Book and its dead disagree");
    refused(with("/daily", "2026-12-31"), "the seed is not that of its date");
    refused(with("/seasons/0", {{"season", 1}}), "summaries and the phase disagree");
    refused(with("/recording/whole", false), "the recording has no start");
    refused(with("/recording/actions", "1 1 day 0 do cross\n1 1 day 0 do dance\n"),
            R"(actions, line 2: verb is "dance")");
    refused(with("/recording/actions", "1 1 day 0 set hardness nan\n"), R"(line 1: value is "nan")");
    refused(with("/recording/actions", "1 1 day 0 do cross now\n"), R"("now" is left over)");
    refused(with("/log", "1 1 day 0 360 built -1 22\n"), R"(log, line 1: what is "22")");
}

TEST_CASE("A-SAVE-3: a file may be spelled in another way") {
    const RecordedKeep keep = quick_keep_at({1, 1, Phase::Night, 100});
    const std::string text = "\xEF\xBB\xBF" + Json::parse(write_save(keep.record(), kStamp)).dump(4) + "\r\n";
    CHECK(resumed(text).keep.state() == keep.state());
}

// Never write these files afresh: they stand for those that players hold.
TEST_CASE("A-SAVE-2, A-TEST-2: the samples of format 1 open, replay and play on") {
    for (const auto& [name, hash] : {std::pair{"save-1.json", "9d28dda709571217"},
                                     {"save-1-bare.json", "cc6661b72e82195d"},
                                     {"replay-1-year.json", "a4cc906133820a75"}}) {
        CAPTURE(name);
        Resumed again = resumed(sample(name));
        CHECK(core::to_hex(hash_of(again.keep.state())) == hash);
        CHECK(again.divergences.empty());
        const Ticks ticks = again.keep.state().calendar.elapsed;
        core::Random random = core::Random::seeded(1);
        play_at_random(random, again.keep, 1000);
        CHECK(again.keep.state().calendar.elapsed > ticks);
        CHECK(resumed(write_save(again.keep.record(), kStamp)).keep.state() == again.keep.state());
    }

    // This one pins the order of the words in every kind of action.
    const auto file = read_keep_file(sample("save-1.json"));
    CHECK(play_through(*file->record) == outcome_of(file->record->state));
    std::set<Verb> verbs;
    for (const Action& action : file->record->recording.actions) {
        if (const auto* command = std::get_if<Command>(&action.what)) verbs.insert(verb_of(*command));
    }
    CHECK(verbs.size() >= 23);
    CHECK(file->record->history.seasons.at(0).note == "The tide came early.\n\xF0\x9F\x95\xAF");
    // Its log is what playing it again tells.
    CHECK(resumed(write_replay(*file->record, kStamp)).keep.history() == file->record->history);
}

Json& any_value(core::Random& random, Json& value) {
    if (!value.is_structured() || value.empty() || random.chance(0.08)) return value;
    return any_value(random,
                     *std::next(value.begin(), random.between(0, static_cast<int>(value.size()) - 1)));
}

double another_number(core::Random& random, double number) {
    const std::array others{number + 1, number - 1, number * 2, number / 2, 0.0, -1.0,
                            1.0,        7.0,        21.0,       1e3,        1e6, 1e9};
    return others[static_cast<std::size_t>(random.between(0, others.size() - 1))];
}

std::string another_name(core::Random& random, std::string_view name) {
    for (const auto names : {core::names_of<Phase>(), core::names_of<Aim>(), core::names_of<UnlitKind>(),
                             core::names_of<ShadeKind>(), core::names_of<RoomKind>(), core::names_of<Job>(),
                             core::names_of<Choice>(), core::names_of<Help>(), core::names_of<RaidStage>(),
                             core::names_of<Death>(), core::names_of<Verb>(), core::names_of<EventKind>()}) {
        if (std::ranges::count(names, name) > 0 && random.chance(0.9))
            return std::string(
                names[static_cast<std::size_t>(random.between(0, static_cast<int>(names.size()) - 1))]);
    }
    return Json(another_number(random, std::atof(std::string(name).c_str()))).dump();
}

void mutate(core::Random& random, Json& value) {
    if (value.is_number()) {
        value = another_number(random, value.get<double>());
    } else if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_string()) {
        auto& text = value.get_ref<std::string&>();
        const auto at = static_cast<std::size_t>(random.between(0, static_cast<int>(text.size())));
        const std::size_t start = at == 0 ? 0 : text.find_last_of(" \n", at - 1) + 1;
        const std::size_t length = text.find_first_of(" \n", start) - start;
        text.replace(start, length, another_name(random, text.substr(start, length)));
    } else if (!value.empty()) {
        const auto item = std::next(value.begin(), random.between(0, static_cast<int>(value.size()) - 1));
        if (value.is_array() && random.chance(0.5)) {
            value.push_back(Json(*item));
        } else {
            value.erase(item);
        }
    }
}

void play_whatever_is_accepted(std::uint64_t seed, int keeps, int mutations) {
    core::Random random = core::Random::seeded(seed);
    int accepted = 0;
    for (int round = 0; round < keeps; ++round) {
        RecordedKeep keep = quick_keep(random.next());
        keep.set({"eclipse", 1});
        keep.set({"start_candles", 50});
        play_at_random(random, keep, random.between(200, keeps > 10 ? 4000 : 1200));
        const Json good = Json::parse(round % 2 == 0 ? write_save(keep.record(), kStamp)
                                                     : write_replay(keep.record(), kStamp));
        for (int mutation = 0; mutation < mutations; ++mutation) {
            CAPTURE(round, mutation);
            Json file = good;
            if (random.chance(0.3)) file["rules"] = file["recording"]["oldest_rules"] = kRulesVersion - 1;
            for (int edits = random.between(1, 3); edits > 0; --edits) {
                const char* part = random.chance(0.7) ? "state" : "recording";
                mutate(random, any_value(random, random.chance(0.8) ? file[part] : file));
            }
            auto again = resume_keep(core::seal(std::move(file)));
            if (!again) continue;
            ++accepted;
            RecordedKeep& odd = again->keep;
            CHECK(is_fit_to_save(odd.record()));
            CHECK(foresee(odd.state(), odd.tuning()).has_value() == (odd.state().phase() == Phase::Place));
            play_at_random(random, odd, 300);
            Playback playback(odd.record());
            playback.seek(random.between(0, playback.timeline().length));
            CHECK(perceive(playback.state(), playback.tuning()).living.size() ==
                  playback.state().living.size());
            CHECK(is_fit_to_save(odd.record()) ==
                  static_cast<bool>(read_keep_file(write_save(odd.record(), kStamp))));
        }
    }
    CHECK(accepted > keeps * mutations / 5);
}

TEST_CASE("A-SAVE-3: whatever the reader accepts of an edited file plays on, replays and saves") {
    play_whatever_is_accepted(1, 4, 15);
}

TEST_CASE("A-SAVE-3: edited files, at length", "[.][long]") { play_whatever_is_accepted(2, 100, 30); }

}  // namespace
}  // namespace afterglass
