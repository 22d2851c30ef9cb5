#include <catch2/catch_test_macros.hpp>
#include <cerrno>
#include <numbers>

#include "core/numeric/binomial.hpp"
#include "core/numeric/integrate.hpp"
#include "core/numeric/special.hpp"
#include "tests/core/exact/near.hpp"

using namespace lab;

TEST_CASE("Tails match the closed form of Beta(2, b) down to underflow") {
  for (const double b : {0.001, 0.5, 1.0, 7.0, 999.0, 1001.0, 1e6, 1e10}) {
    for (const double fall : {0.1, 2.0, 30.0, 300.0, 650.0}) {
      const Position at = Position::fromLogs(std::log(-std::expm1(-fall / b)), -fall / b);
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
  errno = 0;
  for (const double a : {0.001, 0.5, 1.0, 3.06, 40.0, 1e5, 1e10}) {
    for (const double b : {0.001, 1.0, 17.0, 1e10}) {
      CAPTURE(a, b);
      const BetaDistribution curve(a, b);
      const auto density = [&](double t) { return std::exp(curve.logKernel(Position::atLogOdds(t))); };
      CHECK(near(integrate(density, curve.breakpoints(), 1e-10), 1));
      for (const double probability : {1e-200, 0.05, 0.5}) {
        const double logOdds = curve.logOddsQuantile(Tails::fromBelow(probability));
        CHECK(near(curve.tails(Position::atLogOdds(logOdds)).below, probability, 1e-7));
      }
    }
  }
  CHECK(errno != EDOM);
}

TEST_CASE("A uniform prior makes every count equally likely") {
  for (const double trials : {1.0, 20.0, 1e9}) {
    for (const double successes : {0.0, 1.0, std::floor(trials / 3), trials}) {
      const Likelihood likelihood(successes, trials);
      CHECK(near(likelihood.logAverage({1, 1}), -std::log1p(trials)));
      CHECK(near(likelihood.wideLogAverage(1, 1).high, -std::log1p(trials), 1e-13));
    }
  }
}

TEST_CASE("Binomial tails and quantiles of four fair tosses") {
  CHECK(near(binomialTails(2, 4, {0.5, 0.5}).below, 5.0 / 16));
  CHECK(binomialQuantile(0.3, 4, {0.5, 0.5}) == 1);
  CHECK(binomialQuantile(0.32, 4, {0.5, 0.5}) == 2);
}

TEST_CASE("Wide logarithms keep thirty digits") {
  CHECK(std::abs((wideLog({21}) - wideLog({3}) - wideLog({7})).high) < 1e-29);
  CHECK(near((wideLog(DoubleDouble{1} + DoubleDouble{1e-20})).high, 1e-20, 1e-15));
  CHECK(near((wideLogGamma({1e10 + 1}) - wideLogGamma({1e10})).high, std::log(1e10), 1e-15));
}

TEST_CASE("The zeta function at known values") {
  constexpr double piSquared = std::numbers::pi * std::numbers::pi;
  CHECK(near(hurwitzZeta(2, 0.5), piSquared / 2));
  CHECK(near(hurwitzZeta(4, 1), piSquared * piSquared / 90));
}

TEST_CASE("Searches find a zero, or say that there is none") {
  const auto cube = [](double x) { return x * x * x - 2; };
  CHECK(near(bracketAndSolve(cube, -50, 0.1, -100, 100, 0).value_or(0), std::cbrt(2), 1e-14));
  CHECK_FALSE(bracketAndSolve(cube, 0, 0.1, -1, 1, 0));
  CHECK(firstInteger([](double x) { return x * x >= 1000; }, 900, 0, 1000) == 32);
}
