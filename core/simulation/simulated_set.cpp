#include "core/simulation/simulated_set.hpp"

#include "core/random/tally_sampler.hpp"
#include "core/simulation/rehearsal.hpp"
#include "core/support/solve.hpp"

namespace lab {

SimulatedSet::SimulatedSet(const Distribution& distribution, double level)
    : distribution_(&distribution), level_(level), probabilities_(distribution.atoms().probabilities()) {
  const ValueSet set = likeliestSet(distribution.atoms(), level);
  const Range ends{set.values.front(), set.values.back()};
  exact_ = {ends.lower, ends.upper, set.values.size() > 1 ? ends.width() : 0, set.probability};
}

SimulatedSet::Features SimulatedSet::describe(Tally tally, double draws) const {
  const double goal = level_ * draws * (1 - tieTolerance);
  const auto isShortAbove = [&](double count) { return tally.drawsAbove(static_cast<std::uint32_t>(count)) < goal; };
  lastEntry_ = firstWhole(isShortAbove, lastEntry_, 1, draws);
  const auto [members, first, last, probability] = tally.choose(static_cast<std::uint32_t>(lastEntry_), probabilities_);
  if (members == 0) return {NAN, NAN, NAN, 0};
  const Atoms& atoms = distribution_->atoms();
  const Range ends{atoms[first].value, atoms[last].value};
  const bool everything = members == atoms.size() && distribution_->curveMass() == 0;
  return {ends.lower, ends.upper, members == 1 ? 0 : ends.width(), everything ? 1 : std::min(probability, mostInside)};
}

double SimulatedSet::estimate(Feature feature, const Sample& sample) const {
  std::vector<std::uint32_t> outcomes;
  std::vector<std::uint32_t> counts;
  for (std::uint32_t outcome = 0; const double count : sample.tally(distribution_->atoms())) {
    if (count > 0) {
      outcomes.push_back(outcome);
      counts.push_back(static_cast<std::uint32_t>(count));
    }
    ++outcome;
  }
  return describe({outcomes, counts}, sample.size())[feature];
}

void SimulatedSet::rehearse(Plan plan) const {
  rehearsed_ = plan;
  rehearsals_ = {};
  // The single draws that top up a run are cheap, but a long run needs thousands.
  const double steps = likelyOutcomes(probabilities_, plan.draws) + std::sqrt(plan.draws) / 10;
  const std::size_t runs = rehearsalSize(plan, 5, steps);
  drawTallies(probabilities_, distribution_->curveMass(), static_cast<std::uint32_t>(plan.draws), runs,
              Stream(rehearsalRun, Purpose::calibration), [&](Tally tally) {
                const Features features = describe(tally, plan.draws);
                for (std::size_t i = 0; i < features.size(); ++i) rehearsals_[i].push_back(features[i]);
              });
}

Spread SimulatedSet::spread(Feature feature, Plan plan) const {
  if (plan.draws != rehearsed_.draws || plan.coverage != rehearsed_.coverage) rehearse(plan);
  if (rehearsals_[feature].empty()) return {.reason = "has too many possible values for its error to be worked out"};
  const Range support = distribution_->support();
  const Range possible = feature == content ? Range{0, 1} : feature == width ? Range{0, support.width()} : support;
  return rehearsedSpread(rehearsals_[feature], plan, possible);
}

}  // namespace lab
