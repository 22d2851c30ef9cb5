#include "core/numeric/binomial.hpp"

#include <boost/multiprecision/cpp_double_fp.hpp>
#include <numbers>
#include "core/numeric/solve.hpp"
#include "core/numeric/special.hpp"

namespace lab {
namespace {

using Precise = boost::multiprecision::cpp_double_double;

// Good to about 1e-14, absolutely, however large x is.
Precise logGamma(const Precise& x) {
  return (x - 0.5) * log(x) - x + (std::log(2 * std::numbers::pi) / 2 + stirlingError(static_cast<double>(x)));
}

Precise logBeta(const Precise& a, const Precise& b) { return logGamma(a) + logGamma(b) - logGamma(a + b); }

Precise logCoefficient(double successes, double failures) {
  return logGamma(successes + failures + 1) - logGamma(successes + 1) - logGamma(failures + 1);
}

DoubleDouble partsOf(const Precise& x) {
  const auto high = static_cast<double>(x);
  return {high, static_cast<double>(x - high)};
}

}  // namespace

Likelihood::Likelihood(double successes, double trials)
    : successes_(successes),
      failures_(trials - successes),
      kernel_(std::max(successes, 1.0), std::max(failures_, 1.0)) {}

double Likelihood::logAt(const Position& at) const {
  if (successes_ == 0) return failures_ == 0 ? 0 : failures_ * at.logQ;
  if (failures_ == 0) return successes_ * at.logP;
  return kernel_.logKernel(at) + std::log(1 / successes_ + 1 / failures_);
}

// Bayes' rule solved for the evidence holds at every p. At the posterior mean no large terms cancel.
double Likelihood::logAverage(const BetaDistribution& prior) const {
  const BetaDistribution posterior(prior.a() + successes_, prior.b() + failures_);
  const Position at = posterior.mean();
  return std::min(0.0, logAt(at) + (prior.logKernel(at) - posterior.logKernel(at)));
}

DoubleDouble Likelihood::preciseLogAt(double p) const {
  const auto logPower = [](const Precise& base, double count) { return count == 0 ? Precise(0) : count * log(base); };
  return partsOf(logCoefficient(successes_, failures_) + logPower(p, successes_) + logPower(1 - Precise(p), failures_));
}

DoubleDouble Likelihood::preciseLogAverage(double a, double b) const {
  return partsOf(logCoefficient(successes_, failures_) + logBeta(Precise(a) + successes_, Precise(b) + failures_) -
                 logBeta(a, b));
}

Tails binomialTails(double count, double trials, Tails chance) {
  if (count <= 0) return {0, 1};
  if (count > trials) return {1, 0};
  const Position at{chance.below, chance.above, std::log(chance.below), std::log(chance.above)};
  return BetaDistribution(count, trials - count + 1).tails(at).mirrored();
}

double binomialQuantile(double probability, double trials, Tails chance) {
  const double guess =
      trials * chance.below - normalUpperQuantile(probability) * std::sqrt(trials * chance.below * chance.above);
  return firstInteger([&](double y) { return binomialTails(y + 1, trials, chance).below >= probability; }, guess, 0,
                      trials);
}

}  // namespace lab
