#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>

#include "engine/platform/game.hpp"
#include "engine/platform/host.hpp"

// The way from a game's main() into the page:
//
//   int main() {
//       static App app(engine::browser::host());
//       engine::browser::run<Presenter>(app, [](Presenter& gl, int width, int height) { gl.present(...); });
//   }
namespace engine::browser {

[[nodiscard]] Host& host();

// Once Host::annex_ready: copies `request` to the annex and calls it. The answer is an address in the
// annex's own memory, good only for fetch_from_annex.
[[nodiscard]] const void* call_annex(int entry, std::span<const std::byte> request);
void fetch_from_annex(const void* from, std::span<std::byte> into);

// Puts what Game::draw painted on a drawable of this many pixels.
using Present = std::function<void(int width, int height)>;

// Opens the window and its GLES3 context, hands the game to the shell and returns; the game must
// outlive main(). `open_display` is called with a current context, and again after a context loss.
// An empty Present means that the graphics cannot draw the game, which the player is told.
void run(Game& game, std::function<Present()> open_display);

// The same, for a default-constructible Presenter that owns every GL object and has `bool ok()`.
template <class Presenter, class Show>
void run(Game& game, Show show) {
    run(game, [show]() -> Present {
        const auto presenter = std::make_shared<Presenter>();
        if (!presenter->ok()) return nullptr;
        return [show, presenter](int width, int height) { show(*presenter, width, height); };
    });
}

}  // namespace engine::browser
