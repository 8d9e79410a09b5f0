#include "afterglass/app/card.hpp"
#include "afterglass/app/visit.hpp"
#include "afterglass/records/keeps.hpp"
#include "afterglass/records/outcome.hpp"
#include "samples.hpp"

namespace afterglass {

TEST_CASE("a keep keeps its slowest speed for good, and only a tick marks it") {
    Visit visit;
    visit.call("start");
    visit.app->suspend();
    visit.host.chosen.speed_percent = 50;
    visit.wait(1);
    visit.press({"open-menu", "menu-saves"});
    CHECK_FALSE(visit.says("Slowed"));

    visit.press({"close-panel"});
    visit.app->key("space");
    visit.app->key("3");  // Its own speeds do not make up for it.
    for (const int percent : {85, 75, 100}) {
        visit.host.chosen.speed_percent = percent;
        visit.wait(0.5);
    }
    visit.app->suspend();
    visit.reload();
    visit.press({"intro-saves"});
    CHECK(visit.says("Slowed to 75%"));

    visit.press({"slot-1-continue", "open-records", "records-playtest", "watch-keep"});
    CHECK((visit.has("deck") && visit.says("Slowed to 75%")));
    visit.press({"leave-replay", "open-menu", "menu-saves", "slot-2-new"});
    visit.wait(1);
    visit.press({"open-menu", "menu-saves"});
    CHECK(engine::ui::all_text(*engine::ui::find(visit.app->ui(), "slot-2")).find("Slowed") ==
          std::string::npos);
}

TEST_CASE("a slowed keep is marked on its summary and its card") {
    const std::string text = samples::text_of("afterglass/save-2.json");
    Visit visit;
    visit.call("start");
    visit.press({"open-menu", "menu-saves", "slot-2-load"});
    visit.app->open_file("keep.json", text);
    CHECK((visit.has("season-outcome") && visit.says("Slowed to 50%")));
    visit.press({"season-summary"});
    CHECK(engine::ui::find(visit.app->ui(), "card-preview")->traits.label.ends_with("Slowed to 50%."));

    const Record record = *read_keep_file(text)->record;
    History plain = record.history;
    plain.slowed.reset();
    const Percept seen = perceive(record.state, record.tuning);
    const bool same_card =
        card_of(seen, record.tuning, record.history) == card_of(seen, record.tuning, plain);
    CHECK_FALSE(same_card);
    CHECK(card_name(record.state, record.history.slowed) != card_name(record.state));
}

TEST_CASE(
    "A-SAVE-2, A-TEST-2: the samples of slowed files open whole, and every kind of file keeps the mark") {
    const std::string save = samples::text_of("afterglass/save-2.json");
    const Resumed again = resumed(save);
    const Record& record = again.keep.record();
    CHECK(write_save(record, again.stamp) == save);
    CHECK(resumed(write_bare_save(record, kStamp)).keep.history().slowed == core::Slowed{50});

    const std::string replay = samples::text_of("afterglass/replay-2.json");
    CHECK(write_replay(record, again.stamp) == replay);
    CHECK(resumed(replay).keep.history() == record.history);
    CHECK(verify(replay)->ends_with(R"("divergences":[],"slowed":{"speed_percent":50}})"));
}

TEST_CASE("A-SAVE-2: a keep without the mark is written as it always was") {
    const std::string text = samples::text_of("afterglass/save-1.json");
    const auto file = read_keep_file(text);
    const std::string written = write_save(*file->record, file->stamp);
    CHECK(samples::format_of(written) == 1);
    CHECK(written.find("slowed") == std::string::npos);
}

TEST_CASE("every format of Afterglass's keeps has a sample that opens") {
    samples::check_every_format(kGameName, "save", read_keep_file);
    samples::check_every_format(kGameName, "replay", read_keep_file);
}

TEST_CASE("A-SET-1: the sample of the preferences opens whole") {
    const std::string text = samples::text_of("afterglass/preferences-1.json");
    engine::FakeHost host;
    host.disk.entries["preferences"] = text;
    Archive archive(host);
    const screens::Preferences held = archive.preferences();
    CHECK((held.upright && !held.auto_pause && held.motion == screens::Motion::Less && held.effects == 0.3));
    CHECK(held.lessons_given[screens::Lesson::Welcome]);
    archive.keep(screens::Preferences{.motion = held.motion});
    CHECK(host.disk.entries.at("preferences") != text);
    archive.keep(held);
    CHECK(host.disk.entries.at("preferences") == text);

    // The file's motion stands until the player chooses again. From then on it is the site's setting.
    archive.keep(screens::Preferences{.motion = screens::Motion::Full});
    CHECK(host.shared.at("shaking"));
    CHECK(Archive(host).preferences().motion == screens::Motion::Full);
    archive.keep(screens::Preferences{});
    CHECK(Archive(host).preferences().motion == screens::Motion::System);
}

}  // namespace afterglass
