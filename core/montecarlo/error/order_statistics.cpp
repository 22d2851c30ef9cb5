#include "core/montecarlo/error/order_statistics.hpp"

#include <array>

#include "core/inference/distribution/proportion.hpp"
#include "core/numeric/beta_distribution.hpp"
#include "core/numeric/integrate.hpp"
#include "core/numeric/sorted.hpp"
#include "core/numeric/special.hpp"

namespace lab {
namespace {

// One point of a quadrature over the log-odds of the uniform order statistic.
struct Node {
  Position at;
  double width;
  double density;
  double value;
};

// Log-odds that part the order statistic's distribution into smooth panels, out to where nothing is left of it.
std::vector<double> panelEdges(const Distribution& distribution, const BetaDistribution& uniform) {
  constexpr std::array distances{0.7, 1.4, 2.1, 3.0, 4.0, 5.5, 7.5, 10.0, 14.0, 20.0, 28.0, 40.0, 60.0, 90.0};
  const double mode = std::log(uniform.a() / uniform.b());
  const double sd = std::sqrt(1 / uniform.a() + 1 / uniform.b());
  std::vector<double> edges{mode};
  for (const double side : {-1.0, 1.0}) {
    // A heavy tail makes the squared value grow nearly as fast as the density falls.
    const double growth = side > 0 ? 2 / distribution.upperTailIndex() : 0;
    for (const double distance : distances) {
      edges.push_back(mode + side * distance * sd);
      if (uniform.logKernel(Position::atLogOdds(edges.back())) + growth * distance * sd < -18) break;
    }
  }
  edges = sortedDistinct(std::move(edges));

  // The quantile function jumps or bends at each atom, unless there are so many that it looks smooth.
  const auto atomsBelow = [&](double score, bool inclusive) {
    const Position at = Position::atLogOdds(score);
    return distribution.atoms().countBelow(distribution.roughQuantile({at.p, at.q}), inclusive);
  };
  const Range reach{edges.front(), edges.back()};
  const std::size_t first = atomsBelow(reach.lower, false);
  const std::size_t end = atomsBelow(reach.upper, true);
  if (end == first || end - first > 100) return edges;
  for (std::size_t i = first; i < end; ++i) {
    for (const bool through : {false, true})
      edges.push_back(std::clamp(cumulativeAtAtom(distribution, i, through).logOdds(), reach.lower, reach.upper));
  }
  return sortedDistinct(std::move(edges));
}

std::vector<Node> quadrature(const Distribution& distribution, const BetaDistribution& uniform) {
  std::vector<Node> nodes;
  for (const auto [logOdds, weight] : gaussNodes<3>(panelEdges(distribution, uniform))) {
    const Position at = Position::atLogOdds(logOdds);
    nodes.push_back({at, weight, std::exp(uniform.logKernel(at)), distribution.roughQuantile({at.p, at.q})});
  }
  return nodes;
}

// The sd of the mix of two neighbouring order statistics, "low" and "high".
double quantileStandardError(const Distribution& distribution, Rank place, double draws) {
  const std::vector<Node> nodes = quadrature(distribution, BetaDistribution(place.rank, draws + 1 - place.rank));
  // Distances are in units that keep their squares from overflowing or underflowing.
  const double origin = nodes[nodes.size() / 2].value;
  const double unit = std::max(nodes.back().value - origin, origin - nodes.front().value);
  if (nodes.front().value == nodes.back().value) return 0;

  struct Sums {
    double weight = 0, first = 0, second = 0;

    void add(double share, double x) { *this = {weight + share, first + share * x, second + share * x * x}; }
    [[nodiscard]] double mean() const { return first / weight; }
    [[nodiscard]] double variance() const { return std::max(0.0, second / weight - mean() * mean()); }
  };
  Sums low, high, lowGivenHigh, passed;
  double product = 0;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const Node& node = nodes[i];
    const double x = (node.value - origin) / unit;
    low.add(node.width * node.density, x);
    if (place.fraction == 0) continue;
    // Given the high one, the low one is the greatest of `rank` draws below it: a running mean of the nodes passed.
    const double fade = i > 0 ? std::exp(place.rank * (nodes[i - 1].at.logP - node.at.logP)) : 0;
    passed = {passed.weight * fade, passed.first * fade};
    const double half = node.width * node.at.q / 2;
    passed.add(half, x);
    const double share = node.width * node.density * node.at.p / node.at.q;
    high.add(share, x);
    lowGivenHigh.add(share, passed.mean());
    product += share * x * passed.mean();
    passed.add(half, x);
  }
  if (place.fraction == 0) return unit * std::sqrt(low.variance());
  const double covariance = std::max(0.0, product / high.weight - high.mean() * lowGivenHigh.mean());
  const double g = place.fraction;
  return unit * std::sqrt((1 - g) * (1 - g) * low.variance() + g * g * high.variance() + 2 * g * (1 - g) * covariance);
}

}  // namespace

