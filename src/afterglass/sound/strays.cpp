#include "afterglass/sound/strays.hpp"

#include <array>

namespace afterglass::sound {
namespace {

constexpr std::array kWrongSounds{CueId::Humming,    CueId::Footfalls, CueId::Fingernail,
                                  CueId::SunkenBell, CueId::Breath,    CueId::Murmur};
constexpr core::PerEnum<Season, float> kBirdsOverCrows{{0.9F, 0.8F, 0.25F, 0}};

}  // namespace

CueId Strays::common_to(const Mood& mood) {
    if (mood.hour == Hour::Dusk) return dice_.chance(0.3F) ? CueId::Crow : CueId::Drip;
    if (mood.hour == Hour::Night || mood.hour == Hour::Fallen) return CueId::Drip;
    if (mood.hour == Hour::Day && mood.smiths && dice_.chance(0.3F)) return CueId::Anvil;
    // The birds leave a keep that holds too many of its dead.
    const float birds = kBirdsOverCrows[mood.season] * (1 - (0.2F * static_cast<float>(mood.dread)));
    return dice_.chance(birds) ? CueId::Bird : CueId::Crow;
}

void Strays::play(const Mood& mood, float seconds, Outbox& outbox) {
    if (mood.tense) return;
    until_common_ -= seconds;
    // By day the Tain leaks through only as far as Dread lets it.
    const auto dread = static_cast<float>(mood.dread);
    until_wrong_ -= seconds * (mood.hour == Hour::Day ? 0.2F + (0.15F * dread) : 1 + (0.1F * dread));

    if (until_wrong_ <= 0) {
        wrong_ = static_cast<std::uint32_t>((wrong_ + 1 + (dice_.bits() % (kWrongSounds.size() - 1))) %
                                            kWrongSounds.size());
        outbox.play(kWrongSounds[wrong_], {.pan = dice_.chance(0.5F) ? -0.7F : 0.7F});
        until_wrong_ = dice_.between(25, 50);
        until_common_ = 7;
    } else if (until_common_ <= 0) {
        const CueId cue = common_to(mood);
        outbox.play(cue, {.gain = dice_.between(0.45F, 1),
                          .pitch = dice_.between(0.85F, 1.15F),
                          .pan = 0.8F * dice_.either_way()});
        until_common_ = dice_.between(3, 8) * (cue == CueId::Crow ? 2 : 1);
    }
}

}  // namespace afterglass::sound
