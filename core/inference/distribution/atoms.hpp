#pragma once

#include <span>
#include <vector>

#include "core/numeric/position.hpp"

namespace lab {

// Probabilities this close, relatively, are tied, and a level this nearly met is reached.
inline constexpr double tieTolerance = 1e-9;

struct Atom {
  double value;
  double probability;
};

// The values of a distribution that have probability of their own, in rising order.
class Atoms {
 public:
  Atoms() = default;
  // Drops weightless atoms and merges equal values.
  explicit Atoms(std::vector<Atom> atoms);
  // The values 0, 1, 2, ...
  static Atoms counting(std::span<const double> probabilities);

  [[nodiscard]] bool empty() const { return atoms_.empty(); }
  [[nodiscard]] std::size_t size() const { return atoms_.size(); }
  [[nodiscard]] std::span<const Atom> all() const { return atoms_; }
  [[nodiscard]] const Atom& operator[](std::size_t index) const { return atoms_[index]; }
  [[nodiscard]] double mass() const { return cuts_.back().below; }
  [[nodiscard]] double heaviest() const;
  [[nodiscard]] std::vector<double> probabilities() const;

  // The mass of the first `count` atoms and of the rest.
  [[nodiscard]] Tails cut(std::size_t count) const { return cuts_[count]; }
  [[nodiscard]] std::size_t countBelow(double value, bool inclusive) const;
  [[nodiscard]] bool contains(double value) const { return countBelow(value, true) > countBelow(value, false); }

 private:
  std::vector<Atom> atoms_;
  std::vector<Tails> cuts_{{0, 0}};
};

// Takes weights from heaviest to lightest until they reach `goal`, ties together, and gives the least weight that
// may enter. Weights of 0 never do.
double entryWeight(std::vector<double> weights, double goal);

struct ValueSet {
  std::vector<double> values;
  double probability = 0;
};

ValueSet likeliestSet(const Atoms& atoms, double level);

// The atoms from most to least likely, with the running total.
struct Ranking {
  std::vector<double> values;
  std::vector<double> probabilities;
  std::vector<double> cumulative;
};

Ranking rank(const Atoms& atoms);

}  // namespace lab
