#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/inference/distribution/count.hpp"
#include "core/inference/distribution/proportion.hpp"
#include "core/montecarlo/accuracy.hpp"
#include "core/montecarlo/error/order_statistics.hpp"
#include "core/montecarlo/estimators.hpp"
#include "core/montecarlo/sample/bins.hpp"
#include "core/numeric/binomial.hpp"
#include "core/plot/domain.hpp"
#include "core/plot/plot.hpp"

using Catch::Matchers::WithinRel;
using namespace lab;

namespace {

Belief beliefOf(std::vector<Component> components) { return Belief::make(std::move(components)).value(); }

}  // namespace

TEST_CASE("summaries follow R's definitions") {
  const std::vector<double> draws{12, 4, 40, 2, 9, 15, 4, 7, 10, 5};
  const Sample sample(draws);
  // Worked from the sorted values 2 4 4 5 7 9 10 12 15 40.
  for (const auto& [probability, type7, type1] : std::vector<std::array<double, 3>>{
           {0, 2, 2}, {0.05, 2.9, 2}, {0.25, 4.25, 4}, {0.5, 8, 7}, {0.51, 8.18, 9}, {0.95, 28.75, 40}, {1, 40, 40}}) {
    CHECK_THAT(sample.at(Rank::interpolated(probability, 10)), WithinRel(type7, 1e-14));
    CHECK(sample.at(Rank::stepped(probability, 10)) == type1);
  }
  CHECK(Rank::stepped(0.07, 100).rank == 7);  // though 100 * 0.07 exceeds 7 in doubles
  CHECK_THAT(sample.mean(), WithinRel(10.8, 1e-15));
  CHECK_THAT(sample.sd(), WithinRel(std::sqrt(1093.6 / 9), 1e-14));
  CHECK(sample.count({4, 9}) == 5);
  CHECK(sample.count({4, 9, false, false}) == 2);
  CHECK(Bins({4, 12}, 2).count(draws) == std::vector<double>{1, 4, 3, 2});
}

TEST_CASE("selection agrees with a full sort however the draws are spread") {
  const Belief belief = GENERATE(beliefOf({{1, Beta{15, 10}}}), beliefOf({{1, Beta{0.001, 0.001}}}),
                                 beliefOf({{1, PointMass{0.3}}}), beliefOf({{1, PointMass{0}}, {1, PointMass{1}}}),
                                 beliefOf({{1, PointMass{0}}, {1, Beta{1, 0.2}}, {1, PointMass{1}}}));
  const Scale scale = GENERATE(Scale::proportion, Scale::odds, Scale::logOdds);
  std::vector<double> draws(GENERATE(1, 9, 700));
  proportionSubject(belief, scale)->sampler->draw({3}, draws);
  const Sample sample(draws);
  std::vector<double> selected;
  for (std::size_t rank = 1; rank <= draws.size(); ++rank) selected.push_back(sample.at({static_cast<double>(rank)}));
  std::ranges::sort(draws);
  CHECK(selected == draws);
}

TEST_CASE("a share's ordinary range cuts off at most its tail, and no narrower range does") {
  const double probability = GENERATE(1e-9, 0.0397, 0.5, 0.93);
  const RunPlan plan{GENERATE(1.0, 10.0, 1190.0, 1e4, 1e7), GENERATE(0.95, 0.9999)};
  const Range range = shareError(probability, 1 - probability, plan).ordinary;
  const auto tailsAt = [&](double share, double more) {
    return binomialTails(std::round(share * plan.draws) + more, plan.draws, Tails::fromBelow(probability));
  };
  CHECK(tailsAt(range.lower, 0).below <= plan.tail());
  CHECK(tailsAt(range.lower, 1).below >= plan.tail());
  CHECK(tailsAt(range.upper, 1).above <= plan.tail());
  CHECK(tailsAt(range.upper, 0).above >= plan.tail());
}

TEST_CASE("a uniform's sample quantile has the error that its order statistics give in closed form") {
  const ProportionDistribution uniform(beliefOf({{1, Beta{1, 1}}}), Scale::proportion);
  const double size = GENERATE(1.0, 2.0, 10.0, 100.0, 1e4);
  const double probability = GENERATE(0.05, 0.5, 0.9);
  const auto [j, g] = Rank::interpolated(probability, size);
  const auto covariance = [&](double r, double s) { return r * (size + 1 - s) / (size + 1) / (size + 1) / (size + 2); };
  const double variance =
      (1 - g) * (1 - g) * covariance(j, j) + g * g * covariance(j + 1, j + 1) + 2 * g * (1 - g) * covariance(j, j + 1);
  CHECK_THAT(quantileError(uniform, probability, {size}).standardError, WithinRel(std::sqrt(variance), 0.015));
}

TEST_CASE("an order statistic's bound leaves its tail, whether solved for or expanded") {
  const double rank = GENERATE(1.0, 99.0, 100.0, 5000.0, 9901.0);
  const RunPlan plan{1e4, GENERATE(0.95, 0.9999)};
  const double below = binomialTails(rank, plan.draws, uniformOrderBound(rank, false, plan)).above / plan.tail();
  const double above = binomialTails(rank, plan.draws, uniformOrderBound(rank, true, plan)).below / plan.tail();
  for (const double share : {below, above}) CHECK((share > 0.98 && share < 1 + 1e-9));
}

TEST_CASE("every estimate of a short run lies in its widest ordinary range, and the plot holds every draw") {
  const Belief belief = GENERATE(beliefOf({{1, Beta{0.5, 0.5}}}), beliefOf({{1, PointMass{0}}, {3, Beta{4, 9}}}),
                                 beliefOf({{1, PointMass{0.2}}, {3, PointMass{0.7}}}));
  const bool counts = GENERATE(false, true);
  const Subject subject = (counts ? countSubject(belief, 200) : proportionSubject(belief)).value();
  std::vector<double> draws(GENERATE(2, 30));
  subject.sampler->draw({5}, draws);
  const Sample sample(draws);
  Estimators maker(subject);
  using enum Quantity::Kind;
  for (const auto kind : {mean, sd, quantile, probability, lower, upper, width, content}) {
    for (const auto intervalKind : {IntervalKind::equalTailed, IntervalKind::highest}) {
      const Comparison result = maker.make({kind, 0.9, {0.1, 0.6}, intervalKind}).value().compare(&sample, 0.999);
      CHECK((std::isnan(result.simulated) ? result.error.reason != nullptr : result.isOrdinary()));
    }
  }
  const Distribution* shown = subject.distribution.get();
  const Plot picture = plot(*shown, plotDomain({&shown, 1}), &sample);
  double total = picture.outside[0] + picture.outside[1];
  for (const double count : picture.bins.counts) total += count;
  for (const double share : picture.atoms.simulated) total += share * sample.size();
  CHECK_THAT(total, WithinRel(sample.size(), 1e-12));
}
