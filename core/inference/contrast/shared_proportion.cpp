#include "core/inference/contrast/shared_proportion.hpp"

#include "core/inference/belief/update.hpp"
#include "core/numeric/log_sum.hpp"
#include "core/numeric/position.hpp"

namespace lab {

// Both models predict the first sample alike, so they differ only in how well they then predict the second.
Result<ValueWithLog> sharedFactor(const Belief& firstPrior, const Data& firstData, const Belief& secondPrior,
                                  const Data& secondData) {
  LAB_TRY(afterFirst, update(firstPrior, firstData));
  LAB_CHECK(update(secondPrior, secondData));
  // Weights stay in logs, since the second sample can revive one that the first made underflow.
  const std::vector<double> logWeights = weighComponents(firstPrior, firstData).logPosteriors;
  const std::vector<double> logLikelihoods = weighComponents(afterFirst, secondData).logLikelihoods;
  double shared = -infinity;
  for (std::size_t i = 0; i < logWeights.size(); ++i) shared = logAdd(shared, logWeights[i] + logLikelihoods[i]);
  return ValueWithLog::fromLog(shared - weighComponents(secondPrior, secondData).logEvidence());
}

}  // namespace lab
