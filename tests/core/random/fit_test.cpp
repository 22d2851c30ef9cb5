// Each check fails a right sampler at most once in a million seeds, so all of them at most once in 4,000.
#include "tests/core/random/fit.hpp"

#include <catch2/catch_test_macros.hpp>
#include <numeric>
#include <random>

#include "core/montecarlo/samplers/belief_draws.hpp"
#include "core/random/binomial_sampler.hpp"
#include "core/random/tally_sampler.hpp"
#include "tests/core/random/references.hpp"

namespace lab::fit {
namespace {

constexpr std::size_t many = 500'000;
constexpr std::size_t some = 100'000;
constexpr Shapes dining{15.06, 10.56};

std::vector<double> drawn(const std::vector<Component>& components, std::size_t size, Run run,
                          DrawScale scale = DrawScale::proportion) {
  const BeliefTables sampler(Belief::make(components).value());
  std::vector<double> draws(size);
  BeliefDraws(sampler, run, scale).next(draws);
  return draws;
}

std::vector<double> logOdds(Shapes curve, std::size_t size, Run run) {
  return drawn({{1, curve}}, size, run, DrawScale::logOdds);
}

// The proportions take turns, so that neighbouring lanes differ.
std::vector<double> counts(int trials, const std::vector<double>& proportions, std::size_t size, Run run) {
  std::vector<double> draws(size);
  for (std::size_t i = 0; i < size; ++i) draws[i] = proportions[i % proportions.size()];
  CountDraws(run, trials).next(draws, draws);
  return draws;
}

TEST_CASE("Log-odds fit their Shapes curve for shapes of every kind", "[random]") {
  Run run{1};
  for (const double a : {0.001, 0.5, 1.0, 1.001, 15.06, 1e10}) {
    for (const double b : {0.001, 0.999, 1.0, 2.0, 3e4, 1e10}) {
      CAPTURE(a, b);
      ++run.seed;
      CHECK(misfit(logOdds({a, b}, some, run), ofLogOdds({a, b})) < 1);
    }
  }
}

TEST_CASE("Log-odds fit their Shapes curve for random shapes", "[random]") {
  std::mt19937 shapes(1);
  const auto shape = [&] { return std::pow(10, 13 * std::pow(shapes() * 0x1p-32, 2) - 3); };
  for (Run run{100}; run.seed < 120; ++run.seed) {
    const Shapes curve{shape(), shape()};
    CAPTURE(curve.a, curve.b);
    CHECK(misfit(logOdds(curve, some, run), ofLogOdds(curve)) < 1);
  }
}

TEST_CASE("Proportions fit their Shapes curve and stay inside (0, 1)", "[random]") {
  Run run{200};
  for (const Shapes curve :
       {dining, {1, 1}, {0.5, 0.5}, {0.001, 0.001}, {40, 0.1}, {0.3, 1e10}, {1, 1e10}, {1e6, 1}, {1e10, 3e9}}) {
    CAPTURE(curve.a, curve.b);
    ++run.seed;
    const std::vector<double> draws = drawn({{1, curve}}, many, run);
    CHECK(misfit(draws, ofProportions({{1, curve}})) < 1);
    CHECK(std::ranges::all_of(draws, [](double p) { return p > 0 && p < 1; }));
  }
}

// With so few strips, the tails and the parts above the cores give most of the draws, not a few in a hundred.
TEST_CASE("A handful of strips gives exact draws too", "[random]") {
  Run run{300};
  for (const Shapes curve : {dining, {1, 3}, {1.2, 1.1}, {0.5, 0.5}, {0.01, 50}, {1e9, 1e10}}) {
    for (const int strips : {2, 7}) {
      CAPTURE(curve.a, curve.b, strips);
      ++run.seed;
      const StripSampler sampler(Beta(curve.a, curve.b).forSampling(), strips);
      Stream stream(run, Purpose::curve);
      std::vector<double> draws(some);
      sampler.fill(stream, DrawScale::logOdds, draws);
      CHECK(misfit(draws, ofLogOdds(curve)) < 1);
    }
  }
}

TEST_CASE("Mixtures and points fit, and a weightless component is never drawn", "[random]") {
  std::vector<Component> manyCurves{{3, PointMass{0.5}}};
  for (int i = 1; i <= 20; ++i) manyCurves.push_back({1.0 / (i * i), Beta{0.2 * i * i, 21.0 - i}});
  const std::vector<std::vector<Component>> beliefs{
      {{1, PointMass{0.3}}},
      {{1, PointMass{0}}, {0, PointMass{0.1}}, {4, PointMass{0.25}}, {0.001, PointMass{0.5}}, {2, PointMass{1}}},
      {{1, PointMass{0.5}}, {1, Beta{10, 10}}},
      {{0, Beta{1, 1}}, {1, Beta{2, 900}}, {0.001, Beta{900, 0.8}}, {0.3, PointMass{0.5}}},
      manyCurves};
  for (std::uint32_t i = 0; i < beliefs.size(); ++i) {
    CAPTURE(i);
    CHECK(misfit(drawn(beliefs[i], many, {400 + i}), ofProportions(beliefs[i])) < 1);
  }
}

TEST_CASE("The largest grid fits, even when one point holds nearly all the weight", "[random]") {
  for (const double spike : {1.0, 1e9}) {
    CAPTURE(spike);
    std::vector<Component> grid;
    for (int i = 0; i <= 10'000; ++i) grid.push_back({i == 7'000 ? spike : i + 1, PointMass{i / 1e4}});
    Reference reference = ofProportions(grid);
    reference.cuts = {0, 0.01, 0.1, 0.3, 0.5, 0.6999, 0.7, 0.9, 0.99, 0.9999};
    CHECK(misfit(drawn(grid, many, {500}), reference) < 1);
  }
}

TEST_CASE("Counts fit their Binomial for every size and proportion", "[random]") {
  Run run{600};
  const auto check = [&](int trials, double p) {
    CAPTURE(trials, p);
    ++run.seed;
    CHECK(misfit(counts(trials, {p}, some, run), ofCounts(trials, p)) < 1);
  };
  for (const int trials : {1, 2, 20, 200, 201, 1'000, 1'000'000}) {
    for (const double p : {0.003, 0.5, 0.8}) check(trials, p);
  }
  for (const int trials : {0, 20, 1'000'000}) {
    for (const double p : {0.0, 5e-324, 1 - 0x1p-53, 1.0}) check(trials, p);
  }
  // Where a trial's first byte alone would round p.
  for (const double p : {1 / 256.0, 1.5 / 256, 0.9999}) check(200, p);
  // On both sides of the change from inversion to rejection.
  for (const double mean : {0.01, 3.0, 31.99, 32.01}) {
    check(201, mean / 201);
    check(1'000'000, 1 - mean / 1e6);
  }
  check(1'000'000'000, 0.4);
}

TEST_CASE("Each count follows its own proportion, whatever its neighbours' are", "[random]") {
  const std::vector<double> proportions{0.5, 0.002, 1, 0.97, 0.04, 0, 0.9};
  for (const int trials : {30, 1'000}) {
    const std::vector<double> draws = counts(trials, proportions, many, {700});
    for (std::size_t turn = 0; turn < proportions.size(); ++turn) {
      CAPTURE(trials, proportions[turn]);
      std::vector<double> own;
      for (std::size_t i = turn; i < draws.size(); i += proportions.size()) own.push_back(draws[i]);
      CHECK(misfit(own, ofCounts(trials, proportions[turn])) < 1);
    }
  }
}

TEST_CASE("Tallies are multinomial", "[random]") {
  const std::vector<double> probabilities{0.0005, 0.02, 0, 0.6, 0.3, 0.0295, 0.05, 0};
  for (const int trials : {1, 20, 5'000}) {
    const TallySampler sampler(probabilities);
    Stream stream({800}, Purpose::pilot);
    std::vector<std::vector<double>> counts(probabilities.size());
    std::vector<double> ofTwo;
    std::vector<double> totals;
    for (std::uint32_t repeat = 0; repeat < 20'000; ++repeat) {
      std::vector<double> tally(probabilities.size());
      Tally drawn;
      sampler.draw(stream, trials, drawn);
      for (const auto [outcome, count] : drawn) tally[outcome] = count;
      totals.push_back(std::reduce(tally.begin(), tally.end()));
      for (std::size_t i = 0; i < tally.size(); ++i) counts[i].push_back(tally[i]);
      ofTwo.push_back(tally[3] + tally[4]);
    }
    for (std::size_t i = 0; i < counts.size(); ++i) {
      CAPTURE(trials, i);
      CHECK(misfit(counts[i], ofCounts(trials, probabilities[i])) < 1);
    }
    CHECK(misfit(ofTwo, ofCounts(trials, 0.9)) < 1);
    CHECK(totals == std::vector<double>(totals.size(), trials));
  }
}

TEST_CASE("The same check catches subtly wrong samplers", "[random]") {
  const Reference reference = ofProportions({{1, dining}});
  SECTION("a shape 1% off") {
    CHECK(misfit(drawn({{1, Beta{dining.a * 1.01, dining.b}}}, many, {900}), reference) > 1);
  }
  SECTION("a tail that lacks its last 0.02%") {
    std::vector<double> draws = drawn({{1, dining}}, many, {901});
    std::ranges::nth_element(draws, draws.begin() + many / 5'000);
    draws.erase(draws.begin(), draws.begin() + many / 5'000);
    CHECK(misfit(draws, reference) > 1);
  }
  SECTION("one draw in 20,000 from a uniform") {
    CHECK(misfit(drawn({{1, dining}, {5e-5, Beta{1, 1}}}, many, {902}), reference) > 1);
  }
  SECTION("log-odds that passed through p") {
    std::vector<double> draws = drawn({{1, Beta{0.1, 0.1}}}, some, {903});
    for (double& value : draws) value = std::log(value / (1 - value));
    CHECK(misfit(draws, ofLogOdds({0.1, 0.1})) > 1);
  }
  SECTION("counts with the right mean and 5% too much variance") {
    CHECK(misfit(counts(1'000, {0.3 - 0.00324, 0.3 + 0.00324}, many, {904}), ofCounts(1'000, 0.3)) > 1);
  }
}

}  // namespace
}  // namespace lab::fit
