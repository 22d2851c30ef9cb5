#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cerrno>
#include <numbers>

#include "core/inference/categories/leader.hpp"
#include "core/inference/categories/shares.hpp"
#include "core/inference/contrast/groups.hpp"
#include "core/numeric/chebyshev_table.hpp"
#include "core/numeric/outline.hpp"
#include "core/plot/triangle.hpp"

using namespace lab;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

double normalTail(double z) { return std::erfc(z / std::numbers::sqrt2) / 2; }

}  // namespace

TEST_CASE("an integral finds a peak of any width, anywhere") {
  const double centre = GENERATE(0.0, 1.3, -27.0);
  const double sd = GENERATE(1e-5, 0.3, 2000.0);
  const double logArea = logIntegral([=](double x) { return -std::pow((x - centre) / sd, 2) / 2; });
  CHECK_THAT(logArea, WithinAbs(std::log(sd * std::sqrt(2 * std::numbers::pi)), 1e-9));
}

TEST_CASE("an integral sees the slight bend between two long straight sides") {
  const BetaDistribution curve(0.001, 0.003);
  const double shift = GENERATE(0.0, 777.0);
  CHECK_THAT(logIntegral([&](double x) { return curve.logKernel(Position::atLogOdds(x - shift)); }),
             WithinAbs(0, 1e-8));
}

TEST_CASE("a table keeps the digits of far tails and of short stretches") {
  const ChebyshevTable table([](double x) { return -x * x / 2 - std::log(2 * std::numbers::pi) / 2; }, -750, -750);
  for (const double z : {-3.0, 0.0, 1.0, 9.0, 37.0})
    CHECK_THAT(table.mass({z, infinity}), WithinRel(normalTail(z), 1e-9));
  CHECK_THAT(table.mass({0, 1e-12}), WithinRel(1e-12 / std::sqrt(2 * std::numbers::pi), 1e-9));
  CHECK_FALSE(table.logDensity(1000));
}

TEST_CASE("a table that cannot converge says so whenever it is used") {
  const ChebyshevTable table([](double x) { return -x * x + std::sin(1e9 * x); }, -46, -18);
  errno = 0;
  CHECK(table.mass({0, 1}) > 0);
  CHECK(errno == EDOM);
  errno = 0;
}

TEST_CASE("the difference of two uniform proportions is triangular") {
  const Belief uniform = *Belief::make({{1, Beta{1, 1}}});
  const auto contrast = *contrastDistribution(uniform, uniform, ContrastScale::difference);
  for (const double x : {0.0, 1e-9, 0.4, 1 - 0x1p-30}) {
    CHECK_THAT(contrast->density(-x, Precision::full), WithinRel(1 - x, 1e-8));
    CHECK_THAT(contrast->density(x, Precision::rough), WithinRel(1 - x, 1e-4));
    CHECK_THAT(contrast->probability({x, infinity}), WithinRel((1 - x) * (1 - x) / 2, 1e-8));
  }
  const Moments moments = contrast->moments().value_or(Moments{0});
  CHECK_THAT(moments.variance, WithinRel(1.0 / 6, 1e-12));
  CHECK_THAT(moments.fourth, WithinRel(1.0 / 15, 1e-12));
}

TEST_CASE("every kind of term draws what it computes") {
  const auto scale = GENERATE(ContrastScale::difference, ContrastScale::ratio, ContrastScale::oddsRatio);
  const Belief first = *Belief::make({{1, PointMass{0}}, {1, PointMass{0.5}}, {2, Beta{0.4, 3}}});
  const Belief second = *Belief::make({{1, PointMass{0.5}}, {1, PointMass{1}}, {2, Beta{30, 20}}});
  const Dirichlet dirichlet = *Dirichlet::make({0.5, 4, 2, 1, 3});
  for (const AnyDistribution& made :
       {contrastDistribution(first, second, scale), shareContrastDistribution(dirichlet, 4, 1, scale),
        shareDistribution(dirichlet, 2), leaderDistribution(dirichlet)}) {
    const Distribution& distribution = **made;
    std::vector<double> draws(20'000);
    distribution.draw({1}, draws);
    const double cut = distribution.quantile({0.3, 0.7});
    const double below = std::ranges::count_if(draws, [=](double x) { return x <= cut; });
    // Over four standard errors.
    CHECK_THAT(below / draws.size(), WithinAbs(distribution.probability({-infinity, cut}), 0.015));
  }
}

TEST_CASE("a flat density is one band") { CHECK(densityBands(*Dirichlet::make({1, 1, 1}))->size() == 1); }
