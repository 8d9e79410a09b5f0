#include "candles/minds/guesses.hpp"

#include <algorithm>
#include <utility>

#include "candles/minds/places.hpp"
#include "candles/rules/house/geometry.hpp"
#include "candles/rules/motion.hpp"
#include "core/per_enum.hpp"
#include "core/portable.hpp"

namespace candles::minds {
namespace {

struct Worth {
    double spread;
    double confidence;
};

constexpr core::PerEnum<Source, Worth> kWorth = [] {
    core::PerEnum<Source, Worth> worth{};
    worth[Source::Sight] = {0, 1};
    worth[Source::Alert] = {0.3, 1};
    worth[Source::KidNoise] = {1.5, 0.6};
    worth[Source::Noise] = {0.5, 0.7};
    worth[Source::Landing] = {0.5, 0.7};
    worth[Source::Ping] = {3, 0.5};
    return worth;
}();

constexpr double kMergesWithin = 2;
constexpr double kMostConfidence = 1.5;
constexpr double kLeastConfidence = 0.02;
constexpr double kConfidenceHalfLife = 10;
constexpr double kSpreadGrowth = 1.92;
constexpr double kMostSpread = 12;
constexpr double kLeftWhenEmpty = 0.2;
constexpr double kDrift = 0.6;
constexpr double kPlainView = 6;

bool in_plain_view(const Situation& now, Vec2 place) {
    return within(now.here(), place, kPlainView) && dot(now.senses.body.heading, place - now.here()) >= 0 &&
           !is_crawl(now.house().tile_at(place)) &&
           clear_line(now.house(), now.senses.shut, Stops::Sight, now.here(), place);
}

}  // namespace

double Guesses::weight(int rank) const {
    double total = 0;
    for (const Guess& guess : list_) total += guess.confidence;
    return list_[rank].confidence / total;
}

void Guesses::add(const Lead& lead) {
    const auto [spread, confidence] = kWorth[lead.source];
    Guess fresh{.place = lead.place,
                .spread = spread,
                .confidence = confidence,
                .source = lead.source,
                .led_at = lead.at};
    if (lead.source == Source::Sight) list_.clear();

    const auto apart = [&](const Guess& guess) { return distance_squared(guess.place, lead.place); };
    const Guess* nearest = std::ranges::min_element(list_, {}, apart);
    if (nearest != end() && within(nearest->place, lead.place, kMergesWithin)) {
        const double share = nearest->confidence / (nearest->confidence + confidence);
        fresh.place += (nearest->place - lead.place) * share;
        fresh.spread = std::min(spread, nearest->spread);
        fresh.confidence = std::min(nearest->confidence + (confidence / 2), kMostConfidence);
        list_.erase(static_cast<int>(nearest - begin()));
    } else if (list_.full()) {
        list_.erase(kMostGuesses - 1);
    }
    list_.push_back(fresh);
    rank();
}

void Guesses::fade(double seconds) {
    if (empty()) return;
    const double left = core::decay(seconds, kConfidenceHalfLife);
    for (Guess& guess : list_) {
        guess.confidence *= left;
        guess.spread = std::min(guess.spread + (kSpreadGrowth * seconds), kMostSpread);
    }
    while (!empty() && list_[size() - 1].confidence < kLeastConfidence) list_.erase(size() - 1);
}

void Guesses::reason(const Situation& now, double seconds) {
    for (Guess& guess : list_) {
        if (const int candle = nearest_lit_candle(now, guess.place); candle != kNone) {
            const Vec2 flame = now.house().candles[candle];
            if (clear_line(now.house(), now.senses.shut, Stops::Sight, guess.place, flame)) {
                guess.place = approached(guess.place, flame, kDrift * seconds);
            }
        }
        if (in_plain_view(now, guess.place)) guess.confidence *= core::pow(kLeftWhenEmpty, seconds);
    }
    rank();
}

void Guesses::rule_out_by(const Lead& lead) {
    if (lead.source == Source::Noise || lead.source == Source::Landing) return;
    const double doubt = std::max(kWorth[lead.source].spread, kMergesWithin);
    for (Guess& guess : list_) {
        if (!within(guess.place, lead.place, doubt)) guess.confidence *= kLeftWhenEmpty;
    }
    rank();
}

bool Guesses::find_nothing_at(Vec2 place) {
    bool let_down = false;
    for (Guess& guess : list_) {
        if (guess.visited || !within(guess.place, place, kAtGuess)) continue;
        guess.confidence *= kLeftWhenEmpty;
        guess.visited = true;
        let_down = true;
    }
    rank();
    return let_down;
}

// Of two that are as likely, the later lead comes first.
void Guesses::rank() {
    const auto standing = [](const Guess& guess) { return std::pair(guess.confidence, guess.led_at); };
    for (int next = 1; next < size(); ++next) {
        for (int i = next; i > 0 && standing(list_[i]) > standing(list_[i - 1]); --i) {
            std::swap(list_[i], list_[i - 1]);
        }
    }
}

}  // namespace candles::minds
