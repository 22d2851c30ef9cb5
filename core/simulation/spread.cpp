#include "core/simulation/spread.hpp"

#include "core/special/binomial.hpp"
#include "core/special/gamma.hpp"

namespace lab {
namespace {

// The counts that cut off plan.tail() on each side of a Binomial whose chance is at most a half.
Range ordinaryHits(double chance, Plan plan) {
  const double size = plan.draws;
  if (size * chance > 600) {
    return {binomialQuantile(plan.tail(), size, Tails::fromBelow(chance)),
            binomialQuantile(1 - plan.tail(), size, Tails::fromBelow(chance))};
  }
  // Few hits are quicker to add up. Each term is scaled by e^300, so that the first does not underflow.
  const double whole = std::exp(300.0);
  const double odds = chance / (1 - chance);
  double term = std::exp(size * std::log1p(-chance) + 300);
  Range hits{0, 0};
  double total = term;
  while (total < (1 - plan.tail()) * whole && hits.upper < size) {
    if (total < plan.tail() * whole) ++hits.lower;
    term *= odds * (size - hits.upper) / (hits.upper + 1);
    total += term;
    ++hits.upper;
  }
  return hits;
}

// A quantile of Pearson's type III curve with mean 0 and sd 1, by the cube of Wilson and Hilferty (1931).
double pearsonQuantile(double z, double skewness) {
  const double step = z - skewness / 6;
  const double bend = std::max(skewness * step / 6, -1.0);
  return bend > -1 ? step * (1 + bend + bend * bend / 3) : -2 / skewness;
}

// The least draw of a run falls below this range, and the greatest above it, each in plan.tail() of runs at most.
Range extremes(const Distribution& distribution, Plan plan) {
  const Tails each = Tails::fromBelow(-std::expm1(std::log1p(-plan.tail()) / plan.draws));
  return {distribution.quantile(each, Precision::rough), distribution.quantile(each.mirrored(), Precision::rough)};
}

// A smaller variance may have underflowed, or come from weights that did. It is known only as a bound.
constexpr double leastVariance = 1e-300;
constexpr double reachOfLeast = 1e-147;

double kurtosis(const Moments& moments) { return moments.fourth / moments.variance / moments.variance; }

// Past this, a run is too short for its sums to look like a bell.
bool isTame(const Moments& moments, double draws) { return kurtosis(moments) < draws; }

}  // namespace

bool Spread::holds(double estimate) const {
  const double rounding = std::isfinite(estimate) ? 2e-15 * std::abs(estimate) : 0;
  return estimate + rounding >= ordinary.lower && estimate - rounding <= ordinary.upper;
}

Spread shareSpread(double probability, double missed, Plan plan) {
  const double size = plan.draws;
  const Range rarer = ordinaryHits(std::min(probability, missed), plan);
  const Range hits = probability <= missed ? rarer : Range{size - rarer.upper, size - rarer.lower};
  // Separate roots, lest a tiny probability underflow to an error of 0.
  return {std::sqrt(probability) * std::sqrt(missed) / std::sqrt(size), {hits.lower / size, hits.upper / size}};
}

Spread meanSpread(const Distribution& distribution, const Moments& moments, Plan plan) {
  const double mean = moments.mean;
  if (moments.variance < leastVariance) {
    const double reach = std::min(reachOfLeast, distribution.support().width());
    return {std::sqrt(moments.variance / plan.draws),
            {std::clamp(distribution.support().lower, mean - reach, mean), mean + reach}};
  }
  const Range bound = extremes(distribution, plan);
  if (!std::isfinite(moments.variance)) return {NAN, bound, false, tailTooHeavy};

  const double size = plan.draws;
  const double error = std::sqrt(moments.variance / size);
  const bool tame = isTame(moments, size);
  const auto reach = [&](double side, double extreme) {
    // Cantelli's inequality holds for every distribution.
    const double safe = error * std::sqrt(1 / plan.tail() - 1);
    if (!tame) return safe;
    const double skewness = side * moments.third / moments.variance / std::sqrt(moments.variance * size);
    // Half the step between the possible means of a two-point distribution with this kurtosis.
    const double lumpiness = std::sqrt((kurtosis(moments) + 3) / size) / 2;
    const double bell = error * (pearsonQuantile(normalUpperQuantile(plan.tail()), skewness) + lumpiness);
    const double oneFarDraw = error + side * (extreme - mean) / size;
    return std::min(safe, std::max(bell, oneFarDraw));
  };
  const Range ordinary{std::clamp(mean - reach(-1, bound.lower), bound.lower, bound.upper),
                       std::clamp(mean + reach(1, bound.upper), bound.lower, bound.upper)};
  return {error, ordinary, size > 1};
}

Spread sdSpread(const Distribution& distribution, const Moments& moments, Plan plan) {
  const double size = plan.draws;
  if (size < 2) return {.reason = "needs at least two draws"};
  if (moments.variance < leastVariance)
    return {std::sqrt(moments.variance / size), {0, std::min(reachOfLeast, distribution.support().width())}};
  const double sd = std::sqrt(moments.variance);
  const Range bound = extremes(distribution, plan);
  // Markov's inequality, and Popoviciu's for draws that lie between the extremes.
  const double safe = std::min(sd / std::sqrt(2 * plan.tail()), bound.width() / 2 * std::sqrt(size / (size - 1)));
  if (!std::isfinite(kurtosis(moments))) return {NAN, {0, safe}, true, tailTooHeavy};

  // The sample variance, as a multiple of the exact one, is taken as the gamma with its mean and variance.
  const double variance = (std::max(kurtosis(moments), 1.0) - (size - 3) / (size - 1)) / size;
  const double shape = 1 / variance;
  const double logMeanRoot =
      shape > 1e4 ? -variance / 8
                  : shape * std::log1p(variance / 2) - 0.5 + stirlingError(shape + 0.5) - stirlingError(shape);
  const double error = sd * std::sqrt(-std::expm1(2 * logMeanRoot));
  if (!isTame(moments, size)) return {error, {0, safe}, true};

  const double z = normalUpperQuantile(plan.tail()) + 1 / std::sqrt(size);
  const double step = std::sqrt(variance);
  // Where the squares hardly vary, as for a coin, the sample mean's own wandering pulls the variance down.
  const double wandering = (z * z + 1) / size;
  const double farthest = std::max(bound.upper - moments.mean, moments.mean - bound.lower) / sd;
  // A high kurtosis may come from a few rare draws, whose number is only half as skewed as the gamma.
  const double lowerSkewness = step * std::min(2.0, 0.5 + 4.5 / kurtosis(moments));
  const double below = std::max(step * pearsonQuantile(z, -lowerSkewness), wandering);
  const double above = std::max(step * pearsonQuantile(z, 2 * step), step + (farthest * farthest - 1) / size);
  return {error, {sd * std::sqrt(std::max(0.0, 1 - below)), sd * std::sqrt(1 + above)}, true};
}

}  // namespace lab
