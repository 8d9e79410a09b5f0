#include "firelight/app/replays/theatre.hpp"

#include <algorithm>

#include "core/json.hpp"
#include "firelight/app/replays/sources.hpp"
#include "firelight/records/files.hpp"
#include "firelight/screens/words/menus_replays.hpp"

namespace firelight::replays {
namespace {

namespace words = screens::words;
using screens::fill;
using screens::Page;
using screens::Pick;

constexpr double kExportToldSeconds = 4;

core::Result<screens::Billing> billing_of_own(const core::Result<Replay>& replay) {
    if (!replay) return replay.error();
    const core::Result<Playback> playback = play_back(*replay);
    if (!playback) return playback.error();
    return billing_of(*replay, *playback, true);
}

}  // namespace

void Theatre::pass(double seconds) {
    seconds = std::min(seconds, engine::FixedStep::kLongestFrameSeconds);
    exported_for_ += seconds;
    if (exported_for_ >= kExportToldSeconds) exported_.clear();
    look_for_last_run();
    if (!viewer_) return;
    viewer_->pass(seconds, session_.director());
    post_sound(session_.director(), host_);
}

void Theatre::look_for_last_run() {
    if (session_.showing().page != Page::Replays) {
        last_run_.reset();
    } else if (!last_run_) {
        if (const auto replay = last_run(host_.files())) last_run_ = billing_of_own(*replay);
    }
}

bool Theatre::use(screens::Picked picked) {
    std::optional<core::Error> error;
    if (picked.pick == Pick::Watch) {
        if (picked.which == screens::kLastRun && !(last_run_ && *last_run_)) {
            session_.director().refuse();
            return true;
        }
        error = watch(picked.which);
    } else if (picked.pick == Pick::Export) {
        error = export_named(picked.which);
    } else if (picked.pick == Pick::OpenFile) {
        host_.files().pick();
    } else if (!up()) {
        return false;
    } else if (!complaint_.empty()) {
        complaint_.clear();
    } else if (picked.pick == Pick::Leave) {
        close();
    } else {
        viewer_->use(picked.pick);
    }
    session_.director().press();
    if (error) complain(fill(words::kBadReplay, {{"cause", error->message}}));
    return true;
}

void Theatre::open_file(std::string_view name, std::optional<std::string_view> bytes) {
    const auto error = bytes ? watch_text(*bytes) : core::Error{std::string(words::kUnreadable)};
    if (!error) return;
    complain(fill(error->fault == core::Fault::TooNew ? words::kNewerFile : words::kBadFile,
                  {{"file", core::quoted(name)}, {"cause", error->message}}));
}

void Theatre::complain(std::string complaint) {
    if (session_.playing()) session_.suspend();
    if (viewer_) viewer_->pause();
    complaint_ = std::move(complaint);
}

std::optional<core::Error> Theatre::watch(std::string_view name) {
    return screen(replay_named(name, session_.run(), host_.files()), true);
}

std::optional<core::Error> Theatre::watch_text(std::string_view text) {
    return screen(read_replay_or_save(text), false);
}

std::optional<core::Error> Theatre::screen(core::Result<Replay> replay, bool own) {
    if (!replay) return replay.error();
    core::Result<Film> film = Film::of(std::move(*replay));
    if (!film) return film.error();
    // A night that is running is paused, so that the player does not come back into the middle of it.
    if (session_.playing() && !viewer_) session_.suspend();
    viewer_ = std::make_unique<Viewer>(std::move(*film), own, session_.settings());
    complaint_.clear();
    return std::nullopt;
}

void Theatre::close() {
    if (viewer_) cut_sound(session_.director(), session_.settings().sound);
    viewer_.reset();
    complaint_.clear();
}

std::optional<core::Error> Theatre::export_named(std::string_view name) {
    if (viewer_) {
        hand_out(viewer_->film().replay(), viewer_->shown().billing);
        return std::nullopt;
    }
    const core::Result<Replay> replay = replay_named(name, session_.run(), host_.files());
    const core::Result<screens::Billing> billing = billing_of_own(replay);
    if (!billing) return billing.error();
    hand_out(*replay, *billing);
    return std::nullopt;
}

void Theatre::hand_out(const Replay& replay, const screens::Billing& billing) {
    exported_ = file_name_of(billing);
    exported_for_ = 0;
    host_.files().download(exported_, write_replay(replay));
}

screens::ReplaysShown Theatre::shown() const {
    screens::ReplaysShown shown{.complaint = complaint_, .exported = exported_};
    const Settings& chosen = session_.settings();
    if (viewer_) {
        shown.viewer = viewer_->shown();
    } else if (session_.showing().page == Page::Replays) {
        fill_page(shown);
    } else if (session_.showing().page == Page::NewRun) {
        shown.chosen_has_record =
            bots_record(chosen.difficulty, chosen.challenges).holder == Record::Holder::Bots;
    }
    return shown;
}

void Theatre::fill_page(screens::ReplaysShown& shown) const {
    const engine::StorageStatus status = host_.files().status();
    if (status != engine::StorageStatus::Ok)
        shown.trouble = status == engine::StorageStatus::Full ? words::kNoRoomToKeep : words::kCannotKeep;
    if (last_run_ && *last_run_) {
        shown.last_run = **last_run_;
    } else if (last_run_) {
        shown.trouble = fill(words::kLastRunUnread, {{"cause", last_run_->error().message}});
    }
    for (const Difficulty difficulty : core::every<Difficulty>()) {
        shown.plain_records[difficulty] = bots_record(difficulty, {});
        for (const Challenge each : core::every<Challenge>()) {
            Challenges alone;
            alone[each] = true;
            shown.records[difficulty][each] = bots_record(difficulty, alone);
        }
    }
}

}  // namespace firelight::replays
