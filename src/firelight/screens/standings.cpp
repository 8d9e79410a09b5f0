#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/endings.hpp"

namespace firelight::screens {

// P-BOARD-1
Node board(const Board& board, std::optional<int> own_place) {
    if (board.empty()) return ui::text(words::kEmptyBoard).css("aside");
    Node table = ui::table("top-ten", words::kBoard);
    int place = 0;
    for (const BoardEntry& entry : board) {
        Node suns = ui::cell().label(count(words::kNightsSurvived, entry.nights));
        for (int night = 0; night < entry.nights; ++night) suns.add(icon(Icon::Sun));
        Node challenges = ui::cell().css("challenges");
        if (!entry.challenges.empty()) {
            challenges.add(
                {icon(Icon::Skull, names_of(entry.challenges)), ui::span(briefly(entry.challenges))});
        }
        table.add(ui::row({std::to_string(place + 1), entry.initials, std::to_string(entry.score)})
                      .css("own", place == own_place)
                      .add(std::move(challenges))
                      .add(std::move(suns)));
        ++place;
    }
    return table;
}

// P-BOARD-2
Node tally(const Tally& tally) {
    if (tally.nights == 0) return ui::text({}).id("tally");
    std::string killers;
    for (const Killer& killer : commonest_killers(tally)) {
        const Phrase name = epitaph_of({.cause = killer.death}).killer;
        append(killers, ", ", fill(words::kKiller, {{"killer", name}, {"n", killer.count}}));
    }
    std::string line = fill(words::kTally, {{"nights", count(words::kNightsPlayed, tally.nights)},
                                            {"dawns", count(words::kDawnsSeen, tally.dawns)}});
    if (!killers.empty()) append(line, " ", fill(words::kKillers, {{"killers", killers}}));
    return ui::text(line).id("tally").css("aside");
}

}  // namespace firelight::screens
