#include "core/simulation/matches.hpp"

#include <array>

#include "core/distribution/count.hpp"
#include "core/random/belief_sampler.hpp"
#include "core/random/binomial_sampler.hpp"
#include "core/simulation/kept_share.hpp"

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

}  // namespace

Result<Matches> keepMatches(std::span<const Belief> models, std::span<const double> weights, const Data& data,
                            Plan plan, Run run, std::span<const double> judged) {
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
  // With no trials every draw matches, though the weights may not add up to exactly 1.
  const double logMatch = data.trials() > 0 ? std::min(weighing.logEvidence, 0.0) : 0;
  const Tails match{std::max(std::exp(logMatch), leastInside), std::abs(std::expm1(logMatch))};
  result.match = {match.below, kept / plan.draws, shareSpread(match.below, match.above, plan), kept};
  if (kept == 0) return result;

  const KeptShares shares(match, plan);
  // Summed from each end, so that the others' weight is known without subtracting from 1.
  std::vector<double> after(models.size() + 1);
  for (std::size_t i = models.size(); i > 0; --i) after[i - 1] = after[i] + posterior[i - 1];
  double before = 0;
  for (std::size_t i = 0; i < models.size(); before += posterior[i++]) {
    const Spread spread = judged[i] != 0 ? shares.spread({posterior[i], before + after[i + 1]}) : Spread{};
    result.shares.push_back({posterior[i], result.kept[i] / kept, spread, result.kept[i]});
  }
  return result;
}

}  // namespace lab
