#include <cstdio>
#include <map>

#include "core/names.hpp"
#include "firelight/app/housekeeper.hpp"
#include "firelight/app/screen_reader.hpp"

// The same strategy plays by a screen reader's words alone, and by the whole percept.
namespace firelight {
namespace {

constexpr double kTurnSeconds = 0.5;

/// Takes notes from the live regions, and asks now and then. It is given nothing but the UI tree.
class Ears {
  public:
    int letters = 0;  ///< That were said unasked, outside dialogues.

    void listen(const engine::ui::Node& tree, Notes& notes) {
        for (const ScreenReader::Line& line : reader_.listen(tree)) {
            const std::string& words = line.words;
            const bool looked = has(words, " It is ") && (has(words, " am.") || has(words, " pm."));
            const bool stock = has(words, "Traps: ");
            // The list of builds, and a trader's choices, answer a press. The buttons' names say as much.
            if (words.starts_with("[key ") || words == "The list is closed.") continue;
            if (has(words, "[key 1]") || has(words, "[key 2]")) {
                note_dialogue(words, notes);
                continue;
            }
            if (!looked && !stock) letters += static_cast<int>(words.size());
            if (looked) note_room(words, notes);
            if (stock) note_stock(words, notes);
            note_news(words, notes);
        }
    }

    /// Asking takes a turn in which there is nothing else to do.
    void follow_up(std::string_view deed, const Player& player, Notes& notes) {
        ++since_look_;
        ++since_stock_;
        if (deed == "Stoke" || deed == "Light" || deed == "Burn her") --notes.pile;
        if (deed == "Stoke") notes.fire = std::min(notes.fire + 1, kFireRoaring);
        if (deed == "Eat") notes.hunger = 0;
        if (!deed.empty() && deed != "Stoke") since_stock_ = kTurnsBetweenStock;
        if (!deed.empty()) return;
        if (since_stock_ >= kTurnsBetweenStock && player.key("i")) {
            since_stock_ = 0;
        } else if (since_look_ >= kTurnsBetweenLooks && player.key("a")) {
            since_look_ = 0;
        }
    }

  private:
    static constexpr int kTurnsBetweenLooks = 16, kTurnsBetweenStock = 40;

    static int number_after(const std::string& words, std::string_view name) {
        const std::size_t at = words.find(name);
        return at == std::string::npos ? 0 : std::stoi(words.substr(at + name.size()));
    }

    static int times(const std::string& words, std::string_view part) {
        int found = 0;
        for (auto at = words.find(part); at != std::string::npos; at = words.find(part, at + 1)) ++found;
        return found;
    }

    static void note_dialogue(const std::string& words, Notes& notes) {
        notes.womans_voice = words.starts_with("A woman's voice");
        notes.walked = has(words, "You heard footsteps") || has(words, "You saw footprints");
        notes.feet = has(words, "red light") ? std::optional(times(words, "a foot")) : std::nullopt;
        notes.true_face = has(words, "eyes blink") && has(words, "mouth is thin") &&
                          has(words, "head sits low") && has(words, "skin is raw");
        notes.red_eyes = has(words, "shine red");
        notes.last_plea = has(words, "not ask again");
    }

    static void note_room(const std::string& words, Notes& notes) {
        const std::string clock = words.substr(words.rfind("It is "));
        notes.minutes = (60 * ((number_after(clock, "It is ") + 2) % 12)) + number_after(clock, ":");
        notes.woman = notes.hatch = notes.leaning = false;
        notes.goblins = 0;
    }

    static void note_stock(const std::string& words, Notes& notes) {
        notes.shed_logs = number_after(words, "shed: ");
        notes.cooked = number_after(words, "Cooked meat: ") + number_after(words, "Cured meat: ");
        notes.raw = number_after(words, "Raw meat: ");
        notes.blood = number_after(words, "Blood: ");
        notes.salt = number_after(words, "Salt: ");
        notes.boards = number_after(words, "Boards: ");
        notes.traps = number_after(words, "Traps: ");
        notes.lantern = has(words, "lantern");
        notes.shed = has(words, "woodshed");
        notes.beam = has(words, "beam");
        notes.plank = has(words, "plank");
        notes.slot = has(words, "slot");
        notes.door_salt = has(words, "salt at the door");
    }

    void note_news(const std::string& words, Notes& notes) {
        const auto on = [&words](std::string_view part, auto& note, auto value) {
            if (has(words, part)) note = value;
        };
        int level = 0;
        for (const char* fire : {"fire is out", "to embers", "fire flickers", "fire burns", "fire roars"})
            on(fire, notes.fire, level++);
        on("You are fed", notes.hunger, 0);
        on("could eat", notes.hunger, 45);
        on("are hungry", notes.hunger, 70);
        on("are starving", notes.hunger, 90);
        on("are warm", notes.cold, 0);
        on("are chilled", notes.cold, 30);
        on("shake with cold", notes.cold, 60);
        on("are freezing", notes.cold, 85);
        on("moon is red", notes.red_moon, true);
        on("A howl", notes.hunter, true);
        on("Eyes in the trees", notes.hunter, true);
        on("howl falls away", notes.hunter, false);
        on("No eyes in the trees", notes.hunter, false);
        for (const char* her : {"rises at the window", "at the boards", "climbing in"})
            on(her, notes.woman, true);
        for (const char* it : {"hatch creaks", "hatch lifts"}) on(it, notes.hatch, true);
        on("pile leans", notes.leaning, true);
        on("pile settles", notes.leaning, false);
        on("Small eyes", notes.goblins, times(words, "Small eyes"));
        on("Logs on the pile: ", notes.pile, number_after(words, "Logs on the pile: "));
        on("window is bare", notes.boards, 0);
        for (const char* change :
             {"meat is done", "is spent", "and breaks", " takes ", "trap has", "a trap apart"})
            on(change, since_stock_, kTurnsBetweenStock);
        if (std::exchange(stirred_, notes.woman || notes.hatch) != (notes.woman || notes.hatch) && stirred_)
            since_look_ = kTurnsBetweenLooks - 10;
    }

