#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "firelight/sound/bank/notation.hpp"

// Turns written notes into a cue's hits, as the bank compiles.
namespace firelight::sound::endings {

struct Instrument {
    const Sound* sound = nullptr;
    int octave = 4;          ///< Its layers are written on the A of this octave.
    bool sustained = false;  ///< Written for a note of one second, and stretched. Otherwise it rings freely.
};

/// Where a phrase lies in the film, in seconds. Its beats share the time evenly.
struct Span {
    double from = 0;
    double to = 0;
};

/// How a phrase is played.
struct Phrase {
    float db = 0;
    float swell = 0;     ///< In dB, by the end of the phrase.
    bool major = false;  ///< Raises C and F, which turns the theme from A minor to A major.
    int octaves = 0;
    float flat = 0;  ///< As a share of the pitch.
    float sag = 0;   ///< More of it, by the end of the phrase.
    float pan = 0;
};

class Score {
  public:
    /// Notes read "A4:2 C5 -:3 E3+G#3+B3:1.5": a pitch, a rest or a chord, and its beats if not one.
    constexpr void play(const Instrument& instrument, Span span, const Phrase& phrase,
                        std::string_view notes) {
        double beats = 0;
        for (std::string_view rest = notes; !rest.empty();) beats += beats_of(take(rest, ' '));
        const double beat = (span.to - span.from) / beats;
        for (double gone = 0; !notes.empty();) {
            std::string_view word = take(notes, ' ');
            const double length = beats_of(word);
            const auto through = static_cast<float>(gone / beats);
            std::string_view chord = take(word, ':');
            for (float side = chord.size() > 3 ? kChordWidth : 0; !chord.empty() && chord != "-";
                 side = -side) {
                const int note = note_of(take(chord, '+'), phrase.major);
                const float pitch = ratio_of(note + (12 * (phrase.octaves - instrument.octave)));
                add(span.from + (gone * beat), *instrument.sound,
                    {.db = phrase.db + (phrase.swell * through),
                     .pitch = pitch * (1 - phrase.flat - (phrase.sag * through)),
                     .pan = phrase.pan + side,
                     .muffle = instrument.sustained ? kMellow : 0,
                     .stretch = instrument.sustained ? static_cast<float>(length * beat) : 1});
            }
            gone += length;
        }
    }

    /// In any order.
    constexpr void add(double seconds, const Sound& sound, const Hit& manner = {}) {
        const Hit hit = at(seconds, sound, manner);
        std::size_t place = size++;
        for (; place > 0 && hits[place - 1].at > hit.at; --place) hits[place] = hits[place - 1];
        hits[place] = hit;
    }

    static constexpr std::size_t kMaxHits = 320;
    Hit hits[kMaxHits]{};  // A plain array takes far fewer of the compiler's steps.
    std::size_t size = 0;

  private:
    static constexpr float kChordWidth = 0.25F;
    /// A layer's filter rises with its note, so without this a high string would buzz.
    static constexpr float kMellow = 0.28F;

    static constexpr std::string_view take(std::string_view& text, char until) {
        std::size_t length = 0;
        while (length < text.size() && text[length] != until) ++length;
        const std::string_view taken = text.substr(0, length);
        text.remove_prefix(length < text.size() ? length + 1 : length);
        return taken;
    }

    static constexpr double beats_of(std::string_view word) {
        take(word, ':');
        if (word.empty()) return 1;
        double beats = 0;
        for (const char digit : take(word, '.')) beats = (10 * beats) + (digit - '0');
        return word.empty() ? beats : beats + (0.1 * (word.front() - '0'));
    }

    /// In semitones from A0.
    static constexpr int note_of(std::string_view name, bool major) {
        constexpr std::array kFromA{0, 2, -9, -7, -5, -4, -2};
        const char letter = name.front();
        const bool sharp = name[1] == '#' || (major && (letter == 'C' || letter == 'F'));
        const int accidental = name[1] == 'b' ? -1 : static_cast<int>(sharp);
        return kFromA[static_cast<std::size_t>(letter - 'A')] + accidental + (12 * (name.back() - '0'));
    }

    static constexpr float ratio_of(int semitones) {
        constexpr double kSemitone = 1.0594630943592953;
        double ratio = 1;
        for (; semitones < 0; semitones += 12) ratio /= 2;
        for (; semitones > 0; --semitones) ratio *= kSemitone;
        return static_cast<float>(ratio);
    }
};

template <const Score& kScore, std::size_t... kIndex>
struct ListedHits {
    static constexpr std::initializer_list<Hit> kList{kScore.hits[kIndex]...};
};

/// A score as `Cue::hits`. Only this list reaches the download.
template <const Score& kScore>
constexpr std::initializer_list<Hit> hits_of() {
    return []<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
        return ListedHits<kScore, kIndex...>::kList;
    }(std::make_index_sequence<kScore.size>{});
}

}  // namespace firelight::sound::endings
