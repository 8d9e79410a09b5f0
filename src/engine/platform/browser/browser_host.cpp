#include "engine/platform/browser/browser.hpp"
#include "engine/platform/browser/page.hpp"

namespace engine::browser {
namespace {

class PageStorage final : public Storage {
  public:
    [[nodiscard]] Stored read(std::string_view key) const override {
        const int answer = page_read(key.data(), key.size());
        if (answer == kNoSuchKey) return {};
        const auto status = static_cast<StorageStatus>(answer);
        return status == StorageStatus::Ok ? Stored{.text = take_inbox()} : Stored{.status = status};
    }

    [[nodiscard]] StorageStatus write(std::string_view key, std::string_view text) override {
        return static_cast<StorageStatus>(page_write(key.data(), key.size(), text.data(), text.size()));
    }

    StorageStatus remove(std::string_view key) override {
        return static_cast<StorageStatus>(page_remove(key.data(), key.size()));
    }

    void hold(std::string_view key, std::string_view text) override {
        page_hold(key.data(), key.size(), text.data(), text.size());
    }

    void shelter(std::string_view key, std::optional<std::string_view> text) override {
        const std::string_view bytes = text.value_or("");
        page_shelter(key.data(), key.size(), text.has_value(), bytes.data(), bytes.size());
    }

    [[nodiscard]] std::optional<std::string> sheltered(std::string_view key) const override {
        if (!page_sheltered(key.data(), key.size())) return std::nullopt;
        return take_inbox();
    }
};

class PageFiles final : public Files {
  public:
    void pick() override { page_pick_file(); }
    void download(std::string_view name, std::string_view text) override {
        page_download(name.data(), name.size(), text.data(), text.size());
    }

    void keep(std::string_view key, std::string_view text) override {
        page_keep(key.data(), key.size(), text.data(), text.size());
    }
    [[nodiscard]] std::optional<std::string> kept(std::string_view key) const override {
        if (!page_kept(key.data(), key.size())) return std::nullopt;
        return take_inbox();
    }
    [[nodiscard]] StorageStatus status() const override {
        return static_cast<StorageStatus>(page_keeping_status());
    }
};

class PageBoards final : public Boards {
  public:
    void enter(std::string_view replay) override { page_enter(replay.data(), replay.size()); }
    [[nodiscard]] std::optional<Best> best(std::string_view contest) const override {
        const int score = page_best(contest.data(), contest.size());
        if (score == 0) return std::nullopt;
        return Best{take_inbox(), score};
    }
};

class PageHost final : public Host {
  public:
    [[nodiscard]] Storage& storage() override { return storage_; }
    [[nodiscard]] Files& files() override { return files_; }
    [[nodiscard]] Boards& boards() override { return boards_; }
    [[nodiscard]] std::optional<bool> shared_switch(std::string_view name) const override {
        const int on = page_shared_switch(name.data(), name.size());
        return on == kNoSuchKey ? std::nullopt : std::optional(on != 0);
    }
    void share_switch(std::string_view name, std::optional<bool> on) override {
        page_share_switch(name.data(), name.size(), on ? int{*on} : -1);
    }
    [[nodiscard]] std::int64_t unix_milliseconds() const override {
        return static_cast<std::int64_t>(page_now());
    }
    [[nodiscard]] int utc_offset_minutes() const override { return page_utc_offset(); }

    [[nodiscard]] std::uint64_t random_seed() override {
        constexpr unsigned kHalf = 32;
        const std::uint64_t high = page_random();
        return (high << kHalf) | page_random();
    }

    void post_sound(std::span<const float> messages) override {
        if (!messages.empty()) page_post_sound(messages.data(), messages.size());
    }

    [[nodiscard]] bool annex_ready() const override { return page_annex_ready(); }
    void await_annex() override { page_await_annex(); }

    [[nodiscard]] Fullscreen fullscreen() const override {
        return static_cast<Fullscreen>(page_fullscreen());
    }
    void toggle_fullscreen() override { page_toggle_fullscreen(); }

    [[nodiscard]] std::string version() const override { return version_; }
    [[nodiscard]] bool touch() const override { return page_touch(); }
    [[nodiscard]] Access access() const override {
        return {.speed_percent = page_speed_percent(),
                .reduced_flashing = page_reduced_flashing(),
                .by_ear = page_by_ear(),
                .captions = page_captions()};
    }
    [[nodiscard]] bool prefers_reduced_motion() const override { return page_reduced_motion(); }
    [[nodiscard]] bool has_flag(std::string_view name) const override { return option(name).has_value(); }
    [[nodiscard]] std::optional<std::string> option(std::string_view name) const override {
        if (!page_option(name.data(), name.size())) return std::nullopt;
        return take_inbox();
    }
    void set_option(std::string_view name, std::optional<std::string_view> value) override {
        const std::string_view text = value.value_or("");
        page_set_option(name.data(), name.size(), value.has_value(), text.data(), text.size());
    }

  private:
    static std::string ask_version() {
        page_version();
        return take_inbox();
    }

    PageStorage storage_;
    PageFiles files_;
    PageBoards boards_;
    std::string version_ = ask_version();
};

}  // namespace

Host& host() {
    static PageHost page_host;
    return page_host;
}

const void* call_annex(int entry, std::span<const std::byte> request) {
    return page_call_annex(entry, request.data(), request.size());
}

void fetch_from_annex(const void* from, std::span<std::byte> into) {
    page_fetch_from_annex(from, into.data(), into.size());
}

}  // namespace engine::browser
