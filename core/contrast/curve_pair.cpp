#include "core/contrast/curve_pair.hpp"

#include "core/contrast/amount.hpp"

// A difference or a ratio is rough where the two proportions are equal, so each side of that is a law of its own, on
// the log-odds of the gap or of the smaller over the larger. Every sheet is then smooth over the whole plane, and
// reaches each p and 1 - p by sums and products alone, with no cancellation.
namespace lab {
namespace {

// The other variable splits what the gap leaves between the smaller p and the larger one's 1 - p.
double gapSheet(const Blend& smaller, const Blend& larger, const Position& gap, double other) {
  const Position split = quickPosition(other);
  const Amount below = qOf(gap) * pOf(split);
  const Amount above = qOf(gap) * qOf(split);
  const Position low = positionOf(below, above + pOf(gap));
  const Position high = positionOf(below + pOf(gap), above);
  return smaller.logKernel(low) + larger.logKernel(high) + (gap.logP - high.logP - low.logQ);
}

// The other variable is the larger proportion.
double fractionSheet(const Blend& smaller, const Blend& larger, const Position& fraction, double other) {
  const Position high = quickPosition(other);
  const Position low = times(high, fraction);
  return smaller.logKernel(low) + larger.logKernel(high) + (fraction.logQ - low.logQ);
}

// The other variable is the first proportion.
double oddsRatioSheet(const Blend& first, const Blend& second, const Position& ratio, double other) {
  return first.logKernel(quickPosition(other)) + second.logKernel(quickPosition(other + ratio.logOdds()));
}

}  // namespace

std::vector<Term> curvePairTerms(const Blend& first, const Blend& second, ContrastScale scale) {
  if (scale == ContrastScale::oddsRatio) {
    // The narrower curve takes the variable itself, since adding a far-off ratio to it would round it away.
    const auto variance = [](const BetaCurve& curve) { return 1 / curve.a() + 1 / curve.b(); };
    if (variance(first.least()) <= variance(second.least()))
      return {{1, marginalLaw(oddsRatioSheet, first, second), Link::plain(scale)}};
    return {{1, marginalLaw(oddsRatioSheet, second, first), Link::plain(scale, -1)}};
  }
  const Sheet sheet = scale == ContrastScale::ratio ? fractionSheet : gapSheet;
  const double stretch = scale == ContrastScale::ratio ? -1 : 1;
  return {{1, marginalLaw(sheet, first, second), Link::plain(scale, stretch)},
          {1, marginalLaw(sheet, second, first), Link::plain(scale, -stretch)}};
}

}  // namespace lab
