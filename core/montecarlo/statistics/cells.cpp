#include "core/montecarlo/statistics/cells.hpp"

#include "core/numeric/integrate.hpp"
#include "core/numeric/sorted.hpp"

namespace lab {

// Two-point Gauss-Legendre on the log-odds of the curve's cumulative probability, here called the score.
std::vector<Atom> quadratureCells(const Distribution& distribution, double draws, std::span<const double> edges) {
  const double mass = distribution.continuousMass();
  if (mass == 0) return {};
  const int halfSteps = static_cast<int>(2 * std::log(1e7 * draws));
  std::vector<double> scores;
  for (int step = -halfSteps; step <= halfSteps; ++step) scores.push_back(step / 2.0);
  for (const double edge : edges) scores.push_back(logit(edge));
  // The quantile function leaps across a valley between two humps.
  for (const double point : distribution.breakpoints())
    scores.push_back(distribution.continuousTails(point, Precision::rough).logOdds());
  std::erase_if(scores, [&](double score) { return !(2 * std::abs(score) <= halfSteps); });
  scores = sortedDistinct(std::move(scores));

  std::vector<Atom> cells;
  for (const auto [score, weight] : gaussNodes<2>(scores)) {
    const Tails share = logistic(score);
    cells.push_back({distribution.continuousQuantile({mass * share.below, mass * share.above}, Precision::rough),
                     mass * share.below * share.above * weight});
  }
  return cells;
}

}  // namespace lab
