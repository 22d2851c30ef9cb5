#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <numbers>

#include "core/numeric/beta_distribution.hpp"
#include "core/numeric/chebyshev_table.hpp"
#include "core/numeric/outline.hpp"

using namespace lab;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

namespace {

double normalTail(double z) { return std::erfc(z / std::numbers::sqrt2) / 2; }

}  // namespace

TEST_CASE("an integral finds a peak of any width, anywhere") {
  const double centre = GENERATE(0.0, 1.3, -27.0);
  const double sd = GENERATE(1e-5, 0.3, 2000.0);
  const double logArea = logIntegral([=](double x) { return -std::pow((x - centre) / sd, 2) / 2; }).value();
  CHECK_THAT(logArea, WithinAbs(std::log(sd * std::sqrt(2 * std::numbers::pi)), 1e-9));
}

TEST_CASE("an integral sees the slight bend between two long straight sides") {
  const BetaDistribution curve(0.001, 0.003);
  const double shift = GENERATE(0.0, 777.0);
  CHECK_THAT(logIntegral([&](double x) { return curve.logKernel(Position::atLogOdds(x - shift)); }).value(),
             WithinAbs(0, 1e-8));
}

TEST_CASE("a table keeps the digits of far tails and of short stretches") {
  const auto logDensity = [](double x) { return -x * x / 2 - std::log(2 * std::numbers::pi) / 2; };
  const ChebyshevTable table = ChebyshevTable::make(logDensity, -750, -750).value();
  for (const double z : {-3.0, 0.0, 1.0, 9.0, 37.0})
    CHECK_THAT(table.mass({z, infinity}), WithinRel(normalTail(z), 1e-9));
  CHECK_THAT(table.mass({0, 1e-12}), WithinRel(1e-12 / std::sqrt(2 * std::numbers::pi), 1e-9));
  CHECK_FALSE(table.logDensity(1000));
}

TEST_CASE("a table that cannot converge is an error") {
  const auto noisy = [](double x) { return -x * x + std::sin(1e9 * x); };
  CHECK(ChebyshevTable::make(noisy, -46, -18).error().code == ErrorCode::numerical);
}
