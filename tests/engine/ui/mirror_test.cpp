#include "engine/ui/mirror.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

namespace engine::ui {
namespace {

Node hud(double fire, std::string_view label = "Stoke") {
    return panel("hud").add({meter("fire", "Fire", fire), button("stoke", label).fraction(1)});
}

nlohmann::json parsed(const Node& root) { return nlohmann::json::parse(to_json(root)); }

}  // namespace

TEST_CASE("JSON holds every trait that is set, and no other") {
    const Node root = dialog("door", "The door")
                          .over(1, 2, 3, 4)
                          .add({
                              heading("Who is there?", 3).css("cold"),
                              button("open", "Open")
                                  .key("1")
                                  .disabled("It is barred.")
                                  .pressed(false)
                                  .at(-5, 6)
                                  .fraction(0.5),
                              input("name", "Name", "AB", 3).autofocus(),
                              picture("face").fraction(1),
                              link("Leave", "../").tip("Leave\nGo back."),
                              text_area("note", "Note", "", 9, 4),
                          });
    CHECK(parsed(root) == nlohmann::json::parse(R"({
        "kind": "dialog", "id": "door", "label": "The door", "anchor": [1, 2, 3, 4], "children": [
            {"kind": "heading", "text": "Who is there?", "level": 3, "classes": "cold"},
            {"kind": "button", "id": "open", "text": "Open", "key": "1", "refusal": "It is barred.",
             "pressed": false, "anchor": [-5, 6, 0, 0], "gauge": 0},
            {"kind": "input", "id": "name", "label": "Name", "text": "AB", "maxLength": 3, "autofocus": true},
            {"kind": "picture", "source": "face", "gauge": 1},
            {"kind": "link", "text": "Leave", "source": "../", "tip": "Leave\nGo back."},
            {"kind": "input", "id": "note", "label": "Note", "maxLength": 9, "level": 4}
        ]})"));
}

TEST_CASE("any text survives the trip") {
    std::string awkward = "é ☀ </script> ";
    for (int byte = 0; byte < 128; ++byte) awkward += static_cast<char>(byte);
    CHECK(parsed(text(awkward)).at("text") == awkward);
}

TEST_CASE("the mirror sends only what changed") {
    Mirror mirror;
    const Change first = mirror.update(hud(0.5));
    CHECK(first.tree == to_json(hud(0.5)));
    CHECK(first.gauges == std::vector{0.5F, 1.0F});

    SECTION("nothing for the same screen, or for a movement too small to see") {
        for (const double fire : {0.5, 0.5001}) {
            const Change change = mirror.update(hud(fire));
            CHECK_FALSE(change.tree);
            CHECK_FALSE(change.gauges);
        }
    }
    SECTION("only gauges for a moving meter") {
        const Change change = mirror.update(hud(0.25));
        CHECK_FALSE(change.tree);
        CHECK(change.gauges == std::vector{0.25F, 1.0F});
    }
    SECTION("both for a new label, since new elements need their gauges") {
        const Change change = mirror.update(hud(0.5, "Light"));
        CHECK(change.tree == to_json(hud(0.5, "Light")));
        CHECK(change.gauges == first.gauges);
    }
    SECTION("a tree when a child or a gauge comes or goes") {
        CHECK(mirror.update(hud(0.5).add(text("A howl."))).tree);
        CHECK(mirror.update(hud(0.5)).tree);
        CHECK(mirror.update(hud(0.5).fraction(0)).tree);
    }
}

}  // namespace engine::ui
