// Monte Carlo errors come from formulas and pilot runs. These tests hold them against real, repeated runs.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <numeric>

#include "core/inference/belief/construct.hpp"
#include "core/inference/belief/update.hpp"
#include "core/lab/simulation.hpp"
#include "core/montecarlo/accuracy.hpp"
#include "tests/core/support/beliefs.hpp"
#include "tests/core/support/near.hpp"

using namespace lab;
using enum Quantity::Kind;

namespace {

// One for each path through the errors.
std::vector<Subject> subjects(Cache& cache) {
  const Belief bell = betaBelief(15.06, 10.56);
  const Belief humps = belief({{1, Beta{30, 10}}, {2, Beta{10, 30}}});
  const Belief spiked = belief({{1, PointMass{0.1}}, {3, Beta{30, 10}}});
  const Belief grid = update(evenGrid(21).value(), data(12, 20)).value();
  const Dirichlet shares = Dirichlet::make({13, 9, 6, 2}).value();
  std::vector<Subject> all;
  for (const Result<Subject>& made :
       {proportionSubject(bell), proportionSubject(betaBelief(8, 3), Scale::odds),
        proportionSubject(betaBelief(0.5, 0.5)), proportionSubject(humps, Scale::logOdds), proportionSubject(spiked),
        proportionSubject(grid), countSubject(bell, 20), countSubject(bell, 1000), countSubject(humps, 500),
        contrastSubject(bell, spiked, ContrastScale::ratio, cache),
        contrastSubject(grid, grid, ContrastScale::difference, cache),
        shareContrastSubject(shares, 0, 1, ContrastScale::oddsRatio, cache)}) {
    all.push_back(made.value());
  }
  return all;
}

// Those that the subject has.
std::vector<Quantity> quantitiesOf(const Subject& subject) {
  const double median = subject.distribution->quantile({0.5, 0.5}).value();
  std::vector<Quantity> all{{mean},
                            {sd},
                            {Quantity::Kind::quantile, 0.3},
                            {probability, 0, {median}},
                            {setLower, 0.9},
                            {setProbability, 0.9}};
  for (const IntervalKind kind : {IntervalKind::equalTailed, IntervalKind::upperTail, IntervalKind::highest}) {
    for (const Quantity::Kind part : {lower, width, content}) all.push_back({part, 0.9, {}, kind});
  }
  all.push_back({upper, 0.9, {}, IntervalKind::highest, 0});
  std::erase_if(all, [&](const Quantity& each) { return !simulate(subject, {&each, 1}, {}); });
  return all;
}

}  // namespace

TEST_CASE("The ordinary range holds its share of runs, and the standard error is their spread") {
  const double draws = GENERATE(30, 400);
  constexpr double runs = 300;
  Cache cache;
  int number = 0;
  for (const Subject& subject : subjects(cache)) {
    const std::vector<Quantity> quantities = quantitiesOf(subject);
    const std::vector<Comparison> results =
        simulate(subject, quantities, {.draws = draws, .coverage = 0.9}).value().results;
    const auto estimates = repeat(subject, quantities, draws, 7, runs, 0).value();
    ++number;
    for (std::size_t i = 0; i < quantities.size(); ++i) {
      CAPTURE(draws, number, i);
      const MonteCarloError& error = results[i].error;
      if (std::isnan(error.ordinary.lower)) {
        CHECK(error.reason != nullptr);
        continue;
      }
      const auto ordinary = std::ranges::count_if(estimates[i], [&](double x) { return error.holds(x); });
      // Four standard errors under 0.9.
      CHECK(ordinary / runs > 0.83);
      // Without a fourth moment, the sd of so few runs is far too noisy to judge by.
      if (quantities[i].kind == mean && subject.distribution->upperTailIndex() > 4)
        CHECK(near(Sample(estimates[i]).sd(), error.standardError, 0.2));
    }
  }
}

TEST_CASE("Pilots that are run in steps give the errors of those run at once") {
  const Subject subject = proportionSubject(betaBelief(15.06, 10.56)).value();
  const std::array quantities{Quantity{width, 0.9}};
  const Comparison atOnce = simulate(subject, quantities, {.draws = 50}).value().results[0];
  REQUIRE(simulate(subject, quantities, {.draws = 50, .deferPilots = true}).value().results[0].isPending);
  PilotProgress progress;
  while (progress.results.empty())
    progress = advancePilots(subject, quantities, std::array{atOnce.simulated}, {50}, progress.estimates, 1).value();
  CHECK(progress.results[0].error.standardError == atOnce.error.standardError);
}

TEST_CASE("A picture holds every draw and all but a trace of the probability") {
  Cache cache;
  for (const Subject& subject : subjects(cache)) {
    const Plot picture = simulate(subject, {}, {.draws = 500, .plot = true}).value().plot.value_or(Plot{});
    const auto total = [](const std::vector<double>& values) { return std::reduce(values.begin(), values.end()); };
    CHECK(near(total(picture.outside) + total(picture.bins.counts) + 500 * total(picture.atoms.simulated), 500));
    CHECK(near(total(picture.bins.exact) + total(picture.atoms.exact), 1, 0.03));
    CHECK(sketch({&subject, 1}, {}).value()[0].curve.y == picture.curve.y);
  }
}

TEST_CASE("A trace is one run at several sizes, and repeated runs are summarised") {
  const Subject uniform = proportionSubject(betaBelief(1, 1)).value();
  const std::vector<double> draws = sample(uniform, 100, 3).value();
  const auto found = trace(uniform, {mean}, std::array{10.0, 100.0}, 3, 0.95).value();
  CHECK(near(found[0].simulated, std::reduce(draws.begin(), draws.begin() + 10) / 10));
  CHECK(near(found[1].error.standardError, std::sqrt(1.0 / 1200)));

  const RunSummary runs = summariseRuns(uniform, {mean}, {0.4, 0.5, NAN, 0.51, 0.59}, {100}, {0, 1}).value();
  CHECK(runs.runs == 4);
  CHECK(near(runs.rootMeanSquareError, std::sqrt(0.0182 / 4)));
  CHECK(runs.ordinaryShare == 0.5);
}

TEST_CASE("The draws needed are about those of the normal approximation") {
  const Subject uniform = proportionSubject(betaBelief(1, 1)).value();
  // The variances of one draw, of a fair toss, and of the median and the width of a long run times its size.
  for (const auto& [quantity, variance] : {std::pair{Quantity{mean}, 1.0 / 12},
                                           {{probability, 0, {0.5}}, 0.25},
                                           {{Quantity::Kind::quantile, 0.5}, 0.25},
                                           {{width, 0.9}, 0.09}})
    CHECK(near(drawsNeeded(uniform, quantity, 0.01, 0.95).value(), variance * std::pow(1.96 / 0.01, 2), 0.1));
}