    ScreenReader reader_;
    int since_look_ = 0;
    int since_stock_ = kTurnsBetweenStock;
    bool stirred_ = false;
};

Notes notes_of(const Percept& seen, const Memory& memory) {
    const StoresSeen& held = seen.stores;
    const bool howled = memory.seconds_since(EventKind::Howl, seen.tick) <
                        memory.seconds_since(EventKind::FallingHowl, seen.tick);
    const DoorSeen& door = seen.door;
    return {.minutes = seen.time * 60 / kHourLength,
            .red_moon = is_bloody(seen.sky),
            .fire = seen.hearth.level,
            .hunger = seen.body.hunger,
            .cold = seen.body.cold,
            .pile = held.pile,
            .shed_logs = held.shed_logs,
            .cooked = held.cooked_or_cured(),
            .raw = held.raw.size(),
            .blood = held.blood,
            .salt = held.salt,
            .boards = seen.window.boards,
            .traps = seen.traps.size(),
            .lantern = seen.gear[Gear::Lantern],
            .shed = seen.gear[Gear::Shed],
            .beam = seen.gear[Gear::Beam],
            .plank = seen.gear[Gear::Plank],
            .slot = seen.gear[Gear::Slot],
            .door_salt = seen.gear[Gear::DoorSalt],
            .hunter = seen.treeline.clarity > 0 ? seen.treeline.eyes : howled,
            .woman = seen.window.phase != WindowPhase::Idle,
            .hatch = seen.hatch.phase == HatchPhase::Creak || seen.hatch.phase == HatchPhase::Lift,
            .leaning = seen.hearth.lean.running(),
            .goblins = seen.goblins.size(),
            .womans_voice = seen.dialogue.who == Person::Stranger,
            .walked = door.approach == Approach::Footsteps || door.approach == Approach::Footprints,
            .feet = door.lantern_lit ? std::optional(door.feet) : std::nullopt,
            .true_face = door.face == Face::Person && door.flaw == Flaw::None,
            .red_eyes = seen.stranger.red_eyed,
            .last_plea = seen.dialogue.talk == Talk::Plea && seen.dialogue.line == kPleas};
}

struct Record {
    int dawns = 0;
    double letters = 0;
    double seconds = 0;
    std::map<std::string_view, int> deaths;
};

/// It acts on what it knew a turn ago, which is its reaction time.
Record play(int night, int seeds, bool by_ear) {
    constexpr int kMostTurns = 3000;
    Record record;
    for (int seed = 1; seed <= seeds; ++seed) {
        Player player;
        player.host.chosen.by_ear = by_ear;
        player.host.disk.blocked = true;  // Saving would take most of the time.
        player.call("start",
                    "{\"seed\":" + std::to_string(seed) + ",\"night\":" + std::to_string(night) + "}");
        Housekeeper keeper(player, night);
        Ears ears;
        Notes notes;
        for (int turn = 0; turn < kMostTurns && player.screen() == screens::Screen::Night; ++turn) {
            for (int half = 0; half < 2; ++half) player.app->frame((kTurnSeconds / 2) - 1e-9);
            player.host.sounds.clear();
            const engine::ui::Node tree = player.app->ui();
            if (by_ear) {
                ears.listen(tree, notes);
                ears.follow_up(keeper.act(tree, notes), player, notes);
            } else {
                keeper.act(tree, notes_of(player.seen(), player.app->session().run().memory()));
            }
        }
        REQUIRE(player.screen() != screens::Screen::Night);
        const auto& demise = player.seen().demise;
        ++(demise ? record.deaths[core::name_of(demise->cause)] : record.dawns);
        record.letters += ears.letters;
        record.seconds += core::to_seconds(player.seen().time);
    }
    return record;
}

TEST_CASE("Each night can be lived through by a screen reader's words alone, and they keep up with it") {
    for (int night = 1; night <= kNightsInRun; ++night) {
        CAPTURE(night);
        const Record record = play(night, 2, true);
        CHECK(record.dawns > 0);
        CHECK(record.letters / record.seconds < engine::ui::Crier::kLettersPerSecond);
    }
}

TEST_CASE("Going by ear costs few dawns", "[.long]") {
    constexpr int kSeeds = 40;
    for (int night = 1; night <= kNightsInRun; ++night) {
        DYNAMIC_SECTION("night " << night) {
            const Record heard = play(night, kSeeds, true);
            const Record seen = play(night, kSeeds, false);
            std::printf("night %d: %d dawns by ear and %d by the percept, of %d; %.1f letters a second\n",
                        night, heard.dawns, seen.dawns, kSeeds, heard.letters / heard.seconds);
            for (const auto& [way, record] : {std::pair("ear", heard), std::pair("percept", seen)}) {
                for (const auto& [cause, count] : record.deaths)
                    std::printf("  %s: %s %d\n", way, std::string(cause).c_str(), count);
            }
            CHECK(heard.dawns >= seen.dawns - (kSeeds / 8));
        }
    }
}

}  // namespace
}  // namespace firelight
