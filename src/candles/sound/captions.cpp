#include "candles/sound/captions.hpp"

#include <algorithm>
#include <array>

namespace candles::sound {
namespace {

struct Wording {
    CueId cue;
    std::string_view words;
    bool urgent = false;
    float seconds = 2;
};

constexpr bool kUrgent = true;

constexpr auto kWordings = std::to_array<Wording>({
    {CueId::Wakes, "Something wakes"},
    {CueId::Tread, "Heavy steps", false, 1},
    {CueId::TreadInVent, "Tin buckles in the vent", false, 1.2F},
    {CueId::MonsterBreath, "Wet breathing"},
    {CueId::Clawing, "Claws scrabble", kUrgent, 1},
    {CueId::Handle, "A handle turns", kUrgent, 1.2F},
    {CueId::Battering, "Blows on a door", kUrgent, 1},
    {CueId::DoorBursts, "A door bursts"},
    {CueId::Sniffing, "Sniffing at a wardrobe", kUrgent, 1.2F},
    {CueId::WardrobeFlung, "A wardrobe bangs"},
    {CueId::Yell, "A roar"},
    {CueId::Growl, "A growl", kUrgent, 1},
    {CueId::Sprawl, "A heavy fall", false, 1.5F},
    {CueId::Spotted, "A shriek", kUrgent},
    {CueId::Thump, "A fist hits the table"},
    {CueId::LightSwells, "A rising whine", kUrgent},
    {CueId::LightHum, "The light hums", false, 1},
    {CueId::LightHit, "The light screams", kUrgent},
    {CueId::HandLooms, "Knuckles crack overhead", kUrgent, 2.2F},
    {CueId::HandGropes, "Huge nails rake the floor"},
    {CueId::Creak, "A board creaks"},
    {CueId::Squeak, "A toy squeaks"},
    {CueId::DoorOpens, "A door opens", false, 1.5F},
    {CueId::BallLands, "A ball bounces"},
    {CueId::BlockLands, "A block clatters"},
    {CueId::BearLands, "A bear groans"},
    {CueId::TopLands, "A top whirrs"},
    {CueId::DrumLands, "A drum tumbles"},
    {CueId::EngineLands, "A toy engine crashes"},
    {CueId::DollLands, "A doll cries for its mother"},
    {CueId::FarLullaby, "A music box, far off", false, 3},
    {CueId::FarLaugh, "A child laughs, far off", false, 3},
    {CueId::FarDragging, "Something is dragged, far off", false, 3},
    {CueId::FarWhispers, "Whispering, far off", false, 3},
    {CueId::FarClock, "A clock strikes, far off", false, 3},
    {CueId::FarRocking, "A chair rocks, far off", false, 3},
});

const Wording* wording_of(CueId cue) {
    const auto found = std::ranges::find(kWordings, cue, &Wording::cue);
    return found == kWordings.end() ? nullptr : &*found;
}

}  // namespace

std::string_view words_for(CueId cue) {
    const Wording* wording = wording_of(cue);
    return wording == nullptr ? "" : wording->words;
}

void Captions::show(CueId cue, std::optional<Vec2> from) {
    const Wording* wording = wording_of(cue);
    if (wording == nullptr) return;
    const Caption caption{
        .words = wording->words, .from = from, .urgent = wording->urgent, .seconds_left = wording->seconds};
    if (Caption* same = std::ranges::find(showing_, caption.words, &Caption::words); same != showing_.end()) {
        *same = caption;
        return;
    }
    if (showing_.full()) {
        const Caption* least = std::ranges::min_element(showing_, {}, &Caption::urgent);
        if (least->urgent && !caption.urgent) return;
        showing_.erase(static_cast<int>(least - showing_.begin()));
    }
    showing_.push_back(caption);
}

void Captions::pass_time(float seconds) {
    for (int line = showing_.size() - 1; line >= 0; --line) {
        showing_[line].seconds_left -= seconds;
        if (showing_[line].seconds_left <= 0) showing_.erase(line);
    }
}

}  // namespace candles::sound
