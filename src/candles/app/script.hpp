#pragma once

#include <memory>

#include "candles/app/link.hpp"
#include "candles/gamenet/worker/messages.hpp"
#include "candles/records/replay.hpp"
#include "candles/screens/dreams.hpp"

namespace candles {

/// An exam's moment or a training drill: it sets the scene, and holds the controllers in the players' place.
class Script {
  public:
    Script() = default;
    Script(const Script&) = delete;
    Script& operator=(const Script&) = delete;
    virtual ~Script() = default;

    [[nodiscard]] virtual Snapshot opening() const = 0;

    [[nodiscard]] virtual gamenet::Turn turn() = 0;
    virtual void observe(const gamenet::Dreamt& dreamt) = 0;
    [[nodiscard]] virtual bool done() const = 0;
    [[nodiscard]] virtual screens::Trial shown() const = 0;
};

/// The error is a sentence for the player.
[[nodiscard]] core::Result<std::unique_ptr<Script>> script_of(const Trial& trial, std::string_view house_key);

}  // namespace candles
