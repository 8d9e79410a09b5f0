#include "clerk/progress.hpp"

#include <fmt/format.h>

#include <utility>

#include "clerk/keys.hpp"

namespace clerk {
namespace {

constexpr std::size_t kMostTexts = 256;
constexpr std::size_t kLongestKey = 100;

struct KeyedText {
    std::string key;
    std::string text;
};

void fields(core::Fields& f, KeyedText& stored) {
    f.text("key", stored.key, kLongestKey);
    f.text("text", stored.text, kMostProgressBytes);
}

Texts those_that_travel(Texts all) {
    for (const std::string_view key : keys::kVaulted) {
        const auto file = all.find(key);
        const auto spare = all.find(spare_of(key));
        if (file != all.end() && spare != all.end() && file->second == spare->second) all.erase(spare);
    }
    Texts taken;
    for (const std::string& key : travelling_keys()) taken.insert(all.extract(key));
    return taken;
}

}  // namespace

void fields(core::Fields& f, Progress& progress) {
    f.hex("device", progress.device);
    f("written_at", progress.written_at, kAnyMoment);
    std::vector<KeyedText> stored;
    for (auto& [key, text] : std::exchange(progress.texts, {})) stored.push_back({key, std::move(text)});
    f.list("stored", stored, kMostTexts);
    for (KeyedText& each : stored) progress.texts.emplace(std::move(each.key), std::move(each.text));
    f.require(progress.texts.size() == stored.size(), "a key is stored twice");
}

core::Result<std::string> write_progress(Progress progress) {
    progress.texts = those_that_travel(std::move(progress.texts));
    std::string text = core::write_file(kProgressFile, core::fields_of(progress));
    if (text.size() <= kMostProgressBytes) return text;
    return core::Error{fmt::format("it is larger than {} bytes", kMostProgressBytes)};
}

core::Result<Progress> read_progress(core::StoredFile&& file) {
    Progress progress;
    if (auto error = std::move(file).read(kProgressFile, core::fields_of(progress))) return *error;
    return progress;
}

std::vector<std::string> travelling_keys() {
    std::vector<std::string> all(keys::kReplays.begin(), keys::kReplays.end());
    for (const keys::SiteSetting& setting : keys::kSiteSettings) all.emplace_back(setting.key);
    for (const std::string_view key : keys::kVaulted) {
        all.emplace_back(key);
        all.push_back(spare_of(key));
        for (int number = 1; number <= kDamagedCopies; ++number) all.push_back(damaged_copy_of(key, number));
    }
    return all;
}

std::string spare_of(std::string_view key) { return fmt::format("{}.spare", key); }

std::string damaged_copy_of(std::string_view key, int number) {
    return fmt::format("{}.damaged.{}", key, number);
}

}  // namespace clerk
