#include "firelight/rules/challenges.hpp"
#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"
#include "firelight/screens/words/menus_replays.hpp"

// P-UI-2
namespace firelight::screens {
namespace {

// F-CHAL-2
Node record_line(const Record& record) {
    Phrase phrase = record.tries > 0 ? words::kRecordImpossible : words::kRecordUntried;
    if (record.holder == Record::Holder::Player || record.holder == Record::Holder::Someone)
        phrase = record.slowed ? words::kRecordSlowed : words::kRecordOwn;
    if (record.holder == Record::Holder::Bots) phrase = words::kRecordBots;
    return note("record",
                fill(phrase, {{"who", record.initials}, {"score", record.score}, {"n", record.tries}}))
        .css("own", record.holder == Record::Holder::Player);
}

Node multiplier(const Tuning& tuning, const Challenges& set) {
    constexpr int kWhole = 100;
    const int percent = kWhole + challenge_bonus(tuning, set, kWhole);
    return note("multiplier", fill(words::kMultiplier, {{"times", hundredths(percent)}}));
}

Node difficulties(const Lobby& lobby) {
    Node all = ui::panel("difficulties").label(words::kDifficulty);
    for (const Difficulty each : core::every<Difficulty>()) {
        const words::Topic& topic = words::kDifficultyTopics[each];
        all.add(pick({Pick::Difficulty, core::name_of(each)}, topic.heading)
                    .css("option")
                    .pressed(each == lobby.difficulty)
                    .add(note("gloss", topic.text))
                    .add(record_line(lobby.plain_records[each])));
    }
    return all;
}

Node challenges(const Tuning& tuning, const Lobby& lobby) {
    Node all = ui::panel("challenges").label(words::kChallengesLabel);
    for (const Challenge each : core::every<Challenge>()) {
        const words::Topic& topic = words::kChallengeTopics[each];
        const bool moot = is_moot(each, lobby.challenges);
        Challenges alone;
        alone[each] = true;
        all.add(pick({Pick::Challenge, core::name_of(each)}, topic.heading)
                    .css("option tick")
                    .css("moot", moot)
                    .pressed(lobby.challenges[each])
                    .add(multiplier(tuning, alone))
                    .add(note("gloss", moot ? words::kMoot : topic.text))
                    .add(record_line(lobby.records[each])));
    }
    return all;
}

// F-CHAL-3
Node stack(const Tuning& tuning, const Lobby& lobby) {
    int chosen = 0;
    for (const bool on : effective(lobby.challenges).values) chosen += on ? 1 : 0;
    const Phrase phrase = chosen == 0 ? words::kNoStack : words::kStack.of(chosen);
    const Phrase difficulty = words::kDifficultyTopics[lobby.difficulty].heading;
    return ui::live("stack", {})
        .add(ui::span(fill(phrase, {{"difficulty", difficulty}, {"n", chosen}})))
        .add(multiplier(tuning, lobby.challenges))
        .add(record_line(lobby.stack_record));
}

}  // namespace

Node new_run(const Lobby& lobby) {
    // Not the tuning of the run in hand, which may have been stored by older rules.
    static constexpr Tuning kTuning{};
    Node foot = group("foot").add(back(words::kBack)).add(stack(kTuning, lobby));
    if (lobby.replays.chosen_has_record) {
        const std::string record = record_name(lobby.difficulty, lobby.challenges);
        foot.add(pick({Pick::Watch, record}, words::kWatchBot).key("w"));
    }
    return sheet("new-run-page", words::kNewRun)
        .add(difficulties(lobby))
        .add(challenges(kTuning, lobby))
        .add(foot.add(pick({Pick::Begin}, words::kBegin).css("primary").key("enter").autofocus()));
}

}  // namespace firelight::screens
