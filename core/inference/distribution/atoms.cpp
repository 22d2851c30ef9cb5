#include "core/inference/distribution/atoms.hpp"

#include <numeric>

namespace lab {
namespace {

// Atoms usually arrive in order.
void sortByValue(std::vector<Atom>& atoms) {
  const auto before = [](const Atom& x, const Atom& y) {
    return x.value < y.value || (x.value == y.value && x.probability < y.probability);
  };
  if (!std::ranges::is_sorted(atoms, before)) std::ranges::sort(atoms, before);
}

}  // namespace

Atoms::Atoms(std::vector<Atom> atoms) : atoms_(std::move(atoms)) {
  sortByValue(atoms_);
  std::size_t kept = 0;
  for (const Atom& atom : atoms_) {
    if (atom.probability == 0) continue;
    if (kept > 0 && atoms_[kept - 1].value == atom.value) {
      atoms_[kept - 1].probability += atom.probability;
    } else {
      atoms_[kept++] = atom;
    }
  }
  atoms_.resize(kept);
  cuts_.assign(kept + 1, {0, 0});
  for (std::size_t i = 0; i < kept; ++i) {
    cuts_[i + 1].below = cuts_[i].below + atoms_[i].probability;
    cuts_[kept - i - 1].above = cuts_[kept - i].above + atoms_[kept - i - 1].probability;
  }
}

Atoms Atoms::counting(std::span<const double> probabilities) {
  std::vector<Atom> atoms(probabilities.size());
  for (std::size_t i = 0; i < atoms.size(); ++i) atoms[i] = {static_cast<double>(i), probabilities[i]};
  return Atoms(std::move(atoms));
}

double Atoms::heaviest() const { return empty() ? 0 : std::ranges::max(atoms_, {}, &Atom::probability).probability; }

std::vector<double> Atoms::probabilities() const {
  std::vector<double> all(size());
  std::ranges::transform(atoms_, all.begin(), &Atom::probability);
  return all;
}

std::size_t Atoms::countBelow(double value, bool inclusive) const {
  const auto isBelow = [=](const Atom& atom) { return inclusive ? atom.value <= value : atom.value < value; };
  return std::ranges::partition_point(atoms_, isBelow) - atoms_.begin();
}

// Halves the candidates by selection, which takes linear time where a sort would not.
double entryWeight(std::vector<double> weights, double goal) {
  std::erase(weights, 0.0);
  if (weights.empty()) return infinity;
  double missing = goal * (1 - tieTolerance);
  auto first = weights.begin();
  auto last = weights.end();
  while (last - first > 1) {
    const auto middle = first + (last - first) / 2;
    std::nth_element(first, middle, last);
    const double heavierHalf = std::accumulate(middle, last, 0.0);
    if (heavierHalf >= missing) {
      first = middle;
    } else {
      missing -= heavierHalf;
      last = middle;
    }
  }
  return *first * (1 - tieTolerance);
}

ValueSet likeliestSet(const Atoms& atoms, double level) {
  const double entry = entryWeight(atoms.probabilities(), level);
  ValueSet set;
  for (const auto [value, probability] : atoms.all()) {
    if (probability < entry) continue;
    set.values.push_back(value);
    set.probability += probability;
  }
  const bool everything = set.values.size() == atoms.size() && atoms.mass() > 1 - tieTolerance;
  set.probability = everything ? 1 : std::min(set.probability, maxInside);
  return set;
}

Ranking rank(const Atoms& atoms) {
  std::vector<Atom> transposed;
  for (const Atom& atom : atoms.all()) transposed.push_back({-atom.probability, atom.value});
  sortByValue(transposed);
  Ranking ranking;
  double total = 0;
  for (const auto& [negated, value] : transposed) {
    ranking.values.push_back(value);
    ranking.probabilities.push_back(-negated);
    ranking.cumulative.push_back(std::min(total -= negated, maxInside));
  }
  if (total > 1 - tieTolerance) ranking.cumulative.back() = 1;
  return ranking;
}

}  // namespace lab
