#pragma once

#include <string>

#include "core/fields.hpp"
#include "core/result.hpp"
#include "firelight/bots/roster.hpp"

// A genome as a JSON object, by gene name. docs/breeding.md
namespace sim {

using firelight::Gene;
using firelight::Genes;
using firelight::Genome;

/// A missing gene takes its default. An unknown gene, or a value out of range, is an error.
[[nodiscard]] core::Result<Genome> parse_genome(std::string_view text, Genes genes);
[[nodiscard]] core::Result<Genome> read_genome(const std::string& path, firelight::BotName bot);

/// In the order of the genes, each after `gap`: a line break makes a file, and nothing makes one line.
[[nodiscard]] std::string genome_json(const Genome& genome, Genes genes, std::string_view gap = "");
[[nodiscard]] std::optional<core::Error> write_genome(const std::string& path, const Genome& genome,
                                                      Genes genes);

/// A genome as a list in a stored file. Once the genes are known, its reader must `require_fit`.
void genome_field(core::Fields& f, std::string_view name, Genome& genome);
void require_fit(core::Fields& f, const Genome& genome, Genes genes);

/// A genome as an item of a list.
struct ListedGenome {
    Genome genome;
};
inline void fields(core::Fields& f, ListedGenome& listed) { genome_field(f, "genome", listed.genome); }

/// Rounds each gene to the third figure of its range: to 0.1 for a range of 40, and to 0.01 for one of 1.
[[nodiscard]] Genome quantised(Genome genome, Genes genes);

}  // namespace sim
