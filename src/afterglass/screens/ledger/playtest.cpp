#include "afterglass/screens/ledger/ledger.hpp"
#include "afterglass/screens/words/ledger.hpp"

// A-TEST-2, and the way to the viewer (A-REPLAY-1).
namespace afterglass::screens {
namespace {

Deed sending_playtest(Route route) {
    return [route](Desk& desk, Steward& steward) {
        steward.send_playtest(route);
        if (route == Route::Copy) desk.alert(std::string(ledger_words::kCopied), Alert::Mood::Good);
    };
}

void show_or_hide_playtest(Desk& desk, Steward& steward) {
    std::string& shown = desk.jottings.playtest;
    if (!shown.empty()) return shown.clear();
    // What is shown is of one moment, so the keep waits at it.
    steward.set_paused(true);
    shown = steward.playtest_text();
}

}  // namespace

void write_playtest(Draft& draft, Leaf& leaf) {
    using namespace ledger_words;
    const Shelf& shelf = shelf_in(draft.now);
    const std::string& shown = draft.desk.jottings.playtest;

    leaf.body.push_back(section("replay", kReplay)
                            .add({ui::text(kReplayAside).css("aside"),
                                  ui::panel().css("buttons").add(
                                      {draft.button("watch-keep", kWatchKeep,
                                                    [](Desk&, Steward& steward) { steward.watch_keep(); }),
                                       draft.button("watch-file", kWatchFile, [](Desk&, Steward& steward) {
                                           steward.pick_file_to_watch();
                                       })})}));

    ui::Node ways = ui::panel().css("buttons");
    ways.add(draft.button("playtest-show", shown.empty() ? kShow : kHide, show_or_hide_playtest));
    if (shelf.copies) ways.add(draft.button("playtest-copy", kCopy, sending_playtest(Route::Copy)));
    ways.add(draft.button("playtest-file", kSaveFile, sending_playtest(Route::File)));
    if (shelf.shares_text) ways.add(draft.button("playtest-share", kShare, sending_playtest(Route::Share)));
    if (shelf.mails) ways.add(draft.button("playtest-mail", kMail, sending_playtest(Route::Mail)));

    ui::Node playtest =
        section("playtest", kPlaytest).add({ui::text(kPlaytestAside).css("aside"), std::move(ways)});
    if (shelf.mails) playtest.add(ui::text(kMailAside).css("aside"));
    if (!shown.empty()) playtest.add(ui::text(shown).id("playtest-text").css("card").autofocus());
    leaf.body.push_back(std::move(playtest));
}

}  // namespace afterglass::screens
