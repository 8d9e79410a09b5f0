#pragma once

#include <cstdint>
#include <span>

#include "firelight/screens/words/events.hpp"

// The form of the tables that tell events.
namespace firelight::screens {

/// The first row that matches an event tells it. `{n}` is the event's amount.
struct Row {
    static constexpr std::int8_t kAny = -1;

    EventKind kind{};
    Phrase message;
    Urgency urgency = Urgency::Plain;
    Caption caption{};
    std::int8_t amount = kAny;
    std::int8_t who = kAny;
    std::int8_t first_night = 1;
    std::int8_t last_night = kNightsInRun;
    bool cornered = false;  ///< The amount is the `Corner` that its sound comes from.

    [[nodiscard]] constexpr Row in_corner() const {
        Row row = *this;
        row.cornered = true;
        return row;
    }

    template <class Amount>
    [[nodiscard]] constexpr Row when(Amount value) const {
        Row row = *this;
        row.amount = static_cast<std::int8_t>(value);
        return row;
    }

    [[nodiscard]] constexpr Row by(Person person) const {
        Row row = *this;
        row.who = static_cast<std::int8_t>(person);
        return row;
    }

    [[nodiscard]] constexpr Row on(std::int8_t first, std::int8_t last) const {
        Row row = *this;
        row.first_night = first;
        row.last_night = last;
        return row;
    }

    [[nodiscard]] constexpr bool matches(const Event& event, int night) const {
        return kind == event.kind && (amount == kAny || amount == event.amount) &&
               (who == kAny || who == static_cast<int>(event.who)) && night >= first_night &&
               night <= last_night;
    }
};

[[nodiscard]] constexpr Caption room(Phrase words) { return {words, Source::Room}; }
[[nodiscard]] constexpr Caption trees(Phrase words) { return {words, Source::Trees}; }
[[nodiscard]] constexpr Caption window(Phrase words) { return {words, Source::Window}; }
[[nodiscard]] constexpr Caption door(Phrase words) { return {words, Source::Door}; }

/// What is told after the first dawn. These rows come before the first night's.
[[nodiscard]] std::span<const Row> later_rows();

}  // namespace firelight::screens
