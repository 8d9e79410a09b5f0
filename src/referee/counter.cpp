#include "referee/counter.hpp"

#include <nlohmann/json.hpp>

#include "afterglass/records/files.hpp"
#include "candles/records/files.hpp"
#include "clerk/pool.hpp"
#include "core/members.hpp"
#include "firelight/records/files.hpp"
#include "firelight/rules/challenges.hpp"
#include "referee/ruling.hpp"

namespace referee {
namespace {

using core::Json;

Json names_in(const firelight::Challenges& set) {
    Json names = Json::array();
    for (const auto challenge : core::members_of(set)) names.push_back(core::name_of(challenge));
    return names;
}

Json firelights_contests() {
    Json contests = Json::array();
    for (unsigned bits = 0; bits < 1U << core::kCountOf<firelight::Challenge>; ++bits) {
        firelight::Challenges chosen;
        for (const auto each : core::every<firelight::Challenge>())
            chosen[each] = (bits >> static_cast<unsigned>(each) & 1U) != 0;
        contests.push_back(
            {{"chosen", names_in(chosen)}, {"counts", names_in(firelight::effective(chosen))}});
    }
    return contests;
}

std::string catalogue() {
    const Json plain = Json::array({{{"chosen", Json::array()}, {"counts", Json::array()}}});
    const auto game = [](int rules, const Json& difficulties, const Json& contests) {
        return Json{{"rules", rules}, {"difficulties", difficulties}, {"contests", contests}};
    };
    return core::canonical_json(
        {{firelight::kGameName,
          game(firelight::kRulesVersion, core::names_of<firelight::Difficulty>(), firelights_contests())},
         {candles::kGameName, game(candles::kRulesVersion, core::names_of<candles::minds::Persona>(), plain)},
         {afterglass::kGameName, game(afterglass::kRulesVersion, Json::array(), plain)}});
}

core::Result<std::string> rule_on(std::string_view replay) {
    const core::Result<Ruling> ruling = judge(replay);
    if (!ruling) return ruling.error();
    const Board& board = ruling->board;
    const Json line{{"board",
                     {{"game", board.game},
                      {"rules", board.rules},
                      {"difficulty", board.difficulty},
                      {"challenges", board.challenges},
                      {"day", board.day}}},
                    {"score", ruling->score},
                    {"outcome", ruling->outcome},
                    {"nights", ruling->nights},
                    {"finished", ruling->finished},
                    {"hash", core::to_hex(ruling->hash)}};
    return core::canonical_json(line) + "\n" + ruling->replay;
}

}  // namespace

core::Result<std::string> run_errand(Errand errand, const clerk::Papers& papers) {
    switch (errand) {
        case Errand::Catalogue: return catalogue();
        case Errand::Judge: return rule_on(papers.bytes);
        case Errand::Pool: return clerk::pool_files(papers.device, papers.bytes);
    }
    return core::Error{"there is no such errand"};
}

}  // namespace referee
