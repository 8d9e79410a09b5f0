#include "firelight/screens/parts.hpp"
#include "firelight/screens/words/endings.hpp"

namespace firelight::screens {
namespace {

Node score_cell(const BoardEntry& entry) {
    const std::string score = std::to_string(entry.score);
    if (!entry.slowed) return ui::cell(score);
    return ui::cell()
        .label(fill(words::kSlowedScore, {{"score", score}, {"n", entry.slowed->speed_percent}}))
        .add({ui::span(words::kSlowedRow).css("slowed"), ui::span(score)});
}

}  // namespace

std::string slowed_to(core::Slowed slowed) { return fill(words::kSlowedTo, {{"n", slowed.speed_percent}}); }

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
        table.add(ui::row({std::to_string(place + 1), entry.initials})
                      .css("own", place == own_place)
                      .add({score_cell(entry), std::move(challenges), std::move(suns)}));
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
