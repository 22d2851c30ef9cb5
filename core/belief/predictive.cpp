#include "core/belief/predictive.hpp"

#include "core/special/binomial.hpp"
#include "core/support/limits.hpp"

namespace lab {
namespace {

constexpr double negligible = std::numeric_limits<double>::min();

// Walks outwards from one count by the ratio of neighbouring probabilities until they underflow.
// `odds(y)` is that ratio from y to y + 1 without its binomial coefficients, as a numerator and a denominator.
template <class Odds>
void addOutwards(std::span<double> table, int start, double probability, Odds odds) {
  const int trials = static_cast<int>(table.size()) - 1;
  table[start] += probability;
  double term = probability;
  for (int y = start; y < trials && term > negligible; ++y) {
    const auto [up, down] = odds(y);
    table[y + 1] += term *= (trials - y) * up / ((y + 1) * down);
  }
  term = probability;
  for (int y = start - 1; y >= 0 && term > negligible; --y) {
    const auto [up, down] = odds(y);
    table[y] += term *= (y + 1) * down / ((trials - y) * up);
  }
}

void addComponent(std::span<double> table, const Component& component) {
  const int trials = static_cast<int>(table.size()) - 1;
  if (const Curve* curve = component.curve()) {
    const BetaCurve shape(curve->a, curve->b);
    const int start = static_cast<int>(std::round(trials * shape.mean().p));
    addOutwards(table, start, component.weight * std::exp(Likelihood(start, trials).logAverage(shape)),
                [&](int y) { return std::pair(curve->a + y, curve->b + (trials - y - 1)); });
  } else {
    const Position at = Position::atProportion(component.p());
    const int start = static_cast<int>(std::round(trials * at.p));
    addOutwards(table, start, component.weight * std::exp(Likelihood(start, trials).logAt(at)),
                [&](int) { return std::pair(at.p, at.q); });
  }
}

bool allowsEveryCount(const Component& component) {
  return component.weight > 0 && (component.curve() || (component.p() > 0 && component.p() < 1));
}

}  // namespace

Result<std::vector<double>> predictive(const Belief& belief, double trials, Rounding rounding) {
  LAB_CHECK(allowed::futureTrials.check("trials", trials));
  double terms = 0;
  for (const Component& component : belief.components()) {
    // A Binomial underflows within about 38 sd of its mean.
    if (component.weight > negligible) terms += component.curve() ? trials : std::min(trials, 38 * std::sqrt(trials));
  }
  LAB_CHECK(allowed::predictiveTerms.check("the work of this prediction", std::round(terms)));

  std::vector<double> table(static_cast<std::size_t>(trials) + 1);
  for (const Component& component : belief.components()) {
    if (component.weight > 0) addComponent(table, component);
  }
  const bool inside =
      rounding == Rounding::inside && trials > 0 && std::ranges::any_of(belief.components(), allowsEveryCount);
  for (double& probability : table) probability = inside ? keepInside(probability) : std::min(probability, 1.0);
  return table;
}

Result<JointTable> jointTable(const Belief& prior, double trials, double cases) {
  LAB_CHECK(allowed::count.check("trials", trials));
  LAB_CHECK(allowed::positive.check("cases", cases));
  LAB_CHECK(
      allowed::jointCells.check("the number of cells in the Bayes' box", prior.components().size() * (trials + 1)));
  const auto scaled = [&](const Belief& belief, double factor) {
    return predictive(belief, trials, Rounding::inside).transform([factor](std::vector<double> table) {
      for (double& cell : table) cell = cell > 0 && factor > 0 ? std::max(cell * factor, leastInside) : 0;
      return table;
    });
  };
  LAB_TRY(columnSums, scaled(prior, cases));
  JointTable table{{}, {}, std::move(columnSums)};
  for (const Component& component : prior.components()) {
    LAB_TRY(alone, Belief::make({{1, component.form}}));
    LAB_TRY(row, scaled(alone, component.weight * cases));
    table.cells.insert(table.cells.end(), row.begin(), row.end());
    table.rowSums.push_back(component.weight * cases);
  }
  return table;
}

}  // namespace lab
