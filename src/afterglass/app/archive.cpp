#include "afterglass/app/archive.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "afterglass/records/files.hpp"
#include "core/stored_file.hpp"

namespace afterglass {
namespace {

using engine::Vault;
using screens::kSlots;
using Flaw = screens::Slot::Flaw;

constexpr core::FileType kPreferencesFile{.game = kGameName, .kind = "preferences", .format = 1};
constexpr std::string_view kSharedSound = "sound";

Vault::Verdict verdict_on(const core::Error& error) {
    return error.fault == core::Fault::TooNew ? Vault::Verdict::Newer : Vault::Verdict::Damaged;
}

core::Result<screens::Preferences> read_preferences(std::string_view text) {
    screens::Preferences preferences;
    if (auto error = core::read_file(text, kPreferencesFile, core::fields_of(preferences))) return *error;
    return preferences;
}

Vault::Verdict judge_preferences(std::string_view text) {
    const auto read = read_preferences(text);
    return read ? Vault::Verdict::Good : verdict_on(read.error());
}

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
          if (!file) return verdict_on(file.error());
          if (!shown.keep) describe(*file->record, file->stamp);
          return Vault::Verdict::Good;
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
    preferences_.sound = host.shared_switch(kSharedSound).value_or(preferences_.sound);
}

void Archive::keep(const screens::Preferences& preferences) {
    if (preferences == preferences_) return;
    if (preferences.sound != preferences_.sound) host_.share_switch(kSharedSound, preferences.sound);
    preferences_ = preferences;
    preferences_vault_.save(core::write_file(kPreferencesFile, core::fields_of(preferences_)));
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
        if (!shown(slot).keep && shown(slot).flaw != Flaw::Newer) return slot;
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
    Vault& vault = into.vault;
    const Stamp now = stamp();
    const auto verdict = is_fit_to_save(record) ? Vault::Verdict::Good : Vault::Verdict::Damaged;
    if (verdict == Vault::Verdict::Good) into.describe(record, now);
    if (into.shown.flaw == Flaw::Damaged) into.shown.flaw = Flaw::None;

    const std::string whole = write_save(record, now);
    if (vault.save(whole, verdict)) return Kept::Whole;
    if (!is_full(vault)) return Kept::InMemory;
    vault.give_up_spare();
    if (vault.save(whole, verdict)) return Kept::Whole;
    if (vault.save(write_bare_save(record, now), verdict)) return Kept::Bare;
    vault.save(whole, verdict);  // Memory has room for all of it.
    return Kept::InMemory;
}

void Archive::retry() {
    for (Drawer& each : drawers_) {
        if (is_full(each.vault)) each.vault.save(*each.vault.contents(), Vault::Verdict::Good);
    }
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
