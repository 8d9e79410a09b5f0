#include "firelight/app/parcel.hpp"

#include <tuple>
#include <vector>

namespace firelight::parcel {
namespace {

template <class Items>
auto remote(const Items& items) {
    return Remote<typename Items::value_type>{items.data(), items.size()};
}

template <class Item>
std::vector<Item> fetched(const Remote<Item>& items, Fetch fetch) {
    std::vector<Item> copy(items.count);
    if (!copy.empty()) fetch(items.first, std::as_writable_bytes(std::span(copy)));
    return copy;
}

// A frame lends its layers only for reading, so that pictures are drawn through a Canvas.
engine::Surface& writable(const engine::Surface& layer) { return const_cast<engine::Surface&>(layer); }

}  // namespace

Pixels pack(const engine::Surface& surface) {
    const engine::Rows rows = surface.touched();
    if (rows.empty()) return {};
    return {.rows = rows, .colors = remote(std::span(surface.row(rows.first), surface.row(rows.last)))};
}

Painting pack(const engine::Frame& frame) {
    // Naming every field makes a new one a compile error here.
    const auto& [ambient, key, shadows, lights] = frame.lighting;
    const auto& [camera, blur, bloom, cast, vignettes, fade] = frame.effects;
    return {.lit = pack(frame.lit_layer()),
            .glow = pack(frame.glow_layer()),
            .caster_rows = remote(frame.caster_rows()),
            .ambient = ambient,
            .key = key,
            .shadows = shadows,
            .lights = remote(lights),
            .camera = camera,
            .blur = blur,
            .bloom = bloom,
            .cast = cast,
            .vignettes = remote(vignettes),
            .fade = fade};
}

void unpack(const Pixels& pixels, Fetch fetch, engine::Surface& surface) {
    if (pixels.rows.empty()) return;
    const std::span colors(surface.row(pixels.rows.first), pixels.colors.count);
    fetch(pixels.colors.first, std::as_writable_bytes(colors));
    surface.touch(pixels.rows);
}

void unpack(const Painting& painting, Fetch fetch, engine::Frame& frame) {
    frame.clear();
    unpack(painting.lit, fetch, writable(frame.lit_layer()));
    unpack(painting.glow, fetch, writable(frame.glow_layer()));
    for (const float row : fetched(painting.caster_rows, fetch)) std::ignore = frame.standing(row);
    frame.lighting = {.ambient = painting.ambient,
                      .key = painting.key,
                      .shadows = painting.shadows,
                      .lights = fetched(painting.lights, fetch)};
    frame.effects = {.camera = painting.camera,
                     .blur = painting.blur,
                     .bloom = painting.bloom,
                     .cast = painting.cast,
                     .vignettes = fetched(painting.vignettes, fetch),
                     .fade = painting.fade};
}

}  // namespace firelight::parcel
