#include "afterglass/app/card.hpp"

#include "afterglass/screens/words/recap.hpp"
#include "afterglass/view/card/card.hpp"
#include "core/fields.hpp"

namespace afterglass {

std::string card_name(const State& state, std::optional<core::Slowed> slowed) {
    if (state.phase() != Phase::End && state.phase() != Phase::Over) return {};
    return "card-" + core::to_hex(hash_of(state)) +
           (slowed ? "-" + std::to_string(slowed->speed_percent) : "");
}

engine::Surface card_of(const Percept& seen, const Tuning& tuning, const History& history) {
    const screens::Recap recap = screens::recap_of(seen, tuning, history);
    view::card::Words words{
        .title = recap.title, .outcome = recap.outcome, .date = recap.date, .slowed = recap.slowed};
    for (const auto& figure : recap.figures)
        words.figures.push_back({figure.picture, figure.value, figure.label});
    for (const auto& dead : recap.epitaphs) words.dead.push_back({dead.picture, dead.name, dead.line});
    return view::card::paint(seen, words);
}

}  // namespace afterglass
