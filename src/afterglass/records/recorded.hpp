#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string_view>

#include "afterglass/records/record.hpp"

namespace afterglass {

/// A value that the player never set, and that this version of the game has changed (A-SET-3).
struct Followed {
    std::string path{};
    double from = 0;
    double to = 0;
    bool operator==(const Followed&) const = default;
};

/// The keep that the page plays. It writes down every action and what came of it. It is small, and its
/// `state()`, `tuning()` and `history()` stay where they are when it is moved.
class RecordedKeep {
  public:
    /// A new keep, with the game's own tuning but for `settings`: the last keep's, to inherit them.
    explicit RecordedKeep(std::uint64_t seed, std::span<const Setting> settings = {});
    /// Goes on from a record that a reader has accepted.
    explicit RecordedKeep(std::unique_ptr<Record> record) : record_(std::move(record)) {}
    /// A-DAILY-1. `date` is one that `is_date`.
    [[nodiscard]] static RecordedKeep daily(std::string_view date);

    /// As in rules.hpp: both add to `events`.
    void step(Events& events);
    Refusal perform(const Command& command, Events& events);
    void note_speed(int percent) { core::note_speed(record_->history.slowed, percent); }

    /// A-SET-2. It holds from the next tick on, but a day or a night keeps the length and the draws that it
    /// began with.
    Objection set(const Setting& setting);
    /// Back to the game's own value, which it then follows.
    Objection unset(std::string_view path);
    /// A-SET-3: brings each value that the player never set to that of `defaults`.
    std::vector<Followed> follow(const Tuning& defaults = {});

    /// A-TEST-1, at *end* and *over*; at any other time it answers false. A note is cut to its limit, and
    /// loses control characters and whatever is not UTF-8.
    bool answer(Answer answer, std::string_view note);

    /// For tests: edits the state by hand. The recording begins again from there.
    void stage(const std::function<void(State&)>& edit);

    [[nodiscard]] const State& state() const { return record_->state; }
    [[nodiscard]] const Tuning& tuning() const { return record_->tuning; }
    [[nodiscard]] const History& history() const { return record_->history; }
    [[nodiscard]] const Record& record() const { return *record_; }
    /// What the player has set, in that order.
    [[nodiscard]] std::vector<Setting> settings() const;
    [[nodiscard]] bool locked() const { return !history().daily.empty(); }

  private:
    Objection change(const Change& change);
    void note(const Action& action);

    std::unique_ptr<Record> record_;
};

[[nodiscard]] SlotSummary summary_of(const Record& record, const Stamp& stamp);

}  // namespace afterglass
