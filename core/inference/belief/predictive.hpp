#pragma once

#include "core/inference/belief/belief.hpp"
#include "core/inference/belief/update.hpp"

namespace lab {

// The probabilities of 0, 1, ..., trials successes.
Result<std::vector<double>> predictive(const Belief& belief, double trials, Rounding rounding = Rounding::nearest);

// The Bayes' box: a row for each component and a column for each count, with the margins, all times `cases`.
struct JointTable {
  // Row by row.
  std::vector<double> cells;
  std::vector<double> rowSums;
  std::vector<double> columnSums;
};

Result<JointTable> jointTable(const Belief& prior, double trials, double cases);

}  // namespace lab
