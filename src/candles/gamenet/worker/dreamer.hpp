#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "candles/gamenet/worker/messages.hpp"

namespace candles::gamenet {

inline constexpr std::string_view kShippedModel = "gamenet";

/// G-WEB-5: how far a model has come. web/candles/gamenet/protocol.ts has the same phases in the same order.
struct Loading {
    enum class Phase : std::uint8_t { Idle, Downloading, Building, WarmingUp, Ready, Failed };

    Phase phase = Phase::Idle;
    int bytes = 0;  ///< Of the runtime, the worker's module and the model, from the network or the cache.
    int total_bytes = 0;  ///< 0 until the manifest has come.
    std::string cause{};  ///< Of a failure: a sentence or two for the player.
};

/// The page's end of GameNet's worker. Nothing here waits: the page asks, and looks again later.
class Dreamer {
  public:
    Dreamer() = default;
    Dreamer(const Dreamer&) = delete;
    Dreamer& operator=(const Dreamer&) = delete;
    virtual ~Dreamer() = default;

    /// Nothing is fetched before this. It does nothing if that model is ready or on its way, and starts
    /// afresh after a failure. A name that is not plain, such as an address, fails.
    virtual void load(std::string_view model) = 0;
    /// Ends the worker, and whatever it was fetching or playing. The phase is `Idle` again.
    virtual void cancel() = 0;
    /// `Ready` turns to `Failed` if the worker dies, hangs or throws. The game in it is then lost.
    [[nodiscard]] virtual Loading loading() const = 0;

    /// Once ready. An answer still owed to an earlier game is dropped.
    virtual void begin(const Beginning& beginning) = 0;
    /// Asks for the next 0.1 s. Take its answer before asking again.
    virtual void step(const Turn& turn) = 0;
    /// The answer, once.
    [[nodiscard]] virtual std::optional<Dreamt> take() = 0;

    /// If set, it is called when `loading` changes or an answer comes, but never from inside a call above.
    std::function<void()> on_news;
};

}  // namespace candles::gamenet
