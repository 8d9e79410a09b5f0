#include "candles/manifest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include <nlohmann/json.hpp>

#include "candles/gamenet/dream.hpp"
#include "core/json.hpp"
#include "disk.hpp"
#include "sha256.hpp"

namespace sim::dollhouse {
namespace {

constexpr std::uint64_t kManifestFormat = 1;
constexpr std::size_t kMostManifestBytes = std::size_t{64} << 10U;
constexpr std::size_t kMostPartBytes = std::size_t{24} << 20U;
constexpr std::size_t kMostParts = 64;

struct Part {
    std::string file;
    std::uint64_t bytes = 0;
};

struct Manifest {
    std::string sha256;
    std::vector<Part> parts;
};

/// Null if it is missing, or if `object` is none.
const core::Json& member(const core::Json& object, const char* key) {
    static const core::Json kMissing;
    const auto found = object.find(key);
    return found == object.end() ? kMissing : *found;
}

/// 0 if it is not a whole number.
std::uint64_t whole_member(const core::Json& object, const char* key) {
    const core::Json& value = member(object, key);
    return value.is_number_unsigned() ? value.get<std::uint64_t>() : 0;
}

/// Empty if it is not text.
std::string text_member(const core::Json& object, const char* key) {
    const core::Json& value = member(object, key);
    return value.is_string() ? value.get<std::string>() : "";
}

bool is_hex(std::string_view text, std::size_t digits) {
    return text.size() == digits && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

core::Error must_be(std::string_view key, std::string_view what) {
    return {fmt::format("is not a model's manifest: \"{}\" must be {}", key, what)};
}

std::optional<core::Error> check_fit(const core::Json& json) {
    const std::uint64_t format = whole_member(json, "format");
    if (format == 0) return must_be("format", "a whole number from 1");
    if (format > kManifestFormat)
        return core::Error{fmt::format("has format {}, from a newer version: this one reads format {}",
                                       format, kManifestFormat),
                           core::Fault::TooNew};

    const std::string layout = text_member(json, "layout");
    const std::string ours = fmt::format("{:016x}", candles::gamenet::layout_hash());
    if (!is_hex(layout, ours.size())) return must_be("layout", "16 hex digits");
    if (layout != ours)
        return core::Error{fmt::format("is a model for the layout {}, but this build's is {}", layout, ours)};

    const core::Json& step = member(json, "step_seconds");
    const double our_step = candles::to_seconds(candles::gamenet::kTicksPerDream);
    if (!step.is_number()) return must_be("step_seconds", "a number");
    if (std::abs(step.get<double>() - our_step) > 1e-9)
        return core::Error{fmt::format("is a model for steps of {} s, but this build's are {:g} s",
                                       step.get<double>(), our_step)};
    return std::nullopt;
}

core::Result<Manifest> parse_manifest(std::string_view text) {
    const auto json = core::parse_json(text, kMostManifestBytes);
    if (!json) return core::Error{"is not a model's manifest: " + json.error().message};
    if (auto error = check_fit(*json)) return *error;

    Manifest manifest{.sha256 = text_member(*json, "sha256")};
    if (!is_hex(manifest.sha256, 64)) return must_be("sha256", "64 hex digits");
    const core::Json& parts = member(*json, "parts");
    if (!parts.is_array() || parts.empty() || parts.size() > kMostParts)
        return must_be("parts", fmt::format("a list of 1 to {}", kMostParts));

    std::uint64_t sum = 0;
    for (const core::Json& listed : parts) {
        const Part part{text_member(listed, "file"), whole_member(listed, "bytes")};
        const auto stray = [](unsigned char letter) {
            return letter < ' ' || letter == '/' || letter == '\\';
        };
        if (part.file.empty() || std::ranges::any_of(part.file, stray))
            return must_be("parts.file", "the name of a file beside it");
        if (part.bytes == 0 || part.bytes > kMostPartBytes)
            return must_be("parts.bytes", fmt::format("from 1 to {}", kMostPartBytes));
        sum += part.bytes;
        manifest.parts.push_back(part);
    }
    if (whole_member(*json, "bytes") != sum)
        return must_be("bytes", fmt::format("the sum of its parts, {}", sum));
    return manifest;
}

}  // namespace

core::Result<Weights> read_weights(const std::string& manifest_path) {
    const auto text = read_text(manifest_path, kMostManifestBytes);
    if (!text) return text.error();
    const auto manifest = parse_manifest(*text);
    if (!manifest) return core::Error{manifest_path + " " + manifest.error().message, manifest.error().fault};

    Weights weights{.sha256 = manifest->sha256};
    for (const Part& part : manifest->parts) {
        const std::string path = std::filesystem::path(manifest_path).replace_filename(part.file);
        const auto bytes = read_text(path, part.bytes);
        if (!bytes) return bytes.error();
        if (bytes->size() < part.bytes)
            return core::Error{
                fmt::format("{} is cut short: it has {} of {} bytes", path, bytes->size(), part.bytes)};
        if (bytes->size() > part.bytes)
            return core::Error{
                fmt::format("{} is longer than the {} bytes in its manifest", path, part.bytes)};
        weights.onnx += *bytes;
    }
    if (sha256(weights.onnx) != weights.sha256)
        return core::Error{fmt::format("the weights of {} are corrupt: their SHA-256 is not the one it gives",
                                       manifest_path)};
    return weights;
}

}  // namespace sim::dollhouse
