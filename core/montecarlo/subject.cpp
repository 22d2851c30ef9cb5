#include "core/montecarlo/subject.hpp"

#include "core/inference/belief/construct.hpp"
#include "core/inference/categories/leader.hpp"
#include "core/inference/categories/shares.hpp"
#include "core/inference/contrast/groups.hpp"
#include "core/inference/distribution/count.hpp"
#include "core/inference/distribution/proportion.hpp"
#include "core/montecarlo/samplers/belief_samplers.hpp"
#include "core/montecarlo/samplers/category_samplers.hpp"

namespace lab {

Result<Subject> proportionSubject(Belief belief, Scale scale, double group) {
  LAB_CHECK(limits::seed.check("group", group));
  auto distribution = std::make_shared<ProportionDistribution>(belief, scale);
  return Subject{std::move(distribution), proportionSampler(std::move(belief), scale, group)};
}

Result<Subject> countSubject(Belief belief, double trials, double group) {
  LAB_CHECK(limits::seed.check("group", group));
  LAB_TRY(distribution, countDistribution(belief, trials));
  return Subject{std::move(distribution), predictiveSampler(std::move(belief), trials, group)};
}

Result<Subject> choiceSubject(std::span<const double> weights, double group) {
  LAB_CHECK(limits::seed.check("group", group));
  LAB_TRY(shares, normalised(weights, weights.size()));
  LAB_TRY(sampler, choiceSampler(weights, group));
  return Subject{integerDistribution(shares), std::move(sampler)};
}

Result<Subject> contrastSubject(Belief first, Belief second, ContrastScale scale, Cache& cache) {
  LAB_TRY(distribution, contrastDistribution(first, second, scale, cache.marginals));
  return Subject{std::move(distribution), contrastSampler(std::move(first), std::move(second), scale)};
}

Result<Subject> shareSubject(const Dirichlet& dirichlet, double category, Cache& cache) {
  LAB_TRY(marginal, dirichlet.marginal(category));
  return Subject{std::make_shared<ProportionDistribution>(marginal, Scale::proportion),
                 shareSampler(dirichlet, category, cache.jointDraws)};
}

Result<Subject> shareContrastSubject(const Dirichlet& dirichlet, double first, double second, ContrastScale scale,
                                     Cache& cache) {
  LAB_TRY(i, dirichlet.category("first", first));
  LAB_TRY(j, dirichlet.category("second", second));
  if (i == j) return makeError(ErrorCode::invalid, "error.sameCategory", "second", second);
  LAB_TRY(distribution, shareContrastDistribution(dirichlet, {i, j}, scale, cache.marginals));
  return Subject{std::move(distribution), shareContrastSampler(dirichlet, {i, j}, scale, cache.jointDraws)};
}

Result<Subject> leaderSubject(const Dirichlet& dirichlet, Cache& cache) {
  LAB_TRY(probabilities, leadProbabilities(dirichlet));
  return Subject{integerDistribution(probabilities), leaderSampler(dirichlet, cache.jointDraws)};
}

}  // namespace lab
