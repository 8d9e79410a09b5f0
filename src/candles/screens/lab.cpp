#include "candles/screens/parts.hpp"

// The developer's page, and a drill or a moment as it is played.
namespace candles::screens {
namespace {

std::string score_of(const Shelf& shelf) {
    if (shelf.marked == 0) return std::to_string(shelf.moments);
    return fill(words::kShare, {{"n", shelf.marked - shelf.failed}, {"all", shelf.marked}});
}

Node shelves(const Lab& lab) {
    const auto shelf = [&lab](std::string_view name, std::string_view count, bool failed) {
        return button({Control::Shelf, name}, name)
            .css("failed", failed)
            .pressed(name == lab.shelf)
            .add(note("count", count));
    };
    Node all = ui::panel("shelves").css("scrolls").add(shelf(kDrillShelf, {}, false));
    all.add(
        shelf(kFailedShelf, lab.all.marked > 0 ? std::to_string(lab.all.failed) : "", lab.all.failed > 0));
    for (const Shelf& category : lab.categories)
        all.add(shelf(category.name, score_of(category), category.failed > 0));
    return all;
}

Node entries(const Lab& lab) {
    Node all = ui::panel("entries").css("scrolls");
    const Control control = lab.shelf == kDrillShelf ? Control::Drill : Control::Moment;
    for (const Lab::Entry& entry : lab.entries) {
        Node each = button({control, entry.name}, entry.name).css("option").css("failed", entry.failed);
        if (!entry.sentence.empty()) each.add(note("gloss", entry.sentence));
        all.add(std::move(each));
    }
    if (lab.entries.empty()) all.add(aside(lab.all.marked > 0 ? words::kNoneFailed : words::kSitFirst));
    return all;
}

Phrase verdict_of(const Trial& trial) {
    if (!trial.done) return words::kPlaying;
    if (!trial.marked) return words::kOver;
    return trial.passed ? words::kPassed : words::kFailed;
}

}  // namespace

Node lab_page(const Lab& lab) {
    const Shelf& all = lab.all;
    const bool unfinished = all.marked > 0 && all.marked < all.moments;
    const Phrase sit = lab.sitting ? words::kStopSitting : unfinished ? words::kResume : words::kSit;
    const Phrase standing = lab.sitting || unfinished ? words::kSitting
                            : all.marked > 0          ? words::kSat
                                                      : words::kNotSat;
    std::string line =
        fill(standing, {{"n", all.marked - all.failed}, {"marked", all.marked}, {"all", all.moments}});
    if (lab.raw) ui::append(line, " ", words::kRefusalsOff);
    const double done = all.moments > 0 ? static_cast<double>(all.marked) / all.moments : 0;
    return ui::panel("lab-body")
        .add(shelves(lab))
        .add(entries(lab))
        .add(group("buttons")
                 .add(button({Control::Sit}, sit).css("primary").autofocus())
                 .add(ui::panel("sitting")
                          .add(aside(line))
                          .add(ui::meter("sitting-meter", words::kSit, done).css("wick")))
                 .add(button({Control::ToTitle}, words::kToTitle).key("escape")));
}

Node trial_screen(const Shown& now, const Dream& dream, const Trial& trial) {
    Node corner = group("corner");
    corner.add(button({Control::Roll}, words::kFreeze).key("p").pressed(now.frozen.value_or(false)))
        .add(sign({Control::Step}, words::kStep, "f"))
        .add(ui::span(time_of(now.ticks)).id("clock"))
        .add(sound_sign(now));

    std::string verdict(!trial.done && now.frozen.value_or(false) ? words::kFrozen : verdict_of(trial));
    ui::append(verdict, " ", trial.sentence);
    return ui::panel("trial")
        .add(candle_marks(now))
        .add(std::move(corner))
        .add(ui::panel("margin").add(dream_readouts(now, dream)))
        .add(ui::panel("bench")
                 .add(ui::panel()
                          .add(ui::heading(fill(trial.marked ? words::kMoment : words::kDrill,
                                                {{"name", trial.name}, {"key", std::to_string(trial.key)}})))
                          .add(ui::live("verdict", verdict)
                                   .css("failed", trial.marked && trial.done && !trial.passed)))
                 .add(button({Control::Retry}, words::kAgain).key("r"))
                 .add(button({Control::NextKey}, words::kNextKey).key("k"))
                 .add(button({Control::Lab}, words::kToLab).key("escape")));
}

}  // namespace candles::screens
