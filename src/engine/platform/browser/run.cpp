#include <SDL2/SDL.h>
#include <emscripten/em_macros.h>
#include <malloc.h>

#include <array>
#include <utility>

#include "engine/platform/browser/browser.hpp"
#include "engine/platform/browser/page.hpp"
#include "engine/ui/mirror.hpp"

namespace engine::browser {
namespace {

// What the page's calls reach. It lasts as long as the page does.
struct Session {
    Game* game = nullptr;
    std::function<Present()> open_display;
    Present present;  // empty while the context is lost
    ui::Mirror mirror;
};

Session& session() {
    static Session only;
    return only;
}

Game& game() { return *session().game; }

// The shell sizes the canvas and owns all input, so SDL is built without them.
bool open_window() {
    constexpr int kGlesVersion = 3;
    if (SDL_VideoInit(nullptr) != 0) return false;
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, kGlesVersion);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window* window = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
    return window != nullptr && SDL_GL_CreateContext(window) != nullptr;
}

void report_no_graphics(std::string_view reason) { page_no_graphics(reason.data(), reason.size()); }

void rebuild_display() {
    session().present = session().open_display();
    if (!session().present) report_no_graphics("The graphics driver refused the game's shaders.");
}

}  // namespace

void run(Game& game, std::function<Present()> open_display) {
    if (!open_window()) {
        report_no_graphics(SDL_GetError());
        return;
    }
    session().game = &game;
    session().open_display = std::move(open_display);
    rebuild_display();
}

// The calls from the page, as web/shell/bridge.ts lists them. Their text is in the inbox.
extern "C" {

EMSCRIPTEN_KEEPALIVE void shell_frame(double elapsed) { game().frame(elapsed); }
EMSCRIPTEN_KEEPALIVE void shell_draw() { game().draw(); }
EMSCRIPTEN_KEEPALIVE void shell_press() { game().press(take_inbox()); }
EMSCRIPTEN_KEEPALIVE bool shell_key() { return game().key(take_inbox()); }
EMSCRIPTEN_KEEPALIVE void shell_type() { game().type(take_inbox(0), take_inbox(1)); }
EMSCRIPTEN_KEEPALIVE void shell_suspend() { game().suspend(); }
EMSCRIPTEN_KEEPALIVE void shell_resume() { game().resume(); }

EMSCRIPTEN_KEEPALIVE void shell_steer(double right, double down, bool first, bool second, bool shoulder,
                                      double wheel) {
    game().steer({right, down, first, second, shoulder, wheel});
}

EMSCRIPTEN_KEEPALIVE void shell_open_file(bool readable, std::size_t arrival) {
    // In the order of `Arrival` in web/shell/files.ts.
    static constexpr std::array kTakers{&Game::open_file, &Game::drop_file, &Game::watch_file};
    const std::string bytes = take_inbox(1);
    (game().*kTakers[arrival])(take_inbox(0),
                               readable ? std::optional<std::string_view>(bytes) : std::nullopt);
}

EMSCRIPTEN_KEEPALIVE void shell_present(int width, int height) {
    if (session().present) session().present(width, height);
}

EMSCRIPTEN_KEEPALIVE void shell_close_display() { session().present = nullptr; }
EMSCRIPTEN_KEEPALIVE void shell_open_display() { rebuild_display(); }

EMSCRIPTEN_KEEPALIVE void shell_sync_ui() {
    if (!game().take_ui_change()) return;
    const ui::Change change = session().mirror.update(game().ui());
    if (change.tree) page_show_tree(change.tree->data(), change.tree->size());
    if (change.gauges) page_show_gauges(change.gauges->data(), change.gauges->size());
}

EMSCRIPTEN_KEEPALIVE void shell_picture() {
    const ui::Picture picture = game().picture(take_inbox());
    if (picture.is_whole()) page_give_picture(picture.rgba.data(), picture.width, picture.height);
}

EMSCRIPTEN_KEEPALIVE void shell_recording() {
    const std::string text = game().recording();
    page_give_answer(text.data(), text.size());
}

EMSCRIPTEN_KEEPALIVE void shell_test_call() {
    const std::string name = take_inbox(0);
    if (name == "trap") __builtin_trap();
    const std::string answer = game().test_call(name, take_inbox(1));
    page_give_answer(answer.data(), answer.size());
}

EMSCRIPTEN_KEEPALIVE std::size_t shell_heap_in_use() { return mallinfo().uordblks; }

}  // extern "C"

}  // namespace engine::browser
