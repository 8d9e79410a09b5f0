#include "afterglass/app/archive.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "afterglass/app/preferences_file.hpp"
#include "afterglass/records/files.hpp"

namespace afterglass {
namespace {

using engine::Vault;
using screens::kSlots;
using screens::Motion;
using Flaw = screens::Slot::Flaw;

constexpr std::string_view kSharedSound = "sound";
constexpr std::string_view kSharedMotion = "shaking";

Vault::Verdict judge_preferences(std::string_view text) { return engine::verdict_on(read_preferences(text)); }

bool is_full(const Vault& vault) { return vault.trouble() == Vault::Trouble::Full && vault.contents(); }

Flaw flaw_of(const Vault& vault) {
    if (vault.trouble() == Vault::Trouble::Newer) return Flaw::Newer;
    if (vault.damage() == Vault::Damage::None) return Flaw::None;
    return vault.damage() == Vault::Damage::Recovered ? Flaw::Recovered : Flaw::Damaged;
}

}  // namespace

Archive::Drawer::Drawer(engine::Storage& storage, int slot)
    : vault(storage, fmt::format("slot{}", slot + 1), [this](std::string_view text) {
          const auto file = read_keep_file(text);
          if (file && !shown.keep) describe(*file->record, file->stamp);
          return engine::verdict_on(file);
      }) {
    shown.flaw = flaw_of(vault);
}

void Archive::Drawer::describe(const Record& record, const Stamp& stamp) {
    shown.keep = summary_of(record, stamp);
    seed = record.state.seed;
}

Archive::Archive(engine::Host& host)
    : host_(host), preferences_vault_(host.storage(), "preferences", judge_preferences) {
    for (int slot = 0; slot < kSlots; ++slot) drawers_.emplace_back(host.storage(), slot);
    if (const auto& text = preferences_vault_.contents()) preferences_ = *read_preferences(*text);
    own_motion_ = preferences_.motion;
    follow_site();
}

// A-SET-1
void Archive::follow_site() {
    preferences_.sound = host_.shared_switch(kSharedSound).value_or(preferences_.sound);
    const std::optional<bool> moves = host_.shared_switch(kSharedMotion);
    preferences_.motion = own_motion_;
    if (moves) preferences_.motion = *moves ? Motion::Full : Motion::Less;
}

void Archive::keep(const screens::Preferences& preferences) {
    if (preferences == preferences_) return;
    if (preferences.sound != preferences_.sound) host_.share_switch(kSharedSound, preferences.sound);
    if (preferences.motion != preferences_.motion) {
        own_motion_ = Motion::System;
        const bool chosen = preferences.motion != Motion::System;
        host_.share_switch(kSharedMotion,
                           chosen ? std::optional(preferences.motion == Motion::Full) : std::nullopt);
    }
    screens::Preferences stored = preferences_ = preferences;
    stored.motion = own_motion_;
    preferences_vault_.save(write_preferences(stored));
}

screens::SavingTrouble Archive::trouble(int slot) const {
    using screens::SavingTrouble;
    switch (drawer(slot).vault.trouble()) {
        case Vault::Trouble::Blocked: return SavingTrouble::Blocked;
        case Vault::Trouble::Newer: return SavingTrouble::Newer;
        case Vault::Trouble::Invalid: return SavingTrouble::Invalid;
        case Vault::Trouble::Full:
        case Vault::Trouble::None: break;
    }
    const bool full = std::ranges::any_of(drawers_, [](const Drawer& each) { return is_full(each.vault); });
    return full ? SavingTrouble::Full : SavingTrouble::None;
}

std::optional<int> Archive::latest(Among among) const {
    std::optional<int> latest;
    for (int slot = 0; slot < kSlots; ++slot) {
        const auto& keep = shown(slot).keep;
        if (!keep || (among == Among::NotDaily && !keep->daily.empty())) continue;
        if (!latest || keep->played_at > shown(*latest).keep->played_at) latest = slot;
    }
    return latest;
}

std::optional<int> Archive::first_free() const {
    for (int slot = 0; slot < kSlots; ++slot) {
        if (shown(slot).is_free()) return slot;
    }
    return std::nullopt;
}

std::optional<int> Archive::seeded_with(std::uint64_t seed) const {
    for (int slot = 0; slot < kSlots; ++slot) {
        if (shown(slot).keep && drawer(slot).seed == seed) return slot;
    }
    return std::nullopt;
}

Archive::Kept Archive::keep(int slot, const Record& record) {
    Drawer& into = drawer(slot);
    const Stamp now = stamp();
    const bool fit = is_fit_to_save(record);
    if (fit) into.describe(record, now);
    if (into.shown.flaw == Flaw::Damaged) into.shown.flaw = Flaw::None;

    const auto bare = [&] { return write_bare_save(record, now); };
    if (!into.vault.save(write_save(record, now), engine::good_if(fit), bare)) return Kept::InMemory;
    return into.vault.abridged() ? Kept::Bare : Kept::Whole;
}

bool Archive::pass(double seconds) {
    bool tried = preferences_vault_.pass(seconds);
    for (Drawer& each : drawers_) tried = each.vault.pass(seconds) || tried;
    return tried;
}

void Archive::retry() {
    for (Drawer& each : drawers_) each.vault.retry();
    preferences_vault_.retry();
}

void Archive::erase(int slot) {
    Drawer& emptied = drawer(slot);
    emptied.vault.erase();
    emptied.shown = {.flaw = emptied.shown.flaw == Flaw::Newer ? Flaw::Newer : Flaw::None};
    retry();
}

Stamp Archive::stamp() const {
    return {.build = host_.version(), .written_at = static_cast<double>(host_.unix_milliseconds())};
}

}  // namespace afterglass
