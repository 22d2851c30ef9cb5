#include "core/simulation/accuracy.hpp"

#include "core/sample/bins.hpp"
#include "core/support/limits.hpp"
#include "core/support/solve.hpp"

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

}  // namespace

std::vector<Comparison> trace(const Distribution& distribution, const Estimator& estimator,
                              std::span<const double> sizes, double coverage, Run run) {
  if (sizes.empty()) return {};
  std::vector<double> draws(static_cast<std::size_t>(std::ranges::max(sizes)));
  distribution.draw(run, draws);
  std::vector<Comparison> comparisons;
  for (const double size : sizes) {
    const Sample first(std::span(draws).first(static_cast<std::size_t>(size)));
    comparisons.push_back(estimator.compare(&first, coverage));
  }
  return comparisons;
}

std::vector<std::vector<double>> repeat(const Distribution& distribution, std::span<const Estimator> estimators,
                                        std::size_t draws, std::size_t runs, Run run) {
  std::vector<std::vector<double>> columns(estimators.size());
  std::vector<double> values(draws);
  for (std::size_t done = 0; done < runs; ++done, ++run.repeat) {
    distribution.draw(run, values);
    const Sample sample(values);
    for (std::size_t i = 0; i < estimators.size(); ++i)
      columns[i].push_back(estimators[i].estimate ? estimators[i].estimate(sample) : NAN);
  }
  return columns;
}

RunSummary summariseRuns(const Estimator& estimator, std::vector<double> estimates, Plan plan, Range domain) {
  std::erase_if(estimates, [](double estimate) { return std::isnan(estimate); });
  if (estimates.empty()) return {0};
  const Sample runs(estimates);
  RunSummary summary{runs.size(), runs.mean(), runs.sd(), runs.rootMeanSquareFrom(estimator.exact)};
  if (const Spread spread = estimator.spread ? estimator.spread(plan) : Spread{}; !std::isnan(spread.ordinary.lower))
    summary.ordinaryShare = std::ranges::count_if(estimates, [&](double x) { return spread.holds(x); }) / runs.size();

  const Bins bins = estimator.isShare ? binsForShares(domain, plan.draws) : Bins(domain, runBins);
  const std::vector<double> counts = bins.count(estimates);
  summary.bins.edges = bins.edges();
  summary.bins.counts.assign(counts.begin() + 1, counts.end() - 1);
  for (const double count : summary.bins.counts) summary.bins.heights.push_back(count / runs.size());
  return summary;
}

// Comes down from the longest run, because a very short one can pass by luck: a rare event then has no hits at all.
std::optional<double> drawsNeeded(const Estimator& estimator, double margin, double coverage) {
  const auto suffices = [&](double draws) {
    const Range range = estimator.spread({draws, coverage}).ordinary;
    return estimator.exact - range.lower <= margin && range.upper - estimator.exact <= margin;
  };
  double enough = allowed::draws.most;
  if (!estimator.spread || !suffices(enough)) return std::nullopt;
  while (enough > 1 && suffices(enough / 10)) enough /= 10;
  const double step = std::max(1.0, enough / 100);
  const double most = enough / step;
  return step * firstWhole([&](double steps) { return suffices(steps * step); }, most / 2, std::ceil(most / 10), most);
}

}  // namespace lab
