#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <catch2/catch_test_macros.hpp>

#include "engine/platform/fake_host.hpp"
#include "firelight/app/app.hpp"
#include "firelight/bots/roster.hpp"
#include "firelight/bots/turns.hpp"

namespace firelight {

inline bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

inline void drop_unseen(engine::ui::Node& node) {
    std::erase_if(node.children, [](const auto& child) { return has(child.traits.classes, "unseen"); });
    for (engine::ui::Node& child : node.children) drop_unseen(child);
}

/// Someone at the page, who knows the game only by its screens and the test hook.
struct Player {
    engine::FakeHost host;
    std::unique_ptr<App> app = std::make_unique<App>(host);

    /// The page dies without warning, and is opened again.
    void reload() { app = std::make_unique<App>(host); }

    void wait(double seconds) const {
        for (Ticks left = core::to_ticks(seconds); left > 0; --left) app->frame(core::to_seconds(1) + 1e-9);
    }

    void press(std::string_view id) const {
        CAPTURE(id);
        REQUIRE(shows(id));
        app->press(id);
    }

    bool key(std::string_view name) const { return app->key(name); }  // NOLINT(*-nodiscard)

    std::string call(std::string_view name,
                     std::string_view argument = "null") const {  // NOLINT(*-nodiscard)
        return app->test_call(name, argument);
    }

    /// Goes in from the title and lights the fire.
    void go_in() const {
        press("newRun");
        if (shows("begin")) press("begin");
        key("s");
    }

    void stage(std::string_view patch) const {
        const std::string answer = call("stage", patch);
        CAPTURE(answer);
        REQUIRE_FALSE(has(answer, "\"error\""));
    }

    /// Brings a caller to the door, and waits until the dialogue has settled.
    void knock(std::string_view voice, std::string_view more = R"("nature":"real","feet":2)") const {
        stage(R"({"door":{"caller":{"voice":")" + std::string(voice) +
              R"(","footsteps":true,"approach":"footsteps","unannounced":false,"knocks_in":1,)" +
              std::string(more) + "}}}");
        wait(0.5);
    }

    /// Lets the fire die, which takes no staging, so the death counts.
    void wait_for_death() const {
        for (int second = 0; second < 120 && !seen().demise; ++second) {
            const Choices& choices = seen().dialogue.choices;
            if (!choices.empty()) call("send", '"' + screens::id_of(choices[choices.size() - 1]) + '"');
            wait(1);
        }
        REQUIRE(screen() == screens::Screen::DeathScene);
    }

    /// Makes a replay's moves as the player's own, up to its last tick.
    void follow(const Replay& replay) {
        ++host.now;
        call("start", R"({"seed":)" + std::to_string(replay.setup.seed) + "}");
        const auto advance_to = [this](Ticks tick) { call("advance", std::to_string(tick - seen().tick)); };
        for (std::size_t i = 1; i < replay.moves.size(); ++i) {
            advance_to(replay.moves[i].tick);
            call("send", '"' + screens::id_of(replay.moves[i].command) + '"');
        }
        advance_to(replay.verdict.ticks);
    }

    /// Lives to a dawn as a bot does, from the first seed at or after this one in which it can.
    void survive(std::uint64_t seed, int nights = 1) {
        for (;; ++seed) {
            Run run({.seed = seed});
            play_out(*make_bot(nights == 1 ? BotName::Strong : BotName::Reference, run.setup()), run, nights);
            if (run.perceive().demise) continue;
            follow(run.replay());
            wait(1);
            return;
        }
    }

    /// Survives the first night, and ends the run there.
    void bank(std::uint64_t seed) {
        survive(seed);
        press("endRun");
        wait(1);
    }

    [[nodiscard]] engine::ui::Node node(std::string_view id) const {
        const engine::ui::Node tree = app->ui();
        const engine::ui::Node* found = engine::ui::find(tree, id);
        CAPTURE(id);
        REQUIRE(found != nullptr);
        return *found;
    }

    /// The interface without the words that stand in for the picture, which only a screen reader gets.
    [[nodiscard]] engine::ui::Node in_sight() const {
        engine::ui::Node tree = app->ui();
        drop_unseen(tree);
        return tree;
    }

    [[nodiscard]] bool shows(std::string_view id) const { return engine::ui::find(app->ui(), id) != nullptr; }
    [[nodiscard]] std::string text(std::string_view id) const { return engine::ui::all_text(node(id)); }
    [[nodiscard]] bool marked(std::string_view id, std::string_view css) const {
        return has(node(id).traits.classes, css);
    }

    [[nodiscard]] bool pressed(std::string_view id) const { return node(id).traits.pressed == true; }

    [[nodiscard]] const engine::Frame& frame() const {
        app->draw();
        return app->painting();
    }

    [[nodiscard]] const Percept& seen() const { return app->session().seen(); }
    [[nodiscard]] screens::Screen screen() const { return app->session().showing().screen; }
    [[nodiscard]] bool paused() const { return app->session().paused(); }
    [[nodiscard]] std::uint64_t hash() const { return app->session().run().verdict().hash; }
    [[nodiscard]] const Profile& profile() const { return app->session().archive().profile(); }
    [[nodiscard]] screens::Page page() const { return app->session().showing().page; }
    [[nodiscard]] const Board& board() const { return profile().boards[Difficulty::Normal]; }
};

}  // namespace firelight
