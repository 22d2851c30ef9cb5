#include <catch2/catch_test_macros.hpp>
#include <numbers>

#include "core/inference/belief/bayes_table.hpp"
#include "core/inference/belief/construct.hpp"
#include "core/inference/belief/predictive.hpp"
#include "core/inference/categories/dirichlet.hpp"
#include "core/inference/distribution/count.hpp"
#include "core/inference/distribution/highest_density.hpp"
#include "core/inference/distribution/interval.hpp"
#include "tests/core/support/beliefs.hpp"
#include "tests/core/support/near.hpp"

using namespace lab;

namespace {

std::array<double, 2> shapesOf(const Result<Belief>& made) {
  return std::get<Beta>(made.value().components()[0].family).parameters();
}

std::vector<Belief> awkwardBeliefs() {
  return {betaBelief(0.001, 0.001),
          betaBelief(1, 1),
          betaBelief(1e9, 0.5),
          belief({{1, PointMass{0}}}),
          evenGrid(11).value(),
          belief({{1, PointMass{0.5}}, {1, Beta{10, 10}}, {0, Beta{2, 2}}}),
          belief({{1, Beta{1e6, 1e7}}, {1, Beta{1e7, 1e6}}}),
          belief({{1, Beta{1, 2}}, {1, Beta{2, 1}}, {1, Beta{100, 100}}})};
}

}  // namespace

TEST_CASE("The dining survey") {
  const Belief posterior = update(betaBelief(3.06, 2.56), data(12, 20)).value();
  const ProportionDistribution p(posterior, Scale::proportion);
  CHECK(near(p.probability({0.75}).value(), 0.039730223530771845));
  CHECK(near(interval(p, 0.9, IntervalKind::equalTailed)->pieces[0].values.upper, 0.7410141297884127));
  CHECK(near(likeliestSet(countDistribution(posterior, 20).value()->atoms(), 0.9).probability, 0.918569930642988));
  CHECK(near(shapesOf(fitQuantiles({0.5, 0.55}, {0.9, 0.8}))[0], 3.0591556926716135, 1e-7));
}

TEST_CASE("Bad input is refused with its kind") {
  CHECK(Belief::make({}).error().code == ErrorCode::invalid);
  CHECK(Belief::make({{1, Beta{NAN, 1}}}).error().field == std::string_view("parameter.a"));
  CHECK(Belief::make({{1, Beta{0.5, NAN}}}).error().field == std::string_view("parameter.b"));
  CHECK(Data::make(0, 2e9).error().code == ErrorCode::limit);
  CHECK(update(belief({{1, PointMass{0}}}), data(1, 1)).error().code == ErrorCode::impossible);
  CHECK(Event{0.8, 0.2}.check().error().code == ErrorCode::impossible);
}

TEST_CASE("Third and fourth moments, on which Monte Carlo errors rest") {
  // Beta(1, 2) and Beta(2, 1) together are uniform.
  const Belief halves = belief({{1, Beta{1, 2}}, {1, Beta{2, 1}}});
  CHECK(near(ProportionDistribution(halves, Scale::proportion).moments().value_or(Moments{}).fourth, 1.0 / 80));
  CHECK(near(proportionMoments(1, 2).third, 1.0 / 135));
  // The log-odds of a uniform p are logistic, and the odds of Beta(1, 5) have raw moments 1/4, 1/6, 1/4 and 1.
  CHECK(near(logOddsMoments(1, 1).fourth, 7 * std::pow(std::numbers::pi, 4) / 15));
  CHECK(near(oddsMoments(1, 5).third, 5.0 / 32));
  CHECK(near(oddsMoments(1, 5).fourth, 205.0 / 256));
  CHECK(std::isinf(oddsMoments(1, 4).fourth));
}

TEST_CASE("The median of two distant humps is where their tails balance") {
  const Belief humps = belief({{1, Beta{1e6, 1e7}}, {1, Beta{1e7, 1e6}}});
  CHECK(near(ProportionDistribution(humps, Scale::proportion).quantile({0.5, 0.5}).value(), 0.5));
}

