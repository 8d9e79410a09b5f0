#include "core/stored_file.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/hash.hpp"

namespace core {
namespace {

std::string checksum_of(std::string_view canonical) { return to_hex(hash_bytes(canonical)); }

std::optional<std::string_view> text_at(const Json& document, std::string_view key) {
    const auto found = document.find(key);
    if (found == document.end() || !found->is_string()) return std::nullopt;
    return found->get_ref<const std::string&>();
}

std::optional<Error> check_label(const Json& document, std::string_view key, std::string_view wanted) {
    const auto label = text_at(document, key);
    if (!label) return Error{fmt::format("it names no {}", key)};
    if (*label == wanted) return std::nullopt;
    return Error{fmt::format("its {} is {}, not \"{}\"", key, core::quoted(*label), wanted)};
}

// Before the checksum, which a later format may compute in another way.
std::optional<Error> check_format(const Json& document, int newest) {
    const auto found = document.find("format");
    const double format = found != document.end() && found->is_number() ? found->get<double>() : 0;
    if (format < 1 || format != std::floor(format))
        return Error{"its format is not a whole number from 1 up"};
    if (format <= newest) return std::nullopt;
    return Error{fmt::format("a newer version of the game wrote it (format {}; this one reads up to {})",
                             format, newest),
                 Fault::TooNew};
}

std::optional<Error> take_checksum(Json& document) {
    const std::string stored(text_at(document, "checksum").value_or(""));
    if (stored.empty()) return Error{"it has no checksum"};
    document.erase("checksum");
    if (stored == checksum_of(canonical_json(document))) return std::nullopt;
    return Error{"its checksum does not match, so it has been damaged or edited"};
}

std::string with_checksum(std::string canonical) {
    const std::string_view comma = canonical == "{}" ? "" : ",";
    return canonical.insert(1, fmt::format(R"("checksum":"{}"{})", checksum_of(canonical), comma));
}

}  // namespace

std::string game_named_in(std::string_view text) {
    const Result<Json> document = parse_json(text);
    return document ? std::string(text_at(*document, "game").value_or("")) : "";
}

std::string seal(Json document) {
    document.erase("checksum");
    return with_checksum(canonical_json(document));
}

std::string write_file(const FileType& type, const FieldList& content) {
    std::string game(type.game);
    std::string kind(type.kind);
    int format = type.format;
    return with_checksum(write_fields([&](Fields& f) {
        f.text("game", game, game.size());
        f.text("kind", kind, kind.size());
        f("format", format, {});
        content(f);
    }));
}

std::string kind_of_file(std::string_view text) {
    const Result<Json> document = parse_json(text);
    return std::string(document ? text_at(*document, "kind").value_or("") : "");
}

std::optional<Error> read_file(std::string_view text, const FileType& type, const FieldList& content) {
    Result<Json> document = parse_json(text);
    if (!document) return document.error();
    if (!document->is_object()) return Error{"it is not a JSON object"};
    if (auto error = check_label(*document, "game", type.game)) return error;
    if (auto error = check_format(*document, type.format)) return error;
    if (auto error = check_label(*document, "kind", type.kind)) return error;
    if (auto error = take_checksum(*document)) return error;
    for (const char* label : {"game", "kind", "format"}) document->erase(label);
    return read_fields(*document, content);
}

}  // namespace core