Rank quantileRank(const Distribution& distribution, double probability, double draws) {
  return distribution.atoms().empty() ? Rank::interpolated(probability, draws) : Rank::stepped(probability, draws);
}

Tails uniformOrderBound(double rank, bool upper, RunPlan plan) {
  const double a = rank;
  const double b = plan.draws + 1 - rank;
  double score = 0;
  if (std::min(a, b) < 100) {
    const Tails beyond = Tails::fromBelow(plan.tail());
    const ProportionDistribution order(*Belief::make({{1, Beta(a, b)}}), Scale::logOdds);
    score = order.quantile(upper ? beyond.mirrored() : beyond).value_or(NAN);
  } else {
    // The expansion of Cornish and Fisher (1938) stands in for a quantile of huge shapes, which would slow
    // every report. A slightly wider z covers its error.
    const double z = normalUpperQuantile(plan.tail()) * (upper ? 1.0005 : -1.0005);
    const Moments moments = logOddsMoments(a, b);
    const double sd = std::sqrt(moments.variance);
    const double skewness = moments.third / (moments.variance * sd);
    const double excess = moments.fourth / (moments.variance * moments.variance) - 3;
    score = moments.mean + sd * (z + skewness * (z * z - 1) / 6 + excess * z * (z * z - 3) / 24 -
                                 skewness * skewness * z * (2 * z * z - 5) / 36);
  }
  return logistic(score);
}

Tails cumulativeAtAtom(const Distribution& distribution, std::size_t index, bool through) {
  const Tails curve = distribution.continuousTailsAtAtom(index);
  const Tails atoms = distribution.atoms().cut(index + (through ? 1 : 0));
  return {curve.below + atoms.below, curve.above + atoms.above};
}

bool hasVariance(const Distribution& distribution, double rank, double draws) {
  return (draws + 1 - rank) * distribution.upperTailIndex() > 2;
}

MonteCarloError quantileError(const Distribution& distribution, double probability, RunPlan plan) {
  const Rank place = quantileRank(distribution, probability, plan.draws);
  const Range ordinary{distribution.roughQuantile(uniformOrderBound(place.rank, false, plan)),
                       distribution.roughQuantile(uniformOrderBound(place.last(), true, plan))};
  const double error = hasVariance(distribution, place.last(), plan.draws)
                           ? quantileStandardError(distribution, place, plan.draws)
                           : NAN;
  return std::isfinite(error) ? MonteCarloError{error, ordinary} : MonteCarloError{NAN, ordinary, false, tailTooHeavy};
}

double quantileChanceWithin(const Distribution& distribution, double probability, double draws, Range range) {
  const Rank place = quantileRank(distribution, probability, draws);
  const BetaDistribution uniform(place.rank + place.fraction, draws + 1 - place.rank - place.fraction);
  const auto tailsAt = [&](double value, bool inclusive) {
    return uniform.tails(
        Position::atProportion(distribution.probability({-infinity, value, true, inclusive}).value_or(NAN)));
  };
  return between(tailsAt(range.lower, false), tailsAt(range.upper, true));
}

}  // namespace lab
