#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <map>
#include <vector>

#include "engine/platform/host.hpp"

namespace engine {

// Storage in memory that a test can block, fill, or damage through `entries`.
class FakeStorage final : public Storage {
  public:
    struct Sheltered {
        std::string text;
        std::optional<std::string> over;  // what the key held then
    };

    std::map<std::string, std::string, std::less<>> entries;
    std::map<std::string, Sheltered, std::less<>> shelters;
    bool blocked = false;
    bool shelter_works = true;
    std::function<bool()> fails = [] { return false; };  // asked at each change, the shelter's included
    int writes = 0;                                      // tried so far
    std::size_t capacity = std::numeric_limits<std::size_t>::max();  // bytes of keys and texts together

    [[nodiscard]] std::size_t used() const {
        std::size_t bytes = 0;
        for (const auto& [key, text] : entries) bytes += key.size() + text.size();
        return bytes;
    }

    [[nodiscard]] Stored read(std::string_view key) const override {
        if (blocked) return {.status = StorageStatus::Blocked};
        const auto entry = entries.find(key);
        return entry == entries.end() ? Stored{} : Stored{.text = entry->second};
    }

    [[nodiscard]] StorageStatus write(std::string_view key, std::string_view text) override {
        ++writes;
        if (blocked) return StorageStatus::Blocked;
        if (fails()) return StorageStatus::Full;
        const auto old = entries.find(key);
        const std::size_t freed = old == entries.end() ? 0 : key.size() + old->second.size();
        if (used() - freed + key.size() + text.size() > capacity) return StorageStatus::Full;
        entries[std::string(key)] = text;
        return StorageStatus::Ok;
    }

    StorageStatus remove(std::string_view key) override {
        if (blocked || fails()) return StorageStatus::Blocked;
        entries.erase(std::string(key));
        return StorageStatus::Ok;
    }

    void shelter(std::string_view key, std::optional<std::string_view> text) override {
        if (blocked || !shelter_works || fails()) return;
        shelters.erase(std::string(key));
        if (text) shelters.emplace(key, Sheltered{std::string(*text), read(key).text});
    }

    [[nodiscard]] std::optional<std::string> sheltered(std::string_view key) const override {
        const auto found = shelters.find(key);
        if (blocked || found == shelters.end() || found->second.over != read(key).text) return std::nullopt;
        return found->second.text;
    }
};

// Files in memory. It counts the picks, and keeps what was downloaded.
class FakeFiles final : public Files {
  public:
    struct Download {
        std::string name;
        std::string text;
    };

    std::map<std::string, std::string, std::less<>> entries;
    StorageStatus trouble = StorageStatus::Ok;
    int picks = 0;
    std::vector<Download> downloads;

    void pick() override { ++picks; }
    void download(std::string_view name, std::string_view text) override {
        downloads.push_back({std::string(name), std::string(text)});
    }

    void keep(std::string_view key, std::string_view text) override { entries[std::string(key)] = text; }
    [[nodiscard]] std::optional<std::string> kept(std::string_view key) const override {
        const auto entry = entries.find(key);
        return entry == entries.end() ? std::nullopt : std::optional(entry->second);
    }
    [[nodiscard]] StorageStatus status() const override { return trouble; }
};

// Boards that keep whatever is entered, and know of the bests that a test puts there.
class FakeBoards final : public Boards {
  public:
    std::vector<std::string> entered;
    std::map<std::string, Best, std::less<>> bests;

    void enter(std::string_view replay) override { entered.emplace_back(replay); }
    [[nodiscard]] std::optional<Best> best(std::string_view contest) const override {
        const auto found = bests.find(contest);
        return found == bests.end() ? std::nullopt : std::optional(found->second);
    }
};

// A page without a browser. Two games made in turn on one FakeHost are a reload.
class FakeHost final : public Host {
  public:
    FakeStorage disk;
    FakeFiles folder;
    FakeBoards shared_boards;
    std::map<std::string, bool, std::less<>> shared;
    std::int64_t now = 1'700'000'000'000;
    int utc_offset = 0;
    std::uint64_t next_seed = 1;
    std::vector<float> sounds;  // everything posted so far
    Fullscreen screen = Fullscreen::Off;
    bool has_annex = true;
    bool annex_awaited = false;
    bool is_touch = false;
    Access chosen;  // its captions give way to the shared switch, once that is set
    bool reduced_motion = false;
    std::vector<std::string> flags;
    std::map<std::string, std::string, std::less<>> options;

    [[nodiscard]] Storage& storage() override { return disk; }
    [[nodiscard]] Files& files() override { return folder; }
    [[nodiscard]] Boards& boards() override { return shared_boards; }
    [[nodiscard]] std::optional<bool> shared_switch(std::string_view name) const override {
        const auto found = shared.find(name);
        return found == shared.end() ? std::nullopt : std::optional(found->second);
    }
    void share_switch(std::string_view name, std::optional<bool> on) override {
        shared.erase(std::string(name));
        if (on) shared.emplace(name, *on);
    }
    [[nodiscard]] std::int64_t unix_milliseconds() const override { return now; }
    [[nodiscard]] int utc_offset_minutes() const override { return utc_offset; }
    [[nodiscard]] std::uint64_t random_seed() override { return next_seed++; }
    void post_sound(std::span<const float> messages) override {
        sounds.insert(sounds.end(), messages.begin(), messages.end());
    }

    [[nodiscard]] bool annex_ready() const override { return has_annex; }
    void await_annex() override { annex_awaited = true; }

    [[nodiscard]] Fullscreen fullscreen() const override { return screen; }
    void toggle_fullscreen() override {
        if (screen != Fullscreen::Unsupported)
            screen = screen == Fullscreen::On ? Fullscreen::Off : Fullscreen::On;
    }

    [[nodiscard]] std::string version() const override { return "v0.1"; }
    [[nodiscard]] bool touch() const override { return is_touch; }
    [[nodiscard]] Access access() const override {
        Access all = chosen;
        all.captions = shared_switch("captions").value_or(chosen.captions);
        return all;
    }
    [[nodiscard]] bool prefers_reduced_motion() const override { return reduced_motion; }
    [[nodiscard]] bool has_flag(std::string_view name) const override { return option(name).has_value(); }
    [[nodiscard]] std::optional<std::string> option(std::string_view name) const override {
        if (const auto found = options.find(name); found != options.end()) return found->second;
        if (std::find(flags.begin(), flags.end(), name) != flags.end()) return "";
        return std::nullopt;
    }
    void set_option(std::string_view name, std::optional<std::string_view> value) override {
        std::erase(flags, name);
        options.erase(std::string(name));
        if (value) options.emplace(name, *value);
    }
};

}  // namespace engine
