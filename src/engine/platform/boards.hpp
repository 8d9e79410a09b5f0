#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace engine {

// The shared boards, as far as a game knows of them. A site without any hears this and does nothing.
class Boards {
  public:
    Boards() = default;
    Boards(const Boards&) = delete;
    Boards& operator=(const Boards&) = delete;
    virtual ~Boards() = default;

    struct Best {
        std::string initials;
        int score = 0;
    };

    // A run has come to its score. It is given as a replay without snapshots, or as nothing if it cannot
    // rank. The page queues it, and the same one may be given again.
    virtual void enter(std::string_view replay) = 0;
    // The best finish of a contest, such as "hard-noAxe". The page fetches these when it is first asked.
    [[nodiscard]] virtual std::optional<Best> best(std::string_view contest) const = 0;
};

}  // namespace engine
