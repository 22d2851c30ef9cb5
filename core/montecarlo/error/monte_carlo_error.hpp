#pragma once

#include "core/montecarlo/sample/sample.hpp"

namespace lab {

// The runs that an error describes: their size, and the share of them that the ordinary range must hold.
struct RunPlan {
  double draws;
  double coverage = 0.95;

  static Result<RunPlan> make(double draws, double coverage);

  // The share of runs that may fall beyond each end.
  [[nodiscard]] double tail() const { return (1 - coverage) / 2; }
};

// How an estimate varies from run to run, worked out from the exact distribution. What is undefined is NaN.
struct MonteCarloError {
  double standardError = NAN;
  Range ordinary{NAN, NAN};
  bool approximate = false;
  // The id of a message that says why a part is missing.
  const char* reason = nullptr;

  [[nodiscard]] bool holds(double estimate) const;
};

inline constexpr const char* tailTooHeavy = "reason.tailTooHeavy";

// Of the share of draws that fall in an event. `missed` is 1 - `probability`, with the digits that subtracting loses.
MonteCarloError shareError(double probability, double missed, RunPlan plan);

// The probability that such a share is within `margin` of `probability`.
double shareChanceWithin(double probability, double missed, double draws, double margin);

// The least size of run whose mean, or else whose sd, is close enough to normal for the two formulas below.
double minLongRun(const Distribution& distribution, const Moments& moments, bool isMean);
MonteCarloError meanError(const Distribution& distribution, const Moments& moments, RunPlan plan);
MonteCarloError sdError(const Distribution& distribution, const Moments& moments, RunPlan plan);

// The standard error of a shorter run's sd, from the sds of pilot runs. NaN where the tail is too heavy to tell it.
double sdErrorFromPilot(const Moments& moments, const Sample& sds);

}  // namespace lab
