#pragma once

#include "engine/platform/device.hpp"
#include "engine/platform/pannable.hpp"

// For a page that links page_device.js, and gives `boot` the calls of web/shell/device.ts.
namespace engine::browser {

[[nodiscard]] Device& device();

// Hands what web/shell/panning.ts reports to a game, which must outlive main().
void connect(Pannable& game);

}  // namespace engine::browser
