#include "firelight/screens/controls.hpp"

#include "core/names.hpp"

namespace firelight::screens {
namespace {

constexpr std::string_view kEmberPrefix = "ember-";

constexpr PerEnum<Command, std::string_view> kKeys = [] {
    PerEnum<Command, std::string_view> of;
    of[Command::Stoke] = "s";
    of[Command::Eat] = "e";
    of[Command::Cook] = "c";
    of[Command::Gather] = "g";
    of[Command::RunBack] = "r";
    of[Command::Douse] = "x";
    of[Command::Burn] = "f";
    return of;
}();

}  // namespace

std::string id_of(Intent intent) {
    const std::string name(std::visit([](auto value) { return core::name_of(value); }, intent));
    return std::holds_alternative<Spot>(intent) ? std::string(kEmberPrefix) + name : name;
}

std::optional<Intent> intent_of(std::string_view id) {
    if (const auto command = core::named<Command>(id)) return *command;
    if (const auto control = core::named<Control>(id)) return *control;
    if (!id.starts_with(kEmberPrefix)) return std::nullopt;
    if (const auto spot = core::named<Spot>(id.substr(kEmberPrefix.size()))) return *spot;
    return std::nullopt;
}

std::string_view key_of(Command command) { return kKeys[command]; }

std::optional<Command> command_on(std::string_view key) {
    if (key == "space") return Command::Burn;
    for (const Command command : core::every<Command>()) {
        if (!key.empty() && kKeys[command] == key) return command;
    }
    return std::nullopt;
}

}  // namespace firelight::screens
