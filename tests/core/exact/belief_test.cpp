#include <catch2/catch_test_macros.hpp>
#include <cerrno>
#include <numbers>

#include "core/inference/belief/bayes_table.hpp"
#include "core/inference/belief/construct.hpp"
#include "core/inference/belief/predictive.hpp"
#include "core/inference/distribution/count.hpp"
#include "core/inference/distribution/highest_density.hpp"
#include "tests/core/exact/near.hpp"

using namespace lab;

namespace {

Belief belief(std::vector<Component> components) { return Belief::make(std::move(components)).value(); }
Belief betaBelief(double a, double b) { return belief({{1, Beta{a, b}}}); }
Data data(double successes, double trials) { return Data::make(successes, trials).value(); }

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
  CHECK(near(p.probability({0.75}), 0.039730223530771845));
  CHECK(near(quantileInterval(p, 0.9, IntervalKind::equal)->pieces[0].values.upper, 0.7410141297884127));
  CHECK(near(likeliestSet(countDistribution(posterior, 20).value()->atoms(), 0.9).probability, 0.918569930642988));
  CHECK(near(fitQuantiles({0.5, 0.55}, {0.9, 0.8})->components()[0].curve()->a, 3.0591556926716135, 1e-7));
}

TEST_CASE("Bad input is refused with its kind") {
  CHECK(Belief::make({}).error().code == ErrorCode::invalid);
  CHECK(Belief::make({{1, Beta{NAN, 1}}}).error().field == std::string_view("shape a"));
  CHECK(Belief::make({{1, Beta{0.5, NAN}}}).error().field == std::string_view("shape b"));
  CHECK(Data::make(0, 2e9).error().code == ErrorCode::limit);
  CHECK(update(belief({{1, PointMass{0}}}), data(1, 1)).error().code == ErrorCode::impossible);
  CHECK(Event::make(0.8, 0.2, true, true).error().code == ErrorCode::impossible);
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
  CHECK(near(ProportionDistribution(humps, Scale::proportion).quantile({0.5, 0.5}), 0.5));
}

TEST_CASE("Rough quantiles are good to four decimals of probability") {
  for (const Belief& each : {betaBelief(0.001, 0.001), betaBelief(3.06, 2.56), betaBelief(1e9, 0.5)}) {
    const ProportionDistribution logOdds(each, Scale::logOdds);
    for (const double probability : {0.001, 0.05, 0.4, 0.99}) {
      const double rough = logOdds.quantile(Tails::fromBelow(probability), Precision::rough);
      CHECK(std::abs(logOdds.probability({-infinity, rough}) - probability) < 5e-5);
    }
  }
}

TEST_CASE("Awkward beliefs give ordered regions on every scale") {
  errno = 0;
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
  CHECK(errno != EDOM);
}

TEST_CASE("A column of the Bayes' box, over its sum, is the Bayes table's posterior") {
  for (const Belief& prior : awkwardBeliefs()) {
    const JointTable box = jointTable(prior, 5, 300).value();
    const BayesTable table = bayesTable(weighComponents(prior, data(0, 5))).value();
    CHECK(near(box.columnSums[0], 300 * std::exp(table.logSum)));
    for (std::size_t i = 0; i < box.rowSums.size(); ++i) {
      CHECK(near(box.cells[i * box.columnSums.size()] / box.columnSums[0], table.posterior[i]));
    }
  }
}
