#include "firelight/app/archive.hpp"

#include <algorithm>
#include <utility>

#include "firelight/records/files.hpp"

namespace firelight {
namespace {

using engine::Vault;
using screens::Notice;

template <auto kRead, class File>
Vault::Validator judge(std::optional<File>& first_good) {
    return [&first_good](std::string_view text) {
        auto file = kRead(text);
        const Vault::Verdict verdict = engine::verdict_on(file);
        if (file && !first_good) first_good = std::move(*file);
        return verdict;
    };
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
    : runs_(storage, "run", judge<read_save>(stored_run_)),
      profiles_(storage, "profile", judge<read_profile>(stored_profile_)),
      profile_(stored_profile_.value_or(Profile{})) {}

std::optional<Run> Archive::take_stored_run() {
    if (!stored_run_) return std::nullopt;
    return Run(*std::exchange(stored_run_, std::nullopt));
}

void Archive::seal() {
    if (!sealed_) sealed_ = profile_;
}

void Archive::unseal() {
    if (sealed_) profile_ = *std::exchange(sealed_, std::nullopt);
}

bool Archive::keeping() const {
    return !sealed_ && runs_.trouble() != Vault::Trouble::Newer &&
           profiles_.trouble() != Vault::Trouble::Newer;
}

void Archive::forget_run() {
    if (sealed_) return;
    runs_.erase();
    profiles_.retry();  // There is more room now.
}

void Archive::keep(const Run& run) {
    if (sealed_) return;
    Save save = run.save();
    const Vault::Verdict verdict = engine::good_if(fit_to_write(save));
    runs_.save(write_save(std::move(save)), verdict);
}

void Archive::keep(Profile profile) {
    if (profile == profile_) return;
    profile_ = std::move(profile);
    if (!sealed_) profiles_.save(write_profile(profile_));
}

void Archive::pass(double seconds) {
    profiles_.pass(seconds);
    runs_.pass(seconds);
}

void Archive::retry() {
    profiles_.retry();
    runs_.retry();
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
