#include "firelight/app/lobby.hpp"

namespace firelight {
namespace {

void add_records(screens::Lobby& lobby, const Profile& profile, bool slowed) {
    for (const Difficulty each : core::every<Difficulty>())
        lobby.plain_records[each] = record_for(profile, each, {}, slowed);
    for (const Challenge each : core::every<Challenge>()) {
        Challenges alone;
        alone[each] = true;
        lobby.records[each] = record_for(profile, lobby.difficulty, alone, slowed);
    }
    lobby.stack_record = record_for(profile, lobby.difficulty, lobby.challenges, slowed);
}

}  // namespace

screens::Lobby lobby_of(const Session& session, int utc_offset_minutes, bool badges_ready) {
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
        add_records(lobby, profile, session.speed_percent() < core::kFullSpeedPercent);
    for (const Unlock& unlock : profile.unlocks) {
        lobby.earned[unlock.achievement] = unlock.at == 0 ? 0 : unlock.at + (utc_offset_minutes * kMinute);
    }
    if (session.lab() != nullptr) lobby.lab = session.lab()->shown();
    if (session.rerun() != nullptr) lobby.missed = session.rerun()->shown();
    return lobby;
}

}  // namespace firelight
