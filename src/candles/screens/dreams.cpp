#include <cmath>

#include "candles/screens/parts.hpp"

// GameNet's loading, its failure, and what it adds to the play screen.
namespace candles::screens {
namespace {

/// To one or two places.
std::string decimal(double value, int places = 1) {
    const int scale = places == 1 ? 10 : 100;
    const long units = std::lround(value * scale);
    return std::to_string(units / scale) + "." + std::to_string(scale + (units % scale)).substr(1);
}

std::string megabytes(int bytes) { return decimal(bytes / 1e6); }

// G-WEB-2
Node badge(const Dream& dream) {
    constexpr double kKeepsUp = 0.95;
    Node badge = ui::panel("badge").add(note("name", words::kGameNet));
    if (!dream.model.empty()) badge.add(note("model", dream.model));
    if (dream.raw) badge.add(ui::span(words::kRaw));
    if (dream.rates.share < kKeepsUp) {
        const int percent = static_cast<int>(std::lround(dream.rates.share * 100));
        badge.add(note("slow", fill(words::kShareOfTime, {{"n", percent}})));
    }
    return badge;
}

Node ghost_readout(const Haunt& ghost) {
    return ui::panel("ghost-readout")
        .css("readout")
        .add(ui::text(fill(words::kGhostsApart, {{"kid", decimal(ghost.kid_apart, 2)},
                                                 {"monster", decimal(ghost.monster_apart, 2)}})))
        .add(ui::text(last_slip(ghost)).css("slip", ghost.slips > 0));
}

// C-DEV-3
Node debug_readout(const Shown& now, const Dream& dream) {
    const Rates& rates = dream.rates;
    std::string refusals;
    for (std::size_t i = 0; i < dream.refusals.size(); ++i) {
        const int count = static_cast<int>(dream.refusals.at(i));
        if (count > 0) ui::append(refusals, ", ", fill(words::kRefusals.at(i), {{"n", count}}));
    }
    Node all = ui::panel("debug").css("readout");
    all.add(ui::text(fill(words::kStepCost,
                          {{"mean", decimal(rates.milliseconds)}, {"most", decimal(rates.slowest)}})))
        .add(ui::text(fill(words::kRates, {{"steps", decimal(rates.steps)},
                                           {"frames", static_cast<int>(std::lround(rates.frames))}})))
        .add(ui::text(refusals.empty() ? std::string(words::kNoRefusals)
                                       : fill(words::kRefused, {{"list", refusals}})));
    if (!now.dossier) all.add(mind_readout(now.played, dream.mode, dream.moods));
    return all;
}

}  // namespace

std::string last_slip(const Haunt& ghost) {
    if (ghost.slips == 0) return std::string(words::kSlips[Slip::None]);
    return fill(
        words::kLastSlip,
        {{"n", ghost.slips}, {"time", clock_of(ghost.slipped_at)}, {"what", words::kSlips[ghost.slip]}});
}

std::vector<Node> dream_readouts(const Shown& now, const Dream& dream) {
    std::vector<Node> readouts{badge(dream)};
    if (dream.ghost) readouts.push_back(ghost_readout(*dream.ghost));
    if (dream.debug) readouts.push_back(debug_readout(now, dream));
    return readouts;
}

// G-WEB-5. Cancel does not take the focus, or a second tap on Play would press it.
Node loading_page(const Loading& loading) {
    const bool downloading = loading.stage == Loading::Stage::Downloading;
    const bool sized = loading.total_bytes > 0;
    const double fetched = sized ? static_cast<double>(loading.bytes) / loading.total_bytes : 0;
    // The download is most of the wait.
    const double done = downloading ? 0.85 * fetched : loading.stage == Loading::Stage::Building ? 0.9 : 0.97;
    Node status = ui::panel("loading-status").add(ui::live("loading-stage", words::kLoading[loading.stage]));
    if (downloading && sized) {
        status.add(ui::span(fill(
            words::kFetched, {{"n", megabytes(loading.bytes)}, {"all", megabytes(loading.total_bytes)}})));
    }
    return group("stack")
        .add(aside(words::kWhatGameNetIs))
        .add(ui::meter("loading-meter", words::kPages[Page::Loading], done).css("wick"))
        .add(std::move(status))
        .add(group("buttons").add(button({Control::Cancel}, words::kCancel).key("escape")));
}

Node failure_page(const Loading& loading) {
    return group("stack")
        .add(ui::text(loading.cause))
        .add(aside(loading.mid_game ? words::kGameIsKept : words::kClassicNeedsNothing))
        .add(group("buttons")
                 .add(button({Control::Reload}, words::kRetry).css("primary").autofocus())
                 .add(button({Control::Play}, words::kPlayClassic))
                 .add(button({Control::ToTitle}, words::kToTitle).key("escape")));
}

}  // namespace candles::screens
