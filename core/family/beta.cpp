#include "core/family/beta.hpp"

#include <numbers>
#include "core/family/count_table.hpp"
#include "core/numeric/limits.hpp"

namespace lab {

namespace {

// On each scale, the density is a multiple of p^(a - first) (1 - p)^(b - second).
std::pair<double, double> lowering(Scale scale) {
  if (scale == Scale::logOdds) return {0, 0};
  return {1, scale == Scale::odds ? -1 : 1};
}

// Stirling's x! / (x / e)^x, adjusted so that it also holds at 0.
double stirlingFactor(double x) { return std::sqrt(2 * std::numbers::pi * x + 1); }

}  // namespace

Result<void> Beta::check() const {
  LAB_CHECK(limits::shape.check("parameter.a", a()));
  LAB_CHECK(limits::shape.check("parameter.b", b()));
  return {};
}

DoubleDouble Beta::preciseLogEvidence(const Likelihood& likelihood) const {
  return likelihood.preciseLogAverage(a(), b());
}

Beta Beta::updated(const Likelihood& likelihood) const {
  return {a() + likelihood.successes(), b() + likelihood.failures()};
}

void Beta::addPredictive(double weight, std::span<double> table) const {
  const int trials = static_cast<int>(table.size()) - 1;
  const int start = static_cast<int>(std::round(trials * mean().p));
  addOutwards(table, start, weight * std::exp(logEvidence(Likelihood(start, trials))),
              [a = a(), b = b(), trials](int y) { return std::pair(a + y, b + (trials - y - 1)); });
}

double Beta::logDensity(const Position& at, Scale scale) const {
  const auto [lowerA, lowerB] = lowering(scale);
  return distribution_.logKernel(at, lowerA, lowerB);
}

double Beta::relativeLogDensity(const Position& at, Scale scale) const {
  const auto [lowerA, lowerB] = lowering(scale);
  const double powerP = a() - lowerA;
  const double powerQ = b() - lowerB;
  const bool isAlmostFlat = std::abs(powerP) + std::abs(powerQ) < 1;
  return isAlmostFlat ? powerP * at.logP + powerQ * at.logQ : logDensity(at, scale);
}

double Beta::logDensitySlope(const Position& at, Scale scale) const {
  const auto [lowerA, lowerB] = lowering(scale);
  return (a() - lowerA) * at.q - (b() - lowerB) * at.p;
}

bool Beta::isFlat(Scale scale) const { return lowering(scale) == std::pair(a(), b()); }

Tails Beta::tails(const Position& at, Precision precision) const {
  return precision == Precision::rough ? distribution_.quickTails(at) : distribution_.tails(at);
}

double Beta::probabilityBetween(const Position& from, const Position& to) const {
  return distribution_.probabilityBetween(from, to);
}

Moments Beta::moments(Scale scale) const {
  if (scale == Scale::proportion) return proportionMoments(a(), b());
  return scale == Scale::odds ? oddsMoments(a(), b()) : logOddsMoments(a(), b());
}

Range Beta::bulk(double drop) const {
  return {distribution_.logOddsAtDrop(drop, false), distribution_.logOddsAtDrop(drop, true)};
}

// The curvature of a mixture's logarithm is the average of its parts', less the variance of their slopes. Shapes this
// close keep that variance below half of the curvature, at every p and for any weights.
bool Beta::resembles(const Beta& other) const {
  const auto areClose = [](double x, double y) { return (x - y) * (x - y) <= std::min(x, y) - 1; };
  return areClose(a(), other.a()) && areClose(b(), other.b());
}

// The density is log-concave in p when both shapes are at least 1, and always in the log-odds. On either scale it is
// p^low (1 - p)^high, with the smaller shape first. Heights are measured from the mode term by term: at shapes of 1e10,
// the terms themselves would leave only five digits.
LogConcave Beta::forSampling() const {
  const bool inLogOdds = !isLogConcave();
  const double low = std::min(a(), b()) - (inLogOdds ? 0 : 1);
  const double high = std::max(a(), b()) - (inLogOdds ? 0 : 1);
  const double total = low + high;
  const double factors = stirlingFactor(low) * stirlingFactor(high) / stirlingFactor(total);
  if (inLogOdds) {
    const double mode = std::log(low / high);
    return {true, a() > b(), mode, factors * total / (low * high),
            [=, atMode = softplus(mode)](double x) { return low * (x - mode) - total * (softplus(x) - atMode); }};
  }
  const double mode = low > 0 ? low / total : 0;
  return {false, a() > b(), mode, factors / (total + 1), [=](double x) {
            if (x <= 0 || x >= 1) return -infinity;
            const double step = x - mode;
            return (low > 0 ? low * std::log1p(step / mode) : 0) + high * std::log1p(-step / (1 - mode));
          }};
}

}  // namespace lab
