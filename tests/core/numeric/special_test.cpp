#include <catch2/catch_test_macros.hpp>
#include <numbers>

#include "core/inference/distribution/proportion.hpp"
#include "core/numeric/binomial.hpp"
#include "core/numeric/integrate.hpp"
#include "core/numeric/solve.hpp"
#include "core/numeric/special.hpp"
#include "tests/core/support/beliefs.hpp"
#include "tests/core/support/near.hpp"

using namespace lab;

TEST_CASE("Tails match the closed form of Beta(2, b) down to underflow") {
  for (const double b : {0.001, 0.5, 1.0, 7.0, 999.0, 1001.0, 1e6, 1e10}) {
    for (const double fall : {0.1, 2.0, 30.0, 300.0, 650.0}) {
      const Position at = {-std::expm1(-fall / b), std::exp(-fall / b), std::log(-std::expm1(-fall / b)), -fall / b};
      CAPTURE(b, fall);
      const double above = std::exp(-fall) * (1 + b * at.p);
      CHECK(near(BetaDistribution(2, b).tails(at).above, above));
      CHECK(near(BetaDistribution(b, 2).tails(at.mirrored()).below, above));
    }
  }
}

TEST_CASE("The logarithm of a tail goes on past underflow") {
  CHECK(near(BetaDistribution(1e6, 1).logSmallerTail(Position::atProportion(0.5)), -1e6 * std::numbers::ln2));
}

TEST_CASE("Every curve has an area of 1, and quantiles that invert its tails") {
  for (const double a : {0.001, 0.5, 1.0, 3.06, 40.0, 1e5, 1e10}) {
    for (const double b : {0.001, 1.0, 17.0, 1e10}) {
      CAPTURE(a, b);
      const BetaDistribution curve(a, b);
      const auto density = [&](double t) { return std::exp(curve.logKernel(Position::atLogOdds(t))); };
      CHECK(near(integrate(density, curve.breakpoints(), 1e-10).value(), 1));
      for (const double probability : {1e-200, 0.05, 0.5}) {
        const double logOdds =
            ProportionDistribution(betaBelief(a, b), Scale::logOdds).quantile(Tails::fromBelow(probability)).value();
        CHECK(near(curve.tails(Position::atLogOdds(logOdds)).below, probability, 1e-7));
      }
    }
  }
}

TEST_CASE("A uniform prior makes every count equally likely") {
  for (const double trials : {1.0, 20.0, 1e9}) {
    for (const double successes : {0.0, 1.0, std::floor(trials / 3), trials}) {
      const Likelihood likelihood(successes, trials);
      CHECK(near(likelihood.logAverage({1, 1}), -std::log1p(trials)));
      CHECK(near(likelihood.preciseLogAverage(1, 1).high, -std::log1p(trials), 1e-13));
    }
  }
}

TEST_CASE("Binomial tails and quantiles of four fair tosses") {
  CHECK(near(binomialTails(2, 4, {0.5, 0.5}).below, 5.0 / 16));
  CHECK(binomialQuantile(0.3, 4, {0.5, 0.5}) == 1);
  CHECK(binomialQuantile(0.32, 4, {0.5, 0.5}) == 2);
}

TEST_CASE("Precise likelihoods keep the digits that two huge ones differ by") {
  // The ratio of the two is (1 - 2^-40)^n.
  const Likelihood likelihood(1e9, 1e9);
  CHECK(near(difference(likelihood.preciseLogAt(0.25 - 0x1p-42), likelihood.preciseLogAt(0.25)),
             1e9 * std::log1p(-0x1p-40), 1e-13));
}

TEST_CASE("The polygamma functions at known values") {
  constexpr double piSquared = std::numbers::pi * std::numbers::pi;
  CHECK(near(polygamma(1, 0.5), piSquared / 2));
  CHECK(near(polygamma(3, 1), piSquared * piSquared / 15));
}

TEST_CASE("Searches find a zero, or say that there is none") {
  const auto cube = [](double x) { return x * x * x - 2; };
  CHECK(near(bracketAndSolve(cube, -50, 0.1, -100, 100, 0).value_or(0), std::cbrt(2), 1e-14));
  CHECK_FALSE(bracketAndSolve(cube, 0, 0.1, -1, 1, 0));
  CHECK(firstInteger([](double x) { return x * x >= 1000; }, 900, 0, 1000) == 32);
}
