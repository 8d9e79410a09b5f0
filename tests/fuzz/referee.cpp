#include "fuzz/reader.hpp"
#include "referee/ruling.hpp"

namespace referee {
namespace {

/// Whatever ranks is kept as a replay that ranks the same.
core::Result<std::string> take_entry(fuzz::Trial& trial) {
    const core::Result<Ruling> ruling = judge(trial.text);
    if (!ruling) return ruling.error();
    if (trial.depth == fuzz::Depth::Read) return ruling->replay;
    const core::Result<Ruling> again = judge(ruling->replay);
    fuzz::expect(again);
    fuzz::expect(again->hash == ruling->hash && again->board == ruling->board,
                 "the kept replay ranks the same");
    return ruling->replay;
}

std::vector<std::string> no_more_entries() { return {}; }

const fuzz::Enlisted kEntries({"referee-entry", {"board/entry"}, take_entry, no_more_entries});

}  // namespace
}  // namespace referee
