#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/result.hpp"

// The clerk as a page or a server calls it: bytes in, bytes or a refusal out.
namespace clerk {

/// In the order of `Errand` in web/progress/clerk.ts. A device is a `Progress` as JSON, with no envelope.
enum class Errand : std::uint8_t {
    Keys,    ///< The keys that travel, with a space between each two.
    Pack,    ///< `device` to a progress file.
    Seal,    ///< Deflated `bytes` to a letter.
    Unseal,  ///< A letter in `bytes` to what it holds. Empty if it is no letter.
    Review,  ///< An offer in `bytes` to `{kind, game, written_at, review}`, for `device` and `picks`.
    Share,   ///< `device` to the progress file that it has for an account's pool.
};

struct Papers {
    std::string_view bytes{};
    std::string_view device{};
    std::string_view picks{};
};

[[nodiscard]] core::Result<std::string> run_errand(Errand errand, const Papers& papers);

}  // namespace clerk
