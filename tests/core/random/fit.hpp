#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <vector>

// A goodness-of-fit check that is as sharp in a tail as in the middle.
namespace lab::fit {

// The most often that one check fails a right sampler.
inline constexpr double falseAlarm = 1e-6;

// A distribution function, and the values at which to compare it with the draws.
struct Reference {
  std::vector<double> cuts;
  std::function<double(double)> atMost;
};

// Chernoff's bound: a count at least this far to its side of the mean has a probability below e^-surprise.
inline double surprise(double count, double total, double probability) {
  const auto term = [](double seen, double expected) { return seen > 0 ? seen * std::log(seen / expected) : 0; };
  return term(count, total * probability) + term(total - count, total * (1 - probability));
}

// Judges the count in every range between two cuts or beyond one. The ranges share the false alarms equally
// (Bonferroni), and a result above 1 fails.
inline double misfit(std::span<const double> draws, Reference reference) {
  std::vector<double>& cuts = reference.cuts;
  std::ranges::sort(cuts);
  cuts.erase(std::ranges::unique(cuts).begin(), cuts.end());

  // Entry i is for the first i cells.
  std::vector<double> counts(cuts.size() + 2);
  for (const double draw : draws) {
    if (std::isnan(draw)) return INFINITY;
    ++counts[std::lower_bound(cuts.data(), cuts.data() + cuts.size(), draw) - cuts.data() + 1];
  }
  std::vector<double> probabilities{0};
  for (const double cut : cuts) probabilities.push_back(reference.atMost(cut));
  probabilities.push_back(1);

  double worst = 0;
  for (std::size_t end = 1; end < counts.size(); ++end) {
    if (std::isnan(probabilities[end])) return INFINITY;
    counts[end] += counts[end - 1];
    for (std::size_t start = 0; start < end; ++start) {
      const double probability = std::clamp(probabilities[end] - probabilities[start], 0.0, 1.0);
      worst = std::max(worst, surprise(counts[end] - counts[start], draws.size(), probability));
    }
  }
  const double rangeSides = counts.size() * (counts.size() - 1);
  return worst / std::log(rangeSides / falseAlarm);
}

}  // namespace lab::fit
