#pragma once

#include "firelight/view/later/endings/take.hpp"

// What waits in the woods. Places are in pixels of the lit layer.
namespace firelight::view::endings {

// Pairs of eyes strewn over a box. They open one after another as `awake` goes from 0 to 1.
struct Watching {
    Rect box{};
    int pairs = 0;
    float awake = 1;
    float scale = 1;
};

void draw_watching(const Take& take, const Watching& watching);

struct StandingHunter {
    Vec head{};
    float scale = 1;  // at 1 it is 190 pixels from its eyes to its feet
    float turn = 0;
    float lit = 1;
    float eyes = 1;
    float grin = 0;
    float gape = 0;
};

void draw_hunter_body(const Take& take, const StandingHunter& hunter);
void draw_hunter_head(const Take& take, const StandingHunter& hunter);

// Its head on the lit layer, where weather can be laid over it, and its eyes alone on the glow layer.
void draw_distant_hunter_head(const Take& take, const StandingHunter& hunter);

// The woman from the window, standing; `recoiling` is 0..1.
void draw_standing_woman(const Take& take, Vec feet, float lit, float recoiling);

// Goblins along a row, running right as `fled` goes from 0 to 1.
void draw_swarm(const Take& take, Rect box, float fled);

}  // namespace firelight::view::endings
