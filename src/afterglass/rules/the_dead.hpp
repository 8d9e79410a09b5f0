#pragma once

#include "afterglass/rules/percept.hpp"
#include "afterglass/rules/turn.hpp"

// The rules of dying, waking and leaving, by the file that holds them.
namespace afterglass {

/// Posts a shade, and puts it there.
constexpr void stand(Shade& shade, Spot post) {
    shade.post = post;
    shade.walker = {.at = post, .to = post.x};
    shade.ordered = false;
    shade.held = false;
    shade.activity = Activity::Idle;
}

// death.cpp

void kill(const Turn& turn, Id person, Death death);
void leave_raider(const Turn& turn);
/// Closes the page of one of the dead, and ends their partner's grief.
void lay_down(const Turn& turn, const Life& life, Ending ending, Spot at);
/// The same for a shade, which is taken out of the list.
void depart(const Turn& turn, Id shade, Ending ending);
/// Every housed shade with no memory left.
void lose_the_forgotten(const Turn& turn, Ending ending);
void give_peace(const Turn& turn, Person& person);

/// Changes the page of one of the dead who is still in the keep.
template <class Change>
void write_page(State& state, Id id, Change change) {
    if (Page* page = with_id(state.annals.book, id)) change(*page);
}

// mirrors.cpp

[[nodiscard]] int shades_in(const State& state, Id mirror);
/// Into the oldest mirror with room, and posted in the Waking Room. Answers whether there was one.
bool house(State& state, const Tuning& tuning, Shade& shade);
void make_mirror(const Turn& turn, MirrorKind kind);
/// Takes a mirror away, and its shades with it.
void lose_mirror(const Turn& turn, Id mirror, Ending ending);
void break_mirror(const Turn& turn, Id mirror);

// dusk.cpp

void begin_dusk(const Turn& turn);
void wake(const Turn& turn, const Body& body);
void cross(const Turn& turn);

// dawn.cpp

void end_night(const Turn& turn);

// rite.cpp

[[nodiscard]] Choice usual_choice(const Shade& shade);
[[nodiscard]] Reckoning reckon(const State& state, const Tuning& tuning);
void commit_rite(const Turn& turn);
void open_season(const Turn& turn);

}  // namespace afterglass
