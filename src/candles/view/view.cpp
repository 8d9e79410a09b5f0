#include "candles/view/view.hpp"

#include <utility>

#include "candles/view/air.hpp"
#include "candles/view/backdrop.hpp"
#include "candles/view/camera.hpp"
#include "candles/view/cutaway.hpp"
#include "candles/view/easing.hpp"
#include "candles/view/ghosts.hpp"
#include "candles/view/lens.hpp"
#include "candles/view/lighting.hpp"
#include "candles/view/scenery/doors.hpp"
#include "candles/view/sight.hpp"

namespace candles::view {

struct View::Game {
    Game(const House& its_house, Opening opening) : house(its_house), camera(opening == Opening::Table) {}

    House house;
    CameraOperator camera;
    models::Puppeteer puppeteer;
    Backdrop backdrop;
    DoorSwings doors;
    Cutaway cutaway;
    Lighting lighting;
    Air air;
    Haunting haunting;
    Nerves nerves;
    Ticks events_read_at = kLongAgo;
    float seconds = 0;
    float since_end = 0;
    bool fresh = true;
};

View::View() : scene_(std::make_unique<Scene>()) {}
View::~View() = default;

void View::begin(const House& house, Opening opening) {
    if (!game_ || !(game_->house == house)) scenery_ = std::make_shared<const Scenery>(build_scenery(house));
    game_ = std::make_unique<Game>(house, opening);
    for (int i = 0; i < kWardrobeCount; ++i) scene_->wardrobes[i] = flat(centre_of(house.wardrobes[i].cell));
}

bool View::opening() const { return game_ && game_->camera.flown() < 1; }

void View::skip_opening() {
    if (game_) game_->camera.fly_now();
}

void View::advance(const Showing& showing) {
    constexpr float kLongestFrame = 0.1F;
    if (!game_) return;
    Game& game = *game_;
    Scene& scene = *scene_;

    Percept seen = between(showing.before, showing.now, clamp01(real(showing.blend)), showing.jump);
    if (std::exchange(game.events_read_at, seen.clock) == seen.clock) seen.events.clear();
    const float elapsed = showing.elapsed > 0 ? std::min(real(showing.elapsed), kLongestFrame) : 0;
    game.seconds += elapsed;
    game.since_end = seen.status == Status::Play ? 0 : game.since_end + elapsed;
    const Moment moment{.house = game.house,
                        .seen = seen,
                        .seconds = game.seconds,
                        .elapsed = elapsed,
                        .since_end = game.since_end,
                        .camera = scene.camera.at,
                        .reduced_motion = showing.reduced_motion};
    // What eases toward a goal is there at once in a game's first frame.
    const float settle = std::exchange(game.fresh, false) ? 10 : elapsed;

    scene.scenery = scenery_;
    scene.seconds = game.seconds;
    game.puppeteer.pose(moment, scene.poses);
    const Shot shot = game.camera.shoot(moment, scene.poses, real(showing.zoom), showing.title, settle);
    scene.camera = shot.camera;
    game.backdrop.set_back(moment, shot, settle, scene);

    const bool body_shows = seen.monster.body_shows || shot.wide > 0.5F || seen.status != Status::Play;
    scene.monster_shows = stepped(scene.monster_shows, body_shows || showing.reveal ? 1 : 0, 9 * settle);
    scene.kid_shows = !shot.from_wardrobe;
    scene.kid_outlined = shot.wide < 0.1F && seen.status == Status::Play && !seen.kid.hidden();

    game.doors.swing(moment, settle, scene.doors);
    game.cutaway.dissolve(moment, shot, settle, scene.tiles);
    look_about(game.house, seen, settle, scene.sight);
    game.lighting.light(moment, shot, {showing.reduced_flashes, showing.reveal != nullptr}, settle, scene);
    game.air.stir(moment, shot, showing.reveal, scene);
    scene.ghosts.reset();
    if (showing.ghosts != nullptr) game.haunting.haunt(moment, *showing.ghosts, scene);
    scene.lens = game.nerves.feel(moment, shot, showing.reduced_flashes, settle);
}

}  // namespace candles::view
