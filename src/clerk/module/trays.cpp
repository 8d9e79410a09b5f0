// The exports of a module that runs errands. web/progress/trays.ts calls them.
#include "clerk/module/trays.hpp"

#include <array>
#include <cstddef>
#include <string>

#define CLERK_EXPORT extern "C" __attribute__((used, visibility("default")))

namespace clerk {
namespace {

enum class Outcome : int { Done, Invalid, TooNew };

struct Trays {
    std::array<std::string, 3> in;  ///< In the order of `Papers`.
    std::string out;
};

Trays& trays() {
    static Trays only;
    return only;
}

}  // namespace

CLERK_EXPORT char* clerk_tray(std::size_t paper, std::size_t size) {
    trays().in.at(paper).assign(size, '\0');
    return trays().in.at(paper).data();
}

/// Leaves the answer, or the cause of the refusal, in the out-tray.
CLERK_EXPORT Outcome clerk_run(std::uint8_t errand) {
    auto& [in, out] = trays();
    core::Result<std::string> answer = attend(errand, {in[0], in[1], in[2]});
    out = answer ? std::move(*answer) : std::string(answer.error().message);
    if (answer) return Outcome::Done;
    return answer.error().fault == core::Fault::TooNew ? Outcome::TooNew : Outcome::Invalid;
}

CLERK_EXPORT const char* clerk_answer() { return trays().out.data(); }
CLERK_EXPORT std::size_t clerk_answer_size() { return trays().out.size(); }

}  // namespace clerk
