#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "core/montecarlo/subject.hpp"
#include "core/plot/triangle.hpp"

using namespace lab;
using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

TEST_CASE("the difference of two uniform proportions is triangular") {
  const Belief uniform = *Belief::make({{1, Beta{1, 1}}});
  Cache cache;
  const auto contrast = contrastSubject(uniform, uniform, ContrastScale::difference, cache)->distribution;
  for (const double x : {0.0, 1e-9, 0.4, 1 - 0x1p-30}) {
    CHECK_THAT(contrast->density(-x).value(), WithinRel(1 - x, 1e-8));
    CHECK_THAT(contrast->roughDensity(x), WithinRel(1 - x, 1e-4));
    CHECK_THAT(contrast->probability({x, infinity}).value(), WithinRel((1 - x) * (1 - x) / 2, 1e-8));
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
  Cache cache;
  for (const Result<Subject>& made :
       {contrastSubject(first, second, scale, cache), shareContrastSubject(dirichlet, 4, 1, scale, cache),
        shareSubject(dirichlet, 2, cache), leaderSubject(dirichlet, cache)}) {
    const Distribution& distribution = *made.value().distribution;
    std::vector<double> draws(20'000);
    made->sampler->draw({1}, draws);
    const double cut = distribution.quantile({0.3, 0.7}).value();
    const double below = std::ranges::count_if(draws, [=](double x) { return x <= cut; });
    // Over four standard errors.
    CHECK_THAT(below / draws.size(), WithinAbs(distribution.probability({-infinity, cut}).value(), 0.015));
  }
}

TEST_CASE("a flat density is one band") { CHECK(densityBands(*Dirichlet::make({1, 1, 1}))->size() == 1); }

TEST_CASE("a band's corners lie inside the triangle, where the density is at least the band's") {
  const Dirichlet dirichlet =
      Dirichlet::make(GENERATE(values<std::vector<double>>({{55, 19, 30}, {2, 1, 1}, {0.5, 0.5, 0.5}, {0.5, 4, 9}})))
          .value();
  const std::vector<DensityBand> bands = densityBands(dirichlet).value();
  REQUIRE(bands.size() > 1);
  for (const auto& [density, polygons] : bands) {
    for (const std::vector<double>& polygon : polygons) {
      for (std::size_t i = 0; i < polygon.size(); i += 2) {
        const std::array shares{polygon[i], polygon[i + 1], 1 - polygon[i] - polygon[i + 1]};
        REQUIRE(std::ranges::min(shares) > -1e-12);
        if (std::ranges::min(shares) > 1e-6) REQUIRE(dirichlet.logDensity(shares).value() > std::log(density) - 0.01);
      }
    }
  }
}
