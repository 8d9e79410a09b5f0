#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "clerk/progress.hpp"
#include "clerk/review.hpp"

namespace clerk {

/// A stored file as its game would find it: from its spare copy, if it is damaged.
template <class File>
struct Found {
    std::optional<File> file{};
    std::string_view text{};
    bool newer = false;  ///< Nothing may be written over it.
};

/// The same file from both sides.
template <class File>
struct Pair {
    Found<File> here{};
    Found<File> offer{};
};

/// The two sides of one merge, and the review that it comes to.
class Desk {
  public:
    Desk(const Progress& here, const Progress& offer, const Picks& picks)
        : here(here), offer(offer), picks(picks) {}

    /// `read` takes a text and answers with a `core::Result<File>`. The review notes what it refuses.
    template <class File>
    [[nodiscard]] Found<File> open(Side side, std::string_view key, auto read) {
        Found<File> found;
        const Sound sound = first_sound(side, key, [&](std::string_view text) -> std::optional<core::Fault> {
            core::Result<File> file = read(text);
            if (!file) return file.error().fault;
            found.file.emplace(std::move(*file));
            return std::nullopt;
        });
        found.text = sound.text;
        found.newer = sound.newer;
        return found;
    }

    template <class File>
    [[nodiscard]] Pair<File> open_both(std::string_view key, auto read) {
        return {open<File>(Side::Here, key, read), open<File>(Side::Offer, key, read)};
    }

    /// Sets aside, as its vault would, a damaged text that this would write over.
    void write(std::string_view key, std::string text);
    void note(Side side, std::string_view key, Unread::Why why);
    void sum(Game game, Sum::Of of, int offered, int gained);

    const Progress& here;
    const Progress& offer;
    const Picks& picks;
    Review review;

  private:
    struct Sound {
        std::string_view text{};
        bool newer = false;
    };
    using Judge = std::function<std::optional<core::Fault>(std::string_view)>;

    Sound first_sound(Side side, std::string_view key, const Judge& judge);
    void set_aside(std::string_view key, std::string_view text);

    std::multimap<std::string_view, std::string_view> damaged_here_;
};

}  // namespace clerk
