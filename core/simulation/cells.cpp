#include "core/simulation/cells.hpp"

#include "core/support/sorted.hpp"

namespace lab {

// Two-point Gauss-Legendre on the log-odds of the curve's cumulative probability, here called the score.
std::vector<Atom> curveCells(const Distribution& distribution, double draws, std::span<const double> edges) {
  const double mass = distribution.curveMass();
  if (mass == 0) return {};
  const int halfSteps = static_cast<int>(2 * std::log(1e7 * draws));
  std::vector<double> scores;
  for (int step = -halfSteps; step <= halfSteps; ++step) scores.push_back(step / 2.0);
  for (const double edge : edges) scores.push_back(logit(edge));
  // The quantile function leaps across a valley between two humps.
  for (const double mark : distribution.landmarks())
    scores.push_back(distribution.curveTails(mark, Precision::rough).logOdds());
  std::erase_if(scores, [&](double score) { return !(2 * std::abs(score) <= halfSteps); });
  scores = sortedDistinct(std::move(scores));

  std::vector<Atom> cells;
  for (std::size_t i = 1; i < scores.size(); ++i) {
    const double width = scores[i] - scores[i - 1];
    for (const double place : {0.21132486540518713, 0.7886751345948129}) {
      const double score = scores[i - 1] + place * width;
      const Tails share{logistic(score), logistic(-score)};
      cells.push_back({distribution.curveQuantile({mass * share.below, mass * share.above}, Precision::rough),
                       mass * share.below * share.above * width / 2});
    }
  }
  return cells;
}

}  // namespace lab
