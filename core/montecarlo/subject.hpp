#pragma once

#include "core/inference/contrast/scale.hpp"
#include "core/inference/distribution/distribution.hpp"
#include "core/montecarlo/cache.hpp"
#include "core/montecarlo/samplers/sampler.hpp"

namespace lab {

// Anything that can be both computed and simulated.
struct Subject {
  std::shared_ptr<const Distribution> distribution;
  std::shared_ptr<const Sampler> sampler;
};

// Subjects in different groups draw independently from one seed.
Result<Subject> proportionSubject(Belief belief, Scale scale = Scale::proportion, double group = 0);
// The successes in a future sample. Its draws use the very p's of the proportion in the same group.
Result<Subject> countSubject(Belief belief, double trials, double group = 0);
// Which of several alternatives holds, numbered from 0.
Result<Subject> choiceSubject(std::span<const double> weights, double group = 0);

// The second of two independent proportions against the first.
Result<Subject> contrastSubject(Belief first, Belief second, ContrastScale scale, Cache& cache);

// Categories are numbered from 0.
Result<Subject> shareSubject(const Dirichlet& dirichlet, double category, Cache& cache);
Result<Subject> shareContrastSubject(const Dirichlet& dirichlet, double first, double second, ContrastScale scale,
                                     Cache& cache);
// The number of the category with the largest share.
Result<Subject> leaderSubject(const Dirichlet& dirichlet, Cache& cache);

}  // namespace lab
