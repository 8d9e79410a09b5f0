#include "referee/ruling.hpp"

#include <utility>

#include "afterglass/records/files.hpp"
#include "candles/records/files.hpp"

namespace referee {

core::Result<Ruling> judge(std::string_view replay) {
    core::StoredFile file(replay);
    const std::string game = file.label("game");
    if (game == candles::kGameName) return judge_candles(std::move(file));
    if (game == afterglass::kGameName) return judge_afterglass(std::move(file));
    return judge_firelight(std::move(file));  // Its reader says what is wrong with anything else.
}

}  // namespace referee
