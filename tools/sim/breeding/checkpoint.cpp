#include "breeding/checkpoint.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "core/stored_file.hpp"
#include "disk.hpp"
#include "firelight/records/files.hpp"

namespace sim {

bool Checkpoint::exists() const {
    std::error_code ignored;
    return !path.empty() && std::filesystem::exists(path, ignored);
}

Failure Checkpoint::load(const core::FieldList& content) const {
    const auto text = read_text(path, core::kMostJsonBytes);
    if (!text) return text.error();
    if (const auto error = core::read_file(*text, {.game = firelight::kGameName, .kind = kind}, content))
        return refusal(error->message);
    return std::nullopt;
}

Failure Checkpoint::save(const core::FieldList& content) const {
    if (path.empty()) return std::nullopt;
    const std::string text = core::write_file({.game = firelight::kGameName, .kind = kind}, content) + '\n';
    if (const auto read = core::parse_json(text); !read)
        return core::Error{
            fmt::format("{} can grow no more, and is as it was: {}", path, read.error().message)};
    return write_text(path, text);
}

Failure Checkpoint::check_apart(std::string_view flag, const std::string& other) const {
    if (path.empty() || other.empty() || place_of(path) != place_of(other)) return std::nullopt;
    return core::Error{fmt::format("{} and --checkpoint name the same file", flag)};
}

Failure Checkpoint::check_plan(const core::FieldList& stored, const core::FieldList& wanted) const {
    const core::Json was = core::Json::parse(core::write_fields(stored));
    const core::Json is = core::Json::parse(core::write_fields(wanted));
    // A list follows from the other options, so it is named only if none of them differs.
    Failure failure;
    for (auto field = was.begin(); field != was.end(); ++field) {
        const core::Json now = is.value(field.key(), core::Json());
        if (*field == now) continue;
        if (field->is_primitive() || field.key() == "challenges")
            return refusal(
                fmt::format("it was made with {} {}, not {}", field.key(), field->dump(), now.dump()));
        failure = refusal(fmt::format("its \"{}\" would now be different", field.key()));
    }
    return failure;
}

Failure Checkpoint::check_habits(std::uint64_t stored, std::uint64_t today) const {
    if (stored == today) return std::nullopt;
    return refusal("the bot or the rules have come to play differently since it was made");
}

core::Error Checkpoint::refusal(std::string_view cause) const {
    return {fmt::format("cannot use the checkpoint {}: {}", path, cause)};
}

}  // namespace sim
