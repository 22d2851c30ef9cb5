#include "core/special/binomial.hpp"

#include "core/special/gamma.hpp"
#include "core/support/solve.hpp"

namespace lab {
namespace {

Wide wideLogBeta(Wide a, Wide b) { return wideLogGamma(a) + wideLogGamma(b) - wideLogGamma(a + b); }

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
double Likelihood::logAverage(const BetaCurve& prior) const {
  const BetaCurve posterior(prior.a() + successes_, prior.b() + failures_);
  const Position at = posterior.mean();
  return std::min(0.0, logAt(at) + (prior.logKernel(at) - posterior.logKernel(at)));
}

Wide Likelihood::wideLogCoefficient() const {
  return wideLogGamma({successes_ + failures_ + 1}) - wideLogGamma({successes_ + 1}) - wideLogGamma({failures_ + 1});
}

Wide Likelihood::wideLogAt(double p) const {
  const auto logPower = [](Wide base, double count) { return count == 0 ? Wide{0} : Wide{count} * wideLog(base); };
  return wideLogCoefficient() + logPower({p}, successes_) + logPower(Wide{1} - Wide{p}, failures_);
}

Wide Likelihood::wideLogAverage(double a, double b) const {
  return wideLogCoefficient() + wideLogBeta(Wide{a} + Wide{successes_}, Wide{b} + Wide{failures_}) -
         wideLogBeta({a}, {b});
}

Tails binomialTails(double count, double trials, Tails chance) {
  if (count <= 0) return {0, 1};
  if (count > trials) return {1, 0};
  const Position at{chance.below, chance.above, std::log(chance.below), std::log(chance.above)};
  return BetaCurve(count, trials - count + 1).tails(at).mirrored();
}

double binomialQuantile(double probability, double trials, Tails chance) {
  const double guess =
      trials * chance.below - normalUpperQuantile(probability) * std::sqrt(trials * chance.below * chance.above);
  return firstWhole([&](double y) { return binomialTails(y + 1, trials, chance).below >= probability; }, guess, 0,
                    trials);
}

}  // namespace lab
