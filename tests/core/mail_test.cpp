#include "core/mail.hpp"

#include <catch2/catch_test_macros.hpp>

#include "core/stored_file.hpp"

namespace core {
namespace {

constexpr FileType kNoteFile{.game = "lamps", .kind = "note"};

FieldList note_fields(std::string& note) {
    return [&note](Fields& f) { f.text("note", note, kMostJsonBytes); };
}

std::string file_of(std::string note) { return write_file(kNoteFile, note_fields(note)); }

std::string note_in(std::string_view file) {
    std::string note;
    const auto error = read_file(file, kNoteFile, note_fields(note));
    return error ? error->message : note;
}

const std::string kNote = "It’s “dark”,  isn't it?\n> \"Yes!\" \\ 👩‍🚒\u00A0é";

TEST_CASE("What is fit for mail bears noise between any two of its bytes") {
    const std::string file = fit_for_mail(file_of(kNote));
    CHECK(note_in(file) == kNote);
    for (const char* noise : {"\n", " ", " \r\n> ", "\n>> > ", "\u00A0", "\u200B", "\xA0"}) {
        for (std::size_t at = 0; at <= file.size(); ++at) {
            CAPTURE(noise, at);
            REQUIRE(note_in(std::string(file).insert(at, noise)) == kNote);
        }
    }
}

TEST_CASE("A note with spaces and quotes of its own is read as it was written, or not at all") {
    const std::string file = file_of(kNote);
    CHECK(note_in(std::string(file).insert(20, "\n")) == kNote);
    CHECK(note_in(std::string(file).replace(file.find(" it?"), 1, "\r\n")) == kNote);
    CHECK(note_in(std::string(file).insert(file.find("ark"), "\n")) == kNote);
    CHECK(
        note_in(std::string(file).insert(file.find("ark"), " ")).starts_with("its checksum does not match"));
    CHECK(note_in(std::string(file).erase(file.find(" it?"), 1)).starts_with("its checksum does not match"));
}

TEST_CASE("A file is not made fit for mail at the cost of being too large") {
    const std::string file = file_of(std::string(kMostJsonBytes / 4, ' '));
    CHECK(fit_for_mail(file) == file);
}

}  // namespace
}  // namespace core
