#include <tuple>
#include <utility>

#include "afterglass/app/session.hpp"
#include "afterglass/records/files.hpp"
#include "afterglass/screens/reports.hpp"

// A-REPLAY-1
namespace afterglass {

void Session::watch_keep() {
    if (!watch(play.keep().record())) screens::report_nothing_to_watch(desk);
}

void Session::pick_file_to_watch() {
    awaited_replay_ = true;
    awaited_slot_.reset();
    host_.files().pick();
}

void Session::watch_file(std::string_view name, std::optional<std::string_view> bytes) {
    if (!bytes) return screens::report_unwatchable_file(desk, name, screens::unreadable_file());
    const core::Result<KeepFile> file = read_keep_file(*bytes);
    if (!file) return screens::report_unwatchable_file(desk, name, file.error());
    if (!watch(*file->record))
        screens::report_unwatchable_file(desk, name, screens::file_without_recording());
}

bool Session::watch(const Record& record) {
    auto viewer = std::make_unique<Viewer>(record);
    const Timeline& timeline = viewer->playback().timeline();
    if (timeline.length == 0 && timeline.divergences.empty()) return false;
    if (!viewer_) {
        // The keep is paused and saved first, so that it has nothing to store for as long as it waits.
        leave();
        desk.question.reset();
        left_ = std::make_unique<Left>(Left{std::move(desk), show.scene, show.camera});
    }
    desk = {};
    screens::report_divergences(desk, static_cast<int>(timeline.divergences.size()));
    viewer_ = std::move(viewer);
    backdrop_.reset();
    catch_up();
    return true;
}

void Session::stop_watching() {
    if (!viewer_) return;
    viewer_.reset();
    desk = std::move(left_->desk);
    show.begin(play.seen(), false);
    show.scene = std::move(left_->scene);
    show.camera = left_->camera;
    left_.reset();
    notice();
}

void Session::wind(screens::Wind wind) {
    if (viewer_) viewer_->wind(wind);
}

void Session::scrub(double share) {
    if (viewer_) viewer_->scrub(share);
}

void Session::cut_to(int unit) {
    viewer_->cut_to(unit);
    follow_cut();
}

void Session::follow_cut() {
    desk.alerts.clear();
    show.cut_to(viewer_->seen());
    // A tall Tain may have the place of the coming mark out of sight.
    for (const Mark& mark : viewer_->playback().timeline().marks) {
        if (screens::stop_for(mark) != viewer_->playback().at() || !viewer_->seen().dark()) continue;
        show.reveal(mark.entry.event, viewer_->seen());
        show.camera.settle();
    }
    notice();
}

void Session::run_viewer(double seconds) {
    const engine::Playhead& head = viewer_->head();
    // However fast it plays, the screens count along only ten times a second.
    const auto beat = [&] {
        return std::tuple(viewer_->playback().at() / static_cast<int>(head.speed()), head.playing(),
                          head.hushed());
    };
    const auto before = beat();

    // A crossing takes its time, as it did for the player.
    const Viewer::Stride stride =
        viewer_->pass(seconds, screens::holds_the_clock(desk) || show.in_interlude());
    if (stride == Viewer::Stride::Cut) follow_cut();
    if (stride == Viewer::Stride::Leap) {
        show.scene.notice(viewer_->seen());
        show.scene.skip();
    }
    bool eventful = stride != Viewer::Stride::Steps;
    while (viewer_->step()) {
        eventful = eventful || !viewer_->seen().events.empty();
        show.scene.notice(viewer_->seen());
        show.director.hear(viewer_->seen());
        notice();
    }
    if (eventful || beat() != before) ++revision_;
}

}  // namespace afterglass
