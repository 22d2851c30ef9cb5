#include "core/belief/construct.hpp"

#include "core/special/beta_curve.hpp"
#include "core/support/limits.hpp"
#include "core/support/solve.hpp"

namespace lab {
namespace {

Result<Belief> beta(double a, double b) { return Belief::make({{1, Curve{a, b}}}); }

}  // namespace

Result<Belief> betaFromMean(double mean, double size) {
  LAB_CHECK(allowed::level.check("mean", mean));
  LAB_CHECK(allowed::positive.check("prior sample size", size));
  return beta(mean * size, size - mean * size);
}

Result<Belief> betaFromMode(double mode, double size) {
  LAB_CHECK(allowed::proportion.check("mode", mode));
  if (!(size > 2)) {
    return refuse(ErrorCode::invalid, "prior sample size", size, "must be above 2 for the curve to have one mode");
  }
  return beta(mode * (size - 2) + 1, (1 - mode) * (size - 2) + 1);
}

Result<Belief> betaFromMoments(double mean, double sd) {
  LAB_CHECK(allowed::level.check("mean", mean));
  LAB_CHECK(allowed::positive.check("sd", sd));
  const double size = mean * (1 - mean) / (sd * sd) - 1;
  if (size <= 0) {
    return refuse(ErrorCode::impossible, "sd", sd,
                  "no proportion spreads so widely: it must be below the square root of mean × (1 − mean)");
  }
  return betaFromMean(mean, size);
}

// At each prior sample size one mean fits the lower quantile, and the upper one then closes in as the size grows.
Result<Belief> fitQuantiles(Quantile first, Quantile second) {
  for (const Quantile& quantile : {first, second}) {
    LAB_CHECK(allowed::level.check("a quantile's probability", quantile.probability));
    LAB_CHECK(allowed::level.check("a quantile's value", quantile.value));
  }
  if (first.probability > second.probability) std::swap(first, second);
  if (first.probability == second.probability) {
    return refuse(ErrorCode::impossible, "quantiles", {}, "need two different probabilities to settle two shapes");
  }
  if (first.value >= second.value) {
    return refuse(ErrorCode::impossible, "quantiles", {},
                  "contradict each other: the higher percentile must have the larger value, because the chance that p "
                  "is below a value grows with that value");
  }

  const auto curveAt = [](double logSize, double meanLogOdds) {
    return BetaCurve(std::exp(logSize) * logistic(meanLogOdds), std::exp(logSize) * logistic(-meanLogOdds));
  };
  const auto miss = [](const BetaCurve& curve, const Quantile& quantile) {
    return curve.tails(Position::atProportion(quantile.value)).logOdds() - logit(quantile.probability);
  };
  const double spread =
      (logit(second.value) - logit(first.value)) / (logit(second.probability) - logit(first.probability));
  double meanLogOdds = logit(first.value);
  const auto fitFirst = [&](double logSize) {
    const auto firstMiss = [&](double t) { return -miss(curveAt(logSize, t), first); };
    meanLogOdds = solveRising(firstMiss, meanLogOdds, std::min(spread, 1.0), -60, 60, 1e-16).value_or(meanLogOdds);
    return curveAt(logSize, meanLogOdds);
  };

  const double guess = -std::log(3 * spread * spread * first.value * (1 - first.value));
  const std::optional logSize =
      solveRising([&](double size) { return miss(fitFirst(size), second); }, guess, 0.5,
                  std::log(2 * allowed::shape.least), std::log(2 * allowed::shape.most), 1e-13);
  if (logSize) {
    const BetaCurve curve = fitFirst(*logSize);
    Result<Belief> belief = beta(curve.a(), curve.b());
    if (belief && std::abs(miss(curve, first)) + std::abs(miss(curve, second)) < 1e-6) return belief;
  }
  return refuse(ErrorCode::limit, "quantiles", {}, "are too close together or too far apart for a curve with shapes ",
                allowed::shape.wording);
}

// It meets the first quantile to 1e-4 at each of 100 prior sample sizes from e^-3 to e^8, interpolates the log size
// linearly at the second, and rounds the shapes to two decimals.
Result<Belief> fitQuantilesCoarsely(Quantile first, Quantile second) {
  LAB_CHECK(fitQuantiles(first, second));
  const auto below = [](const BetaCurve& curve, double p) { return curve.tails(Position::atProportion(p)).below; };
  const auto fitFirst = [&](double logSize) {
    double mean = 0.5;
    for (int halvings = 2;; ++halvings) {
      const BetaCurve curve(std::exp(logSize) * mean, std::exp(logSize) * (1 - mean));
      const double miss = below(curve, first.value) - first.probability;
      if (std::abs(miss) < 1e-4 || halvings > 50) return curve;
      mean += std::copysign(std::ldexp(1, -halvings), miss);
    }
  };
  // The bisection's slack can make the misses uneven, so the nearest on each side are sought among them all.
  struct Trial {
    double miss;
    double logSize;
  };
  Trial under{-2, 0};
  Trial over{2, 0};
  for (int i = 0; i < 100; ++i) {
    const double logSize = -3 + i / 9.0;
    const Trial trial{below(fitFirst(logSize), second.value) - second.probability, logSize};
    if (Trial& side = trial.miss < 0 ? under : over; std::abs(trial.miss) < std::abs(side.miss)) side = trial;
  }
  if (over.miss > 1 || under.miss < -1) {
    return refuse(ErrorCode::limit, "quantiles", {}, "need a prior sample size that beta.select does not try");
  }
  const BetaCurve curve = fitFirst(std::lerp(under.logSize, over.logSize, under.miss / (under.miss - over.miss)));
  return beta(std::round(100 * curve.a()) / 100, std::round(100 * curve.b()) / 100);
}

Result<Belief> evenGrid(double points) {
  LAB_CHECK(allowed::gridPoints.check("the number of grid points", points));
  std::vector<Component> components;
  components.reserve(static_cast<std::size_t>(points));
  // One division gives the double nearest to the decimal, so that 3/10 equals a typed 0.3.
  for (int i = 0; i < points; ++i) components.push_back({1, Point{i / (points - 1)}});
  return Belief::make(std::move(components));
}

Result<Belief> onGrid(const Belief& belief, double points) {
  LAB_TRY(grid, evenGrid(points));
  std::vector<Component> cells(grid.components().begin(), grid.components().end());
  for (Component& cell : cells) cell.weight = 0;
  for (const Component& component : belief.components()) {
    if (!component.curve()) {
      cells[static_cast<std::size_t>(std::round(component.p() * (points - 1)))].weight += component.weight;
      continue;
    }
    const BetaCurve curve(component.curve()->a, component.curve()->b);
    Tails from{0, 1};
    for (int i = 0; i < points; ++i) {
      const Tails to = curve.tails(Position::atProportion(std::min(1.0, (i + 0.5) / (points - 1))));
      cells[i].weight += component.weight * between(std::exchange(from, to), to);
    }
  }
  return Belief::make(std::move(cells));
}

Result<std::vector<double>> normalised(std::span<const double> weights, std::size_t count) {
  if (weights.size() != count) {
    return refuse(ErrorCode::invalid, "the number of weights", weights.size(), "must be #", "",
                  static_cast<int>(count));
  }
  std::vector<Component> alternatives;
  for (const double weight : weights) alternatives.push_back({weight, Point{0}});
  LAB_TRY(belief, Belief::make(std::move(alternatives)));
  std::vector<double> shares;
  for (const Component& component : belief.components()) shares.push_back(component.weight);
  return shares;
}

}  // namespace lab
