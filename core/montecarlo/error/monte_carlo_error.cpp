#include "core/montecarlo/error/monte_carlo_error.hpp"

#include "core/numeric/binomial.hpp"
#include "core/numeric/limits.hpp"
#include "core/numeric/special.hpp"

namespace lab {
namespace {

// The counts that cut off plan.tail() on each side of a Binomial whose chance is at most a half.
Range ordinaryHits(double chance, RunPlan plan) {
  return {binomialQuantile(plan.tail(), plan.draws, Tails::fromBelow(chance)),
          binomialQuantile(1 - plan.tail(), plan.draws, Tails::fromBelow(chance))};
}

// A quantile of Pearson's type III curve with mean 0 and sd 1, by the cube of Wilson and Hilferty (1931).
double pearsonQuantile(double z, double skewness) {
  const double step = z - skewness / 6;
  const double bend = std::max(skewness * step / 6, -1.0);
  return bend > -1 ? step * (1 + bend + bend * bend / 3) : -2 / skewness;
}

// The least draw of a run falls below this range, and the greatest above it, each in plan.tail() of runs at most.
Range extremes(const Distribution& distribution, RunPlan plan) {
  const Tails each = Tails::fromBelow(-std::expm1(std::log1p(-plan.tail()) / plan.draws));
  return {distribution.roughQuantile(each), distribution.roughQuantile(each.mirrored())};
}

// A smaller variance may have underflowed, or come from weights that did. It is known only as a bound.
constexpr double minVariance = 1e-300;
constexpr double reachOfLeast = 1e-147;

double kurtosis(const Moments& moments) { return moments.fourth / moments.variance / moments.variance; }

}  // namespace

Result<RunPlan> RunPlan::make(double draws, double coverage) {
  LAB_CHECK(limits::draws.check("draws", draws));
  LAB_CHECK(limits::coverage.check("coverage", coverage));
  return RunPlan{draws, coverage};
}

bool MonteCarloError::holds(double estimate) const {
  const double rounding = std::isfinite(estimate) ? 2e-15 * std::abs(estimate) : 0;
  return estimate + rounding >= ordinary.lower && estimate - rounding <= ordinary.upper;
}

MonteCarloError shareError(double probability, double missed, RunPlan plan) {
  const double size = plan.draws;
  const Range rarer = ordinaryHits(std::min(probability, missed), plan);
  const Range hits = probability <= missed ? rarer : Range{size - rarer.upper, size - rarer.lower};
  // Separate roots, lest a tiny probability underflow to an error of 0.
  return {std::sqrt(probability) * std::sqrt(missed) / std::sqrt(size), {hits.lower / size, hits.upper / size}};
}

double shareChanceWithin(double probability, double missed, double draws, double margin) {
  const Tails rarer = Tails::fromBelow(std::min(probability, missed));
  // A share that is exactly a margin away counts as within it.
  const double reach = margin * (1 + tieTolerance);
  return 1 - binomialTails(std::ceil((rarer.below - reach) * draws), draws, rarer).below -
         binomialTails(std::floor((rarer.below + reach) * draws) + 1, draws, rarer).above;
}

double minLongRun(const Distribution& distribution, const Moments& moments, bool isMean) {
  if (moments.variance < minVariance) return 0;
  // In a heavy tail, one far draw can move the sum of a run of any size.
  if (distribution.upperTailIndex() <= (isMean ? 8 : 16) || !std::isfinite(kurtosis(moments))) return infinity;
  return isMean ? std::max(100.0, 30 * kurtosis(moments)) : 100 * std::max(1.0, kurtosis(moments));
}

MonteCarloError meanError(const Distribution& distribution, const Moments& moments, RunPlan plan) {
  const double mean = moments.mean;
  if (moments.variance < minVariance) {
    const double reach = std::min(reachOfLeast, distribution.support().width());
    return {std::sqrt(moments.variance / plan.draws),
            {std::clamp(distribution.support().lower, mean - reach, mean), mean + reach}};
  }
  const Range bound = extremes(distribution, plan);
  const double size = plan.draws;
  const double error = std::sqrt(moments.variance / size);
  const auto reach = [&](double side, double extreme) {
    const double skewness = side * moments.third / moments.variance / std::sqrt(moments.variance * size);
    // Half the step between the possible means of a two-point distribution with this kurtosis.
    const double lumpiness = std::sqrt((kurtosis(moments) + 3) / size) / 2;
    const double usual = error * (pearsonQuantile(normalUpperQuantile(plan.tail()), skewness) + lumpiness);
    const double oneFarDraw = error + side * (extreme - mean) / size;
    return std::max(usual, oneFarDraw);
  };
  const Range ordinary{std::clamp(mean - reach(-1, bound.lower), bound.lower, bound.upper),
                       std::clamp(mean + reach(1, bound.upper), bound.lower, bound.upper)};
  return {error, ordinary, true};
}

MonteCarloError sdError(const Distribution& distribution, const Moments& moments, RunPlan plan) {
  const double size = plan.draws;
  if (size < 2) return {};
  if (moments.variance < minVariance)
    return {std::sqrt(moments.variance / size), {0, std::min(reachOfLeast, distribution.support().width())}};
  const double sd = std::sqrt(moments.variance);
  const Range bound = extremes(distribution, plan);

  // The sample variance, as a multiple of the exact one, is taken as the gamma with its mean and variance.
  const double variance = (std::max(kurtosis(moments), 1.0) - (size - 3) / (size - 1)) / size;
  const double shape = 1 / variance;
  const double logMeanRoot =
      shape > 1e4 ? -variance / 8
                  : shape * std::log1p(variance / 2) - 0.5 + stirlingError(shape + 0.5) - stirlingError(shape);
  const double error = sd * std::sqrt(-std::expm1(2 * logMeanRoot));

  const double z = normalUpperQuantile(plan.tail()) + 1 / std::sqrt(size);
  const double step = std::sqrt(variance);
  // Where the squares hardly vary, as for a coin, the sample mean's own wandering pulls the variance down.
  const double wandering = (z * z + 1) / size;
  const double farthest = std::max(bound.upper - moments.mean, moments.mean - bound.lower) / sd;
  // A high kurtosis may come from a few rare draws, whose number is only half as skewed as the gamma.
  const double lowerSkewness = step * std::min(2.0, 0.5 + 4.5 / kurtosis(moments));
  const double below = step * pearsonQuantile(z, -lowerSkewness) + wandering;
  const double above = std::max(step * pearsonQuantile(z, 2 * step), step + (farthest * farthest - 1) / size);
  return {error, {sd * std::sqrt(std::max(0.0, 1 - below)), sd * std::sqrt(1 + above)}, true};
}

double sdErrorFromPilot(const Moments& moments, const Sample& sds) {
  if (!std::isfinite(kurtosis(moments))) return NAN;
  // The mean square of the sd is the exact variance, which also counts far draws too rare for the pilot to have seen.
  const double seen = sds.sd();
  const double implied = moments.variance - sds.mean() * sds.mean();
  const double noise = 2 * sds.mean() * seen / std::sqrt(sds.size());
  return implied > seen * seen + 4 * noise ? std::sqrt(implied) : seen;
}

}  // namespace lab
