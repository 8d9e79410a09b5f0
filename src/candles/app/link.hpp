#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "candles/gamenet/worker/dreamer.hpp"
#include "candles/records/config.hpp"
#include "candles/records/save.hpp"
#include "candles/trials/drills/rehearsal.hpp"
#include "core/result.hpp"
#include "engine/platform/host.hpp"

namespace candles {

/// How a game is set up, beside its monster and its house.
struct Staging {
    std::optional<std::uint64_t> key{};
    std::optional<Vec2> kid{};
    std::optional<Vec2> monster{};
    std::optional<bots::Style> bot{};
    bool reveals = false;
    bool steps = false;

    /// With any of these, a game sets no best time.
    [[nodiscard]] bool helps() const { return key || kid || monster || bot || reveals || steps; }
};

/// What advances the world.
enum class Way : std::uint8_t { Classic, Gamenet, Count };

/// C-DEV-3: how GameNet plays, whenever it is chosen.
struct Dreaming {
    std::string model{gamenet::kShippedModel};
    bool raw = false;
    bool debug = false;
    bool ghost = false;

    [[nodiscard]] DreamtBy by() const { return {model, raw}; }
};

/// A training drill, or else a moment of the exam.
struct Trial {
    std::optional<trials::Drill> drill{};
    std::string moment{};
    std::uint64_t key = 1;
};

/// C-DEV: what the address asks for.
struct Link {
    std::string house{};
    std::optional<minds::Persona> persona{};
    Staging staging{};
    std::optional<Config> watch{};
    Way way = Way::Classic;
    bool names_way = false;
    Dreaming dreaming{};
    std::optional<Trial> trial{};
    bool opens_lab = false;

    /// C-DEV-1.
    [[nodiscard]] bool skips_title() const { return persona || staging.helps(); }
};

/// The error is a sentence for the player.
[[nodiscard]] core::Result<Link> link_in(const engine::Host& host);

/// A key that reads as an address, such as "13-rook-lane".
[[nodiscard]] std::string draw_house_key(std::uint64_t seed);

}  // namespace candles
