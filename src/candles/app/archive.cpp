#include "candles/app/archive.hpp"

#include <algorithm>
#include <array>

#include "candles/records/files.hpp"
#include "candles/screens/words.hpp"
#include "core/names.hpp"

namespace candles {
namespace {

using engine::Vault;
using screens::Switch;

constexpr std::string_view kLastGame = "last-game";
constexpr std::array kSharedSwitches{Switch::Sound, Switch::Music, Switch::Captions};

Vault::Verdict judge_profile(std::string_view text) {
    const core::Result<Profile> profile = read_profile(text);
    if (profile) return Vault::Verdict::Good;
    return profile.error().fault == core::Fault::TooNew ? Vault::Verdict::Newer : Vault::Verdict::Damaged;
}

}  // namespace

Archive::Archive(engine::Host& host) : host_(host), vault_(host.storage(), "profile", judge_profile) {
    if (const auto stored = read_profile(vault_.contents().value_or(""))) {
        profile_ = *stored;
    } else if (host.prefers_reduced_motion()) {
        profile_.switches[Switch::Shaking] = profile_.switches[Switch::Flashes] = false;
    }
    for (const Switch each : kSharedSwitches)
        profile_.switches[each] = host.shared_switch(core::name_of(each)).value_or(on(each));
}

void Archive::save() { vault_.save(write_profile(profile_)); }

// C-IN-3
void Archive::toggle(Switch which) {
    profile_.switches[which] = !on(which);
    if (std::ranges::count(kSharedSwitches, which) > 0) host_.share_switch(core::name_of(which), on(which));
    save();
}

void Archive::choose(minds::Persona persona) {
    profile_.persona = persona;
    save();
}

screens::Merit Archive::enter(const Game& game, bool counts) {
    damage_told_ = true;
    screens::Merit merit = screens::Merit::Uncounted;
    if (counts) {
        const Setup& setup = game.setup();
        merit = enter_game(profile_, {setup.persona, setup.house, game.ticks(), host_.unix_milliseconds()},
                           game.verdict().score);
        save();
    }
    host_.files().keep(kLastGame, write_replay(game.replay()));
    return merit;
}

std::optional<std::string> Archive::last_game() const { return host_.files().kept(kLastGame); }

std::string_view Archive::trouble() const {
    namespace words = screens::words;
    switch (vault_.trouble()) {
        case Vault::Trouble::Blocked: return words::kBlocked;
        case Vault::Trouble::Full: return words::kFull;
        case Vault::Trouble::Newer: return words::kNewerProfile;
        case Vault::Trouble::Invalid: return words::kNotWritten;
        case Vault::Trouble::None: break;
    }
    if (damage_told_ || vault_.damage() == Vault::Damage::None) return {};
    return vault_.damage() == Vault::Damage::Lost ? words::kLost : words::kRecovered;
}

}  // namespace candles
