#include "firelight/app/lobby.hpp"

#include "firelight/rules/challenges.hpp"

namespace firelight {
namespace {

// F-CHAL-2. A slowed record is shown to whoever plays slowed, since theirs would not rank.
void add_records(screens::Lobby& lobby, const Profile& profile, const engine::Boards& boards, bool slowed) {
    const auto standing = [&](Difficulty difficulty, const Challenges& challenges) {
        Record record = record_for(profile, difficulty, challenges, slowed);
        const auto best = boards.best(screens::record_name(difficulty, effective(challenges)));
        const bool own_stands = record.holder == Record::Holder::Player && best &&
                                (record.slowed ? slowed : record.score >= best->score);
        if (best && !own_stands)
            record = {.holder = Record::Holder::Someone, .score = best->score, .initials = best->initials};
        return record;
    };
    for (const Difficulty each : core::every<Difficulty>()) lobby.plain_records[each] = standing(each, {});
    for (const Challenge each : core::every<Challenge>()) {
        Challenges alone;
        alone[each] = true;
        lobby.records[each] = standing(lobby.difficulty, alone);
    }
    lobby.stack_record = standing(lobby.difficulty, lobby.challenges);
}

}  // namespace

screens::Lobby lobby_of(const Session& session, engine::Host& host, bool badges_ready) {
    constexpr std::int64_t kMinute = 60'000;
    const Profile& profile = session.archive().profile();
    screens::Lobby lobby{.run_waiting = session.under_way(),
                         .newcomer = session.newcomer(),
                         .playtests = profile.settings.playtests,
                         .playtesting = session.playtesting(),
                         .badges_ready = badges_ready,
                         .browsing = session.browsing(),
                         .board = &profile.boards[session.browsing().difficulty],
                         .difficulty = profile.settings.difficulty,
                         .challenges = profile.settings.challenges,
                         .toast = session.toast()};
    if (session.showing().page == screens::Page::NewRun)
        add_records(lobby, profile, host.boards(), session.speed_percent() < core::kFullSpeedPercent);
    if (session.showing().screen == screens::Screen::Title) lobby.linked_night = host.option("night");
    const int utc_offset_minutes =
        session.showing().page == screens::Page::Achievements ? host.utc_offset_minutes() : 0;
    for (const Unlock& unlock : profile.unlocks) {
        lobby.earned[unlock.achievement] = unlock.at == 0 ? 0 : unlock.at + (utc_offset_minutes * kMinute);
    }
    if (session.lab() != nullptr) lobby.lab = session.lab()->shown();
    if (session.rerun() != nullptr) lobby.missed = session.rerun()->shown();
    return lobby;
}

}  // namespace firelight
