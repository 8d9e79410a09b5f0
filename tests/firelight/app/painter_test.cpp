#include "firelight/app/painter.hpp"

#include <cstring>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "engine/platform/fake_host.hpp"
#include "firelight/app/parcel.hpp"

namespace firelight {
namespace {

using view::Scene;

Percept lit_cabin(int night) {
    Percept seen{.phase = Phase::Night, .night = night};
    seen.hearth.level = 60;
    seen.stores.pile = 8;
    return seen;
}

void copy_bytes(const void* from, std::span<std::byte> into) { std::memcpy(into.data(), from, into.size()); }

TEST_CASE("the title and the first night look the same before and after the annex comes") {
    const view::Moment moment{.scene = GENERATE(Scene::Title, Scene::Night), .seconds = 3};
    engine::FakeHost host;
    const Painter painter(host, {});
    engine::Frame with;
    painter.draw(with, lit_cabin(1), {}, moment);

    host.has_annex = false;
    engine::Frame without;
    painter.draw(without, lit_cabin(1), {}, moment);
    CHECK_FALSE(painter.awaits(lit_cabin(1), moment));
    CHECK_FALSE(host.annex_awaited);
    CHECK((with == without));
}

TEST_CASE("every other picture waits for the annex, and is not drawn without it") {
    struct Picture {
        int night = 1;
        view::Moment moment{};
    };
    const Picture picture =
        GENERATE(Picture{.night = 2}, Picture{.moment = {.terrifying = true}},
                 Picture{.moment = {.scene = Scene::Death}}, Picture{.moment = {.scene = Scene::Village}});
    const Percept seen = lit_cabin(picture.night);
    engine::FakeHost host;
    host.has_annex = false;
    const Painter painter(host, {});
    engine::Frame frame;
    painter.draw(frame, seen, {}, picture.moment);
    CHECK((frame == engine::Frame{}));
    CHECK_FALSE(painter.badge(Achievement{}));
    CHECK(painter.awaits(seen, picture.moment));
    CHECK(host.annex_awaited);

    host.has_annex = true;
    CHECK_FALSE(painter.awaits(seen, picture.moment));
    CHECK(painter.badge(Achievement{}));
}

TEST_CASE("a frame crosses from the annex whole, and leaves nothing of the one before") {
    engine::Frame sent;
    engine::Frame received;
    for (const Scene scene : {Scene::Title, Scene::Night, Scene::Village}) {
        view::draw(sent, lit_cabin(4), {}, {.scene = scene, .seconds = 2});
        sent.effects.vignettes.push_back({.reach = 0.5F});
        sent.standing(150).plot(3, 3, engine::rgb(0x804020));
        parcel::unpack(parcel::pack(sent), copy_bytes, received);
        CHECK((received == sent));
    }
}

}  // namespace
}  // namespace firelight
