#include "core/lab/simulation.hpp"

#include "core/plot/domain.hpp"

namespace lab {

namespace {

constexpr std::size_t firstDrawsShown = 8;

Result<Range> domainOf(std::span<const Subject> subjects, std::optional<Range> given,
                       std::optional<Range> include = {}) {
  if (given) return checkDomain(*given);
  if (include && !(std::isfinite(include->width()) && include->width() >= 0))
    return makeError(ErrorCode::invalid, "error.domain", "include");
  std::vector<const Distribution*> distributions;
  for (const Subject& subject : subjects) distributions.push_back(subject.distribution.get());
  return plotDomain(distributions, include);
}

}  // namespace

Result<Simulation> simulate(const Subject& subject, std::span<const Quantity> quantities,
                            const SimulationOptions& options) {
  LAB_TRY(plan, RunPlan::make(options.draws.value_or(1), options.coverage));
  Estimators maker(subject);
  LAB_TRY(estimators, maker.make(quantities));
  LAB_TRY(draws, options.draws ? sample(subject, *options.draws, options.seed) : std::vector<double>());
  const Sample summaries(draws);
  const Sample* run = options.draws ? &summaries : nullptr;

  Simulation result{{}, {draws.begin(), draws.begin() + std::min(draws.size(), firstDrawsShown)}, {}};
  if (!draws.empty()) result.lastDraw = draws.back();
  for (const Estimator& estimator : estimators)
    result.results.push_back(estimator.compare(run, plan.coverage, options.deferPilots));
  if (options.plot) {
    LAB_TRY(domain, domainOf({&subject, 1}, options.domain, options.include));
    result.plot = plot(*subject.distribution, domain, run);
  }
  return result;
}

Result<std::vector<double>> sample(const Subject& subject, double draws, double seed) {
  LAB_CHECK(limits::draws.check("draws", draws));
  LAB_TRY(run, Run::make(seed));
  std::vector<double> values(static_cast<std::size_t>(draws));
  subject.sampler->draw(run, values);
  return values;
}

Result<std::vector<Plot>> sketch(std::span<const Subject> subjects, std::optional<Range> domain) {
  if (subjects.empty()) return {};
  LAB_TRY(shared, domainOf(subjects, domain));
  std::vector<Plot> plots;
  for (const Subject& subject : subjects) plots.push_back(plot(*subject.distribution, shared, nullptr));
  return plots;
}

Result<PilotProgress> advancePilots(const Subject& subject, std::span<const Quantity> quantities,
                                    std::span<const double> simulated, RunPlan plan,
                                    std::vector<std::vector<double>> estimates, double batches) {
  if (simulated.size() != quantities.size())
    return makeError(ErrorCode::invalid, "error.mustEqual", "field.results", simulated.size(), quantities.size());
  Estimators maker(subject);
  LAB_TRY(estimators, maker.make(quantities));
  estimates.resize(estimators.size());
  bool isFinished = true;
  for (std::size_t i = 0; i < estimators.size(); ++i) {
    if (estimators[i].needsPilot(plan.draws)) isFinished &= estimators[i].advancePilot(estimates[i], plan, batches);
  }
  std::vector<Comparison> results;
  for (std::size_t i = 0; isFinished && i < estimators.size(); ++i) {
    const Estimator& estimator = estimators[i];
    results.push_back(
        {estimator.exact, simulated[i],
         estimator.needsPilot(plan.draws) ? estimator.errorFromPilot(estimates[i], plan) : MonteCarloError{}});
  }
  return PilotProgress{std::move(estimates), std::move(results)};
}

}  // namespace lab
