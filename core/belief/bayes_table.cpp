#include "core/belief/bayes_table.hpp"

#include <algorithm>
#include <cmath>

#include "core/support/limits.hpp"

namespace lab {
namespace {

std::vector<double> less(std::vector<double> logs, double subtracted) {
  for (double& value : logs) value -= subtracted;
  return logs;
}

}  // namespace

Result<BayesTable> bayesTable(const Weighing& weighing, std::optional<double> peak) {
  LAB_TRY(posterior, posteriorWeights(weighing, Rounding::inside));
  if (peak) LAB_CHECK(allowed::positive.check("peak", *peak));
  const double logUnit = peak ? std::ranges::max(weighing.logLikelihoods) - std::log(*peak) : 0;
  return BayesTable{weighing.priors,
                    less(weighing.logLikelihoods, logUnit),
                    less(weighing.logProducts, logUnit),
                    std::move(posterior),
                    weighing.logPosteriors,
                    weighing.logEvidence - logUnit};
}

Result<OddsTable> oddsAgainst(const Weighing& weighing, double reference) {
  const Allowed numbered{0, static_cast<double>(weighing.priors.size()) - 1, true,
                         "the number of a model, counting from 0", ErrorCode::invalid};
  LAB_CHECK(numbered.check("against", reference));
  const auto against = [&](const std::vector<double>& logs) {
    return less(logs, logs[static_cast<std::size_t>(reference)]);
  };
  std::vector<double> logPriors = weighing.priors;
  for (double& weight : logPriors) weight = std::log(weight);
  return OddsTable{against(logPriors), against(weighing.logLikelihoods), against(weighing.logPosteriors)};
}

}  // namespace lab
