#include "candles/model.hpp"

#include <fmt/format.h>

#include <memory>

#include "candles/manifest.hpp"
#include "candles/onnx.hpp"
#include "candles/records/start.hpp"

namespace sim::dollhouse {
namespace {

constexpr std::string_view kByRules = "rules";
constexpr std::string_view kStill = "still";

std::string manifest_of(const std::string& name) {
    const bool is_file = name.find_first_of("/.") != std::string::npos;
    return is_file ? name : fmt::format("{}/{}.json", FIRELIGHT_MODELS, name);
}

void stand_still(candles::State& state, const candles::House& /*house*/, const candles::KidInput& /*kid*/,
                 const candles::GiantInput& /*giant*/, candles::Events& /*events*/) {
    if (state.status == candles::Status::Play) state.clock += candles::gamenet::kTicksPerDream;
}

/// A stage's widths never change, so a network that gets through one step fits them all.
Failure try_a_step(const candles::gamenet::Network& network) try {
    const auto atlas = std::make_unique<candles::Atlas>(candles::our_house());
    candles::State state = candles::stage(candles::Start::Fresh, *atlas, candles::kTuning, 1).state;
    candles::Events events;
    candles::trials::world_of(network, nullptr)(state, atlas->house(), {}, {}, events);
    return std::nullopt;
} catch (const BadAnswer& failure) {
    return core::Error{failure.what()};
}

}  // namespace

void Model::declare(Flags& flags) {
    flags.add({.name = "--model",
               .help = "A model in web/models, or its manifest; or the rules; or a world where nothing moves",
               .placeholder = "NAME|FILE|rules|still",
               .usual = name_,
               .read = [this](const std::vector<std::string>& words) -> Failure {
                   name_ = words[0];
                   if (!name_.empty()) return std::nullopt;
                   return core::Error{"--model is empty, but must be a name, a file, rules or still"};
               }});
    flags.toggle("--raw", raw_, "Refuse nothing that the network says");
}

Failure Model::prepare() {
    if (name_ == kByRules || name_ == kStill) return std::nullopt;
    const std::string manifest = manifest_of(name_);
    const auto weights = read_weights(manifest);
    if (!weights) return weights.error();
    const auto network = network_of(weights->onnx);
    if (!network) return core::Error{fmt::format("{} {}", manifest, network.error().message)};
    if (const auto error = try_a_step(*network))
        return core::Error{fmt::format("{} cannot play: {}", manifest, error->message)};
    network_ = *network;
    sha256_ = weights->sha256;
    return std::nullopt;
}

candles::trials::World Model::world(candles::gamenet::Refusals& refusals) const {
    if (name_ == kByRules) return candles::trials::step_by_rules;
    if (name_ == kStill) return stand_still;
    return candles::trials::world_of(network_, raw_ ? nullptr : &refusals);
}

std::string Model::description() const {
    if (!network_) return name_;
    return fmt::format("{} ({:.8}), refusals {}", name_, sha256_, raw_ ? "off" : "on");
}

Object Model::json() const {
    return {{"model_name", name_}, {"model_sha256", network_ ? Value(sha256_) : Value()}, {"raw", raw_}};
}

}  // namespace sim::dollhouse
