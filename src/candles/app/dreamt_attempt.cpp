#include "candles/app/dreamt_attempt.hpp"

#include <algorithm>

#include "candles/app/dossier.hpp"
#include "candles/records/placing.hpp"
#include "candles/rules/house/plan.hpp"
#include "candles/rules/rules.hpp"
#include "candles/trials/world.hpp"

namespace candles {
namespace {

// In seconds: a script's scene is shown before it starts, and its catch before the picture stops.
constexpr double kLeadIn = 0.7;
constexpr double kLeadOut = 0.5;

}  // namespace

DreamtAttempt::DreamtAttempt(gamenet::Dreamer& dreamer, const Setup& setup, const Staging& staging,
                             const Dreaming& manner, std::unique_ptr<Script> script)
    : Attempt(staging, setup.key),
      dreamer_(dreamer),
      manner_(manner),
      script_(std::move(script)),
      rows_(setup) {
    if (script_) {
        manner_.ghost = true;
        lead_in_ = kLeadIn;
        lead_out_ = kLeadOut;
        cut_to(script_->opening());
    } else {
        place(staging.kid, staging.monster);
    }
}

DreamtAttempt::DreamtAttempt(gamenet::Dreamer& dreamer, const Save& save, const Dreaming& manner)
    : Attempt({}, save.replay.setup.key),
      dreamer_(dreamer),
      manner_(manner),
      rows_(save.replay.setup),
      slowed_(save.replay.slowed) {
    cut_to(save.now);
}

Save DreamtAttempt::save() const {
    Save save{.now = rows_.snapshot(),
              .replay = {.setup = rows_.setup(),
                         .house_hash = house_hash(rows_.house()),
                         .weights = rows_.weights(),
                         .staged = true,
                         .slowed = slowed_,
                         .verdict = rows_.verdict()},
              .dreamt_by = manner_.by()};
    if (rows_.ticks() <= kLongestReplay) save.replay.snapshots.push_back(save.now);
    save.replay.verdict.ticks = std::min(rows_.ticks(), kLongestReplay);
    return save;
}

void DreamtAttempt::place(std::optional<Vec2> kid, std::optional<Vec2> monster) {
    Snapshot row = rows_.snapshot();
    if (kid) place_kid(row.state, rows_.house(), kTuning, *kid);
    if (monster) place_monster(row.state, rows_.house(), kTuning, *monster);
    cut_to(row);
}

void DreamtAttempt::cut_to(const Snapshot& row) {
    rows_.adopt(row, {}, {});
    feed_.cut_to(rows_.perceive());
    pacer_.settle();
    haunt(manner_.ghost);
    resume();
}

void DreamtAttempt::resume() {
    asked_ = false;
    refused_before_ = refused_;
    dreamer_.begin(
        {.house = rows_.house(), .state = rows_.state(), .mind = rows_.mind(), .raw = manner_.raw});
}

void DreamtAttempt::haunt(bool on) {
    manner_.ghost = on;
    ghost_.reset();
    if (!on) return;
    // An exam's moment is short, and its ghost shows how the rules would have played all of it.
    ghost_.emplace(rows_.state(), !script_ || !script_->shown().marked);
    ghost_feed_.cut_to(perceive(rows_.state(), rows_.house(), kTuning));
}

void DreamtAttempt::feel(Grip& grip) {
    const KidInput input = grip.next();
    held_ = input.held();
    if (bot_ || script_) return;
    uses_ += input.use ? 1 : 0;
    throws_ += input.throw_toy ? 1 : 0;
}

bool DreamtAttempt::wants_rows() const {
    return !rows_.over() && !(script_ && (lead_in_ > 0 || script_->done()));
}

// A press, or a start from rest, is not left to wait until a row is due. A turn or a stop is: the keys of one
// seldom move together, and the step would be spent on the first of them.
bool DreamtAttempt::urgent() const {
    constexpr double kPushed = 0.9;
    if (bot_ || script_) return false;
    return uses_ + throws_ > 0 || (sent_.stick == Vec2{} && length(held_.stick) > kPushed && !held_.creep);
}

KidInput DreamtAttempt::next_input() {
    if (bot_) return trials::kid_turn(*bot_, rows_.state(), rows_.atlas());
    KidInput input = held_;
    input.use = uses_ > 0;
    input.throw_toy = throws_ > 0;
    uses_ = std::max(0, uses_ - 1);
    throws_ = std::max(0, throws_ - 1);
    return notched(input);
}

void DreamtAttempt::ask() {
    if (asked_ || !wants_rows()) return;
    const gamenet::Turn turn = script_ ? script_->turn() : gamenet::Turn{.kid = next_input()};
    sent_ = turn.kid;
    asked_ = true;
    dreamer_.step(turn);
}

void DreamtAttempt::ask_in_time() {
    if (live_ && (pacer_.due() || (urgent() && pacer_.has_room()))) ask();
}

bool DreamtAttempt::take() {
    const std::optional<gamenet::Dreamt> dreamt = asked_ ? dreamer_.take() : std::nullopt;
    if (!dreamt) return false;
    asked_ = false;
    if (script_) script_->observe(*dreamt);
    if (ghost_) {
        ghost_->follow(rows_.house(), rows_.state(), sent_, *dreamt);
        ghost_feed_.glide_to(perceive(ghost_->state(), rows_.house(), kTuning), pacer_.blend());
    }
    for (const auto refusal : core::every<gamenet::Refusal>())
        refused_[refusal] = refused_before_[refusal] + dreamt->refusals[refusal];

    rows_.adopt({.tick = rows_.ticks() + gamenet::kTicksPerDream,
                 .state = dreamt->state,
                 .mind = dreamt->mind,
                 .hash = core::mix(rows_.hash(), hash_of(dreamt->state))},
                dreamt->giant, dreamt->events);
    if (reveals()) note_happenings(happenings_, rows_);
    feed_.glide_to(rows_.perceive(), pacer_.blend());
    pacer_.arrive(dreamt->milliseconds);
    return true;
}

void DreamtAttempt::attend(Grip& grip) {
    feel(grip);
    if (frozen_) return;
    take();
    ask_in_time();
}

bool DreamtAttempt::prepare(double seconds, Grip& grip) {
    live_ = false;
    attend(grip);
    if (frozen_ || !wants_rows() || pacer_.lasts(seconds)) return true;
    ask();
    return false;
}

Passing DreamtAttempt::pass_frozen() {
    const bool stepped = take();
    pacer_.settle();
    lead_in_ = 0;
    if (!asked_ && steps_due_ > 0) {
        --steps_due_;
        ask();
    }
    return {.seconds = stepped ? Pacer::kStep : 0};
}

Passing DreamtAttempt::pass(double seconds, Grip& grip, bool real) {
    live_ = false;
    attend(grip);
    if (frozen_ && !rows_.over()) return pass_frozen();
    if (script_ && script_->done()) {
        lead_out_ -= seconds;
        if (rows_.over() ? lead_out_ < 0 : pacer_.blend() == 1) return {};
    }
    if (rows_.over()) return {.seconds = seconds, .audible = true};

    if (lead_in_ > 0) {
        lead_in_ -= seconds;
    } else {
        pacer_.pass(seconds);
    }
    live_ = real && seconds > 0;
    ask_in_time();
    return {.seconds = seconds, .blend = blend(), .audible = true};
}

std::optional<Percept> DreamtAttempt::ghosts() const {
    if (!ghost_) return std::nullopt;
    return ghost_feed_.glided(blend());
}

screens::Dream DreamtAttempt::shown() const {
    screens::Dream dream{
        .model = manner_.model == gamenet::kShippedModel ? std::string_view() : manner_.model,
        .raw = manner_.raw,
        .debug = manner_.debug,
        .rates = pacer_.rates(),
        .refusals = refused_.values,
        .mode = rows_.mind().mode(),
        .moods = rows_.mind().moods};
    if (ghost_) {
        dream.ghost = ghost_->report();
        dream.ghost->slipped_at -= rows_.state().clock - rows_.ticks();
    }
    if (script_) dream.trial = script_->shown();
    return dream;
}

}  // namespace candles
