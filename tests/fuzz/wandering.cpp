#include "fuzz/wandering.hpp"

#include <vector>

namespace fuzz {
namespace {

using engine::ui::Kind;
using engine::ui::Node;

void gather_controls(const Node& node, std::vector<const Node*>& controls) {
    const Kind kind = node.traits.kind;
    if (kind == Kind::Button || kind == Kind::Slider || kind == Kind::Picture) controls.push_back(&node);
    for (const Node& child : node.children) gather_controls(child, controls);
}

}  // namespace

void wander(engine::Game& game, core::Random& random) {
    constexpr int kPresses = 12;
    for (int press = 0; press < kPresses; ++press) {
        for (int frame = 0; frame < 4; ++frame) game.frame(0.1);
        if (press % (kPresses / 2) == 1) game.draw();
        const Node tree = game.ui();
        std::vector<const Node*> controls;
        gather_controls(tree, controls);
        if (controls.empty()) continue;
        const engine::ui::Traits& chosen = controls[random.next() % controls.size()]->traits;
        if (chosen.kind == Kind::Button) game.press(chosen.id);
        if (chosen.kind == Kind::Picture) static_cast<void>(game.picture(chosen.source));
        if (chosen.kind == Kind::Slider)
            game.type(chosen.id, std::to_string(random.between(0, engine::ui::kSliderSteps)));
    }
    game.suspend();
}

}  // namespace fuzz
