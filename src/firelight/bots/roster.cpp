#include "firelight/bots/roster.hpp"

#include "firelight/bots/best/best.hpp"
#include "firelight/bots/champions.hpp"
#include "firelight/bots/evolved/player.hpp"
#include "firelight/bots/strong.hpp"

namespace firelight {

Genes genes_of(BotName name) {
    switch (name) {
        case BotName::Reference: return evolved::genes();
        case BotName::Best: return best::genes();
        default: return {};
    }
}

Genome genome_for(BotName name, Difficulty difficulty, const Challenges& challenges) {
    if (name == BotName::Reference) return evolved::reference_genome(difficulty);
    if (name == BotName::Best) {
        if (const Champion* champion = record_book().champion_for(contest_of(difficulty, challenges)))
            return champion->genome;
    }
    return usual_genome(genes_of(name));
}

std::unique_ptr<Bot> make_bot(BotName name, const Genome& genome, std::uint64_t seed) {
    switch (name) {
        case BotName::Reference: return std::make_unique<evolved::Player>(genome);
        case BotName::Best: return std::make_unique<BestBot>(genome);
        default: return std::make_unique<StrongBot>(seed);
    }
}

}  // namespace firelight
