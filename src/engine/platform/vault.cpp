#include "engine/platform/vault.hpp"

#include <algorithm>
#include <utility>

namespace engine {
namespace {

// Damaged copies must not fill storage: past this many, the latest replaces the one before it.
constexpr int kDamagedCopiesKept = 4;

// The wait doubles until it is longer than any game's between saves, so lasting trouble costs no more writes.
constexpr double kFirstRetrySeconds = 0.25;
constexpr int kMostDoublings = 5;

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
    open_shelter();
    if (!read_only_) open();
    if (read_only_) return;
    for (Copy& copy : copies_) set_aside(copy);
    retry();
}

// What an earlier visit sheltered is later than either copy. An empty text stands for an erasing.
void Vault::open_shelter() {
    std::optional<std::string> text = storage_.sheltered(copies_.front().key);
    if (!text) return;
    const Verdict verdict = text->empty() ? Verdict::Good : validator_(*text);
    read_only_ = verdict == Verdict::Newer;
    if (read_only_) trouble_ = Trouble::Newer;
    owed_ = verdict == Verdict::Good;
    if (owed_ && !text->empty()) contents_ = std::move(text);
}

void Vault::open() {
    if (owed_ && !contents_) return;  // the copies are still to be erased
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

bool Vault::save(std::string text, Verdict verdict, const Abridger& abridge) {
    if (verdict != Verdict::Good) {
        if (!read_only_) trouble_ = Trouble::Invalid;
        return false;
    }
    contents_ = std::move(text);
    abridgement_.reset();
    return store(abridge);
}

void Vault::erase() {
    contents_.reset();
    abridgement_.reset();
    store();
}

void Vault::retry() {
    if (owed_) store();
}

bool Vault::pass(double seconds) {
    since_tried_ += seconds;
    if (!owed_ || since_tried_ < kFirstRetrySeconds * (1 << retries_)) return false;
    retries_ = std::min(retries_ + 1, kMostDoublings);
    store();
    return true;
}

bool Vault::store(const Abridger& abridge) {
    since_tried_ = 0;
    Copy& file = copies_.front();
    const std::string_view latest = contents_ ? std::string_view(*contents_) : std::string_view();
    if (read_only_) {
        if (trouble_ != Trouble::Newer) storage_.hold(file.key, latest);
        return false;
    }

    StorageStatus status = contents_ ? write_copies() : remove_copies();
    const bool was_owed = std::exchange(owed_, status != StorageStatus::Ok);
    if (status == StorageStatus::Full && abridge) abridgement_ = abridge();
    if (status == StorageStatus::Full && abridgement_) status = overwrite(file, *abridgement_);
    trouble_ = trouble_from(status);

    if (owed_) {
        storage_.shelter(file.key, latest);
    } else if (was_owed) {
        storage_.shelter(file.key, std::nullopt);
        retries_ = 0;
    }
    return status == StorageStatus::Ok;
}

StorageStatus Vault::write_copies() {
    auto& [file, spare] = copies_;
    const StorageStatus status = overwrite(file, *contents_);
    if (status == StorageStatus::Ok) {
        overwrite(spare, *contents_);  // without room for it, the older spare stays
        return status;
    }
    if (file.damaged) return overwrite(spare, *contents_);  // it cannot move, so the spare is what loads
    return status == StorageStatus::Full && give_up_spare() ? overwrite(file, *contents_) : status;
}

// The spare goes first, or it could outlast the file and bring back an older save.
StorageStatus Vault::remove_copies() {
    for (Copy* copy : {&copies_.back(), &copies_.front()}) {
        if (set_aside(*copy) != StorageStatus::Ok) continue;
        if (const StorageStatus status = storage_.remove(copy->key); status != StorageStatus::Ok)
            return status;
    }
    return StorageStatus::Ok;
}

// Never if it is the only good copy.
bool Vault::give_up_spare() {
    const auto& [file, spare] = copies_;
    return !spare.damaged && storage_.read(spare.key).text && storage_.read(file.key).text &&
           storage_.remove(spare.key) == StorageStatus::Ok;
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
