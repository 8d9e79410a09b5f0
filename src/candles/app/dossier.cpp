#include "candles/app/dossier.hpp"

#include <algorithm>
#include <cmath>

#include "candles/screens/words.hpp"

namespace candles {

void note_happenings(std::vector<screens::Happening>& happenings, const Match& match) {
    for (const Event& event : match.events()) {
        if (!screens::words::kHappenings[event.kind].empty())
            happenings.push_back({match.ticks(), event.kind});
    }
}

screens::Dossier dossier_of(const Match& match, const std::optional<bots::KidKind>& bot,
                            std::span<const screens::Happening> happenings, std::uint64_t hash) {
    constexpr std::size_t kRecent = 4;
    const auto later = std::ranges::upper_bound(happenings, match.ticks(), {}, &screens::Happening::tick);
    const std::span past(happenings.begin(), later);
    std::string kid(screens::words::kPlayer);
    if (bot) {
        kid = engine::ui::fill(screens::words::kBot,
                               {{"style", core::name_of(bot->style)},
                                {"skill", static_cast<int>(std::lround(bot->skill * 100))}});
    }
    return {.kid = kid,
            .persona = match.setup().persona,
            .mode = match.mind().mode(),
            .moods = match.mind().moods,
            .tick = match.ticks(),
            .recent = past.last(std::min(kRecent, past.size())),
            .hash = hash};
}

}  // namespace candles
