#include "firelight/screens/ear/descriptions.hpp"

#include <algorithm>

#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/commands.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/sights.hpp"
#include "firelight/screens/words/talk.hpp"

namespace firelight::screens {
namespace {

void go_on(std::string& words, std::string_view sentence) { append(words, " ", sentence); }

void add_count(std::string& words, Phrase thing, int amount, bool even_none = false) {
    if (amount > 0 || even_none) go_on(words, fill(words::kSoMany, {{"thing", thing}, {"n", amount}}));
}

void add_corner(std::string& words, Phrase sentence, Corner corner) {
    go_on(words, fill(sentence, {{"corner", words::kCorners[corner]}}));
}

void add_sign(std::string& words, const Signs& signs, Sign sign) {
    for (const words::Sighting& row : words::kSightings) {
        if (row.sign == sign && row.band == signs[sign]) go_on(words, row.words);
    }
}

std::string face_aloud(const DoorSeen& door, Person who) {
    if (door.face != Face::Person) return std::string(words::kNoFaces[door.face]);
    const Phrase wrong = door.flaw == Flaw::Eyes ? words::kFlawedEyes[who] : words::kFlaws[door.flaw];
    std::string face(words::kFaces[who]);
    for (const Flaw feature : core::every<Flaw>())
        go_on(face, feature == door.flaw ? wrong : words::kFeatures[feature]);
    return face;
}

std::string button_aloud(const Node& button) {
    if (button.traits.key.empty()) return button.traits.text;
    std::string deed = button.traits.text;
    for (const Node& part : button.children) append(deed, ", ", part.traits.text);
    if (deed.ends_with('.')) deed.pop_back();
    std::string all = fill(words::kKeyed, {{"key", button.traits.key}, {"deed", deed}});
    go_on(all, button.traits.refusal);
    return all;
}

}  // namespace

// The slot's view takes the place of the room, feet and all.
std::string sight_in_dialogue(const Percept& seen) {
    const Talk talk = seen.dialogue.talk;
    std::string sight;
    if (seen.body.doze.running()) return sight;
    if (seen.door.face != Face::Unseen) return face_aloud(seen.door, seen.dialogue.who);
    if (talk == Talk::Knock && seen.door.lantern_lit)
        sight = words::kFeet[static_cast<std::size_t>(seen.door.feet)];
    if (talk == Talk::Knock && (seen.sky == Sky::BloodHour || seen.sky == Sky::Swarm))
        add_sign(sight, signs_of(seen), Sign::Moon);
    if (talk == Talk::Plea || talk == Talk::Demand) add_sign(sight, signs_of(seen), Sign::Stranger);
    return sight;
}

std::string dialogue_aloud(const Percept& seen, const Memory& memory, const Tuning& tuning) {
    const Speech speech = speech_of(seen, memory);
    std::string all = std::string(speech.speaker) + ".";
    go_on(all, speech.words);
    if (seen.dialogue.talk == Talk::Knock) go_on(all, recollection_of(seen.door.approach));
    go_on(all, sight_in_dialogue(seen));
    go_on(all, choices_aloud(seen, tuning));
    return all;
}

std::string choices_aloud(const Percept& seen, const Tuning& tuning) {
    std::string all;
    int number = 0;
    for (const Command choice : seen.dialogue.choices) {
        const Phrase line = floods(choice, seen) ? words::kFloodingChoice : words::kChoice;
        ++number;
        if (!seen.can(choice)) continue;
        go_on(all, fill(line, {{"n", number}, {"choice", label_of(choice, seen)}}));
        if (const auto terms = terms_of(choice, seen, tuning))
            go_on(all, fill(words::kTerms, {{"price", terms->price}, {"effect", terms->effect}}));
    }
    return all;
}

// What can be afforded comes first, since the night does not wait.
std::string builds_aloud(const Node& screen) {
    const Node* cards = ui::find(screen, "cards");
    if (cards == nullptr) return std::string(words::kBuildsClosed);
    std::string all;
    for (const bool affordable : {true, false}) {
        for (const Node& card : cards->children) {
            if (card.traits.refusal.empty() == affordable) go_on(all, button_aloud(card));
        }
    }
    if (const Node* shelves = ui::find(screen, "shelves")) {
        for (const Node& tab : shelves->children) {
            if (!tab.traits.key.empty()) go_on(all, button_aloud(tab));
        }
    }
    return all;
}

// The order in which they came in does not show.
std::string goblins_aloud(const Percept& seen) {
    std::string all;
    for (const Corner corner : core::every<Corner>()) {
        for (const GoblinSeen& goblin : seen.goblins) {
            if (goblin.corner == corner) add_corner(all, words::kGoblinIn, corner);
        }
    }
    return all;
}

std::string pile_aloud(const Percept& seen) {
    std::string pile;
    add_count(pile, words::kWood, seen.stores.pile, true);
    return pile;
}

std::string room_aloud(const Percept& seen, const Signs& signs) {
    std::string all;
    for (const Sign sign : core::every<Sign>()) add_sign(all, signs, sign);
    go_on(all, goblins_aloud(seen));
    go_on(all, ways_still_open(seen));
    go_on(all, fill(words::kTimeIs, {{"clock", clock_at(seen.time)}}));
    return all;
}

std::string stock_aloud(const Percept& seen) {
    constexpr int kWeakUnder = 35, kStrongFrom = 60;  // F-STR-10
    const StoresSeen& held = seen.stores;
    std::string all = pile_aloud(seen);
    add_count(all, words::kFrozen, held.frozen);
    add_count(all, words::kShedLogs, held.shed_logs);
    add_count(all, words::kCured, held.cured);
    add_count(all, words::kCooked, held.cooked.size(), true);
    add_count(all, words::kRaw, held.raw.size());
    add_count(all, words::kCooking, seen.hearth.cooking);
    add_count(all, words::kBlood, held.blood);
    add_count(all, words::kSalt, held.salt);
    add_count(all, words::kFur, held.fur);
    add_count(all, words::kBoardsUp, seen.window.boards, true);
    add_count(all, words::kTrapsSet, seen.traps.size(), true);
    std::string gear;
    for (const Gear each : core::every<Gear>()) {
        if (seen.gear[each]) append(gear, ", ", words::kGear[each]);
    }
    if (!gear.empty()) go_on(all, fill(words::kYouHave, {{"gear", gear}}));
    if (seen.window.curtains_shut) go_on(all, words::kCurtainsShut);
    if (seen.gear[Gear::Lantern] && !seen.door.lantern_lit) go_on(all, words::kLanternDark);
    for (const Corner corner : core::every<Corner>())
        add_corner(all, words::kTorchIn[seen.torches[corner]], corner);
    const StrangerSeen& her = seen.stranger;
    if (her.pose == Pose::Seated && !her.red_eyed && seen.night > 1)
        go_on(all, words::kHerEmbers[her.strength < kWeakUnder ? 0 : her.strength < kStrongFrom ? 1 : 2]);
    // It lies low in the window, behind the first board.
    if (seen.treeline.carcass && seen.treeline.clarity > 0 && seen.window.boards == 0)
        go_on(all, words::kCarcass);
    return all;
}

}  // namespace firelight::screens
