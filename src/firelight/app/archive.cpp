#include "firelight/app/archive.hpp"

#include <algorithm>
#include <utility>

#include "firelight/records/files.hpp"

namespace firelight {
namespace {

using engine::Vault;
using screens::Notice;

template <auto kRead>
Vault::Verdict judge(std::string_view text) {
    const auto file = kRead(text);
    if (file) return Vault::Verdict::Good;
    return file.error().fault == core::Fault::TooNew ? Vault::Verdict::Newer : Vault::Verdict::Damaged;
}

std::optional<Notice> notice_of(Vault::Trouble trouble) {
    switch (trouble) {
        case Vault::Trouble::Blocked: return Notice::Blocked;
        case Vault::Trouble::Full: return Notice::Full;
        case Vault::Trouble::Newer: return Notice::Newer;
        case Vault::Trouble::Invalid: return Notice::NotWritten;
        case Vault::Trouble::None: break;
    }
    return std::nullopt;
}

std::optional<Notice> notice_of(Vault::Damage damage, Notice if_lost) {
    if (damage == Vault::Damage::None) return std::nullopt;
    return damage == Vault::Damage::Lost ? if_lost : Notice::Recovered;
}

}  // namespace

Archive::Archive(engine::Storage& storage)
    : runs_(storage, "run", judge<read_save>), profiles_(storage, "profile", judge<read_profile>) {
    const auto& text = profiles_.contents();
    if (!text) return;
    if (auto profile = read_profile(*text)) profile_ = std::move(*profile);
}

std::optional<Run> Archive::stored_run() const {
    const auto& text = runs_.contents();
    if (!text) return std::nullopt;
    auto save = read_save(*text);
    if (!save) return std::nullopt;
    return Run(std::move(*save));
}

void Archive::keep(const Run& run) {
    Save save = run.save();
    const auto verdict = fit_to_write(save) ? Vault::Verdict::Good : Vault::Verdict::Damaged;
    runs_.save(write_save(std::move(save)), verdict);
}

void Archive::keep(Profile profile) {
    if (profile == profile_) return;
    profile_ = std::move(profile);
    profiles_.save(write_profile(profile_));
}

std::optional<Notice> Archive::trouble() const { return notice_of(runs_.trouble()); }

std::vector<Notice> Archive::notices() const {
    std::vector<Notice> notices;
    const auto add = [&notices](std::optional<Notice> notice) {
        if (notice && std::count(notices.begin(), notices.end(), *notice) == 0) notices.push_back(*notice);
    };
    add(trouble());
    add(notice_of(profiles_.trouble()));
    if (damage_told_) return notices;
    add(notice_of(runs_.damage(), Notice::RunLost));
    add(notice_of(profiles_.damage(), Notice::ProfileLost));
    return notices;
}

}  // namespace firelight
