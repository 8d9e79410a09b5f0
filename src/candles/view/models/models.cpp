#include "candles/view/models/models.hpp"

#include "candles/view/models/giant.hpp"
#include "candles/view/models/kid.hpp"
#include "candles/view/models/monster.hpp"
#include "candles/view/models/toys.hpp"
#include "candles/view/models/wardrobes.hpp"

namespace candles::view::models {

Mesh build(Model model) {
    Mesh mesh;
    const Builder b(mesh);
    switch (model) {
        case Model::Kid: add_kid(b); break;
        case Model::Monster: add_creature(b, false); break;
        case Model::Eye: add_stalk(b, false); break;
        case Model::Giant: add_giant(mesh); break;
        case Model::Wardrobes: add_wardrobes(b); break;
        default: add_toys(b);
    }
    return mesh;
}

struct Puppeteer::Memory {
    KidPuppet kid;
    MonsterPuppet monster;
    GiantPuppet giant;
    WardrobePuppet wardrobes;
    ToyPuppet toys;
    bool begun = false;
};

Puppeteer::Puppeteer() : memory_(std::make_unique<Memory>()) {}
Puppeteer::~Puppeteer() = default;
Puppeteer::Puppeteer(Puppeteer&&) noexcept = default;
Puppeteer& Puppeteer::operator=(Puppeteer&&) noexcept = default;

void Puppeteer::pose(const Moment& moment, Poses& poses) {
    Memory& memory = *memory_;
    const Easing ease{moment.elapsed, !memory.begun};
    memory.begun = true;
    memory.monster.pose(moment, ease, poses);
    memory.giant.pose(moment, ease, poses);
    const vec3 held = moment.seen.caught_by == Cause::Hand ? memory.giant.grasp() : memory.monster.grasp();
    memory.kid.pose(moment, ease, held, poses.of[Model::Kid]);
    memory.wardrobes.pose(moment, ease, poses.of[Model::Wardrobes]);
    memory.toys.pose(moment, ease, poses.of[Model::Kid][Arms + 5], poses.of[Model::Toys]);
}

}  // namespace candles::view::models
