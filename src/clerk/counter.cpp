#include "clerk/counter.hpp"

#include <nlohmann/json.hpp>

#include "clerk/letter.hpp"
#include "clerk/merge.hpp"
#include "clerk/offer.hpp"
#include "clerk/pool.hpp"

namespace clerk {
namespace {

/// A device comes with its spare copies.
constexpr std::size_t kMostPaperBytes = 2 * kMostProgressBytes;

template <class Paper>
core::Result<Paper> read_paper(std::string_view text) {
    const core::Result<core::Json> json = core::parse_json(text, kMostPaperBytes);
    if (!json) return json.error();
    Paper paper;
    if (auto error = core::read_fields(*json, core::fields_of(paper))) return *error;
    return paper;
}

std::string list_of_keys() {
    std::string list;
    for (const std::string& key : travelling_keys()) list += (list.empty() ? "" : " ") + key;
    return list;
}

core::Result<std::string> pack(const Papers& papers) {
    core::Result<Progress> here = read_paper<Progress>(papers.device);
    if (!here) return here.error();
    return write_progress(std::move(*here));
}

core::Result<std::string> share(const Papers& papers) {
    const core::Result<Progress> here = read_paper<Progress>(papers.device);
    if (!here) return here.error();
    return write_share(*here);
}

core::Result<std::string> review(const Papers& papers) {
    const core::Result<Progress> here = read_paper<Progress>(papers.device);
    if (!here) return here.error();
    const core::Result<Picks> picks = read_paper<Picks>(papers.picks);
    if (!picks) return picks.error();
    core::Result<Offer> offer = read_offer(papers.bytes, *here);
    if (!offer) return offer.error();

    const bool merges = offer->kind == Offer::Kind::Progress || offer->kind == Offer::Kind::Reference;
    Review merged = merges ? merge(*here, offer->progress, *picks) : Review{};
    return core::write_fields([&](core::Fields& f) {
        f("kind", offer->kind);
        f("game", offer->game);
        f("written_at", offer->progress.written_at, kAnyMoment);
        f("review", merged);
    });
}

}  // namespace

core::Result<std::string> run_errand(Errand errand, const Papers& papers) {
    switch (errand) {
        case Errand::Keys: return list_of_keys();
        case Errand::Pack: return pack(papers);
        case Errand::Seal: return write_letter(papers.bytes);
        case Errand::Unseal: return is_letter(papers.bytes) ? read_letter(papers.bytes) : std::string();
        case Errand::Review: return review(papers);
        case Errand::Share: return share(papers);
    }
    return core::Error{"there is no such errand"};
}

}  // namespace clerk
