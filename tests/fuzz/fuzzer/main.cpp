// libFuzzer's entry points. It passes over flags that begin with two dashes, so those are ours:
//
//   --list           prints the readers' names
//   --reader=NAME    chooses one
//   --seeds=FOLDER   writes files to start from, and ends
//   --seconds=N      ends after so much CPU time

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <fstream>
#include <optional>

#include "core/fields.hpp"
#include "fuzz/fuzzer/mutator.hpp"
#include "fuzz/keeping.hpp"
#include "fuzz/reader.hpp"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace fuzz {
namespace {

/// A whole game is slow to set up, so only one accepted file in so many goes that far.
constexpr std::uint64_t kFilesToAPage = 32;

struct Round {
    const Reader* reader = nullptr;
    std::optional<double> seconds;
    Mutator mutator;
    /// Some that were accepted lately, and were quick. Most of a corpus is refused, and a change seldom mends
    /// that. Extreme values also pile up here, though each alone reaches no new code.
    std::array<std::string, 64> sound_files;
    long runs = 0;
    long accepted = 0;
    double reported_at = 0;
} the_round;

std::optional<std::string> flag(std::span<char*> arguments, std::string_view start) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(start)) return std::string(argument.substr(start.size()));
    }
    return std::nullopt;
}

void write_seeds(const Reader& reader, const std::filesystem::path& folder) {
    std::vector<std::string> seeds = reader.seeds();
    for (const auto& path : samples_of(reader)) seeds.push_back(contents_of(path));
    for (const std::string& seed : seeds)
        std::ofstream(folder / ("seed-" + core::to_hex(core::hash_bytes(seed))), std::ios::binary) << seed;
}

// The last of these lines says how far a round came, however it ends.
void report_progress() {
    const double now = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    const bool over = the_round.seconds && now >= *the_round.seconds;
    if (now < the_round.reported_at + 1 && !over) return;
    the_round.reported_at = now;
    std::fprintf(stderr, "spent: %.1f runs: %ld accepted: %ld\n", now, the_round.runs, the_round.accepted);
    if (over) std::_Exit(0);
}

std::string_view text_of(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

bool is_mangled(std::string_view text) {
    return the_round.reader->sealed &&
           (!text.starts_with("{\"") || text.find('\n') != std::string_view::npos);
}

/// 0 tells libFuzzer to try another mutation.
std::size_t hand_back(const std::string& text, std::uint8_t* data, std::size_t most) {
    if (text.size() > most) return 0;
    std::ranges::copy(text, data);
    return text.size();
}

}  // namespace
}  // namespace fuzz

using namespace fuzz;

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
    const std::span arguments(*values, static_cast<std::size_t>(*count));
    for (const Reader& reader : readers()) {
        if (flag(arguments, "--reader=") == reader.name) the_round.reader = &reader;
    }
    if (the_round.reader == nullptr) {
        for (const Reader& reader : readers()) std::puts(std::string(reader.name).c_str());
        std::exit(flag(arguments, "--list") ? 0 : 2);
    }
    if (const auto folder = flag(arguments, "--seeds=")) {
        write_seeds(*the_round.reader, *folder);
        std::exit(0);
    }
    if (const auto seconds = flag(arguments, "--seconds=")) the_round.seconds = std::atof(seconds->c_str());
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Trial trial{text_of(data, size), Depth::Play};
    if (core::scramble(trial.random.word) % kFilesToAPage == 0) trial.depth = Depth::Page;
    const std::clock_t began = std::clock();
    const core::Result<std::string> taken = the_round.reader->take(trial);
    ++the_round.runs;
    if (taken) {
        ++the_round.accepted;
        if (std::clock() - began < CLOCKS_PER_SEC / 10 && !is_mangled(trial.text))
            the_round.sound_files[trial.random.next() % the_round.sound_files.size()] = trial.text;
    } else {
        expect(!taken.error().message.empty(), "a refusal has a cause");
        the_round.mutator.learn(taken.error().message);
    }
    report_progress();
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    Mutator& mutator = the_round.mutator;
    core::Random& random = mutator.random = core::Random::seeded(seed);
    std::string text(text_of(data, size));
    const std::string& sound = the_round.sound_files[random.next() % the_round.sound_files.size()];
    const bool from_sound = !sound.empty() && sound.size() <= most && random.chance(0.5);
    if (from_sound) text = sound;
    if (random.chance(0.02)) {
        const auto last = static_cast<int>(keepings().size()) - 1;
        return hand_back(keepings()[static_cast<std::size_t>(random.between(0, last))].change(text), data,
                         most);
    }
    if (!from_sound && random.chance(0.3)) {
        text = text_of(data, LLVMFuzzerMutate(data, size, most));
        if (random.chance(0.2)) return text.size();
    } else {
        do {
            the_round.reader->sealed ? mutator.change_a_value(text) : mutator.redraw(text);
        } while (random.chance(0.5));
    }
    reseal(text);
    return hand_back(text, data, most);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* first, std::size_t first_size,
                                                 const std::uint8_t* second, std::size_t second_size,
                                                 std::uint8_t* out, std::size_t most, unsigned seed) {
    if (!the_round.reader->sealed) return 0;
    Mutator& mutator = the_round.mutator;
    mutator.random = core::Random::seeded(seed);
    std::string text(text_of(first, first_size));
    do {
        mutator.cross(text, text_of(second, second_size));
    } while (mutator.random.chance(0.6));
    reseal(text);
    return hand_back(text, out, most);
}
