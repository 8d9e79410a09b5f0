#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/platform/controller.hpp"
#include "engine/ui/node.hpp"
#include "engine/ui/picture.hpp"

namespace engine {

// What the shell asks of a game. Each display frame calls frame(), draw() and ui(), in that order.
// Input arrives between frames.
class Game {
  public:
    Game() = default;
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    virtual ~Game() = default;

    // Seconds since the last frame: never time spent hidden, and 0 while a test holds the clock.
    virtual void frame(double elapsed) = 0;
    // Paints on the CPU. It may be skipped for any frame, so it must change nothing but the picture.
    virtual void draw() = 0;
    [[nodiscard]] virtual ui::Node ui() const = 0;
    // Whether ui() may differ from when this was last asked. If not, the shell does not call it.
    [[nodiscard]] virtual bool take_ui_change() { return true; }
    // The pixels for ui::picture(name). One name always means the same pixels.
    [[nodiscard]] virtual ui::Picture picture(std::string_view name) const = 0;

    // A button was pressed, disabled or not, or Enter in an input. The id may be a frame out of date.
    virtual void press(std::string_view id) = 0;
    // "a" to "z", "0" to "9", "space", "enter", "escape", "left", "right", "up", "down", "[", "]", "+" or
    // "-". Answers whether the game used the key; the browser keeps those it did not.
    virtual bool key(std::string_view name) = 0;
    // Every change of what is held, even two between frames. Only a page that connects a controller calls it.
    virtual void steer(const Controller& /*held*/) {}
    // The whole text of an input after an edit. The input then shows whatever ui() gives it.
    virtual void type(std::string_view id, std::string_view text) = 0;
    // The player picked a file. A huge one comes cut to just over what any reader takes, and one that the
    // browser could not read comes without its bytes.
    virtual void open_file(std::string_view name, std::optional<std::string_view> bytes) = 0;
    // The same for one that was dropped on the page, and so is no answer to `Files::pick`.
    virtual void drop_file(std::string_view name, std::optional<std::string_view> bytes) {
        open_file(name, bytes);
    }
    // The same for a replay from the shared boards, which is only to be watched.
    virtual void watch_file(std::string_view name, std::optional<std::string_view> bytes) {
        open_file(name, bytes);
    }

    // The player cannot see or reach the game, and the page may never run again: pause and save now.
    // It may be called again before resume().
    virtual void suspend() = 0;
    // The player is back. A run stays paused until they ask to go on.
    virtual void resume() {}

    // For a bug report: the game so far, as a file that `sim replay` and the game's viewer open. It is the
    // one call that follows a crash, so it changes nothing, and answers with nothing if its state is broken.
    [[nodiscard]] virtual std::string recording() const = 0;

    // `window.game[name](argument)` under `?test`: start, state, send, advance, verify, stage, or any
    // name given to `call`. Argument and answer are JSON; an answer `{"error": "why"}` is thrown.
    virtual std::string test_call(std::string_view name, std::string_view argument) = 0;
};

}  // namespace engine
