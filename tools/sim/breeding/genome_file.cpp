#include "breeding/genome_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/document.hpp"
#include "disk.hpp"

namespace sim {

core::Result<Genome> parse_genome(std::string_view text, Genes genes) {
    Genome genome = firelight::usual_genome(genes);
    const auto json = core::parse_json(text);
    if (!json) return json.error();
    const auto error = core::read_fields(*json, [&](core::Fields& f) {
        for (std::size_t i = 0; i < genes.size(); ++i)
            f(genes[i].name, genome[i], {genes[i].least, genes[i].most});
    });
    if (error) return *error;
    return genome;
}

core::Result<Genome> read_genome(const std::string& path, firelight::BotName bot) {
    const Genes genes = firelight::genes_of(bot);
    if (genes.empty())
        return core::Error{fmt::format("the {} bot has no genes, so it takes no genome", core::name_of(bot))};
    const auto text = read_text(path, core::kMostJsonBytes);
    if (!text) return text.error();
    auto genome = parse_genome(*text, genes);
    if (genome) return genome;
    return core::Error{
        fmt::format("{} is no genome of the {} bot: {}", path, core::name_of(bot), genome.error().message)};
}

std::string genome_json(const Genome& genome, Genes genes, std::string_view gap) {
    std::string json = "{";
    for (std::size_t i = 0; i < genes.size(); ++i) {
        json += fmt::format("{}{}\"{}\":{}{}", i > 0 ? "," : "", gap, genes[i].name, gap.empty() ? "" : " ",
                            genome[i]);
    }
    return json.append(gap.substr(0, 1)) + '}';
}

std::optional<core::Error> write_genome(const std::string& path, const Genome& genome, Genes genes) {
    return write_text(path, genome_json(genome, genes, "\n  ") + '\n');
}

void genome_field(core::Fields& f, std::string_view name, Genome& genome) {
    f.list(name, genome, core::kMostJsonValues, core::Range{-1e15, 1e15});
}

void require_fit(core::Fields& f, const Genome& genome, Genes genes) {
    bool fits = genome.size() == genes.size();
    for (std::size_t i = 0; fits && i < genes.size(); ++i)
        fits = genome[i] >= genes[i].least && genome[i] <= genes[i].most;
    f.require(fits, "a genome does not fit the bot's genes");
}

Genome quantised(Genome genome, Genes genes) {
    constexpr double kFewestSteps = 100;
    constexpr double kFinest = 1e9;
    for (std::size_t i = 0; i < genes.size(); ++i) {
        const Gene& gene = genes[i];
        double scale = 1;
        while ((gene.most - gene.least) * scale < kFewestSteps && scale < kFinest) scale *= 10;
        // Adding 0 turns -0 into 0.
        genome[i] = std::clamp((std::round(genome[i] * scale) / scale) + 0.0, gene.least, gene.most);
    }
    return genome;
}

}  // namespace sim
