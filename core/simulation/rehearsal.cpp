#include "core/simulation/rehearsal.hpp"

#include "core/sample/sample.hpp"
#include "core/special/gamma.hpp"

namespace lab {
namespace {

constexpr double fewestRuns = 20;
constexpr double mostRuns = 100'000;
// With this many runs expected outside a range, the least and the greatest run span it 24 times in 25.
constexpr double enoughMissed = 5;

}  // namespace

std::size_t rehearsalSize(Plan plan, double missed, double steps) {
  const double wanted = std::min(std::round(missed / (1 - plan.coverage)), mostRuns);
  // A strict coverage serves marking, which can wait longer than a slider can.
  const double budget = std::clamp(2'500 / (1 - plan.coverage), 5e4, 2e6);
  if (steps * fewestRuns > 8 * budget) return 0;
  return static_cast<std::size_t>(std::max(fewestRuns, std::min(wanted, budget / steps)));
}

Spread rehearsedSpread(std::vector<double> estimates, Plan plan, Range possible) {
  std::erase_if(estimates, [](double estimate) { return std::isnan(estimate); });
  if (estimates.size() < fewestRuns / 2) return {.reason = "is undefined in most runs of this size"};
  const Sample runs(estimates);
  // Two standard deviations further out than the tail asks, since the rehearsal has an error of its own.
  const double beyond = runs.size() * plan.tail();
  const double rank = std::max(1.0, std::floor(beyond - 2 * std::sqrt(beyond)));
  Range ordinary{runs.at({rank}), runs.at({runs.size() + 1 - rank})};

  const double error = runs.sd();
  if (!std::isfinite(error)) return {NAN, ordinary, true, tailTooHeavy};
  const double tailSeen = enoughMissed / (2 * runs.size());
  if (tailSeen > plan.tail() * 1.001) {
    const double stretch =
        ordinary.width() / 2 * (normalUpperQuantile(plan.tail()) / normalUpperQuantile(tailSeen) - 1);
    ordinary = {std::max(ordinary.lower - stretch, possible.lower), std::min(ordinary.upper + stretch, possible.upper)};
  }
  return {error, ordinary, true};
}

}  // namespace lab
