#pragma once

#include <cstdint>

#include "afterglass/rules/percept.hpp"

namespace afterglass::sound {

enum class Hour : std::uint8_t { Day, Dusk, Night, Rite, Fallen, Count };

/// What the music and the strays go by. As it stands, it is the title's.
struct Mood {
    Hour hour = Hour::Dusk;
    Season season = Season::Spring;
    int dread = 0;
    bool smiths = false;  ///< Someone works the Forge.
    bool tense = false;   ///< The player has something to listen for, so both keep still.
};

[[nodiscard]] inline Mood mood_of(const Percept& seen, float danger) {
    constexpr float kTenseFrom = 0.45F;
    Mood mood{.hour = Hour::Rite, .season = seen.season, .dread = seen.dread};
    if (seen.phase() == Phase::Day) mood.hour = Hour::Day;
    if (seen.at_dusk()) mood.hour = Hour::Dusk;
    if (seen.dark()) mood.hour = Hour::Night;
    if (seen.phase() == Phase::Over) mood.hour = Hour::Fallen;
    mood.smiths = seen.jobs[Job::Smith].living > 0;
    mood.tense = danger > kTenseFrom || seen.hush;
    if (mood.hour == Hour::Day) {
        mood.tense = seen.raid.stage == RaidStage::Sighted;
        for (const Room& room : seen.rooms) mood.tense = mood.tense || room.burning();
    }
    return mood;
}

}  // namespace afterglass::sound
