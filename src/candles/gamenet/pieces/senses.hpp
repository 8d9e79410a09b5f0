#pragma once

#include "candles/gamenet/heads.hpp"
#include "candles/gamenet/reading.hpp"

namespace candles::gamenet {

/// Whether the monster hears the step's latest noise of each kind.
struct Ear {
    static constexpr Role kRole{"ear", Stage::Sense, static_cast<int>(NoiseKind::Count)};

    std::optional<Vec2> heard{};  ///< Where, less where it was made.

    void heads(auto& head) { head("heard", heard, 1); }
    /// The kid's own comes last, since it lasts and so is the one that stays.
    [[nodiscard]] static NoiseKind kind_of(int slot) {
        return static_cast<NoiseKind>((slot + 1) % kRole.slots);
    }
    [[nodiscard]] static std::optional<Vec2> source(const Step& step, int slot);
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

/// Whether the monster sees the kid at the step's end.
struct Eye {
    static constexpr Role kRole{"eye", Stage::Sense};

    bool sees = false;

    void heads(auto& head) { head("sees", sees); }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

/// What the monster keeps of having seen the kid.
struct Trail {
    static constexpr Role kRole{"trail", Stage::Recall};

    std::optional<Vec2> seen_at{};     ///< Less the kid's place.
    std::optional<double> seen_ago{};  ///< In ticks, before the step's end.
    Timing seen_for{};
    std::optional<double> bloodlust{};
    bool bloodlust_rises = false;
    bool spots = false;
    bool saw_passage = false;
    bool forgets_passages = false;

    void heads(auto& head) {
        head("seen_at", seen_at, 1);
        head("seen_ago", seen_ago, kTicksPerDream * 2);
        head("seen_for", seen_for);
        head("bloodlust", bloodlust, 0.2);
        head("bloodlust_rises", bloodlust_rises);
        head("spots", spots);
        head("saw_passage", saw_passage);
        head("forgets_passages", forgets_passages);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

struct Ping {
    static constexpr Role kRole{"ping", Stage::Recall};

    std::optional<Vec2> given{};  ///< Less the kid's place.
    Timing ping_in{};

    void heads(auto& head) {
        head("given", given, 2);
        head("ping_in", ping_in, kTicksPerSecond * 4);
    }
    static void read(Reading& in, const Step& step, int slot);
    void apply(Step& step, int slot) const;
};

}  // namespace candles::gamenet
