#include "core/stored_file.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/hash.hpp"
#include "core/mail.hpp"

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

std::string take_checksum(Json& document) {
    std::string stored(text_at(document, "checksum").value_or(""));
    if (document.is_object()) document.erase("checksum");
    return stored;
}

std::string with_checksum(std::string canonical) {
    const std::string_view comma = canonical == "{}" ? "" : ",";
    return canonical.insert(1, fmt::format(R"("checksum":"{}"{})", checksum_of(canonical), comma));
}

}  // namespace

struct StoredFile::Opened {
    Result<Json> document;  ///< Without its checksum.
    std::string checksum{};
    bool sound = false;

    static Opened plainly(std::string_view text, std::size_t most_bytes) {
        Opened file{parse_json(text, most_bytes)};
        if (!file.document) return file;
        file.checksum = take_checksum(*file.document);
        file.sound = file.checksum == checksum_of(canonical_json(*file.document));
        return file;
    }

    // Only the way of settling the doubts that the checksum bears out is sound.
    static Opened from_mail(std::string_view text) {
        const std::string mended = with_doubts_marked(text);
        Opened file{parse_json(mended, mended.size())};
        if (!file.document) return file;
        file.checksum = settled(take_checksum(*file.document), 0);
        const std::string marked = canonical_json(*file.document);
        int way = 0;
        while (way < kWaysToSettle && file.checksum != checksum_of(settled(marked, way))) ++way;
        file.sound = way < kWaysToSettle;
        const std::string canonical = settled(marked, file.sound ? way : 0);
        if (canonical != marked) file.document = parse_json(canonical, canonical.size());
        return file;
    }
};

StoredFile::StoredFile(std::string_view text, std::size_t most_bytes)
    : opened_(new Opened(Opened::plainly(text, most_bytes))) {
    const auto not_json = [](const Opened& file) {
        return !file.document && file.document.error().message.starts_with("it is not JSON");
    };
    if (opened_->sound || (!opened_->document && !not_json(*opened_))) return;
    // The first complaint about the syntax has the file's own lines and columns.
    Opened mended = Opened::from_mail(text);
    if (mended.document || (not_json(*opened_) && !not_json(mended))) *opened_ = std::move(mended);
}

StoredFile::~StoredFile() = default;

std::string StoredFile::label(std::string_view key) const {
    return std::string(opened_->document ? text_at(*opened_->document, key).value_or("") : "");
}

std::optional<Error> StoredFile::read(const FileType& type, const FieldList& content) && {
    Result<Json>& document = opened_->document;
    if (!document) return document.error();
    if (!document->is_object()) return Error{"it is not a JSON object"};
    if (auto error = check_label(*document, "game", type.game)) return error;
    if (auto error = check_format(*document, type.format)) return error;
    if (auto error = check_label(*document, "kind", type.kind)) return error;
    if (opened_->checksum.empty()) return Error{"it has no checksum"};
    if (!opened_->sound) return Error{"its checksum does not match, so it has been damaged or edited"};
    for (const char* label : {"game", "kind", "format"}) document->erase(label);
    return read_fields(*document, content);
}

std::string game_named_in(std::string_view text) { return StoredFile(text).label("game"); }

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

std::string kind_of_file(std::string_view text) { return StoredFile(text).label("kind"); }

std::optional<Error> read_file(std::string_view text, const FileType& type, const FieldList& content) {
    return StoredFile(text).read(type, content);
}

}  // namespace core
