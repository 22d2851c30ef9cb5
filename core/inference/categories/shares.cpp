#include "core/inference/categories/shares.hpp"

#include <numbers>

#include "core/inference/contrast/pair_moments.hpp"
#include "core/inference/contrast/term_sum.hpp"
#include "core/numeric/value_with_log.hpp"

namespace lab {
namespace {

// The alphas of two categories and of all the others together.
// The two's total share and the second's part of that total are independent Betas.
struct PairShapes {
  double first;
  double second;
  double rest;

  [[nodiscard]] Density total() const { return Beta(first + second, rest); }
  [[nodiscard]] Density part() const { return Beta(second, first); }
};

// Where the second share leads. The other variable splits what the gap leaves between the rest and twice the first.
double gapLogDensity(const LogConcaveMixture& total, const LogConcaveMixture& part, const Position& gap, double other) {
  const Position split = Position::atLogOdds(other);
  const ValueWithLog level = qOf(gap) * pOf(split);
  const ValueWithLog first = level * ValueWithLog{0.5, -std::numbers::ln2};
  const ValueWithLog second = first + pOf(gap);
  const ValueWithLog both = level + pOf(gap);
  return total.logDensity(positionOf(both, qOf(gap) * qOf(split))) +
         part.logDensity(positionOf(second / both, first / both)) + (gap.logP - second.log);
}

// The other variable is the log of the sum of the two odds, stretched over the whole line: the sum is bounded, since
// the product of the odds is below 1. So the larger share keeps its digits however far off the smaller one is.
double oddsRatioLogDensity(const LogConcaveMixture& total, const LogConcaveMixture& part, const Position& ratio,
                           double other) {
  const double bound = -(ratio.logP + ratio.logQ) / 2;
  const Position rootOfProduct = Position::atLogOdds(other - bound);
  const double logSum = other < bound ? other + rootOfProduct.logQ : bound + rootOfProduct.logP;
  const Position first = Position::atLogOdds(logSum + ratio.logQ);
  const Position second = Position::atLogOdds(logSum + ratio.logP);
  const ValueWithLog raised{1 + rootOfProduct.p, std::log1p(rootOfProduct.p)};
  const ValueWithLog rest = qOf(first) * qOf(second) * qOf(rootOfProduct) * raised;
  return total.logDensity(positionOf(pOf(first) + pOf(second), rest)) +
         part.logDensity(Position::atLogOdds(second.logP - first.logP)) - raised.log;
}

Result<std::vector<Term>> termsOf(const PairShapes& shapes, ContrastScale scale, MarginalCache& cache) {
  using enum ContrastScale;
  using Terms = std::vector<Term>;
  if (scale == ratio) return Terms{{1, logOddsDistribution(shapes.part()), Link::plain(oddsRatio)}};
  // With no other category, each share is 1 less the other, which doubles their contrast against a half.
  if (shapes.rest == 0) return Terms{{1, logOddsDistribution(shapes.part()), {scale, Position::atProportion(0.5), 2}}};
  if (scale == oddsRatio) {
    LAB_TRY(whole, cache.marginal({oddsRatioLogDensity, shapes.total(), shapes.part()}));
    return Terms{{1, whole, Link::plain(scale)}};
  }
  LAB_TRY(secondGreater, cache.marginal({gapLogDensity, shapes.total(), shapes.part()}));
  LAB_TRY(firstGreater, cache.marginal({gapLogDensity, shapes.total(), Density(Beta(shapes.first, shapes.second))}));
  return Terms{{1, secondGreater, Link::plain(scale)}, {1, firstGreater, Link::plain(scale, -1)}};
}

class ShareContrast final : public TermSum {
 public:
  ShareContrast(PairShapes shapes, ContrastScale scale, std::vector<Term> terms)
      : TermSum(scale, {}, std::move(terms), 1), shapes_(shapes) {}

  [[nodiscard]] std::optional<Moments> moments() const override {
    const auto [first, second, rest] = shapes_;
    if (scale() == ContrastScale::ratio) return oddsMoments(second, first);
    // Given the second share, the first is an independent Beta part of what is left.
    if (scale() == ContrastScale::oddsRatio)
      return quadraticOddsMoments(second, first + rest, rest == 0 ? Moments{0} : oddsMoments(rest, first));
    const Moments part = proportionMoments(second, first);
    const Moments lead{(second - first) / (second + first), 4 * part.variance, 8 * part.third, 16 * part.fourth};
    return productMoments(proportionMoments(first + second, rest), lead);
  }

  [[nodiscard]] double upperTailIndex() const override {
    if (scale() == ContrastScale::difference) return infinity;
    return scale() == ContrastScale::ratio ? shapes_.first
                                           : std::min(shapes_.first, (shapes_.first + shapes_.rest) / 2);
  }

 private:
  PairShapes shapes_;
};

}  // namespace

AnyDistribution shareContrastDistribution(const Dirichlet& dirichlet, std::array<std::size_t, 2> pair,
                                          ContrastScale scale, MarginalCache& cache) {
  const auto [first, second] = pair;
  const PairShapes shapes{dirichlet.alpha()[first], dirichlet.alpha()[second], dirichlet.sumWithout(first, second)};
  LAB_TRY(parts, termsOf(shapes, scale, cache));
  std::vector<Term> terms;
  LAB_CHECK(addNormalised(terms, 1, std::move(parts)));
  return std::make_unique<ShareContrast>(shapes, scale, std::move(terms));
}

}  // namespace lab
