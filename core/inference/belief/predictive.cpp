#include "core/inference/belief/predictive.hpp"

#include "core/family/count_table.hpp"
#include "core/numeric/limits.hpp"

namespace lab {

Result<std::vector<double>> predictive(const Belief& belief, double trials, Rounding rounding) {
  LAB_CHECK(limits::futureTrials.check("trials", trials));
  double terms = 0;
  for (const Component& component : belief.components()) {
    if (component.weight > negligibleProbability) terms += predictiveCost(component.family, trials);
  }
  LAB_CHECK(limits::predictiveTerms.check("field.predictionWork", std::round(terms)));

  std::vector<double> table(static_cast<std::size_t>(trials) + 1);
  for (const Component& component : belief.components()) {
    if (component.weight > 0) addPredictive(component.family, component.weight, table);
  }
  const auto spreads = [](const Component& component) {
    return component.weight > 0 && allowsEveryCount(component.family);
  };
  const bool inside = rounding == Rounding::inside && trials > 0 && std::ranges::any_of(belief.components(), spreads);
  for (double& probability : table) probability = inside ? keepInside(probability) : std::min(probability, 1.0);
  return table;
}

Result<JointTable> jointTable(const Belief& prior, double trials, double cases) {
  LAB_CHECK(limits::count.check("trials", trials));
  LAB_CHECK(limits::positive.check("cases", cases));
  LAB_CHECK(limits::jointCells.check("field.boxCells", prior.components().size() * (trials + 1)));
  const auto scaled = [&](const Belief& belief, double factor) {
    return predictive(belief, trials, Rounding::inside).transform([factor](std::vector<double> table) {
      for (double& cell : table) cell = cell > 0 && factor > 0 ? std::max(cell * factor, minInside) : 0;
      return table;
    });
  };
  LAB_TRY(columnSums, scaled(prior, cases));
  JointTable table{{}, {}, std::move(columnSums)};
  for (const Component& component : prior.components()) {
    LAB_TRY(alone, Belief::make({{1, component.family}}));
    LAB_TRY(row, scaled(alone, component.weight * cases));
    table.cells.insert(table.cells.end(), row.begin(), row.end());
    table.rowSums.push_back(component.weight * cases);
  }
  return table;
}

}  // namespace lab
