#include "firelight/app/app.hpp"

#include <tuple>

#include "engine/ui/deck.hpp"
#include "firelight/app/anchors.hpp"
#include "firelight/app/lobby.hpp"
#include "firelight/app/pictures.hpp"
#include "firelight/app/test_hook.hpp"
#include "firelight/records/files.hpp"
#include "firelight/records/tonight.hpp"
#include "firelight/screens/ear/descriptions.hpp"
#include "firelight/screens/screens.hpp"
#include "firelight/view/comfort.hpp"

namespace firelight {
namespace {

using screens::Control;
using screens::Screen;

std::optional<bool> switch_of(engine::Fullscreen fullscreen) {
    if (fullscreen == engine::Fullscreen::Unsupported) return std::nullopt;
    return fullscreen == engine::Fullscreen::On;
}

// F-CHAL-2
void add_standing(screens::Situation& now, const Profile& profile, const Run& run) {
    now.place = place_of(profile, run);
    now.record =
        record_for(profile, run.setup().difficulty, run.setup().challenges, run.slowed().has_value());
    for (const Finish& finish : profile.finishes) now.holds_record |= finish.run == run.id();
}

}  // namespace

Shot App::shot() const { return theatre_.viewer() != nullptr ? theatre_.viewer()->shot() : session_.shot(); }

void App::frame(double elapsed) {
    const Shot now = shot();
    if (painter_.awaits(now.seen, now.moment)) elapsed = 0;
    if (theatre_.viewer() == nullptr) session_.pass(elapsed);
    theatre_.pass(elapsed);
}

void App::draw() {
    const Shot now = shot();
    painter_.draw(frame_, now.seen, now.memory, now.moment);
    view::soften(
        frame_.effects, now.moment.scene,
        {.less_motion = host_.prefers_reduced_motion(), .less_flashing = host_.access().reduced_flashing});
}

engine::ui::Node App::viewer_ui(const replays::Viewer& viewer) const {
    const replays::Projector& frame = viewer.film().now();
    const std::string version = host_.version();
    return screens::build({.showing = viewer.showing(),
                           .seen = viewer.seen(),
                           .memory = frame.walker().memory(),
                           .journal = frame.journal(),
                           .tuning = viewer.film().replay().tuning,
                           .narrator = frame.narrator(),
                           .anchors = kAnchors,
                           .board = {},
                           .tally = {},
                           .counts = false,
                           .watched = true,
                           .slowed = viewer.film().replay().slowed,
                           .switches = {.captions = session_.settings().captions},
                           .expression = expression_in(viewer.seen()),
                           .version = version},
                          {.replays = theatre_.shown()});
}

engine::ui::Node App::ui() const {
    if (theatre_.viewer() != nullptr) return viewer_ui(*theatre_.viewer());
    const Run& run = session_.run();
    const Profile& profile = session_.archive().profile();
    const Shot shot = session_.shot();
    const std::vector<screens::Notice> notices = session_.archive().notices();
    const std::string version = host_.version();
    screens::Situation now{
        .showing = session_.showing(),
        .seen = shot.seen,
        .memory = shot.memory,
        .journal = run.journal(),
        .tuning = run.tuning(),
        .narrator = session_.narrator(),
        .anchors = kAnchors,
        .board = profile.boards[run.setup().difficulty],
        .tally = profile.tally,
        .counts = run.counts(),
        .slowed = run.slowed(),
        .date = date_of_seed(run.setup().seed),
        .switches = {.sound = profile.settings.sound,
                     .music = profile.settings.music,
                     .captions = profile.settings.captions,
                     .by_ear = host_.access().by_ear,
                     .terrifying = session_.terrifying(),
                     .extras = profile.settings.experimental,
                     .fullscreen = switch_of(host_.fullscreen())},
        .notices = notices,
        .expression = expression_in(shot.seen),
        .touch = host_.touch(),
        .version = version,
    };
    if (run.halted()) add_standing(now, profile, run);
    screens::Lobby lobby = lobby_of(session_, host_, painter_.ready());
    lobby.replays = theatre_.shown();
    engine::ui::Node tree = screens::build(now, lobby);
    tree.add(session_.herald().regions());
    return tree;
}

engine::ui::Picture App::picture(std::string_view name) const { return picture_named(name, painter_); }

bool App::settled() const { return theatre_.viewer() != nullptr || session_.showing().settling <= 0; }

// A press may be a frame out of date, so only a control that is still on the screen counts.
void App::press(std::string_view id) {
    if (settled() && engine::ui::find(ui(), id) != nullptr) use(id);
}

void App::use(std::string_view id) {
    if (const auto intent = screens::intent_of(id)) {
        if (!theatre_.up()) use(*intent);
    } else if (const auto picked = screens::pick_of(id); picked && !theatre_.use(*picked)) {
        session_.use(*picked);
        theatre_.look_for_last_run();
    }
}

// The list of builds takes no focus, so a screen reader is told whenever the player changes it.
void App::use(screens::Intent intent) {
    const auto builds = [&showing = session_.showing()] {
        const bool open =
            showing.drawer == screens::Drawer::Builds || showing.drawer == screens::Drawer::Card;
        return open ? std::optional(std::tuple(showing.drawer, showing.shelf, showing.card)) : std::nullopt;
    };
    const auto before = builds();
    session_.use(intent);
    if (builds() != before && session_.playing() && !std::holds_alternative<Command>(intent))
        session_.read_out(screens::builds_aloud(ui()));
}

bool App::key(std::string_view name) {
    const engine::ui::Node tree = ui();
    const engine::ui::Node* button = engine::ui::find_key(tree, name);
    if (button == nullptr && theatre_.up())
        return theatre_.controls() != nullptr && theatre_.controls()->key(name);
    if (button == nullptr) {
        const auto intent = unshown_key(name);
        if (intent) use(*intent);
        return intent.has_value();
    }
    // The actions' keys mean one thing all night. The others change with the screen, and wait for it to
    // settle.
    const bool steady = session_.showing().screen == Screen::Night && !session_.seen().talking();
    if (steady || settled()) use(button->traits.id);
    return true;
}

std::optional<screens::Intent> App::unshown_key(std::string_view name) const {
    const screens::Showing& showing = session_.showing();
    const Percept& seen = session_.seen();
    const bool confirms = name == "enter" || name == "space";
    if (name == "m") return Control::Sound;
    if (name == "n") return Control::Music;
    if (showing.screen == Screen::DeathScene || showing.screen == Screen::EndingScene) {
        const bool skips = (confirms || name == "r") && showing.seconds >= screens::kUnskippableSeconds;
        return skips ? std::optional<screens::Intent>(Control::Skip) : std::nullopt;
    }
    if (confirms && showing.screen == Screen::Title && !session_.paused()) {
        return session_.under_way() ? Control::Continue : Control::NewRun;
    }
    if (name == "escape" && (session_.playing() || showing.screen == Screen::Dawn)) return Control::Menu;
    if (!session_.playing() || (seen.phase != Phase::Unlit && seen.phase != Phase::Night))
        return std::nullopt;
    if (seen.phase == Phase::Unlit && confirms) return Command::Stoke;
    if (name == "a") return Control::LookAround;
    if (name == "i") return Control::TakeStock;
    if (name == "b") return Control::Builds;
    if (name == "j") return Control::Journal;
    if (const auto command = screens::command_on(name, seen)) return *command;
    return std::nullopt;
}

void App::type(std::string_view id, std::string_view text) {
    if (id == screens::id_of(Control::Initials)) session_.type_initials(text);
    if (id == screens::id_of(screens::Picked{screens::Pick::Scrub})) {
        const double fraction = engine::ui::slider_share(text);
        theatre_.controls() != nullptr ? theatre_.controls()->scrub(fraction) : session_.scrub(fraction);
    }
}

void App::suspend() {
    if (theatre_.viewer() == nullptr) {
        session_.suspend();
        return;
    }
    theatre_.viewer()->pause();
    theatre_.pass(0);
}

std::string App::recording() const {
    const replays::Viewer* viewer = theatre_.viewer();
    std::string text = write_replay(viewer != nullptr ? viewer->film().replay() : session_.run().replay());
    if (!read_replay(text)) text.clear();
    return text;
}

std::string App::test_call(std::string_view name, std::string_view argument) {
    return answer_test_call(session_, theatre_, name, argument);
}

}  // namespace firelight
