#pragma once

#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <sstream>
#include <string>

#include "candles/app/profile.hpp"
#include "clerk/merge.hpp"
#include "clerk/offer.hpp"
#include "firelight/records/files.hpp"

namespace clerk {

inline std::string site_sample(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(std::string(FIRELIGHT_TEST_DATA) + "/" + path, std::ios::binary).rdbuf();
    return text.str();
}

/// A browser, as far as the clerk can tell.
struct Browser : Progress {
    explicit Browser(std::uint64_t id) : Progress{.device = id} {}

    [[nodiscard]] std::string text(std::string_view key) const {
        return texts.contains(key) ? texts.find(key)->second : "";
    }
    void put(std::string_view key, std::string text) { texts[std::string(key)] = std::move(text); }

    [[nodiscard]] firelight::Profile nights() const {
        const auto profile = firelight::read_profile(text(keys::kFirelightProfile));
        return profile ? *profile : firelight::Profile{.last_night = 1};
    }
    [[nodiscard]] candles::Profile games() const {
        const auto profile = candles::read_profile(text(keys::kCandlesProfile));
        return profile ? *profile : candles::Profile{};
    }
    void put(const firelight::Profile& profile) { put(keys::kFirelightProfile, write_profile(profile)); }
    void put(const candles::Profile& profile) { put(keys::kCandlesProfile, write_profile(profile)); }

    [[nodiscard]] std::string exported() const { return *write_progress(*this); }

    Review import(std::string_view file, const Picks& picks = {}) {
        const core::Result<Offer> offer = read_offer(file, *this);
        REQUIRE((offer ? "" : offer.error().message) == "");
        Review review = merge(*this, offer->progress, picks);
        texts = after_writes(*this, review).texts;
        return review;
    }
};

}  // namespace clerk
