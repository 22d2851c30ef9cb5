#include "core/montecarlo/statistics/simulated_set.hpp"

namespace lab {
namespace {

// The counts 0 to 100. Among more values, each is drawn too seldom for its own count to rank it.
constexpr std::size_t maxValuesToRank = 101;

Method methodFor(const Distribution& distribution, const ValueSet& set) {
  const Atoms& atoms = distribution.atoms();
  if (atoms.size() <= maxValuesToRank || distribution.continuousMass() > 0) return Method::commonest;
  const std::size_t spanned = atoms.countBelow(set.values.back(), true) - atoms.countBelow(set.values.front(), false);
  return spanned == set.values.size() ? Method::shortestRun : Method::densest;
}

}  // namespace

SimulatedSet::SimulatedSet(const Subject& subject, double level) : Statistic(subject), level_(level) {
  const ValueSet set = likeliestSet(distribution().atoms(), level);
  const Range ends{set.values.front(), set.values.back()};
  method_ = methodFor(distribution(), set);
  exact_ = {ends.lower, ends.upper, set.values.size() > 1 ? ends.width() : 0, set.probability, set.probability};
}

// The greatest probability such that the values at least so likely hold `goal` draws. It may fall short of the least
// likely of those values by the tolerance for ties.
double SimulatedSet::minProbability(const Tally& tally, double goal) const {
  std::vector<Atom> byProbability;
  byProbability.reserve(tally.size());
  for (const auto [outcome, count] : tally)
    byProbability.push_back({distribution().atoms()[outcome].probability, static_cast<double>(count)});
  const Atoms ranked(std::move(byProbability));
  std::size_t first = ranked.size() - 1;
  while (ranked.cut(first).above < goal) --first;
  return ranked[first].value * (1 - tieTolerance);
}

void SimulatedSet::describe(const Tally& tally, double draws, std::vector<double>& out) const {
  const Atoms& atoms = distribution().atoms();
  const double goal = drawsToHold(level_, draws);
  const std::span<const Hits> candidates = method_ == Method::shortestRun ? shortestRun(tally, goal) : tally;
  const std::uint32_t fewest = method_ == Method::commonest ? minCommonCount(tally, goal) : 1;
  const double unlikeliest = method_ == Method::densest ? minProbability(tally, goal) : 0;

  std::size_t first = atoms.size();
  std::size_t last = 0;
  std::size_t members = 0;
  double held = 0;
  double content = 0;
  for (const auto [outcome, count] : candidates) {
    if (count < fewest || atoms[outcome].probability < unlikeliest) continue;
    first = std::min<std::size_t>(first, outcome);
    last = outcome;
    ++members;
    held += count;
    content += atoms[outcome].probability;
  }
  if (members == 0) {
    out.insert(out.end(), {NAN, NAN, NAN, 0, 0});
    return;
  }
  // A run of values takes in those that no draw hit.
  if (method_ == Method::shortestRun) {
    members = last + 1 - first;
    content = between(atoms.cut(first), atoms.cut(last + 1));
  }
  const Range ends{atoms[first].value, atoms[last].value};
  const bool everything = members == atoms.size() && distribution().continuousMass() == 0;
  out.insert(out.end(), {ends.lower, ends.upper, members == 1 ? 0 : ends.width(),
                         everything ? 1 : std::min(content, maxInside), held / draws});
}

void SimulatedSet::estimate(const Sample& sample, std::vector<double>& out) const {
  Tally tally;
  for (std::uint32_t outcome = 0; const double count : sample.tally(distribution().atoms())) {
    if (count > 0) tally.push_back({outcome, static_cast<std::uint32_t>(count)});
    ++outcome;
  }
  describe(tally, sample.size(), out);
}

const TallySampler& SimulatedSet::sampler() const {
  if (sampler_) return *sampler_;
  std::vector<double> probabilities = distribution().atoms().probabilities();
  probabilities.push_back(distribution().continuousMass());
  return sampler_.emplace(std::move(probabilities));
}

double SimulatedSet::shortcutCost(double draws) const {
  return (method_ == Method::densest ? 3 : 1) * (5 + sampler().likelyOutcomes(draws));
}

void SimulatedSet::shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const {
  Stream stream(key, Purpose::pilot);
  Tally tally;
  for (std::size_t run = 0; run < runs; ++run) {
    sampler().draw(stream, draws, tally);
    if (tally.back().outcome == distribution().atoms().size()) tally.pop_back();
    describe(tally, draws, out);
  }
}

}  // namespace lab
