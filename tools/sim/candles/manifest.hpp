#pragma once

#include <string>

#include "core/result.hpp"

namespace sim::dollhouse {

struct Weights {
    std::string onnx;  ///< The whole file.
    std::string sha256;
};

/// G-WEB-3 and 4: joins the parts that a manifest lists, which lie beside it. It refuses a model for another
/// layout, and parts that are not what the manifest says.
[[nodiscard]] core::Result<Weights> read_weights(const std::string& manifest_path);

}  // namespace sim::dollhouse
