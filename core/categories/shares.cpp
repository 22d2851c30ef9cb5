#include "core/categories/shares.hpp"

#include <numbers>

#include "core/categories/dirichlet_sampler.hpp"
#include "core/contrast/amount.hpp"
#include "core/contrast/difference.hpp"
#include "core/contrast/pair_moments.hpp"
#include "core/contrast/term_sum.hpp"
#include "core/distribution/proportion.hpp"

namespace lab {
namespace {

class ShareDistribution final : public ProportionDistribution {
 public:
  ShareDistribution(const Dirichlet& dirichlet, std::size_t category, Belief marginal)
      : ProportionDistribution(std::move(marginal), Scale::proportion),
        sampler_(dirichlet, std::array{category}),
        category_(category) {}

  void draw(Run run, std::span<double> out) const override {
    sampler_.draw(run, out, [this](const DirichletSampler::Block& block, std::size_t first, std::span<double> piece) {
      const auto shares = block.shares(category_, first, piece.size());
      for (const double* share = shares.data(); double& value : piece) value = keepInside(*share++);
    });
  }

 private:
  DirichletSampler sampler_;
  std::size_t category_;
};

// The alphas of two categories and of all the others together.
// The two's total share and the second's part of that total are independent Betas.
struct Trio {
  double first;
  double second;
  double rest;

  [[nodiscard]] BetaCurve total() const { return {first + second, rest}; }
  [[nodiscard]] BetaCurve part() const { return {second, first}; }
};

// Where the second share leads. The other variable splits what the gap leaves between the rest and twice the first.
double gapSheet(const Blend& total, const Blend& part, const Position& gap, double other) {
  const Position split = quickPosition(other);
  const Amount level = qOf(gap) * pOf(split);
  const Amount first = level * Amount{0.5, -std::numbers::ln2};
  const Amount second = first + pOf(gap);
  const Amount both = level + pOf(gap);
  return total.logKernel(positionOf(both, qOf(gap) * qOf(split))) +
         part.logKernel(positionOf(second / both, first / both)) + (gap.logP - second.log);
}

// The other variable is the log of the sum of the two odds, stretched over the whole line: the sum is bounded, since
// the product of the odds is below 1. So the larger share keeps its digits however far off the smaller one is.
double oddsRatioSheet(const Blend& total, const Blend& part, const Position& ratio, double other) {
  const double bound = -(ratio.logP + ratio.logQ) / 2;
  const Position rootOfProduct = quickPosition(other - bound);
  const double logSum = other < bound ? other + rootOfProduct.logQ : bound + rootOfProduct.logP;
  const Position first = quickPosition(logSum + ratio.logQ);
  const Position second = quickPosition(logSum + ratio.logP);
  const Amount raised{1 + rootOfProduct.p, std::log1p(rootOfProduct.p)};
  const Amount rest = qOf(first) * qOf(second) * qOf(rootOfProduct) * raised;
  return total.logKernel(positionOf(pOf(first) + pOf(second), rest)) +
         part.logKernel(quickPosition(second.logP - first.logP)) - raised.log;
}

std::vector<Term> termsOf(const Trio& trio, ContrastScale scale) {
  using enum ContrastScale;
  if (scale == ratio) return {{1, betaLaw(trio.part()), Link::plain(oddsRatio)}};
  // With no other category, each share is 1 less the other, which doubles their contrast against a half.
  if (trio.rest == 0) return {{1, betaLaw(trio.part()), {scale, Position::atProportion(0.5), 2}}};
  if (scale == oddsRatio) return {{1, marginalLaw(oddsRatioSheet, trio.total(), trio.part()), Link::plain(scale)}};
  return {{1, marginalLaw(gapSheet, trio.total(), trio.part()), Link::plain(scale)},
          {1, marginalLaw(gapSheet, trio.total(), BetaCurve(trio.first, trio.second)), Link::plain(scale, -1)}};
}

class ShareContrast final : public TermSum {
 public:
  ShareContrast(const Dirichlet& dirichlet, std::array<std::size_t, 2> pair, Trio trio, ContrastScale scale,
                std::vector<Term> terms)
      : TermSum(scale, {}, std::move(terms), 1), sampler_(dirichlet, pair), pair_(pair), trio_(trio) {}

  [[nodiscard]] std::optional<Moments> moments() const override {
    const auto [first, second, rest] = trio_;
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
    return scale() == ContrastScale::ratio ? trio_.first : std::min(trio_.first, (trio_.first + trio_.rest) / 2);
  }

  void draw(Run run, std::span<double> out) const override {
    sampler_.draw(run, out, [this](const DirichletSampler::Block& block, std::size_t first, std::span<double> piece) {
      std::array<DirichletSampler::Block::Column, 2> rests;
      const auto firsts = block.shares(pair_[0], first, piece.size(), &rests[0]);
      const auto seconds = block.shares(pair_[1], first, piece.size(), &rests[1]);
      for (std::size_t i = 0; i < piece.size(); ++i) {
        const auto gap = scale() == ContrastScale::difference
                             ? clearDifference({firsts[i], rests[0][i]}, {seconds[i], rests[1][i]})
                             : std::nullopt;
        piece[i] =
            gap ? *gap
                : drawnContrast(block.position(pair_[0], first + i), block.position(pair_[1], first + i), scale());
      }
    });
  }

 private:
  DirichletSampler sampler_;
  std::array<std::size_t, 2> pair_;
  Trio trio_;
};

}  // namespace

AnyDistribution shareDistribution(const Dirichlet& dirichlet, double category) {
  LAB_TRY(index, dirichlet.category("category", category));
  LAB_TRY(marginal, dirichlet.marginal(index));
  return std::make_unique<ShareDistribution>(dirichlet, index, std::move(marginal));
}

AnyDistribution shareContrastDistribution(const Dirichlet& dirichlet, double first, double second,
                                          ContrastScale scale) {
  LAB_TRY(i, dirichlet.category("first", first));
  LAB_TRY(j, dirichlet.category("second", second));
  if (i == j) return refuse(ErrorCode::invalid, "second", second, "must be another category than first");
  const Trio trio{dirichlet.alpha()[i], dirichlet.alpha()[j], dirichlet.sumWithout(i, j)};
  std::vector<Term> terms;
  LAB_CHECK(addWhole(terms, 1, termsOf(trio, scale)));
  return std::make_unique<ShareContrast>(dirichlet, std::array{i, j}, trio, scale, std::move(terms));
}

}  // namespace lab
