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
    std::string_view faintly{};  ///< Where it is barely heard.
};

constexpr bool kUrgent = true;

constexpr auto kWordings = std::to_array<Wording>({
    {CueId::Wakes, "Something wakes"},
    {CueId::Tread, "Heavy steps", false, 1, "Faint steps"},
    {CueId::TreadInVent, "Tin buckles in the vent", false, 1.2F},
    {CueId::MonsterBreath, "Wet breathing", false, 2, "Faint breathing"},
    {CueId::Clawing, "Claws scrabble", kUrgent, 1, "Faint scrabbling"},
    {CueId::Handle, "A handle turns", kUrgent, 1.2F},
    {CueId::Battering, "Blows on a door", kUrgent, 1},
    {CueId::DoorBursts, "A door bursts"},
    {CueId::Sniffing, "Sniffing at a wardrobe", kUrgent, 1.2F},
    {CueId::WardrobeFlung, "A wardrobe bangs"},
    {CueId::Yell, "A roar"},
    {CueId::Growl, "A growl", kUrgent, 1},
    {CueId::Lunge, "It leaps", kUrgent, 0.6F},
    {CueId::Sprawl, "A heavy fall", false, 1.5F},
    {CueId::Spotted, "A shriek", kUrgent},
    {CueId::Thump, "A fist hits the table"},
    {CueId::LightSwells, "A rising whine", kUrgent},
    {CueId::LightOn, "The light strikes", false, 1},
    {CueId::LightOff, "The light dies", false, 1},
    {CueId::LightHum, "The light hums", false, 1},
    {CueId::LightHit, "The light screams", kUrgent},
    {CueId::HandLooms, "Knuckles crack overhead", kUrgent, 2.2F},
    {CueId::HandFalls, "The hand comes down", kUrgent, 1},
    {CueId::HandLifts, "The hand lifts", false, 1},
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
    {CueId::ThreatStrings, "Uneasy music", false, 3},
    {CueId::ChaseStrings, "Chase music", false, 3},
    {CueId::Drone, "The music settles", false, 3},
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

/// The turns of the music share a line, so that only the latest shows.
CueId line_of(CueId cue) {
    return cue == CueId::ThreatStrings || cue == CueId::ChaseStrings ? CueId::Drone : cue;
}

/// A turn of the music is told only once, while steps and breath come again.
int weight_of(const Caption& caption) {
    return caption.urgent ? 2 : int{line_of(caption.cue) == CueId::Drone};
}

}  // namespace

std::string_view words_for(CueId cue) {
    const Wording* wording = wording_of(cue);
    return wording == nullptr ? "" : wording->words;
}

void Captions::show(CueId cue, std::optional<Vec2> from, bool faint) {
    const Wording* wording = wording_of(cue);
    if (wording == nullptr) return;
    const Caption caption{.cue = cue,
                          .words = faint ? wording->faintly : wording->words,
                          .from = from,
                          .urgent = wording->urgent && !faint,
                          .seconds_left = wording->seconds};
    if (caption.words.empty()) return;
    const auto line_shown = [](const Caption& shown) { return line_of(shown.cue); };
    if (Caption* same = std::ranges::find(showing_, line_of(cue), line_shown); same != showing_.end()) {
        *same = caption;
        return;
    }
    if (showing_.full()) {
        const Caption* least = std::ranges::min_element(showing_, {}, weight_of);
        if (weight_of(*least) > weight_of(caption)) return;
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