TEST_CASE("Rough quantiles are good to four decimals of probability") {
  for (const Belief& each : {betaBelief(0.001, 0.001), betaBelief(3.06, 2.56), betaBelief(1e9, 0.5)}) {
    const ProportionDistribution logOdds(each, Scale::logOdds);
    for (const double probability : {0.001, 0.05, 0.4, 0.99}) {
      const double rough = logOdds.roughQuantile(Tails::fromBelow(probability));
      CHECK(std::abs(logOdds.probability({-infinity, rough}).value() - probability) < 5e-5);
    }
  }
}

TEST_CASE("Awkward beliefs give ordered regions on every scale") {
  for (const Belief& each : awkwardBeliefs()) {
    for (const Scale scale : {Scale::proportion, Scale::odds, Scale::logOdds}) {
      const ProportionDistribution distribution(each, scale);
      for (const double level : {1e-6, 0.9, 1 - 1e-12}) {
        const Region region = highestRegion(distribution, level).value();
        CHECK(region.probability >= level * (1 - tieTolerance));
        std::vector<double> ends;
        for (const Piece& piece : region.pieces) ends.insert(ends.end(), {piece.values.lower, piece.values.upper});
        CHECK((!ends.empty() && std::ranges::is_sorted(ends)));
      }
      CHECK(std::ranges::is_sorted(modes(distribution)));
    }
  }
}

TEST_CASE("A column of the Bayes' box, over its sum, is the Bayes table's posterior") {
  for (const Belief& prior : awkwardBeliefs()) {
    const JointTable box = jointTable(prior, 5, 300).value();
    const BayesTable table = bayesTable(prior, data(0, 5)).value();
    CHECK(near(box.columnSums[0], 300 * std::exp(table.logSum)));
    for (std::size_t i = 0; i < box.rowSums.size(); ++i) {
      CHECK(near(box.cells[i * box.columnSums.size()] / box.columnSums[0], table.posterior[i]));
    }
  }
}

TEST_CASE("Each way to state a Beta prior gives its shapes") {
  for (const Result<Belief>& made :
       {betaFromMean(0.3, 10), betaFromMode(0.25, 10), betaFromMoments(0.3, std::sqrt(0.21 / 11))}) {
    CHECK(near(shapesOf(made)[0], 3));
    CHECK(near(shapesOf(made)[1], 7));
  }
  // As section 7.3.2 of Albert and Hu prints them.
  CHECK(shapesOf(fitQuantilesAsBetaSelect({0.5, 0.55}, {0.9, 0.8})) == std::array{3.06, 2.56});
  CHECK_FALSE(betaFromMode(0.5, 2));
  CHECK_FALSE(betaFromMoments(0.5, 0.5));
}

TEST_CASE("On a grid, each value takes the probability that is nearest to it") {
  const Belief grid = onGrid(belief({{1, Beta{1, 1}}, {1, PointMass{0.6}}}), 3).value();
  for (const auto& [index, weight] : {std::pair{0, 0.125}, {1, 0.75}, {2, 0.125}})
    CHECK(near(grid.components()[index].weight, weight));
  const Ranking ranking = rank(pointsOf(grid, Scale::proportion));
  CHECK(ranking.values[0] == 0.5);
  CHECK(near(ranking.cumulative[1], 0.875));
}

TEST_CASE("The posterior mean weighs the prior by its sample size") {
  const Shrinkage weights =
      shrinkage(betaBelief(2, 3), Data::pool(std::array{data(4, 5), data(2, 10)}).value()).value();
  CHECK(near(weights.priorWeight, 0.25));
  CHECK(near(weights.dataWeight, 0.75));
  CHECK(near(weights.sampleProportion, 0.4));
  CHECK_FALSE(shrinkage(evenGrid(3).value(), data(1, 2)));
}

TEST_CASE("Counts are added to a Dirichlet prior, whose marginals are Betas") {
  const Dirichlet posterior = Dirichlet::make({2, 1, 1})->update(std::array{53.0, 18.0, 29.0}).value();
  CHECK(shapesOf(posterior.marginal(1)) == std::array{19.0, 85.0});
  CHECK_FALSE(posterior.update(std::array{1.0, 2.0}));
}
