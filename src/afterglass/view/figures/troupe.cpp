#include "afterglass/view/figures/troupe.hpp"

namespace afterglass::view::figures {

void Troupe::notice(const Percept&) {}
void Troupe::pass(float) {}
void Troupe::draw(const Brush&, const Sight&) const {}
std::optional<Vec> Troupe::feet_of(Id) const { return std::nullopt; }

}  // namespace afterglass::view::figures
