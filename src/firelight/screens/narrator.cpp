#include "firelight/screens/narrator.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "firelight/rules/tell_beats.hpp"
#include "firelight/screens/words/interface.hpp"

namespace firelight::screens {
namespace {

/// A message that has been up this long has been read, and need not come back after an urgent one.
constexpr double kReadSeconds = 1.5;
/// Sentences of one moment share a message up to this length, which fits a line on a phone.
constexpr std::size_t kLongestMessage = 72;

struct Outdating {
    EventKind warning;
    EventKind news;
};

/// A warning that is no longer true would mislead. It stays in the journal.
constexpr auto kOutdatings = [] {
    using enum EventKind;
    return std::to_array<Outdating>({
        {FireSank, Stoked},
        {FireSank, FireDied},
        {FireDied, FireLit},
        {StomachGrowled, AteCooked},
        {StomachGrowled, AteCured},
        {StomachGrowled, AteRaw},
        {PileLeaned, PileSettled},
        {PileLeaned, PileToppled},
        {PileToppled, Doused},
        {Howl, FallingHowl},
        {FallingHowl, Howl},
        {WindowScraped, BoardGripped},
        {WindowScraped, SillGripped},
        {BoardGripped, WomanBurned},
        {BoardGripped, BoardTorn},
        {SillGripped, BoardGripped},
        {Footsteps, Knocked},
        {FootprintsSeen, Knocked},
        {NoFootprintsSeen, Knocked},
        {BodyWatched, WentOut},
        {FireDied, SaltFlared},
        {FireDied, PileToppled},
        {FireDied, DayBroke},
        {PileToppled, DayBroke},
        {HatchCreaked, HatchLifted},
        {HatchLifted, HatchSlammed},
        {HatchLifted, HatchSank},
        {HatchLifted, RingSpent},
        {HatchLifted, BeamBroke},
        {HatchLifted, MeatTaken},
        {HatchLifted, StrangerTaken},
        {GoblinClimbed, GoblinSwatted},
        {GoblinClimbed, GoblinStole},
        {GuestStirred, FireLit},
        {BoardGripped, WomanVanished},
        {SillGripped, WomanVanished},
        {NailsHeld, WomanBurned},
        {NailsHeld, BoardTorn},
    });
}();

/// These stay up for as long as they are true, giving way only to another warning.
bool is_emergency(const Message& message) {
    return message.cause == EventKind::FireDied || message.cause == EventKind::PileToppled;
}

}  // namespace

void Narrator::hear(const Percept& seen) {
    if (seen.events.has(EventKind::DoorOpened)) reply_ = {};  // It answered a press on the other side.
    if (seen.phase == Phase::Day) return;                     // It has its own log.
    std::string plain;
    for (const Event& event : seen.events) {
        Telling telling = tell({.event = event, .tick = seen.tick, .time = seen.time}, seen.whim, seen.night);
        drop_outdated_by(event.kind);
        caption(telling.caption);
        if (telling.urgency == Urgency::Urgent) announce(telling.message, Urgency::Urgent, event.kind);
        // The dialogue over her body tells of a meal that killed her.
        const bool last_meal = event.kind == EventKind::FedRaw && seen.events.has(EventKind::StrangerDied);
        const bool unwitnessed = event.kind == EventKind::OmenShown && seen.outside();
        if (telling.urgency != Urgency::Plain || telling.message.empty() || last_meal || unwitnessed)
            continue;
        const bool room = plain.size() + words::kAndAnother.size() < kLongestMessage;
        if (room && plain.ends_with(telling.message)) telling.message = words::kAndAnother;
        if (plain.size() + telling.message.size() >= kLongestMessage) {
            announce(plain, Urgency::Plain);
            plain.clear();
        }
        append(plain, " ", telling.message);
    }
    announce(plain, Urgency::Plain);
}

void Narrator::drop_outdated_by(EventKind news) {
    for (const Outdating& pair : kOutdatings) {
        if (pair.news != news) continue;
        std::erase_if(queue_, [&pair](const Message& message) { return message.cause == pair.warning; });
    }
}

void Narrator::announce(std::string_view words, Urgency urgency, EventKind cause) {
    if (words.empty()) return;
    if (urgency == Urgency::Urgent) {
        reply_ = {};
        if (!queue_.empty() && queue_.front().shown_for >= kReadSeconds) queue_.erase(queue_.begin());
    }
    const auto less_urgent = [urgency](const Message& waiting) { return waiting.urgency < urgency; };
    const auto place = std::find_if(queue_.begin(), queue_.end(), less_urgent);
    if (place != queue_.end()) place->shown_for = 0;
    queue_.insert(place,
                  {.words = std::string(words), .urgency = urgency, .serial = ++serial_, .cause = cause});
}

void Narrator::acknowledge(std::string_view words) {
    reply_ = {.words = std::string(words), .serial = ++serial_};
}

void Narrator::refuse(std::string_view reason) {
    acknowledge(reason);
    reply_.refusal = true;
}

void Narrator::caption(const Caption& caption) {
    if (caption.words.empty()) return;
    std::erase_if(heard_, [&caption](const Heard& heard) { return heard.caption == caption; });
    heard_.push_back({.caption = caption});
}

void Narrator::pass(double seconds, bool talking) {
    for (Heard& heard : heard_) heard.seconds_left -= seconds;
    std::erase_if(heard_, [](const Heard& heard) { return heard.seconds_left <= 0; });

    if (reply() != nullptr) {
        reply_.shown_for += seconds;
        if (reply_.shown_for >= kReplySeconds) reply_ = {};
        return;
    }
    if (queue_.empty()) return;
    if (!talking) age_messages(seconds);
    const Message& showing = queue_.front();
    if (is_emergency(showing) && (queue_.size() == 1 || queue_[1].urgency != Urgency::Urgent)) return;
    // What was on show as a dialogue opened is old news when it closes.
    const bool overtaken = talking && showing.shown_for >= kReadSeconds;
    const bool hurried = queue_.size() > 1 && showing.cause != EventKind::NightBegan;
    if (overtaken || showing.shown_for >= (hurried ? kHurriedSeconds : kMessageSeconds)) {
        queue_.erase(queue_.begin());
    }
}

void Narrator::age_messages(double seconds) {
    queue_.front().shown_for += seconds;
    for (Message& message : std::span(queue_).subspan(1)) message.waited += seconds;
    const auto stale = [](const Message& message) {
        return message.urgency != Urgency::Urgent && message.waited >= kStaleSeconds;
    };
    queue_.erase(std::remove_if(queue_.begin() + 1, queue_.end(), stale), queue_.end());
}

std::vector<Caption> Narrator::captions(const Percept& seen) const {
    std::vector<Caption> captions;
    if (seen.phase != Phase::Night) return captions;
    if (seen.body.dread > beats::kHeartAboveDread || seen.mortal_danger) captions.push_back(kHeartbeat);
    for (const Heard& heard : heard_) captions.push_back(heard.caption);
    if (seen.talking()) return captions;
    if (seen.window.phase == WindowPhase::Pull) captions.push_back(kThuds);
    if (seen.sky == Sky::Swarm && std::ranges::count(captions, kSwarming) == 0) captions.push_back(kSwarming);
    if (seen.stranger.rising.running()) captions.push_back(kBodyStirring);
    return captions;
}

}  // namespace firelight::screens
