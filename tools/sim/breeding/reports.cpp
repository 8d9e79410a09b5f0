#include "breeding/reports.hpp"

namespace sim {

Object json_of(BotName bot) { return {{"game", "firelight"}, {"bot", core::name_of(bot)}}; }

Object json_of(const Contest& contest) {
    return {{"difficulty", core::name_of(contest.difficulty)}, {"challenges", names_in(contest.challenges)}};
}

Object json_of(const Trial& trial) {
    return json_of(trial.bot)
        .add(json_of(trial.contest))
        .add({{"nights", trial.nights}, {"bred_for", core::name_of(trial.fitness)}});
}

Object json_of(const Marks& marks) {
    return {{"fitness", marks.fitness().value},
            {"fitness_interval", marks.fitness().interval},
            {"finished", marks.finishing().value},
            {"finished_interval", marks.finishing().interval}};
}

Value json_of(const Genome& genome, Genes genes) { return Value::spelled(genome_json(genome, genes)); }

std::string writing_note(const std::string& what, const std::string& out) {
    return (out.empty() ? "--out FILE writes " : out + " holds ") + what + ".";
}

std::string storing_note(const std::string& store, bool stored) {
    if (store.empty()) return "Nothing is stored without --store FILE.";
    return stored ? store + " keeps the best of these and of what it held." : store + " is as it was.";
}

}  // namespace sim
