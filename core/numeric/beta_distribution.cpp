#include "core/numeric/beta_distribution.hpp"

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/tools/fraction.hpp>
#include <numbers>

#include "core/numeric/boost_policy.hpp"
#include "core/numeric/integrate.hpp"
#include "core/numeric/solve.hpp"
#include "core/numeric/special.hpp"

namespace lab {
namespace {

// Below this log p, Boost's functions meet subnormal numbers.
constexpr double vanishingLogP = -600;

// log(1 + x) - x for |x| < 0.02, from the series of atanh, which needs a third of the terms of the logarithm's own.
double smallLog1pLessX(double x) {
  const double z = x / (2 + x);
  const double s = z * z;
  return z * (s * (2.0 / 3 + s * (2.0 / 5 + s * (2.0 / 7 + s * (2.0 / 9)))) - x);
}

// shape * (log r - (r - 1)) for the ratio r of p to its mean, given both r - 1 and log r.
double deviance(double shape, double excess, double logRatio) {
  return shape * (std::abs(excess) < 0.02 ? smallLog1pLessX(excess)
                  : excess > -0.5         ? std::log1p(excess) - excess
                                          : logRatio - excess);
}

// Tails below about e^this lose digits to underflow inside Boost.
constexpr double farLogKernel = -400;

constexpr double lastDigit = 0x1p-51;

// The lower tail is the kernel over this continued fraction, which converges below the mean: BFRAC in DiDonato and
// Morris (1992), "Significant digit computation of the incomplete beta function ratios".
struct TailFraction {
  using result_type = std::pair<double, double>;

  double a;
  double b;
  double p;
  double q;
  double m = -1;

