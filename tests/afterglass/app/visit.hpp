#pragma once

#include <memory>
#include <string>

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include "afterglass/app/app.hpp"
#include "engine/platform/fake_device.hpp"
#include "engine/platform/fake_host.hpp"

namespace afterglass {

/// The page without a browser, on an upright phone.
struct Visit {
    static constexpr engine::Viewport kPhone{390, 844, 0, 100, 390, 620};

    engine::FakeHost host;
    engine::FakeDevice device;
    std::unique_ptr<App> app;

    Visit() { reload(); }

    /// As after a crash: the last page has no chance to save.
    void reload() {
        app = std::make_unique<App>(host, device);
        app->lay_out(kPhone);
        app->frame(0);
    }

    void wait(double seconds, int frames_per_second = 20) {
        for (int frames = core::round_half_up(seconds * frames_per_second); frames > 0; --frames) {
            host.now += 1000 / frames_per_second;
            app->frame(1.0 / frames_per_second);
        }
    }

    [[nodiscard]] bool has(std::string_view id) const { return engine::ui::find(app->ui(), id) != nullptr; }
    [[nodiscard]] bool says(std::string_view words) const {
        return engine::ui::all_text(app->ui()).find(words) != std::string::npos;
    }

    void press(std::initializer_list<std::string_view> ids) const {
        for (const std::string_view id : ids) {
            INFO(id);
            REQUIRE(has(id));
            app->press(id);
        }
    }

    [[nodiscard]] nlohmann::json ask(std::string_view name, std::string_view argument = "null") const {
        return nlohmann::json::parse(app->test_call(name, argument));
    }

    /// A call of the test hook that must work.
    void call(std::string_view name, std::string_view argument = "null") const {
        REQUIRE(ask(name, argument).value("error", "") == "");
    }

    [[nodiscard]] int number(const char* key) const { return ask("state")[key].get<int>(); }
    [[nodiscard]] bool is(const char* key) const { return ask("state")[key].get<bool>(); }
    [[nodiscard]] std::string word(const char* key) const { return ask("state")[key].get<std::string>(); }

    /// Where the hook says that something is drawn.
    [[nodiscard]] engine::ScreenPoint place_of(std::string_view what) const {
        call("settle");
        const nlohmann::json place = ask("where", what);
        return {place["across"].get<double>() * kPhone.width, place["down"].get<double>() * kPhone.height};
    }
};

}  // namespace afterglass
