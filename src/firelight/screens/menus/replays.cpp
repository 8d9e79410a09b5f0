#include "core/members.hpp"
#include "firelight/screens/menus/menus.hpp"
#include "firelight/screens/words/endings.hpp"
#include "firelight/screens/words/interface.hpp"
#include "firelight/screens/words/menus.hpp"
#include "firelight/screens/words/menus_replays.hpp"

// P-REP-1
namespace firelight::screens {
namespace {

std::string outcome_of(const Billing& run) {
    std::string told =
        run.at_dawn
            ? count(words::kLivedThrough, run.night)
            : fill(run.death ? words::kDiedOn : words::kAliveOn,
                   {{"killer", epitaph_of({run.death.value_or(Death{})}).killer}, {"night", run.night}});
    append(told, " ", fill(words::kScoredOn, {{"score", run.score}, {"terms", terms_of(run)}}));
    return told;
}

Node own_replays(const std::optional<Billing>& last_run) {
    Node watch = pick({Pick::Watch, kLastRun}, words::kWatchLastRun).css("option");
    watch.add(note("gloss", last_run ? outcome_of(*last_run) : std::string(words::kNoLastRun)));
    Node row = ui::panel("own-replays");
    if (last_run) {
        row.add(watch.autofocus());
        row.add(pick({Pick::Export, kLastRun}, words::kExport).label(words::kExportLastRun));
    } else {
        row.add(watch.disabled(words::kNoLastRun));
    }
    return row.add(pick({Pick::OpenFile}, words::kOpenFile).key("o")).add(back(words::kBack));
}

// F-CHAL-2
Node record_cell(const Record& record, Difficulty difficulty, const Challenges& challenges) {
    if (record.holder == Record::Holder::Nobody) {
        const Phrase why = record.tries > 0 ? words::kRecordImpossible : words::kRecordUntried;
        return ui::cell().add(note("gloss", words::kNoRecord).label(fill(why, {{"n", record.tries}})));
    }
    return ui::cell().add(
        pick({Pick::Watch, record_name(difficulty, challenges)}, std::to_string(record.score))
            .label(fill(words::kWatchRecord,
                        {{"score", record.score}, {"terms", terms_of(difficulty, challenges)}})));
}

Node records(const ReplaysShown& shown) {
    std::vector<std::string> heads{std::string(words::kBotRecords), std::string(words::kNoChallenge)};
    for (const words::Topic& topic : words::kChallengeTopics.values) heads.emplace_back(topic.heading);
    Node table = ui::table("bot-records", words::kBotRecords).add(ui::header_row(heads));
    for (const Difficulty difficulty : core::every<Difficulty>()) {
        Node row = ui::row().add(ui::cell(words::kDifficultyTopics[difficulty].heading));
        row.add(record_cell(shown.plain_records[difficulty], difficulty, {}));
        for (const Challenge each : core::every<Challenge>()) {
            Challenges alone;
            alone[each] = true;
            row.add(record_cell(shown.records[difficulty][each], difficulty, alone));
        }
        table.add(std::move(row));
    }
    return table;
}

}  // namespace

std::string record_name(Difficulty difficulty, const Challenges& challenges) {
    std::string name(core::name_of(difficulty));
    for (const Challenge each : core::members_of(challenges)) append(name, "-", core::name_of(each));
    return name;
}

std::string terms_of(Difficulty difficulty, const Challenges& challenges) {
    std::string terms(words::kDifficulties[difficulty]);
    append(terms, ", ", briefly(core::members_of(challenges)));
    return terms;
}

std::string terms_of(const Billing& run) {
    const std::string terms = terms_of(run.difficulty, run.challenges);
    return run.slowed ? fill(words::kSlowedTerms, {{"terms", terms}, {"n", run.slowed->speed_percent}})
                      : terms;
}

Node replays(const ReplaysShown& shown) {
    const bool troubled = !shown.trouble.empty();
    return sheet("replays-page", words::kReplays)
        .add(own_replays(shown.last_run))
        .add(records(shown))
        .add(ui::live("replays-note", troubled ? Phrase(shown.trouble) : words::kReplaysAside)
                 .css("aside")
                 .css("alarm", troubled));
}

Node complaint(const ReplaysShown& shown) {
    return ui::panel("page").add(
        sheet("complaint-page", words::kCannotWatch)
            .add(ui::live("complaint", shown.complaint))
            .add(ui::text(words::kNothingChanged).css("aside"))
            .add(group("buttons").add(pick({Pick::Leave}, words::kBack).key("escape").autofocus())));
}

Node exported(const ReplaysShown& shown) {
    return ui::live("exported",
                    shown.exported.empty() ? "" : fill(words::kExported, {{"file", shown.exported}}));
}

}  // namespace firelight::screens
