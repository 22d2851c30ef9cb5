#include <array>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>
#include <vector>

#include "core/montecarlo/samplers/belief_draws.hpp"
#include "core/random/binomial_rejection.hpp"
#include "core/random/binomial_sampler.hpp"
#include "tests/core/random/fit.hpp"

namespace lab {
namespace {

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;
using Catch::Matchers::WithinULP;

TEST_CASE("A run handed out in uneven pieces is the same run", "[random]") {
  const BeliefTables sampler(Belief::make({{2, Beta{3, 2}}, {1, Beta{0.2, 9}}, {1, PointMass{0.5}}}).value());
  for (const int trials : {20, 500}) {
    CAPTURE(trials);
    std::vector<double> whole(3'000);
    PredictiveDraws(sampler, trials, {7}).next(whole);

    std::vector<double> pieced(whole.size());
    BeliefDraws proportions(sampler, {7});
    CountDraws counts({7}, trials);
    std::span rest(pieced);
    for (const std::size_t size : {1, 0, 2, 13, 15, 256, 17, 513, 1, 2'182}) {
      proportions.next(rest.first(size));
      counts.next(rest.first(size), rest.first(size));
      rest = rest.subspan(size);
    }
    CHECK(pieced == whole);
  }
}

// The difference of two independent uniforms, wrapped round, is uniform. Any likeness between them bends it.
TEST_CASE("Streams whose keys are neighbours are independent from their first number", "[random]") {
  const auto first = [](Run run, Purpose purpose = Purpose::curve, std::uint32_t part = 0) {
    return Stream(run, purpose, part).uniform();
  };
  std::vector<std::vector<double>> gaps(6);
  for (std::uint32_t seed = 0; seed < 100'000; seed += 2) {
    const std::array others{0.0,
                            first({seed + 1}),
                            first({seed, 1}),
                            first({seed, 0, 1}),
                            first({seed}, Purpose::component),
                            first({seed}, Purpose::curve, 1)};
    for (std::size_t i = 0; i < others.size(); ++i) gaps[i].push_back(std::fmod(1 + first({seed}) - others[i], 1));
  }
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    CAPTURE(i);
    CHECK(fit::misfit(gaps[i], {{1e-4, 0.01, 0.1, 0.25, 0.5, 0.75, 0.9, 0.99, 0.9999}, std::identity{}}) < 1);
  }
  // Keys made by adding would give these the same stream.
  CHECK(first({2, 0}) != first({1, 1}));
  CHECK(first({1, 1, 0}) != first({1, 0, 1}));
}

TEST_CASE("The generator is xoshiro256++ in words and in lanes", "[random]") {
  std::array<std::uint64_t, 4> words{1, 2, 3, 4};
  std::array<simd::Bits, 4> lanes{1, 2, 3, 4};
  // As in the tests of the rand_xoshiro crate, which takes them from the authors' C code.
  for (const std::uint64_t expected : {41943041ULL, 58720359ULL, 3588806011781223ULL, 3591011842654386ULL}) {
    CHECK(nextXoshiro(words) == expected);
    CHECK(nextXoshiro(lanes).get(1) == expected);
  }
}

TEST_CASE("The batch exponential and logarithms agree with the standard library's", "[random]") {
  Stream stream({1}, Purpose::pilot);
  for (int i = 0; i < 2'000; ++i) {
    const double x = -750 * std::pow(stream.uniform(), 4);
    const double p = std::exp(x / 2);
    CAPTURE(x);
    REQUIRE_THAT(simd::expOfNegative(x).first(), WithinULP(std::exp(x), 4));
    REQUIRE_THAT(simd::logRatio(p, 1).first(), WithinRel(std::log(p), 1e-15));
    REQUIRE_THAT(simd::log1p(-p / 2).first(), WithinRel(std::log1p(-p / 2), 1e-15));
  }
}

// These reach counts far too rare for any sample to show.
TEST_CASE("The rejection method judges counts by their true probability", "[random]") {
  for (const double trials : {64.0, 1e3, 1e6}) {
    for (const double p : {32 / trials, 0.5}) {
      const auto logMass = [&](long double k) {
        return k * std::log(p / (1.0L - p)) - std::lgamma(k + 1) - std::lgamma(trials - k + 1);
      };
      for (int z = -20; z <= 20; ++z) {
        const double k = std::clamp(std::floor(trials * p + z * std::sqrt(trials * p)), 8.0, trials - 8);
        CAPTURE(trials, p, k);
        CHECK_THAT(rejection::logHeight(trials, p, k).first(),
                   WithinAbs(logMass(k) - logMass(std::floor((trials + 1) * p)), 1e-8));
      }
      // The hat covers every count, and the squeeze takes none that the full test would refuse.
      for (int step = 0; step < 2'000; ++step) {
        const rejection::Proposal proposal(trials, p, rejection::sdOf(trials, p), (step + 0.5) / 2'000);
        const double squeeze = 0.92 - 4.2 / (1.15 + 2.53 * std::sqrt(trials * p * (1 - p))) - 1e-12;
        CAPTURE(trials, p, step);
        REQUIRE(xsimd::none(proposal.accepts(proposal.count(), 1)));
        REQUIRE(xsimd::all(~proposal.surelyAccepts(squeeze) | proposal.accepts(proposal.count(), squeeze)));
      }
    }
  }
}

TEST_CASE("The rejection method's quick estimate is within its margin", "[random]") {
  for (const double trials : {64.0, 65.0, 201.0, 1'000.0, 31'623.0, 1e6}) {
    for (int step = 0; step <= 20; ++step) {
      const double p = 0.5 * std::pow(64 / trials, step / 20.0);
      const double variance = trials * p * (1 - p);
      for (int offset = -40; offset <= 40; ++offset) {
        // From the counts beside the mean to just past the estimate's reach.
        const double k = std::round(trials * p + std::sinh(offset / 39.0 * std::asinh(variance / 2)));
        const auto [height, margin] = rejection::roughLogHeight(trials, p, k);
        CAPTURE(trials, p, k);
        REQUIRE_THAT(height.first(), WithinAbs(rejection::logHeight(trials, p, k).first(), margin.first()));
      }
    }
  }
}

}  // namespace
}  // namespace lab
