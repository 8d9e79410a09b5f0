#include "firelight/app/lab/catalogue.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "firelight/app/lab/recipes.hpp"
#include "firelight/screens/words/menus_lab.hpp"

namespace firelight::lab {
namespace {

using screens::Exhibit;
using screens::Wing;

constexpr Ticks kBeforeAnswer = core::to_ticks(2);
constexpr Ticks kLongestWait = core::to_ticks(20);
/// How long the night goes on after an escape.
constexpr Ticks kAftermath = core::to_ticks(4);
constexpr std::uint64_t kMostSeeds = 64;

struct Catalogue {
    std::vector<Exhibit> exhibits;
    std::vector<const Recipe*> recipes;

    void add(Wing wing, std::string_view kind, std::string_view which, screens::Phrase title,
             const Recipe& recipe) {
        exhibits.push_back({.name = std::string(kind).append(which), .title = title, .wing = wing});
        recipes.push_back(&recipe);
    }

    Catalogue() {
        namespace words = screens::words;
        using core::name_of;
        for (const Death each : core::every<Death>()) {
            add(Wing::Deaths, "death-", name_of(each), words::kLabDeaths[each], kDeaths[each]);
        }
        for (const Way each : core::every<Way>()) {
            add(Wing::Goblins, "swarm-", name_of(each), words::kLabSwarms[each], kSwarms[each]);
        }
        for (std::size_t i = 0; i < kCorners.size(); ++i) {
            add(Wing::Goblins, "goblins-", std::to_string(i + 1), words::kLabCorners[i], kCorners[i]);
        }
        for (const Death each : core::every<Death>()) {
            add(Wing::Scares, "scare-", name_of(each), words::kLabDeaths[each], kDeaths[each]);
        }
        add(Wing::Escapes, "escape-", "window", words::kLabWindow, kWindowEscape);
        add(Wing::Escapes, "escape-", "salt", words::kLabSalt, kSaltEscape);
        for (const Ending each : core::every<Ending>()) {
            add(Wing::Endings, "ending-", name_of(each), words::kLabEndings[each], kEndings[each]);
        }
    }
};

const Catalogue& catalogue() {
    static const Catalogue kCatalogue;
    return kCatalogue;
}

void wait(Run& run, Ticks ticks) {
    for (; ticks > 0 && !run.halted(); --ticks) run.step();
}

// The lab's tests check that every patch is accepted, by what comes of it.
Staged play(const Recipe& recipe, std::uint64_t seed, bool fatal) {
    Tuning tuning;
    tuning.later.blizzard.lost = recipe.unlucky ? 1 : 0;
    tuning.later.goblins.cabinet = recipe.unlucky ? 1 : 0;
    Staged staged{.run = Run({.seed = seed, .opening = recipe.opening}, 0, tuning)};
    Run& run = staged.run;
    if (!recipe.opening.is_playtest()) run.send(Command::Stoke);
    // The scene must not open on the first flame, or on the first words of the night.
    wait(run, kAftermath);
    if (!recipe.opening.by_day) static_cast<void>(run.stage(kQuietCabin));
    for (const std::string_view patch : recipe.patches) {
        if (!patch.empty()) static_cast<void>(run.stage(patch));
    }
    if (recipe.first) run.send(*recipe.first);
    wait(run, kBeforeAnswer);
    if (recipe.answer) run.send(*recipe.answer);
    staged.climax = run.tick();
    wait(run, fatal ? kLongestWait : kAftermath);
    if (fatal) staged.climax = run.tick();
    return staged;
}

int corners_held(const Percept& seen) {
    PerEnum<Corner, bool> held;
    for (const GoblinSeen& goblin : seen.goblins) held[goblin.corner] = true;
    return static_cast<int>(std::ranges::count(held.values, true));
}

}  // namespace

std::span<const Exhibit> exhibits() { return catalogue().exhibits; }

const Exhibit* exhibit_named(std::string_view name) {
    for (const Exhibit& each : exhibits()) {
        if (each.name == name) return &each;
    }
    return nullptr;
}

Staged stage(const Exhibit& exhibit) {
    const Recipe& recipe = *catalogue().recipes[static_cast<std::size_t>(&exhibit - exhibits().data())];
    // The last goblin hides where chance takes it, so seeds are tried in order.
    for (std::uint64_t seed = 1;; ++seed) {
        Staged staged = play(recipe, seed, exhibit.wing != Wing::Escapes);
        staged.terrifying = exhibit.wing == Wing::Scares || &recipe == &kWindowEscape;
        if (recipe.corners == 0 || corners_held(staged.run.perceive()) == recipe.corners ||
            seed == kMostSeeds) {
            return staged;
        }
    }
}

}  // namespace firelight::lab
