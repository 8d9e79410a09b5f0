#include "clerk/pool.hpp"

#include <fmt/format.h>

#include <utility>

#include "clerk/merge.hpp"
#include "core/names.hpp"

namespace clerk {
namespace {

/// The ledger puts every count in a pool down to a real device, so the pool needs no id of its own.
Review review_of(const Progress& pool, const Progress& device) {
    Progress share{.device = device.device};
    for (const std::string_view key : {keys::kFirelightProfile, keys::kCandlesProfile, keys::kLedger}) {
        for (const std::string& copy : {std::string(key), spare_of(key)}) {
            if (const auto text = device.texts.find(copy); text != device.texts.end())
                share.texts.insert(*text);
        }
    }
    return merge(pool, share, {.settings = Picks::Settings::Here});
}

}  // namespace

core::Result<std::string> write_share(const Progress& device) {
    return write_progress(after_writes({}, review_of({}, device)));
}

core::Result<std::string> pool_files(std::string_view pool, std::string_view share) {
    core::Result<Progress> held = pool.empty() ? Progress{} : read_progress(core::StoredFile(pool));
    if (!held) return held.error();
    const core::Result<Progress> offered = read_progress(core::StoredFile(share));
    if (!offered) return offered.error();
    const Review review = review_of(*held, *offered);
    if (review.unread.empty()) return write_progress(after_writes(std::move(*held), review));

    const Unread& unread = review.unread.front();
    const bool newer = unread.why == Unread::Why::Newer;
    return core::Error{fmt::format("its part for {} is {}", core::name_of(unread.game),
                                   newer ? "from a newer version" : "damaged"),
                       newer ? core::Fault::TooNew : core::Fault::Invalid};
}

}  // namespace clerk
