#pragma once

#include <cstdint>
#include <string>

#include "firelight/rules/memory.hpp"
#include "firelight/screens/words/phrase.hpp"

namespace firelight::screens {

/// How soon a message must be read. Later values go first.
enum class Urgency : std::uint8_t { JournalOnly, Plain, Urgent };

/// Where a sound comes from, and so where its caption goes.
enum class Source : std::uint8_t { Room, Trees, Window, Door, Count };

struct Caption {
    Phrase words;
    Source source = Source::Room;
    bool operator==(const Caption&) const = default;
};

/// What is said of an event. The message and the caption may each be empty.
struct Telling {
    std::string message;
    Urgency urgency = Urgency::Plain;
    Caption caption;
};

[[nodiscard]] Telling tell(const JournalEntry& entry, std::uint32_t whim, int night = 1);

// The sounds that go on for as long as their cause does.
inline constexpr Caption kThuds{"thuds, quickening", Source::Window};
inline constexpr Caption kSwarming{"many small feet, all around", Source::Trees};
inline constexpr Caption kHeartbeat{"your heart, pounding", Source::Room};
inline constexpr Caption kBodyStirring{"something shifts in the cloak", Source::Room};

}  // namespace firelight::screens
