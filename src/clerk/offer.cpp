#include "clerk/offer.hpp"

#include <utility>

#include "clerk/reference.hpp"
#include "core/names.hpp"

namespace clerk {

core::Result<Offer> read_offer(std::string_view text, const Progress& here) {
    core::StoredFile file(text, kMostProgressBytes);
    const std::optional<Game> game = core::named<Game>(file.label("game"));
    if (game == Game::Site) {
        core::Result<Progress> progress = read_progress(std::move(file));
        if (!progress) return progress.error();
        return Offer{.kind = Offer::Kind::Progress, .progress = std::move(*progress)};
    }
    const auto kind = core::named<Offer::Kind>(file.label("kind"));
    if (game && (kind == Offer::Kind::Save || kind == Offer::Kind::Replay))
        return Offer{.kind = *kind, .game = *game};

    core::Result<Progress> reference = read_reference(text, here);
    // What began as one of our own files gets the cause that its game would give.
    if (!reference && !game && text.find("checksum") != std::string_view::npos)
        return read_progress(std::move(file)).error();
    if (!reference) return reference.error();
    return Offer{.kind = Offer::Kind::Reference, .progress = std::move(*reference)};
}

}  // namespace clerk
