#include "clerk/ledger.hpp"

#include <algorithm>
#include <vector>

#include "core/stored_file.hpp"

namespace clerk {
namespace {

constexpr core::FileType kLedgerFile{.game = "site", .kind = "ledger", .format = 1};
constexpr std::size_t kLongestCountName = 48;

struct Share {
    std::uint64_t device = 0;
    std::string of;
    int count = 0;
};

void fields(core::Fields& f, Share& share) {
    f.hex("device", share.device);
    f.text("of", share.of, kLongestCountName);
    f("count", share.count, {1, kMostCount});
    f.require(share.of.find_first_not_of(
                  "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._") == std::string::npos,
              "a name may hold only letters, digits, dots and underscores");
}

core::FieldList list_of(std::vector<Share>& shares) {
    return [&shares](core::Fields& f) { f.list("shares", shares, kMostShares); };
}

void raise_share(Ledger& ledger, std::uint64_t device, const std::string& name, int count) {
    if (count <= 0) return;
    int& share = ledger[device][name];
    share = std::max(share, count);
}

}  // namespace

void settle(Ledger& ledger, std::uint64_t device, const Counts& totals) {
    for (const auto& [name, total] : totals) {
        const int unexplained = total - total_in(ledger, name);
        if (unexplained > 0) ledger[device][name] += unexplained;
    }
}

Ledger joined(Ledger one, const Ledger& other) {
    for (const auto& [device, counts] : other) {
        for (const auto& [name, count] : counts) raise_share(one, device, name, count);
    }
    return one;
}

int total_in(const Ledger& ledger, std::string_view name) {
    int total = 0;
    for (const auto& [device, counts] : ledger) {
        if (const auto share = counts.find(name); share != counts.end())
            total = std::min(total + share->second, kMostCount);
    }
    return total;
}

std::size_t shares_in(const Ledger& ledger) {
    std::size_t shares = 0;
    for (const auto& [device, counts] : ledger) shares += counts.size();
    return shares;
}

std::string write_ledger(const Ledger& ledger) {
    std::vector<Share> shares;
    for (const auto& [device, counts] : ledger) {
        for (const auto& [name, count] : counts) shares.push_back({device, name, count});
    }
    return core::write_file(kLedgerFile, list_of(shares));
}

core::Result<Ledger> read_ledger(std::string_view text) {
    std::vector<Share> shares;
    if (auto error = core::read_file(text, kLedgerFile, list_of(shares))) return *error;
    Ledger ledger;
    for (const Share& share : shares) raise_share(ledger, share.device, share.of, share.count);
    return ledger;
}

}  // namespace clerk
