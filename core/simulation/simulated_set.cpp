#include "core/simulation/simulated_set.hpp"

#include "core/random/binomial_sampler.hpp"
#include "core/simulation/rehearsal.hpp"

namespace lab {

// The atoms that a run hit, in rising order, and how often.
struct SimulatedSet::Seen {
  std::vector<std::size_t> indexes;
  std::vector<double> counts;

  void add(std::size_t index, double count) {
    if (count == 0) return;
    indexes.push_back(index);
    counts.push_back(count);
  }

  // Shares draws among the atoms from `first` to before `end` by halving, which never visits an empty stretch.
  void scatter(const Atoms& atoms, std::size_t first, std::size_t end, int draws, Stream& stream) {
    if (draws == 0 || end - first == 1) return add(first, draws);
    const std::size_t middle = (first + end) / 2;
    const double left = between(atoms.cut(first), atoms.cut(middle));
    const double chance = left > 0 ? left / (left + between(atoms.cut(middle), atoms.cut(end))) : 0;
    const int leftDraws =
        draws == 1 ? static_cast<int>(stream.uniform() < chance) : drawBinomial(stream, draws, chance);
    scatter(atoms, first, middle, leftDraws, stream);
    scatter(atoms, middle, end, draws - leftDraws, stream);
  }
};

SimulatedSet::SimulatedSet(const Distribution& distribution, double level)
    : distribution_(&distribution), level_(level) {
  const ValueSet set = likeliestSet(distribution.atoms(), level);
  const Range ends{set.values.front(), set.values.back()};
  exact_ = {ends.lower, ends.upper, set.values.size() > 1 ? ends.width() : 0, set.probability};
}

SimulatedSet::Features SimulatedSet::describe(const Seen& seen, double draws) const {
  const Atoms& atoms = distribution_->atoms();
  const double entry = entryWeight(seen.counts, level_ * draws);
  Range ends{NAN, NAN};
  double probability = 0;
  std::size_t members = 0;
  for (std::size_t i = 0; i < seen.counts.size(); ++i) {
    if (seen.counts[i] < entry) continue;
    const Atom& atom = atoms[seen.indexes[i]];
    ends = {members++ == 0 ? atom.value : ends.lower, atom.value};
    probability += atom.probability;
  }
  const bool everything = members == atoms.size() && distribution_->curveMass() == 0;
  return {ends.lower, ends.upper, members == 1 ? 0 : ends.width(), everything ? 1 : std::min(probability, mostInside)};
}

double SimulatedSet::estimate(Feature feature, const Sample& sample) const {
  const std::vector<double>& counts = sample.tally(distribution_->atoms());
  Seen seen;
  for (std::size_t i = 0; i < counts.size(); ++i) seen.add(i, counts[i]);
  return describe(seen, sample.size())[feature];
}

void SimulatedSet::rehearse(Plan plan) const {
  rehearsed_ = plan;
  rehearsals_ = {};
  const Atoms& atoms = distribution_->atoms();
  const auto likelyHit = [&](const Atom& atom) { return std::min(1.0, atom.probability * plan.draws); };
  double steps = 1;
  for (const Atom& atom : atoms.all()) steps += likelyHit(atom);

  Stream stream(rehearsalRun, Purpose::calibration);
  const auto draws = static_cast<int>(plan.draws);
  Seen seen;
  for (std::size_t left = rehearsalSize(plan, 5, steps); left > 0; --left) {
    seen.indexes.clear();
    seen.counts.clear();
    const int onAtoms =
        distribution_->curveMass() > 0 ? drawBinomial(stream, draws, std::min(atoms.mass(), 1.0)) : draws;
    seen.scatter(atoms, 0, atoms.size(), onAtoms, stream);
    const Features features = describe(seen, plan.draws);
    for (std::size_t i = 0; i < features.size(); ++i) rehearsals_[i].push_back(features[i]);
  }
}

Spread SimulatedSet::spread(Feature feature, Plan plan) const {
  if (plan.draws != rehearsed_.draws || plan.coverage != rehearsed_.coverage) rehearse(plan);
  if (rehearsals_[feature].empty()) return {.reason = "has too many possible values for its error to be worked out"};
  const Range support = distribution_->support();
  const Range possible = feature == content ? Range{0, 1} : feature == width ? Range{0, support.width()} : support;
  return rehearsedSpread(rehearsals_[feature], plan, possible);
}

}  // namespace lab
