#pragma once

#include "breeding/recipe.hpp"
#include "breeding/search.hpp"

namespace sim {

/// A contest that is to be certified.
struct Candidacy {
    Contest contest;
    Genome founder;
    Genome holder;  ///< What plays the contest now. It stays unless a leader beats it on the unseen keys.
};

struct Certificate {
    int place = 0;       ///< Of its contest, among those of the job.
    int generation = 0;  ///< That the pick led; 0 for the holder.
    Marks marks;         ///< The pick's, on the unseen keys.
    Search search;       ///< By the pick.
};

/// How each contest is certified: evolve, pick the best, search.
struct Examination {
    BotName bot = BotName::Best;
    Fitness fitness = Fitness::Score;
    Recipe recipe{.genomes = 10};
    int generations = 6;
    int validate = 20;
    int tries = 2400;
    std::uint64_t seed = 0;

    void declare(Flags& flags);
    void fields(core::Fields& f);

    [[nodiscard]] std::int64_t runs_in_contest() const;
    /// It does not depend on which other contests are certified.
    [[nodiscard]] Certificate certify(const Candidacy& candidacy, int threads, Progress& progress) const;

  private:
    /// CMA-ES offers only its last mean, which is better than a noisy choice among them all.
    [[nodiscard]] int first_contender() const { return recipe.method == Method::Cma ? generations : 1; }
};

void fields(core::Fields& f, Candidacy& candidacy);
void fields(core::Fields& f, Certificate& certificate);

}  // namespace sim
