#pragma once

#include "core/montecarlo/estimators.hpp"
#include "core/montecarlo/sample/bins.hpp"

namespace lab {

// The estimate from the first draws of one run, at each size.
Result<std::vector<Comparison>> trace(const Subject& subject, const Quantity& quantity, std::span<const double> sizes,
                                      double seed, double coverage);

// The estimates of independent runs, after the first `skip`: a column for each quantity, a row for each run.
Result<std::vector<std::vector<double>>> repeat(const Subject& subject, std::span<const Quantity> quantities,
                                                double draws, double seed, double runs, double skip);

// How the estimates of many runs fell. Runs with no estimate are left out, and what is undefined is NaN.
struct RunSummary {
  double runs;
  double mean = NAN;
  double sd = NAN;
  double rootMeanSquareError = NAN;
  double ordinaryShare = NAN;
  // The heights are shares of the runs, and there are no exact probabilities.
  Histogram bins{};
};

Result<RunSummary> summariseRuns(const Subject& subject, const Quantity& quantity, std::vector<double> estimates,
                                 RunPlan plan, Range domain);

// The least size of two digits from which on `coverage` of runs come within `margin` of the exact value. NaN if no
// run within the limits is long enough.
Result<double> drawsNeeded(const Subject& subject, const Quantity& quantity, double margin, double coverage);

}  // namespace lab
