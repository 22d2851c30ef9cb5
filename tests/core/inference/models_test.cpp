#include <catch2/catch_test_macros.hpp>

#include "core/inference/belief/bayes_table.hpp"
#include "core/inference/belief/construct.hpp"
#include "core/inference/contrast/shared_proportion.hpp"
#include "core/montecarlo/matches.hpp"
#include "tests/core/support/beliefs.hpp"
#include "tests/core/support/near.hpp"

using namespace lab;

namespace {

// They give 2 of 2 the probabilities 1/4, 1/3 and (0 + 1/4 + 1) / 3 = 5/12.
std::vector<Belief> threeModels() { return {belief({{1, PointMass{0.5}}}), betaBelief(1, 1), evenGrid(3).value()}; }
constexpr std::array weights{2.0, 1.0, 1.0};
// In 48ths, the products are 6, 4 and 5.
constexpr std::array posterior{6.0 / 15, 4.0 / 15, 5.0 / 15};

}  // namespace

TEST_CASE("Models are weighed by the probability that each gave to the data") {
  const ModelTable found = modelTable(threeModels(), weights, data(2, 2), 0).value();
  const std::array evidence{1.0 / 4, 1.0 / 3, 5.0 / 12};
  for (std::size_t i = 0; i < evidence.size(); ++i) {
    CHECK(near(std::exp(found.table.logLikelihood[i]), evidence[i]));
    CHECK(near(found.table.posterior[i], posterior[i]));
    CHECK(near(std::exp(found.logBayesFactor[i]), evidence[i] / evidence[0]));
    CHECK(near(std::exp(found.logPosteriorOdds[i]), posterior[i] / posterior[0]));
  }
  CHECK(near(bayesFactor(threeModels()[2], threeModels()[1], data(2, 2))->value, 1.25));
}

TEST_CASE("No data leaves every Bayes factor at exactly 1") {
  const Belief points = belief({{38.9, PointMass{0.248}}, {1, PointMass{0.5}}, {1, PointMass{0.999}}});
  CHECK(bayesFactor(points, betaBelief(2, 3), data(0, 0))->log == 0);
}

TEST_CASE("Data that every model rules out is an error") {
  const Belief never = belief({{1, PointMass{0}}});
  CHECK(bayesFactor(never, never, data(1, 1)).error().code == ErrorCode::impossible);
  CHECK(modelTable(std::array{never, never}, std::array{1.0, 1.0}, data(1, 1), 0).error().code ==
        ErrorCode::impossible);
}

TEST_CASE("One success in each group favours a shared proportion by 2/3 to 1/2") {
  CHECK(near(sharedFactor(betaBelief(1, 1), data(1, 1), betaBelief(1, 1), data(1, 1))->value, 4.0 / 3));
}

TEST_CASE("The draws that match the data give the posterior") {
  const RunPlan plan{20'000, 0.9999};
  const Matches matches = keepMatches(threeModels(), weights, data(2, 2), plan, 1, std::array{0.0, 1.0, 2.0}).value();
  CHECK(near(matches.match.exact, 15.0 / 48));
  CHECK(matches.match.isOrdinary());
  for (std::size_t i = 0; i < posterior.size(); ++i) {
    const Comparison& share = matches.comparisons[i];
    CHECK(near(share.exact, posterior[i]));
    CHECK(share.isOrdinary());
    // So many are kept that their number is as good as fixed.
    CHECK(near(share.error.standardError, std::sqrt(posterior[i] * (1 - posterior[i]) / (plan.draws * 15 / 48)), 1e-3));
  }
}

TEST_CASE("A run that keeps one draw gives a share of 0 or 1") {
  const MonteCarloError error = keptShare(0.5, 0.3, {1, 0.95})->error;
  CHECK(near(error.standardError, std::sqrt(0.21)));
  CHECK(error.ordinary.lower == 0);
  CHECK(error.ordinary.upper == 1);
}
