#include "engine/platform/vault.hpp"

#include <utility>

namespace engine {
namespace {

// Damaged copies must not fill storage: past this many, the latest replaces the one before it.
constexpr int kDamagedCopiesKept = 4;

Vault::Trouble trouble_from(StorageStatus status) {
    switch (status) {
        case StorageStatus::Blocked: return Vault::Trouble::Blocked;
        case StorageStatus::Full: return Vault::Trouble::Full;
        case StorageStatus::Ok: break;
    }
    return Vault::Trouble::None;
}

}  // namespace

Vault::Vault(Storage& storage, std::string_view name, Validator validator)
    : storage_(storage),
      validator_(std::move(validator)),
      copies_{Copy{.key = std::string(name)}, Copy{.key = std::string(name) + ".spare"}} {
    open();
    if (read_only_) return;
    for (Copy& copy : copies_) set_aside(copy);
}

void Vault::open() {
    for (Copy& copy : copies_) {
        Stored stored = storage_.read(copy.key);
        const bool unread = stored.text && stored.text != contents_;
        const Verdict verdict = unread ? validator_(*stored.text) : Verdict::Good;
        if (stored.status != StorageStatus::Ok || verdict == Verdict::Newer) {
            // What could not be read or understood may be a good save, so nothing is ever written over it.
            trouble_ = verdict == Verdict::Newer ? Trouble::Newer : trouble_from(stored.status);
            read_only_ = true;
            return;
        }
        if (verdict == Verdict::Damaged) {
            copy.damaged = std::move(stored.text);
            if (!contents_) damage_ = Damage::Lost;
        } else if (stored.text && !contents_) {
            contents_ = std::move(stored.text);
            if (damage_ == Damage::Lost) damage_ = Damage::Recovered;
        }
    }
}

bool Vault::save(std::string text) {
    const Verdict verdict = validator_(text);
    return save(std::move(text), verdict);
}

bool Vault::save(std::string text, Verdict verdict) {
    if (verdict != Verdict::Good) {
        if (!read_only_) trouble_ = Trouble::Invalid;
        return false;
    }
    contents_ = std::move(text);
    if (read_only_) return false;

    auto& [file, spare] = copies_;
    StorageStatus status = overwrite(file, *contents_);
    if (status == StorageStatus::Ok) {
        overwrite(spare, *contents_);  // without room for it, the older spare stays
    } else if (file.damaged) {
        status = overwrite(spare, *contents_);  // the damaged file cannot move, so the spare is what loads
    }
    trouble_ = trouble_from(status);
    return status == StorageStatus::Ok;
}

void Vault::give_up_spare() {
    const auto& [file, spare] = copies_;
    if (!read_only_ && !file.damaged && !spare.damaged && storage_.read(file.key).text)
        storage_.remove(spare.key);
}

void Vault::erase() {
    contents_.reset();
    if (read_only_) return;
    for (Copy& copy : copies_) {
        if (set_aside(copy) == StorageStatus::Ok) storage_.remove(copy.key);
    }
}

StorageStatus Vault::overwrite(Copy& copy, std::string_view text) {
    const StorageStatus status = set_aside(copy);
    return status == StorageStatus::Ok ? storage_.write(copy.key, text) : status;
}

StorageStatus Vault::set_aside(Copy& copy) {
    if (!copy.damaged) return StorageStatus::Ok;
    const StorageStatus status = storage_.write(place_for(*copy.damaged), *copy.damaged);
    if (status != StorageStatus::Ok) return status;
    copy.damaged.reset();
    return storage_.remove(copy.key);
}

std::string Vault::place_for(std::string_view damaged) const {
    std::string key;
    for (int number = 1; number <= kDamagedCopiesKept; ++number) {
        key = copies_.front().key + ".damaged." + std::to_string(number);
        const Stored there = storage_.read(key);
        if (!there.text || *there.text == damaged) break;
    }
    return key;
}

}  // namespace engine
