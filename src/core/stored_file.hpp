#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/document.hpp"

// A stored file is one JSON object: `game`, `kind`, `format`, `checksum`, and the fields of its content.
// The checksum covers the canonical form of all the rest, so no change of spelling disturbs it.
namespace core {

struct FileType {
    std::string_view game;
    std::string_view kind;
    int format = 1;  ///< The one that is written, and the newest that can be read.
};

[[nodiscard]] std::string write_file(const FileType& type, const FieldList& content);

/// A file that has been parsed, and mended if mail has been at it. That is most of the work, so a
/// reader of several kinds opens it once and then asks which it is.
class StoredFile {
  public:
    explicit StoredFile(std::string_view text, std::size_t most_bytes = kMostJsonBytes);
    ~StoredFile();

    /// Its "game" or "kind", with nothing else checked. Empty if it does not say.
    [[nodiscard]] std::string label(std::string_view key) const;
    /// After an error the content is partly read.
    [[nodiscard]] std::optional<Error> read(const FileType& type, const FieldList& content) &&;

  private:
    struct Opened;
    std::unique_ptr<Opened> opened_;
};

/// After an error the content is partly read.
[[nodiscard]] std::optional<Error> read_file(std::string_view text, const FileType& type,
                                             const FieldList& content);

/// What a file calls itself, with nothing else checked. Empty if it does not say.
[[nodiscard]] std::string kind_of_file(std::string_view text);

/// Which game's reader a file is for. It is empty if the text does not say.
[[nodiscard]] std::string game_named_in(std::string_view text);

/// Gives a document the checksum of what it now holds, and spells it out.
[[nodiscard]] std::string seal(Json document);

}  // namespace core
