#include <algorithm>
#include <array>
#include <utility>

#include "clerk/ledger.hpp"
#include "clerk/letter.hpp"
#include "clerk/merge.hpp"
#include "clerk/offer.hpp"
#include "clerk/pool.hpp"
#include "fuzz/reader.hpp"

namespace clerk {
namespace {

using fuzz::Depth;
using fuzz::expect;
using fuzz::Trial;

constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kReaderOfKey{{
    {keys::kRun, "firelight-save"},
    {keys::kFirelightProfile, "firelight-profile"},
    {keys::kLastRun, "firelight-replay"},
    {keys::kGame, "candles-save"},
    {keys::kCandlesProfile, "candles-profile"},
    {keys::kLastGame, "candles-replay"},
    {keys::kSlots[0], "afterglass-keep"},
    {keys::kSlots[1], "afterglass-keep"},
    {keys::kSlots[2], "afterglass-keep"},
    {keys::kPreferences, "afterglass-preferences"},
}};

std::string site_file(const char* name) {
    return fuzz::contents_of(std::filesystem::path(FIRELIGHT_TEST_DATA) / "site" / name);
}

Progress device_with_profiles(std::uint64_t id) {
    Progress device{.device = id};
    for (const auto& [key, reader] : kReaderOfKey) {
        if (key == keys::kFirelightProfile || key == keys::kCandlesProfile || key == keys::kPreferences)
            device.texts.emplace(key, fuzz::smallest_sample_of(fuzz::reader_named(reader)));
    }
    return device;
}

/// What an import stores must open and play in its own game.
void play_on(const Write& write, Depth depth) {
    if (write.text.empty()) return;
    if (write.key == keys::kLedger) expect(read_ledger(write.text));
    for (const auto& [key, reader] : kReaderOfKey) {
        Trial trial{write.text, depth};
        if (key == write.key) expect(fuzz::reader_named(reader).take(trial));
    }
}

// The page inflates what a letter holds. Here it is taken as it is.
core::Result<std::string> take_offer(Trial& trial) {
    core::Result<std::string> text = std::string(trial.text);
    if (is_letter(*text)) text = read_letter(*text);
    if (!text) return text.error();
    const core::Result<Offer> offer = read_offer(*text, {});
    if (!offer) return offer.error();
    core::Result<std::string> written = write_progress(offer->progress);
    if (trial.depth == Depth::Read) return written;

    static const Progress kPlayed = device_with_profiles(7);
    const Progress here = trial.random.chance(0.5) ? kPlayed : Progress{.device = 7};
    const Review review =
        merge(here, offer->progress, {.settings = fuzz::any_of<Picks::Settings>(trial.random)});
    for (const Write& write : review.writes) play_on(write, trial.depth);
    if (const auto pool = pool_files(*write_share(here), *written)) expect(pool_files(*pool, *pool));
    return written;
}

/// Mostly one stored file each, so that a change is likely to reach it.
std::vector<std::string> offers() {
    std::vector<std::string> seeds{site_file("reference-storage.json")};
    const auto add = [&](Progress device) { seeds.push_back(*write_progress(std::move(device))); };
    for (const auto& [key, reader] : kReaderOfKey) {
        const std::vector<std::string> files = fuzz::reader_named(reader).seeds();
        add({.device = 8, .texts = {{std::string(key), std::ranges::min(files, {}, &std::string::size)}}});
    }
    Progress device = device_with_profiles(8);
    device.texts.emplace(keys::kLedger, site_file("ledger-1.json"));
    device.texts.emplace("site:access", site_file("access-1.json"));
    device.texts.emplace("site:controls", site_file("controls-1.json"));
    device.texts.emplace(keys::kMusic, "off");
    add(device);
    seeds.push_back(write_letter(seeds.front()));
    return seeds;
}

const fuzz::Enlisted kOffers({.name = "clerk-offer",
                              .samples = {"site/progress-1.json"},
                              .take = take_offer,
                              .seeds = offers,
                              .most_bytes = kMostProgressBytes});

}  // namespace
}  // namespace clerk
