#include "firelight/bots/roster.hpp"

#include "firelight/bots/best/best.hpp"
#include "firelight/bots/champions.hpp"
#include "firelight/bots/evolved/player.hpp"
#include "firelight/bots/styles/style_bot.hpp"

namespace firelight {
namespace {

styles::Habits habits_of(BotName name) {
    switch (name) {
        case BotName::Beginner: return styles::beginner();
        case BotName::Learner: return styles::learner();
        case BotName::Skilled: return styles::skilled();
        case BotName::Hoarder: return styles::hoarder();
        default: return styles::strong();
    }
}

}  // namespace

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
        default: return std::make_unique<styles::StyleBot>(habits_of(name), seed);
    }
}

std::unique_ptr<Bot> make_bot(BotName name, const Setup& setup) {
    return make_bot(name, genome_for(name, setup.difficulty, setup.challenges), setup.seed);
}

}  // namespace firelight
