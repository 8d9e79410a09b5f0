#include "candles/minds/moods.hpp"

#include <algorithm>

#include "core/portable.hpp"

namespace candles::minds {
namespace {

struct Score {
    double points;
    bool sharp = false;  ///< A setback that angers.
};

constexpr core::PerEnum<Fortune, Score> kScores = [] {
    core::PerEnum<Fortune, Score> scores{};
    scores[Fortune::CandleOut] = {-0.6, true};
    scores[Fortune::Escape] = {-0.4, true};
    scores[Fortune::DoorInFace] = {-0.3, true};
    scores[Fortune::LungeMissed] = {-0.25, true};
    scores[Fortune::Spotted] = {0.3};
    scores[Fortune::LightHit] = {0.3};
    scores[Fortune::SightLost] = {-0.3};
    scores[Fortune::AmbushEmpty] = {-0.2};
    scores[Fortune::HandMissed] = {-0.2};
    scores[Fortune::WardrobeEmpty] = {-0.15};
    scores[Fortune::LeadEmpty] = {-0.1};
    scores[Fortune::Noise] = {0.05};
    scores[Fortune::Closing] = {0.15};
    scores[Fortune::NoLead] = {-0.02};
    return scores;
}();

constexpr double kTemperAtLeast = 0.5;
constexpr double kFrustrationPerLoss = 0.8;
constexpr double kReliefPerGain = 0.5;

// Half-lives in seconds: with no patience, and with all of it.
constexpr core::Span kAngerLasts{4, 10};
constexpr core::Span kFrustrationLasts{30, 60};
constexpr core::Span kConfidenceLasts{8, 8};

void shift_mood(double& mood, double by) { mood = std::clamp(mood + by, 0.0, 1.0); }

}  // namespace

void feel(Moods& moods, const Traits& traits, Fortune fortune, double amount) {
    const double points = kScores[fortune].points * amount;
    if (kScores[fortune].sharp) shift_mood(moods.anger, -points * (kTemperAtLeast + traits.temper));
    shift_mood(moods.frustration, -points * (points < 0 ? kFrustrationPerLoss : kReliefPerGain));
    if (points > 0) shift_mood(moods.confidence, points);
}

void calm(Moods& moods, const Traits& traits, double seconds) {
    const auto fade = [&](double& mood, core::Span lasts) {
        if (mood > 0) mood *= core::decay(seconds, by_trait(lasts, traits.patience));
    };
    fade(moods.anger, kAngerLasts);
    fade(moods.frustration, kFrustrationLasts);
    fade(moods.confidence, kConfidenceLasts);
}

}  // namespace candles::minds
