#include "candles/app/attempt.hpp"

#include "candles/app/dossier.hpp"

namespace candles {

Attempt::Attempt(const Staging& staging, std::uint64_t key) : staging_(staging), frozen_(staging.steps) {
    if (staging.bot) {
        bot_kind_ = bots::KidKind{.style = *staging.bot};
        bot_ = bots::begin_bot(*bot_kind_, key);
    }
}

void Attempt::step() {
    frozen_ = true;
    ++steps_due_;
}

std::optional<bool> Attempt::frozen() const {
    return staging_.helps() ? std::optional(frozen_) : std::nullopt;
}

screens::Dossier Attempt::dossier() const {
    return dossier_of(match(), bot_kind_, happenings_, match().hash());
}

}  // namespace candles
