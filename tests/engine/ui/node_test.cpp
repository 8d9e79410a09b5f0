#include "engine/ui/node.hpp"

#include <catch2/catch_test_macros.hpp>
#include <limits>

#include "engine/ui/picture.hpp"

namespace engine::ui {

TEST_CASE("classes add up, and a false condition adds none") {
    CHECK(panel().css("hud").css("low", false).css("").css("warm lit").traits.classes == "hud warm lit");
}

TEST_CASE("a fraction is always between 0 and 1") {
    CHECK(meter("fire", "Fire", 0.25).gauge == 0.25F);
    CHECK(meter("fire", "Fire", -3).gauge == 0.0F);
    CHECK(meter("fire", "Fire", std::numeric_limits<double>::infinity()).gauge == 1.0F);
    CHECK(meter("fire", "Fire", std::numeric_limits<double>::quiet_NaN()).gauge == 0.0F);
}

TEST_CASE("nodes are found by id, and the topmost button by its key") {
    const Node root = panel("root").add({
        button("menu", "Menu").key("escape"),
        dialog("journal", "Journal").add({text("A knock."), button("close", "Close").key("escape")}),
    });

    REQUIRE(find(root, "menu") != nullptr);
    CHECK(find(root, "menu")->traits.text == "Menu");
    CHECK(find(root, "missing") == nullptr);
    CHECK(find(root, "") == nullptr);

    CHECK(find_key(root, "escape") == find(root, "close"));
    CHECK(find_key(root, "s") == nullptr);
    CHECK(find_key(root, "") == nullptr);
}

TEST_CASE("a tree's text reads in order, table cells included") {
    const Node board = table("board", "Best").add({header_row({"Name", "Score"}), row({"ABC", "12"})});
    CHECK(all_text(panel().add({heading("Dawn"), board})) == "Dawn\nName\nScore\nABC\n12\n");
}

TEST_CASE("a picture is whole only when its bytes fill its size") {
    CHECK(Picture{.width = 2, .height = 3, .rgba = std::vector<std::uint8_t>(24)}.is_whole());
    CHECK_FALSE(Picture{.width = 2, .height = 3, .rgba = std::vector<std::uint8_t>(23)}.is_whole());
    CHECK_FALSE(Picture{}.is_whole());
}

}  // namespace engine::ui
