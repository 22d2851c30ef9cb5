#pragma once

#include "core/simulation/estimator.hpp"
#include "core/simulation/plot.hpp"

namespace lab {

// The estimate from the first draws of one run, at each size.
std::vector<Comparison> trace(const Distribution& distribution, const Estimator& estimator,
                              std::span<const double> sizes, double coverage, Run run);

// The estimates of independent runs, numbered from run.repeat: a column for each estimator, a row for each run.
std::vector<std::vector<double>> repeat(const Distribution& distribution, std::span<const Estimator> estimators,
                                        std::size_t draws, std::size_t runs, Run run);

// How the estimates of many runs fell. Runs with no estimate are left out, and what is undefined is NaN.
struct RunSummary {
  double runs;
  double mean = NAN;
  double sd = NAN;
  double rootMeanSquareError = NAN;
  double ordinaryShare = NAN;
  // The heights are shares of the runs, and there are no exact probabilities.
  BinPlot bins{};
};

RunSummary summariseRuns(const Estimator& estimator, std::vector<double> estimates, Plan plan, Range domain);

// The least size of two digits from which on `coverage` of runs come within `margin` of the exact value. Absent if no
// run within the limits is long enough.
std::optional<double> drawsNeeded(const Estimator& estimator, double margin, double coverage);

}  // namespace lab