  [[gnu::always_inline]] result_type operator()() {
    const double lead = a * q - b * p + 1;
    if (++m == 0) return {0, a * lead / (a + 1)};
    const double shrunk = p / (a + 2 * m - 1);
    const double step = m * (b - m) * shrunk;
    return {step * (a + m - 1) * (a + b + m - 1) * shrunk, m + step + (a + m) * (lead + m * (1 + q)) / (a + 2 * m + 1)};
  }
};

}  // namespace

BetaDistribution::BetaDistribution(double a, double b)
    : a_(a),
      b_(b),
      logPeak_(std::log(a * b / (2 * std::numbers::pi * (a + b))) / 2 + stirlingError(a + b) - stirlingError(a) -
               stirlingError(b)),
      logMeanP_(-std::log1p(b / a)),
      logMeanQ_(-std::log1p(a / b)) {}

Position BetaDistribution::mean() const { return {a_ / (a_ + b_), b_ / (a_ + b_), logMeanP_, logMeanQ_}; }

// The saddle-point form of Loader (2000), "Fast and accurate computation of binomial probabilities".
double BetaDistribution::logKernel(const Position& at) const {
  const double offset = b_ * at.p - a_ * at.q;
  return logPeak_ + deviance(a_, offset / a_, at.logP - logMeanP_) + deviance(b_, -offset / b_, at.logQ - logMeanQ_);
}

double BetaDistribution::logKernel(const Position& at, double lowerA, double lowerB) const {
  if (std::min(at.logP, at.logQ) > -50) return logKernel(at) - lowerA * at.logP - lowerB * at.logQ;
  const auto power = [](double exponent, double logBase) { return exponent == 0 ? 0 : exponent * logBase; };
  return logPeak_ - a_ * logMeanP_ - b_ * logMeanQ_ + power(a_ - lowerA, at.logP) + power(b_ - lowerB, at.logQ);
}

double BetaDistribution::logOuterTail(const Position& at, double tolerance) const {
  TailFraction terms = isBelowMean(at) ? TailFraction{a_, b_, at.p, at.q} : TailFraction{b_, a_, at.q, at.p};
  return logKernel(at, 0, 0) - std::log(boost::math::tools::continued_fraction_b(terms, tolerance));
}

Tails BetaDistribution::tailsByFraction(const Position& at, double tolerance) const {
  const Tails outwards = Tails::fromBelow(std::exp(logOuterTail(at, tolerance)));
  return isBelowMean(at) ? outwards : outwards.mirrored();
}

Tails BetaDistribution::quickTails(const Position& at) const {
  return std::min(a_, b_) > 1 && std::min(a_, b_) < 1e5 ? tailsByFraction(at, 1e-11) : tails(at);
}

Tails BetaDistribution::tails(const Position& at) const {
  // With a smaller shape in this range, Boost raises a rounded 1 - x to the larger one.
  const bool lopsided = std::min(a_, b_) > 1 && std::min(a_, b_) < 40 && std::max(a_, b_) > 1000;
  if (lopsided || std::min(at.logP, at.logQ) < vanishingLogP || logKernel(at) < farLogKernel)
    return tailsByFraction(at, lastDigit);

  // Boost takes x alone, so it is given whichever of p and q is small and has the digits.
  const bool mirror = at.p > at.q;
  const double a = mirror ? b_ : a_;
  const double b = mirror ? a_ : b_;
  const double x = mirror ? at.q : at.p;
  const auto below = [=] { return nanUnlessConverged([=] { return boost::math::ibeta(a, b, x, BoostPolicy()); }); };
  const auto above = [=] { return nanUnlessConverged([=] { return boost::math::ibetac(a, b, x, BoostPolicy()); }); };
  Tails result{};
  if (x * (a + b) < a) {
    result = Tails::fromBelow(below());
    if (result.below > 0.9) result.above = above();
  } else {
    result = Tails::fromBelow(above()).mirrored();
    if (result.above > 0.9) result.below = below();
  }
  return mirror ? result.mirrored() : result;
}

double BetaDistribution::logSmallerTail(const Position& at) const {
  const auto [below, above] = tails(at);
  return std::min(below, above) > 1e-280 ? std::log(std::min(below, above)) : logOuterTail(at, lastDigit);
}

double BetaDistribution::probabilityBetween(const Position& from, const Position& to) const {
  const Tails start = tails(from);
  const Tails end = tails(to);
  const double difference = between(start, end);
  const bool upperHalf = from.p > 0.5;
  const double near = upperHalf ? to.q : from.p;
  const double width = upperHalf ? from.q - to.q : to.p - from.p;
  if (difference > 0.2 * std::min(start.above, end.below) || !(width < near)) return difference;

  // The tails cancel, and the stretch is short enough to add up directly.
  const auto density = [&](double step) {
    const Position at = Position::atProportion(near + step * width);
    return std::exp(logKernel(upperHalf ? at.mirrored() : at, 1, 1) + std::log(width));
  };
  return width > 0 ? integrate(density, {0, 1}, 1e-11).value_or(NAN) : 0;
}

double BetaDistribution::logOddsAtDrop(double drop, bool rightwards) const {
  const double mode = std::log(a_ / b_);
  const double side = rightwards ? 1 : -1;
  const auto miss = [&](double logDistance) {
    const double fall = logPeak_ - logKernel(Position::atLogOdds(mode + side * std::exp(logDistance)));
    return std::log(std::max(fall, 0.0) / drop);
  };
  const double normalGuess = std::log(2 * drop * (1 / a_ + 1 / b_)) / 2;
  // A density that never falls so far reaches as far as any search does.
  return mode + side * std::exp(bracketAndSolve(miss, normalGuess, 0.2, -40, 40, 0.01).value_or(40));
}

std::vector<double> BetaDistribution::breakpoints() const {
  std::vector<double> points{std::log(a_ / b_)};
  for (const double drop : {6.0, 28.0, 750.0}) {
    for (const bool rightwards : {false, true}) points.push_back(logOddsAtDrop(drop, rightwards));
  }
  // A small shape makes a long straight side, which bends over a stretch far shorter than itself.
  if (std::min(a_, b_) < 1) {
    const double bend = std::log((a_ + 1) / (b_ + 1));
    for (const double offset : {-25.0, -5.0, 0.0, 5.0, 25.0}) points.push_back(bend + offset);
  }
  return points;
}

}  // namespace lab
