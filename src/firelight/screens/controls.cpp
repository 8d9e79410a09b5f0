#include "firelight/screens/controls.hpp"

#include "core/names.hpp"

namespace firelight::screens {
namespace {

constexpr std::string_view kEmberPrefix = "ember-";
constexpr std::string_view kShelfPrefix = "shelf-";

constexpr PerEnum<Command, std::string_view> kKeys = [] {
    PerEnum<Command, std::string_view> of;
    of[Command::Stoke] = "s";
    of[Command::Eat] = "e";
    of[Command::Cook] = "c";
    of[Command::Gather] = "g";
    of[Command::RunBack] = "r";
    of[Command::Douse] = "x";
    of[Command::SaltFlare] = "x";
    of[Command::DragBody] = "x";
    of[Command::Burn] = "f";
    of[Command::Slam] = "f";
    of[Command::Swat] = "f";
    of[Command::ToggleCurtains] = "k";
    return of;
}();

}  // namespace

std::string id_of(Intent intent) {
    const std::string name(std::visit([](auto value) { return core::name_of(value); }, intent));
    if (std::holds_alternative<Shelf>(intent)) return std::string(kShelfPrefix) + name;
    return std::holds_alternative<Spot>(intent) ? std::string(kEmberPrefix) + name : name;
}

std::optional<Intent> intent_of(std::string_view id) {
    if (const auto command = core::named<Command>(id)) return *command;
    if (const auto control = core::named<Control>(id)) return *control;
    if (id.starts_with(kShelfPrefix)) {
        if (const auto shelf = core::named<Shelf>(id.substr(kShelfPrefix.size()))) return *shelf;
    }
    if (!id.starts_with(kEmberPrefix)) return std::nullopt;
    if (const auto spot = core::named<Spot>(id.substr(kEmberPrefix.size()))) return *spot;
    return std::nullopt;
}

std::string_view key_of(Command command) { return kKeys[command]; }

std::optional<Command> command_on(std::string_view key, const Percept& seen) {
    if (key == "space" || key == "f") {
        for (const Command blow : {Command::Slam, Command::Burn, Command::Swat}) {
            if (seen.can(blow)) return blow;
        }
        // None would work, so the refusal is that of the one that is wanted.
        for (const Command blow : {Command::Slam, Command::Burn, Command::Swat}) {
            if (seen.offers(blow)) return blow;
        }
        return Command::Burn;
    }
    if (key == "x") {
        if (seen.hearth.blaze.running()) return Command::Douse;
        if (seen.offers(Command::DragBody) && seen.stranger.rising.running()) return Command::DragBody;
        return seen.can(Command::SaltFlare) ? Command::SaltFlare : Command::Douse;
    }
    for (const Command command : core::every<Command>()) {
        if (!key.empty() && kKeys[command] == key) return command;
    }
    return std::nullopt;
}

}  // namespace firelight::screens
