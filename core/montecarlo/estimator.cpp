#include "core/montecarlo/estimator.hpp"

namespace lab {

bool Estimator::advancePilot(std::vector<double>& estimates, RunPlan plan, double batches) const {
  for (int done = 0; piloted.pilot->needsMore(estimates, plan); ++done) {
    if (done >= batches) return false;
    piloted.pilot->extend(estimates, piloted.feature, plan.draws);
  }
  return true;
}

MonteCarloError Estimator::errorFromPilot(std::vector<double> estimates, RunPlan plan) const {
  if (estimates.empty()) return {.reason = "reason.pilotTooLong"};
  std::erase_if(estimates, [](double estimate) { return std::isnan(estimate); });
  if (estimates.size() < 50) return {.reason = "reason.mostlyUndefined"};
  const Sample runs(estimates);
  MonteCarloError result = pilotError(runs, plan, piloted.possible);
  if (piloted.standardError) {
    const double error = piloted.standardError(runs, plan.draws);
    result.standardError = std::isfinite(error) ? error : NAN;
    result.reason = std::isfinite(error) ? nullptr : tailTooHeavy;
  }
  return result;
}

MonteCarloError Estimator::error(RunPlan plan) const {
  if (!needsPilot(plan.draws)) return formula ? formula(plan) : MonteCarloError{};
  std::vector<double> estimates;
  advancePilot(estimates, plan);
  return errorFromPilot(std::move(estimates), plan);
}

Comparison Estimator::compare(const Sample* sample, double coverage, bool defersPilot) const {
  if (!sample) return {exact, NAN, {.reason = std::isnan(exact) ? reason : nullptr}};
  Comparison result{.exact = exact, .simulated = estimate ? estimate(*sample) : NAN, .method = method};
  result.isPending = defersPilot && needsPilot(sample->size());
  if (!result.isPending) result.error = error({sample->size(), coverage});
  if (reason && (!hasError() || std::isnan(result.simulated))) result.error.reason = reason;
  if (isShare) result.hits = std::round(result.simulated * sample->size());
  return result;
}

}  // namespace lab
