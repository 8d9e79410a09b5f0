#include "clerk/shelving.hpp"

#include <algorithm>
#include <tuple>

#include "core/hash.hpp"

namespace clerk {
namespace {

using Fate = Entry::Fate;

struct Candidate {
    Story story;
    std::string_view text;
    std::size_t place = 0;  ///< Where it lies, or would like to.

    [[nodiscard]] bool is(Fate fate) const { return story.shown.fate == fate; }
    [[nodiscard]] bool stands() const { return is(Fate::Stays) || is(Fate::Comes); }
    void befall(Fate fate) { story.shown.fate = fate; }
};

/// Furthest first, by an order that is the same on both devices.
auto distance_of(const Candidate& each) {
    return std::tuple(-each.story.reach, -each.story.shown.score, each.story.state);
}

/// An offered copy of something here either adds nothing, or takes its place.
void match_copies(std::vector<Candidate>& all) {
    const auto offered_too = [&](const Candidate& held) {
        return std::ranges::any_of(all, [&](const Candidate& each) {
            return each.story.shown.side == Side::Offer && goes_on_from(held.story, each.story) &&
                   goes_on_from(each.story, held.story);
        });
    };
    for (Candidate& offered : all) {
        const auto knows = [&](const Candidate& held) {
            return held.story.shown.side == Side::Here && goes_on_from(held.story, offered.story);
        };
        if (offered.is(Fate::Comes) && std::ranges::any_of(all, knows)) offered.befall(Fate::Known);
        if (!offered.is(Fate::Comes)) continue;
        const auto earlier = std::ranges::find_if(all, [&](const Candidate& held) {
            return held.is(Fate::Stays) && goes_on_from(offered.story, held.story) && !offered_too(held);
        });
        if (earlier == all.end()) continue;
        earlier->befall(Fate::Overtaken);
        offered.place = earlier->place;
    }
}

/// A run that is over is stored only for its end screen, so it makes way without a question.
void retire_ended(std::vector<Candidate>& all) {
    if (std::ranges::count_if(all, &Candidate::stands) < 2) return;
    for (const Side side : {Side::Offer, Side::Here}) {
        const auto ended = std::ranges::find_if(all, [&](const Candidate& each) {
            return each.story.shown.side == side && each.story.shown.over;
        });
        if (ended != all.end()) return ended->befall(Fate::Dropped);
    }
}

/// Answers whether any had to go.
bool fit_into(int room, std::vector<Candidate>& all, const Picks& picks) {
    int standing = 0;
    for (const bool picked : {true, false}) {
        for (Candidate& each : all) {
            const bool its_turn = (std::ranges::count(picks.kept, each.story.shown.id) > 0) == picked;
            if (its_turn && each.stands() && ++standing > room) each.befall(Fate::Dropped);
        }
    }
    return room > 0 && standing > room;
}

/// Those that come get the place that they would like, or else the first that is free.
void place_newcomers(std::vector<Candidate>& all, std::vector<bool> taken) {
    for (const Candidate& each : all) taken[each.place] = taken[each.place] || each.is(Fate::Stays);
    std::vector<Candidate*> waiting;
    for (Candidate& each : all) {
        if (!each.is(Fate::Comes)) continue;
        if (taken[each.place]) waiting.push_back(&each);
        taken[each.place] = true;
    }
    for (Candidate* each : waiting) {
        each->place = static_cast<std::size_t>(std::find(taken.begin(), taken.end(), false) - taken.begin());
        taken[each->place] = true;
    }
}

}  // namespace

bool goes_on_from(const Story& later, const Story& earlier) {
    if (later.identity != earlier.identity) return false;
    if (later.state == earlier.state) return true;
    if (!later.steps || !earlier.steps || later.now < earlier.now) return false;
    const auto [unmatched, next] = std::ranges::mismatch(*earlier.steps, *later.steps);
    if (unmatched != earlier.steps->end()) return false;
    return next == later.steps->end() ? later.now > earlier.now : next->when >= earlier.now;
}

Shelved shelve(Desk& desk, Game game, Shelf::Of of, std::span<const std::string_view> keys, StoryReader read,
               std::optional<std::uint64_t> finished) {
    std::vector<Candidate> all;
    std::vector<bool> barred(keys.size());
    for (const Side side : core::every<Side>()) {
        for (std::size_t place = 0; place < keys.size(); ++place) {
            Found<Story> found = desk.open<Story>(side, keys[place], read);
            if (side == Side::Here) barred[place] = found.newer;
            if (!found.file) continue;
            Entry& shown = found.file->shown;
            shown.id = core::mix(core::mix(found.file->state, place), static_cast<std::uint64_t>(side));
            shown.side = side;
            shown.fate = side == Side::Here ? Fate::Stays : Fate::Comes;
            if (side == Side::Offer && found.file->identity == finished) shown.fate = Fate::Known;
            all.push_back({std::move(*found.file), found.text, place});
        }
    }
    std::ranges::stable_sort(all, {}, distance_of);

    Shelf shelf{
        .game = game, .of = of, .room = static_cast<int>(std::count(barred.begin(), barred.end(), false))};
    match_copies(all);
    if (of == Shelf::Of::Run) retire_ended(all);
    shelf.crowded = fit_into(shelf.room, all, desk.picks);
    place_newcomers(all, barred);

    Shelved first;
    for (const Candidate& each : all) {
        shelf.entries.push_back(each.story.shown);
        if (each.is(Fate::Comes)) desk.write(keys[each.place], std::string(each.text));
        if (each.stands() && each.place == 0) first = {each.story.identity, each.is(Fate::Comes)};
    }
    if (std::ranges::count(shelf.entries, Side::Offer, &Entry::side) > 0)
        desk.review.shelves.push_back(std::move(shelf));
    return first;
}

}  // namespace clerk
