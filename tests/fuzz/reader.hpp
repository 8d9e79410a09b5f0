#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"
#include "core/random.hpp"
#include "core/result.hpp"

// Every reader of players' files behind one face, for the fuzzer and for the tests beside it.
namespace fuzz {

/// How far a file is taken once it is accepted.
enum class Depth : std::uint8_t {
    Read,
    Play,  ///< On through the rules, then written and read back.
    Page,  ///< The same, and then into a whole game with its screens, picture and sound.
};

/// One file's trial. The same file always makes the same choices.
struct Trial {
    std::string_view text;
    Depth depth = Depth::Read;
    core::Random random = core::Random::seeded(core::hash_bytes(text));
};

struct Reader {
    std::string_view name;
    /// Its samples in tests/data begin so, as in "firelight/save".
    std::vector<std::string_view> samples;
    /// The file as the game would write it again, or the cause of its refusal.
    core::Result<std::string> (*take)(Trial& trial);
    /// Small files from varied play, for the fuzzer to start from.
    std::vector<std::string> (*seeds)();
    bool sealed = true;  ///< It is JSON with a checksum.
    std::size_t most_bytes = core::kMostJsonBytes;
};

/// One of these at namespace scope adds to `readers()`.
struct Enlisted {
    explicit Enlisted(Reader reader);
};

[[nodiscard]] const std::vector<Reader>& readers();
[[nodiscard]] const Reader& reader_named(std::string_view name);

[[nodiscard]] std::vector<std::filesystem::path> samples_of(const Reader& reader);
[[nodiscard]] std::string contents_of(const std::filesystem::path& path);
[[nodiscard]] std::string smallest_sample_of(const Reader& reader);

template <class Enum>
[[nodiscard]] Enum any_of(core::Random& random) {
    return static_cast<Enum>(random.between(0, static_cast<int>(Enum::Count) - 1));
}

/// Ends the program, as a crash would, unless it holds.
void expect(bool holds, std::string_view what);

template <class Value>
void expect(const core::Result<Value>& read) {
    if (!read) expect(false, "what was written reads back, but " + read.error().message);
}

}  // namespace fuzz
