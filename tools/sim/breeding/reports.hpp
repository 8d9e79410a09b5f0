#pragma once

#include "breeding/trial.hpp"
#include "report.hpp"

// What the breeding commands' reports share.
namespace sim {

/// "game", "bot"
[[nodiscard]] Object json_of(BotName bot);
/// "difficulty", "challenges"
[[nodiscard]] Object json_of(const Contest& contest);
/// Both, and "nights", "bred_for"
[[nodiscard]] Object json_of(const Trial& trial);
/// "fitness", "finished", and the interval of each
[[nodiscard]] Object json_of(const Marks& marks);
[[nodiscard]] Value json_of(const Genome& genome, Genes genes);

/// Says that `what` is in the file `out`, or with no file how to get it.
[[nodiscard]] std::string writing_note(const std::string& what, const std::string& out);
/// Says whether a job's findings went into the book at `store`.
[[nodiscard]] std::string storing_note(const std::string& store, bool stored);

}  // namespace sim
