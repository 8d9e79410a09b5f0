#pragma once

#include <map>
#include <memory>
#include <string>

#include <catch2/catch_test_macros.hpp>

#include "candles/app/app.hpp"
#include "candles/app/fake_dreamer.hpp"
#include "engine/platform/fake_host.hpp"

namespace candles {

/// The page without a browser.
struct Visit {
    engine::FakeHost host;
    FakeDreamer dreamer;
    std::unique_ptr<App> app;

    explicit Visit(std::map<std::string, std::string, std::less<>> options = {}) {
        host.options = std::move(options);
        reload();
    }

    void reload() {
        app.reset();
        app = std::make_unique<App>(host, dreamer);
    }

    void wait(double seconds) const {
        for (Ticks tick = 0; tick < to_ticks(seconds); ++tick) app->frame(kTickSeconds);
    }

    void press(std::string_view id) const {
        INFO(id);
        REQUIRE(has(id));
        app->press(id);
    }

    std::string call(std::string_view name, std::string_view argument = "null") const {
        return app->test_call(name, argument);
    }

    /// One value of the test hook's `state`, as it is spelled, without its quotes.
    [[nodiscard]] std::string state(const std::string& key) const {
        const std::string all = call("state");
        const std::size_t from = all.find('"' + key + "\":") + key.size() + 3;
        if (all[from] == '"') return all.substr(from + 1, all.find('"', from + 1) - from - 1);
        const std::size_t end = all[from] == '[' ? all.find(']', from) + 1 : all.find_first_of(",}", from);
        return all.substr(from, end - from);
    }

    [[nodiscard]] bool has(std::string_view id) const { return engine::ui::find(app->ui(), id) != nullptr; }
    [[nodiscard]] bool says(std::string_view words) const {
        return engine::ui::all_text(app->ui()).find(words) != std::string::npos;
    }

    /// Stands still until the game is over.
    void lose() const {
        for (int tenth = 0; tenth < 3000 && state("screen") != "end"; ++tenth) wait(0.1);
        REQUIRE(state("outcome") == "caught");
    }
};

}  // namespace candles
