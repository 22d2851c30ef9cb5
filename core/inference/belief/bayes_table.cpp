#include "core/inference/belief/bayes_table.hpp"

#include <algorithm>
#include <cmath>

#include "core/numeric/limits.hpp"

namespace lab {
namespace {

std::vector<double> shifted(std::vector<double> logs, double subtracted) {
  for (double& value : logs) value -= subtracted;
  return logs;
}

Result<BayesTable> tableOf(const ModelProbabilities& probabilities, std::optional<double> peak) {
  LAB_TRY(posterior, posteriorWeights(probabilities, Rounding::inside));
  if (peak) LAB_CHECK(limits::positive.check("peak", *peak));
  const double logUnit = peak ? std::ranges::max(probabilities.logLikelihoods) - std::log(*peak) : 0;
  return BayesTable{probabilities.priors,
                    shifted(probabilities.logLikelihoods, logUnit),
                    shifted(probabilities.logProducts, logUnit),
                    std::move(posterior),
                    probabilities.logPosteriors,
                    probabilities.logEvidence() - logUnit};
}

}  // namespace

Result<BayesTable> bayesTable(const Belief& prior, const Data& data, std::optional<double> peak) {
  return tableOf(weighComponents(prior, data), peak);
}

Result<ModelTable> modelTable(std::span<const Belief> models, std::span<const double> weights, const Data& data,
                              double against) {
  LAB_TRY(probabilities, weighModels(models, weights, data));
  LAB_TRY(table, tableOf(probabilities, {}));
  LAB_CHECK(limits::index(probabilities.priors.size(), "limit.model").check("against", against));
  const auto odds = [&](const std::vector<double>& logs) {
    return shifted(logs, logs[static_cast<std::size_t>(against)]);
  };
  std::vector<double> logPriors = probabilities.priors;
  for (double& weight : logPriors) weight = std::log(weight);
  return ModelTable{std::move(table), odds(logPriors), odds(probabilities.logLikelihoods),
                    odds(probabilities.logPosteriors)};
}

}  // namespace lab
