#include <utility>

#include <fmt/format.h>

#include "afterglass/app/card.hpp"
#include "afterglass/app/pictures.hpp"
#include "afterglass/app/session.hpp"
#include "afterglass/records/files.hpp"
#include "afterglass/screens/reports.hpp"
#include "afterglass/screens/words/visit.hpp"
#include "core/digits.hpp"
#include "core/mail.hpp"

namespace afterglass {
namespace {

using screens::Route;
namespace words = screens::words;

/// As in "afterglass-2031-03-09-season-2-day-5-save.json". Only a today's keep has the date.
std::string file_name(const SlotSummary& keep, std::string_view ending) {
    return fmt::format("{}-{}{}season-{}-day-{}-{}", kGameName, keep.daily, keep.daily.empty() ? "" : "-",
                       keep.when.season, keep.when.day, ending);
}

void tell_followed(screens::Desk& desk, const Resumed& resumed) {
    std::vector<std::string> paths;
    for (const Followed& each : resumed.followed) paths.push_back(each.path);
    if (!paths.empty()) screens::report_followed(desk, paths);
}

}  // namespace

/// A-SAVE-1: the latest keep, unless the address asks for a seed. No save ever makes way for that.
void Session::launch() {
    const std::optional<std::string> asked = host_.option("seed");
    if (asked) asked_seed_ = core::whole_number_in(*asked);
    const std::optional<int> free = archive_.first_free();
    const std::optional<int> twin = asked_seed_ ? archive_.seeded_with(*asked_seed_) : std::nullopt;
    const std::optional<int> saved = twin || (asked_seed_ && free) ? twin : archive_.latest();
    if (!saved || !resume(*saved)) open(free.value_or(0), new_keep(free.value_or(0)));
    if (twin) asked_seed_.reset();

    if (asked && !core::whole_number_in(*asked))
        desk.alert(std::string(words::kBadSeed), screens::Alert::Mood::Bad);
    if (asked_seed_) desk.alert(std::string(words::kSeedWaits));
}

/// It is stored once it has changed.
void Session::open(int slot, RecordedKeep keep) {
    play.open(std::move(keep));
    shelf_.current = slot;
    // Only a season that ends in play is entered. One that comes ended may be from somebody else's file.
    card_name_ = card_name(play.keep().state(), play.keep().history().slowed);
    host_.boards().enter({});
    saved_phase_ = play.seen().phase();
    told_of_bare_save_ = false;
    pace_ = {};
    desk = {.at_title = desk.at_title};
    restock_shelf();
    catch_up();
}

bool Session::resume(int slot) {
    const std::optional<std::string>& text = archive_.text(slot);
    if (!text) return false;
    auto resumed = resume_keep(*text);
    if (!resumed) return false;
    open(slot, std::move(resumed->keep));
    tell_followed(desk, *resumed);
    return true;
}

void Session::adopt(int slot, RecordedKeep keep) {
    save();
    open(slot, std::move(keep));
    store();
}

/// A-SET-3: what the player set in the slot's keep, or else in the open one, or else in the latest. A today's
/// keep has no settings, and is passed over.
std::vector<Setting> Session::inheritance(int slot) const {
    for (const std::optional<int> from :
         {std::optional(slot), std::optional(shelf_.current), archive_.latest(Archive::Among::NotDaily)}) {
        if (!from) continue;
        if (*from == shelf_.current) {
            if (!play.keep().locked()) return play.keep().settings();
        } else if (const std::optional<std::string>& text = archive_.text(*from)) {
            if (const auto stored = resume_keep(*text); stored && !stored->keep.locked())
                return stored->keep.settings();
        }
    }
    return {};
}

RecordedKeep Session::new_keep(int slot) {
    const std::optional<std::uint64_t> asked = std::exchange(asked_seed_, std::nullopt);
    return RecordedKeep(asked ? *asked : host_.random_seed(), inheritance(slot));
}

void Session::save() {
    since_saved_ = 0;
    saved_phase_ = play.seen().phase();
    if (play.take_unsaved()) return store();
    if (shelf_.today != host_.today()) show_shelf();
}

void Session::store() {
    const bool bare = archive_.keep(shelf_.current, play.keep().record()) == Archive::Kept::Bare;
    if (bare && !std::exchange(told_of_bare_save_, true))
        desk.alert(std::string(words::kSavedBare), screens::Alert::Mood::Bad);
    show_shelf();
}

void Session::show_shelf() {
    restock_shelf();
    ++revision_;
}

void Session::restock_shelf() {
    for (int slot = 0; screens::Slot& each : shelf_.slots) each = archive_.shown(slot++);
    shelf_.trouble = archive_.trouble(shelf_.current);
    shelf_.today = host_.today();
    shelf_.now = static_cast<double>(host_.unix_milliseconds());
    const engine::Device::Abilities can = device_.abilities();
    shelf_.copies = can.copies;
    shelf_.shares_text = can.shares_text;
    shelf_.shares_image = can.shares_image;
    shelf_.mails = can.mails;
}

void Session::open_slot(int slot) {
    save();
    if (slot == shelf_.current) {
        open(slot, play.take_keep());  // From memory, which may hold more than storage had room for.
    } else if (!resume(slot)) {
        return;
    }
    store();  // So that it is the latest, even if the player leaves it as it is.
}

void Session::begin_keep(int slot) { adopt(slot, new_keep(slot)); }

void Session::begin_daily_keep(int slot) { adopt(slot, RecordedKeep::daily(host_.today())); }

void Session::erase_slot(int slot) {
    archive_.erase(slot);
    if (slot != shelf_.current) return;
    // The player stays where they are in the Menu, and another keep opens behind it.
    screens::Desk before = std::move(desk);
    const std::optional<int> latest = archive_.latest();
    if (!latest || !resume(*latest)) open(slot, new_keep(slot));
    desk.panel = before.panel;
    desk.choices = std::move(before.choices);
}

void Session::export_slot(int slot) {
    save();
    const std::optional<SlotSummary>& keep = archive_.shown(slot).keep;
    if (slot == shelf_.current) {
        // From memory, as what is stored may have lost its log to a full disk.
        const Record& record = play.keep().record();
        const Stamp stamp = archive_.stamp();
        host_.files().download(file_name(summary_of(record, stamp), "save.json"),
                               core::fit_for_mail(write_save(record, stamp)));
    } else if (keep) {
        host_.files().download(file_name(*keep, "save.json"), core::fit_for_mail(*archive_.text(slot)));
    }
}

void Session::pick_file_for(int slot) {
    awaited_slot_ = slot;
    awaited_replay_ = false;
    host_.files().pick();
}

void Session::open_file(std::string_view name, std::optional<std::string_view> bytes) {
    const std::optional<int> slot = std::exchange(awaited_slot_, std::nullopt);
    if (std::exchange(awaited_replay_, false)) return take([&] { watch_file(name, bytes); });
    if (!slot || !bytes || viewer_) return drop_file(name, bytes);
    take([&] { load(*slot, name, *bytes); });
}

void Session::drop_file(std::string_view name, std::optional<std::string_view> bytes) {
    if (viewer_) return take([&] { watch_file(name, bytes); });
    save();
    const std::optional<int> slot = archive_.first_free();
    take([&] {
        if (!bytes) return screens::report_unreadable_file(desk, name);
        if (slot) return load(*slot, name, *bytes);
        if (const auto file = read_keep_file(*bytes); !file)
            return screens::report_bad_file(desk, name, file.error());
        desk.question = {.title = std::string(words::kDroppedTitle),
                         .text = std::string(words::kDroppedText),
                         .yes = std::string(words::kDroppedYes),
                         .deed = [this, file = std::string(name), text = std::string(*bytes)](
                                     screens::Desk&, Steward&) { load(shelf_.current, file, text); }};
    });
}

/// A-SAVE-3: the slot is untouched unless all is well.
void Session::load(int slot, std::string_view name, std::string_view text) {
    auto resumed = resume_keep(text);
    if (!resumed) return screens::report_bad_file(desk, name, resumed.error());
    adopt(slot, std::move(resumed->keep));
    screens::report_loaded_file(desk, name, static_cast<int>(resumed->divergences.size()));
    tell_followed(desk, *resumed);
}

// A save, since writing a replay would play the keep through, up to whatever broke it.
std::string Session::recording() const {
    const Record& record = play.keep().record();
    return is_fit_to_save(record) ? core::fit_for_mail(write_save(record, archive_.stamp())) : std::string();
}

std::string Session::playtest_text() {
    return core::fit_for_mail(write_replay(play.keep().record(), archive_.stamp()));
}

void Session::send_playtest(Route route) {
    const std::string name = file_name(summary_of(play.keep().record(), {}), "playtest.json");
    const std::string text = playtest_text();
    if (route == Route::Copy) return device_.copy(name, text);
    if (route == Route::Share) return device_.share_text(name, text);
    host_.files().download(name, text);
    // A link cannot carry so much, so the letter asks for the file.
    if (route == Route::Mail)
        device_.mail(words::kLetterSubject, engine::ui::fill(words::kLetter, {{"file", name}}));
}

engine::Surface Session::card() const { return card_of(play.seen(), play.tuning(), play.keep().history()); }

// A-CARD-3
void Session::send_card(Route route) {
    const std::string name = file_name(summary_of(play.keep().record(), {}), "card.png");
    const engine::ui::Picture image = for_the_page(card());
    if (route == Route::Share) return device_.share_image(name, image);
    device_.download_image(name, image);
}

}  // namespace afterglass
