#include "core/simulation/matches.hpp"

#include <array>

#include "core/distribution/count.hpp"
#include "core/random/belief_sampler.hpp"
#include "core/random/binomial_sampler.hpp"

namespace lab {
namespace {

double countMatches(const Belief& model, const Data& data, std::size_t draws, Run run) {
  const BeliefSampler sampler(model);
  BeliefDraws proportions(sampler, run);
  CountDraws counts(run, static_cast<int>(data.trials()));
  std::array<double, 2048> buffer;
  double matches = 0;
  for (std::size_t start = 0; start < draws; start += buffer.size()) {
    const auto piece = std::span(buffer).first(std::min(buffer.size(), draws - start));
    proportions.next(piece);
    counts.next(piece, piece);
    matches += Sample(piece).count({data.successes(), data.successes()});
  }
  return matches;
}

Comparison compareShare(double exact, double hits, Plan plan) {
  return {exact, hits / plan.draws, shareSpread(exact, plan), hits};
}

}  // namespace

Result<Matches> keepMatches(std::span<const Belief> models, std::span<const double> weights, const Data& data,
                            Plan plan, Run run) {
  LAB_TRY(weighing, weighModels(models, weights, data));
  LAB_TRY(posterior, posteriorWeights(weighing, Rounding::inside));
  LAB_TRY(choice, choiceDistribution(weights));
  std::vector<double> choices(static_cast<std::size_t>(plan.draws));
  choice->draw(run, choices);

  Matches result{std::vector<double>(models.size()), std::vector<double>(models.size()), {}, {}};
  for (const double model : choices) ++result.drawn[static_cast<std::size_t>(model)];
  double kept = 0;
  for (std::size_t i = 0; i < models.size(); ++i) {
    ++run.group;
    if (result.drawn[i] > 0) kept += result.kept[i] = countMatches(models[i], data, result.drawn[i], run);
  }
  result.match = compareShare(std::clamp(std::exp(weighing.logEvidence), leastInside, 1.0), kept, plan);
  for (std::size_t i = 0; kept > 0 && i < models.size(); ++i)
    result.shares.push_back(compareShare(posterior[i], result.kept[i], {kept, plan.coverage}));
  return result;
}

}  // namespace lab
