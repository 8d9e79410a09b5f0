#include "firelight/app/painter.hpp"

namespace firelight {
namespace {

bool needs_later_art(const Percept& seen, const view::Moment& moment) {
    using view::Scene;
    if (moment.scene == Scene::Title) return false;
    return moment.scene != Scene::Night || seen.night > 1 || moment.terrifying;
}

}  // namespace

bool Painter::awaits(const Percept& seen, const view::Moment& moment) const {
    if (!needs_later_art(seen, moment) || ready()) return false;
    host_.await_annex();
    return true;
}

void Painter::draw(engine::Frame& frame, const Percept& seen, const Memory& memory,
                   const view::Moment& moment) const {
    if (ready()) {
        later_.draw(frame, seen, memory, moment);
    } else if (!needs_later_art(seen, moment)) {
        view::draw_first_night(frame, seen, memory, moment);
    }
}

std::optional<engine::Surface> Painter::badge(Achievement achievement) const {
    if (!ready()) return std::nullopt;
    return later_.badge(achievement);
}

}  // namespace firelight
