#include "firelight/app/app.hpp"

#include "firelight/app/anchors.hpp"
#include "firelight/app/pictures.hpp"
#include "firelight/app/test_hook.hpp"
#include "firelight/rules/death_beats.hpp"
#include "firelight/screens/menus/lobby.hpp"
#include "firelight/screens/screens.hpp"

namespace firelight {
namespace {

using screens::Control;
using screens::Screen;

view::Moment moment_of(const Session& session) {
    const screens::Showing& showing = session.showing();
    view::Moment moment{.seconds = static_cast<float>(session.flicker_seconds()),
                        .tick_fraction = static_cast<float>(session.tick_fraction()),
                        .scene_seconds = static_cast<float>(showing.seconds)};
    if (showing.screen == Screen::Title) moment.scene = view::Scene::Title;
    if (showing.screen == Screen::DeathScene || showing.screen == Screen::Death)
        moment.scene = view::Scene::Death;
    if (const auto& demise = session.seen().demise; demise && showing.screen == Screen::Death) {
        moment.scene_seconds = static_cast<float>(beats::afterimage_of(demise->cause));
    }
    return moment;
}

std::optional<bool> switch_of(engine::Fullscreen fullscreen) {
    if (fullscreen == engine::Fullscreen::Unsupported) return std::nullopt;
    return fullscreen == engine::Fullscreen::On;
}

}  // namespace

void App::frame(double elapsed) {
    session_.pass(painter_.awaits(session_.seen(), moment_of(session_)) ? 0 : elapsed);
}

void App::draw() { painter_.draw(frame_, session_.seen(), session_.run().memory(), moment_of(session_)); }

engine::ui::Node App::ui() const {
    const Run& run = session_.run();
    const Profile& profile = session_.archive().profile();
    return screens::build(
        {
            .showing = session_.showing(),
            .seen = session_.seen(),
            .memory = run.memory(),
            .journal = run.journal(),
            .tuning = run.tuning(),
            .narrator = session_.narrator(),
            .anchors = kAnchors,
            .board = profile.boards[run.setup().difficulty],
            .tally = profile.tally,
            .place = run.halted() ? place_of(profile, run) : std::nullopt,
            .switches = {.sound = profile.settings.sound,
                         .music = profile.settings.music,
                         .captions = profile.settings.captions,
                         .fullscreen = switch_of(host_.fullscreen())},
            .notices = session_.archive().notices(),
            .expression = expression_in(session_.seen()),
            .touch = host_.touch(),
            .version = host_.version(),
        },
        {.run_waiting = session_.under_way()});
}

engine::ui::Picture App::picture(std::string_view name) const { return picture_named(name); }

// A press may be a frame out of date, so only a control that is still on the screen counts.
void App::press(std::string_view id) {
    if (session_.showing().settling > 0 || engine::ui::find(ui(), id) == nullptr) return;
    if (const auto intent = screens::intent_of(id)) session_.use(*intent);
}

bool App::key(std::string_view name) {
    const engine::ui::Node tree = ui();
    const engine::ui::Node* button = engine::ui::find_key(tree, name);
    const auto intent = button != nullptr ? screens::intent_of(button->traits.id) : unshown_key(name);
    if (!intent) return false;
    // The actions' keys mean one thing all night. The others change with the screen, and wait for it to
    // settle.
    const bool changeable = button != nullptr && (session_.seen().talking() || session_.run().halted());
    if (!changeable || session_.showing().settling <= 0) session_.use(*intent);
    return true;
}

std::optional<screens::Intent> App::unshown_key(std::string_view name) const {
    const screens::Showing& showing = session_.showing();
    const Percept& seen = session_.seen();
    const bool confirms = name == "enter" || name == "space";
    if (name == "m") return Control::Sound;
    if (name == "n") return Control::Music;
    if (showing.screen == Screen::DeathScene) {
        const bool skips = (confirms || name == "r") && showing.seconds >= screens::kUnskippableSeconds;
        return skips ? std::optional<screens::Intent>(Control::Skip) : std::nullopt;
    }
    if (confirms && showing.screen == Screen::Title && !session_.paused()) {
        return session_.under_way() ? Control::Continue : Control::NewRun;
    }
    if (!session_.playing()) return std::nullopt;
    if (name == "escape") return Control::Menu;
    if (seen.phase == Phase::Daybreak) return std::nullopt;
    if (seen.phase == Phase::Unlit && confirms) return Command::Stoke;
    if (name == "b") return Control::Builds;
    if (name == "j") return Control::Journal;
    if (const auto command = screens::command_on(name, seen)) return *command;
    return std::nullopt;
}

void App::type(std::string_view id, std::string_view text) {
    if (id == screens::id_of(Control::Initials)) session_.type_initials(text);
}

std::string App::test_call(std::string_view name, std::string_view argument) {
    return answer_test_call(session_, name, argument);
}

}  // namespace firelight
