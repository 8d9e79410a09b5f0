#include "afterglass/screens/words/replay.hpp"

#include "afterglass/screens/play/bits.hpp"
#include "afterglass/screens/words/dates.hpp"
#include "afterglass/screens/words/glossary.hpp"
#include "afterglass/screens/words/names.hpp"
#include "afterglass/screens/words/refusals.hpp"
#include "afterglass/screens/words/replay_lines.hpp"
#include "afterglass/screens/words/tunables.hpp"
#include "core/names.hpp"

namespace afterglass::screens {
namespace {

/// What fills the sentence for one command.
struct Particulars {
    Id who = kNone;
    std::string_view place{};
    std::string sort{};
    engine::ui::Phrase instead{};  ///< Of its verb's usual sentence.
};

struct ParticularsOf {
    const Percept& seen;

    [[nodiscard]] std::string_view room(int index) const { return title_of(seen.rooms[index].kind); }
    [[nodiscard]] std::string_view twin(Spot spot) const { return play::twin_at(seen, spot); }

    Particulars operator()(const Assign& it) const {
        if (it.job == Job::None) return {.who = it.person, .instead = replay_words::kIdled};
        return {.who = it.person, .place = workplace_of(it.job)};
    }
    Particulars operator()(const SetHelp& it) const {
        if (it.help == Help::Step) return {it.shade, workplace_of(it.job), {}, replay_words::kStepped};
        return {.who = it.shade, .instead = it.help == Help::None ? replay_words::kRested : ""};
    }
    Particulars operator()(const SetVigils& it) const {
        if (it.count > 1) return {.sort = in_words(it.count)};
        return {.instead = it.count == 0 ? replay_words::kNoVigil : replay_words::kOneVigil};
    }
    Particulars operator()(const SetFuneral& it) const {
        return {.who = it.body, .instead = it.held ? "" : replay_words::kNoFuneral};
    }
    Particulars operator()(const Build& it) const { return {.place = title_of(it.kind)}; }
    Particulars operator()(const SendYard& it) const { return {.place = room(it.room)}; }
    Particulars operator()(const RingBell& it) const { return {.place = room(it.room)}; }
    Particulars operator()(const MakeMirror& it) const { return {.sort = lowered(title_of(it.kind))}; }
    Particulars operator()(const PlaceCandle& it) const { return {.place = twin(it.spot)}; }
    Particulars operator()(const Post& it) const { return {.who = it.shade, .place = twin(it.spot)}; }
    Particulars operator()(const WardStair& it) const { return {.place = twin(head_of(it.stair))}; }
    Particulars operator()(const WardRift& it) const { return {.sort = std::string(side_of(it.rift))}; }
    Particulars operator()(const Hush& it) const { return {.instead = it.on ? "" : replay_words::kUnhushed}; }
    Particulars operator()(const Choose& it) const {
        return {.who = it.shade, .sort = lowered(title_of(it.choice))};
    }
    Particulars operator()(const NameShade& it) const { return {.who = it.shade}; }
    Particulars operator()(const Remember& it) const { return {.who = it.shade}; }
    Particulars operator()(const auto& /*command*/) const { return {}; }
};

const Life* anyone_with(const Percept& seen, Id id) {
    if (const Life* person = with_id(seen.living, id)) return person;
    if (const Life* body = with_id(seen.bodies, id)) return body;
    return with_id(seen.shades, id);
}

std::string change_in_words(const Setting& setting) {
    const TunableName name = name_of_tunable(setting.path);
    std::string rule = name.subject;
    engine::ui::append(rule, ", ", rule.empty() ? name.label : lowered(name.label));
    return engine::ui::fill(replay_words::kRuleChanged, {{"rule", rule}, {"n", figure(setting.value, 2)}});
}

std::string_view why_refused(const Divergence& divergence) {
    return divergence.verb ? reason_for(divergence.refusal, *divergence.verb) : replay_words::kNoSuchRule;
}

engine::ui::Phrase what_follows(const Divergence& divergence, const Timeline& timeline) {
    const bool stops = divergence.cause <= Divergence::Cause::TooLong;
    if (divergence.unit == timeline.length) return stops ? replay_words::kStopsHere : "";
    return stops ? replay_words::kGoesOnFromRecord : replay_words::kGoesOn;
}

}  // namespace

std::string deed_in_words(const Act& act, const Percept& seen) {
    const auto* command = std::get_if<Command>(&act.what);
    if (command == nullptr) return change_in_words(*std::get_if<Setting>(&act.what));
    const Particulars it = std::visit(ParticularsOf{seen}, *command);
    const Life* life = anyone_with(seen, it.who);
    if (it.who != kNone && life == nullptr) return {};
    return engine::ui::fill(
        it.instead.empty() ? replay_words::kDeeds[verb_of(*command)] : it.instead,
        {{"name", life != nullptr ? spelled(life->name) : ""}, {"place", it.place}, {"sort", it.sort}});
}

std::string_view shape_of(const Mark& mark) { return core::name_of(mark.entry.event.kind); }

std::string title_of(const Mark& mark) {
    using namespace replay_words;
    const int name = mark.entry.name;
    switch (mark.entry.event.kind) {
        case EventKind::Died: return about(name, is_raider(name) ? kRaiderDies : kDies);
        case EventKind::Gripped: return about(name, kGripped);
        case EventKind::Cracked: return std::string(kCracks);
        default: return std::string(kFalls);
    }
}

std::string title_of(const Moment& when, const Tuning& tuning) {
    using namespace replay_words;
    Phrase words = kMoment;
    if (when.phase == Phase::Day || when.phase >= Phase::End) words = kMomentByDay;
    if (when.phase == Phase::Night) words = kMomentByNight;
    return engine::ui::fill(when.day == 0 ? kMomentOnEve : words,
                            {{"season", season_title(when.season, tuning)},
                             {"day", when.day},
                             {"phase", lowered(title_of(when.phase))}});
}

std::string divergence_in_words(const Divergence& divergence, const Timeline& timeline,
                                const Tuning& tuning) {
    std::string words = engine::ui::fill(replay_words::kPartings[divergence.cause],
                                         {{"when", title_of(divergence.when, tuning)},
                                          {"wanted", title_of(divergence.wanted, tuning)},
                                          {"n", divergence.action + 1},
                                          {"reason", unmarked(why_refused(divergence))},
                                          {"recorded", divergence.recorded},
                                          {"played", divergence.played}});
    engine::ui::append(words, " ", what_follows(divergence, timeline));
    return words;
}

}  // namespace afterglass::screens
