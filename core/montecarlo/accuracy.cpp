#include "core/montecarlo/accuracy.hpp"

#include <numbers>

#include <numeric>
#include "core/montecarlo/sample/bins.hpp"
#include "core/numeric/limits.hpp"
#include "core/numeric/solve.hpp"

namespace lab {
namespace {

constexpr std::size_t runBins = 60;

// A share is a multiple of 1 / draws. Bins that held unequal numbers of these would show false spikes.
Bins binsForShares(Range domain, double draws) {
  const double first = std::floor(std::clamp(domain.lower, 0.0, 1.0) * draws);
  const double values = std::ceil(std::clamp(domain.upper, 0.0, 1.0) * draws) - first + 1;
  const double perBin = std::ceil(values / runBins);
  const double size = std::ceil(values / perBin);
  return {{(first - 0.5) / draws, (first - 0.5 + size * perBin) / draws}, static_cast<std::size_t>(size)};
}

// The sizes of two digits, numbered in rising order from 1: 1 to 100, then 110, 120, ...
double twoDigitSize(double number) {
  const double decade = std::max(0.0, std::floor((number - 10) / 90));
  return (number - 90 * decade) * std::pow(10, decade);
}

double chanceWithin(const Estimator& estimator, RunPlan plan, double margin) {
  if (estimator.chanceWithin) return estimator.chanceWithin(plan.draws, margin);
  if (!estimator.needsPilot(plan.draws)) {
    // A run that is long enough for a formula has a normal estimate.
    const double error = estimator.error(plan).standardError;
    return std::erf(margin / (error * std::numbers::sqrt2));
  }
  std::vector<double> estimates;
  estimator.advancePilot(estimates, plan);
  if (estimates.empty()) return 0;
  const double reach = margin * (1 + tieTolerance);
  const Sample runs(estimates);
  return runs.count({estimator.exact - reach, estimator.exact + reach}) / runs.size();
}

}  // namespace

Result<std::vector<Comparison>> trace(const Subject& subject, const Quantity& quantity, std::span<const double> sizes,
                                      double seed, double coverage) {
  Estimators maker(subject);
  LAB_TRY(estimator, maker.make(quantity));
  for (const double size : sizes) LAB_CHECK(RunPlan::make(size, coverage));
  LAB_CHECK(limits::repeatedDraws.check("field.sizeSum", std::reduce(sizes.begin(), sizes.end())));
  LAB_TRY(run, Run::make(seed));
  if (sizes.empty()) return {};
  std::vector<double> draws(static_cast<std::size_t>(std::ranges::max(sizes)));
  subject.sampler->draw(run, draws);
  std::vector<Comparison> comparisons;
  for (const double size : sizes) {
    const Sample first(std::span(draws).first(static_cast<std::size_t>(size)));
    comparisons.push_back(estimator.compare(&first, coverage));
  }
  return comparisons;
}

Result<std::vector<std::vector<double>>> repeat(const Subject& subject, std::span<const Quantity> quantities,
                                                double draws, double seed, double runs, double skip) {
  Estimators maker(subject);
  LAB_TRY(estimators, maker.make(quantities));
  LAB_CHECK(limits::draws.check("draws", draws));
  LAB_CHECK(limits::runs.check("runs", runs));
  LAB_CHECK(limits::runs.check("skip", skip));
  LAB_CHECK(limits::repeatedDraws.check("field.allDraws", draws * runs));
  LAB_TRY(run, Run::make(seed));
  std::vector<std::vector<double>> columns(estimators.size());
  std::vector<double> values(static_cast<std::size_t>(draws));
  for (run.repeat = skip; run.repeat < skip + runs; ++run.repeat) {
    subject.sampler->draw(run, values);
    const Sample sample(values);
    for (std::size_t i = 0; i < estimators.size(); ++i)
      columns[i].push_back(estimators[i].estimate ? estimators[i].estimate(sample) : NAN);
  }
  return columns;
}

Result<RunSummary> summariseRuns(const Subject& subject, const Quantity& quantity, std::vector<double> estimates,
                                 RunPlan plan, Range domain) {
  Estimators maker(subject);
  LAB_TRY(estimator, maker.make(quantity));
  LAB_CHECK(checkDomain(domain));
  std::erase_if(estimates, [](double estimate) { return std::isnan(estimate); });
  if (estimates.empty()) return RunSummary{0};
  const Sample runs(estimates);
  RunSummary summary{runs.size(), runs.mean(), runs.sd(), runs.rootMeanSquareFrom(estimator.exact)};
  if (const MonteCarloError error = estimator.error(plan); !std::isnan(error.ordinary.lower))
    summary.ordinaryShare = std::ranges::count_if(estimates, [&](double x) { return error.holds(x); }) / runs.size();

  const Bins bins = estimator.isShare ? binsForShares(domain, plan.draws) : Bins(domain, runBins);
  const std::vector<double> counts = bins.count(estimates);
  summary.bins.edges = bins.edges();
  summary.bins.counts.assign(counts.begin() + 1, counts.end() - 1);
  for (const double count : summary.bins.counts) summary.bins.heights.push_back(count / runs.size());
  return summary;
}

// Comes down from the longest run, because a very short one can pass by luck: a rare event then has no hits at all.
Result<double> drawsNeeded(const Subject& subject, const Quantity& quantity, double margin, double coverage) {
  Estimators maker(subject);
  LAB_TRY(estimator, maker.make(quantity));
  LAB_CHECK(limits::positive.check("margin", margin));
  LAB_CHECK(limits::coverage.check("coverage", coverage));
  const auto suffices = [&](double number) {
    return chanceWithin(estimator, {twoDigitSize(number), coverage}, margin) >= coverage;
  };
  constexpr int perDecade = 90;
  const int longest = 10 + perDecade * static_cast<int>(std::round(std::log10(limits::draws.max)) - 1);
  if (!estimator.hasError() || !std::isfinite(estimator.exact)) return NAN;
  int enough = longest;
  if (estimator.needsPilot(limits::draws.max)) {
    // Long pilot runs cost most, so this search comes up from 1,000 draws instead.
    for (enough = 10 + 2 * perDecade; !suffices(enough); enough += perDecade) {
      if (enough == longest) return NAN;
    }
  } else if (!suffices(enough)) {
    return NAN;
  }
  while (enough > perDecade && suffices(enough - perDecade)) enough -= perDecade;
  if (!estimator.chanceWithin)
    return twoDigitSize(firstInteger(suffices, enough - perDecade / 2.0, std::max(1, enough - perDecade), enough));
  // The chance rises in a sawtooth, so every size is tried, from a decade higher.
  enough = std::min(longest, enough + perDecade);
  while (enough > 1 && suffices(enough - 1)) --enough;
  return twoDigitSize(enough);
}

}  // namespace lab
