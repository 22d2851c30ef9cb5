#pragma once

#include <functional>

#include "core/montecarlo/statistics/method.hpp"
#include "core/montecarlo/statistics/pilot.hpp"

namespace lab {

// A quantity, exact beside simulated. What is undefined is NaN.
struct Comparison {
  double exact;
  double simulated = NAN;
  MonteCarloError error{};
  double hits = NAN;
  Method method = Method::none;
  // Its error awaits a pilot simulation.
  bool isPending = false;

  [[nodiscard]] bool isOrdinary() const { return error.holds(simulated); }
};

// Where an error comes from a pilot simulation.
struct PilotUse {
  Pilot* pilot = nullptr;
  std::size_t feature = 0;
  Range possible{-infinity, infinity};
  // Runs of this size or more have a formula instead.
  double formulaFrom = infinity;
  // The standard error, where more is known of it than the sd of the pilot's estimates tells. NaN if there is none.
  std::function<double(const Sample& estimates, double draws)> standardError{};
};

// A quantity made ready for any number of runs.
struct Estimator {
  double exact;
  // Empty for what is not simulated.
  std::function<double(const Sample&)> estimate{};
  std::function<MonteCarloError(RunPlan)> formula{};
  PilotUse piloted{};
  // The id of a message that says why the estimate or its error may be missing.
  const char* reason = nullptr;
  Method method = Method::none;
  bool isShare = false;
  // The probability that a run's estimate is within a margin of the exact value, where a formula gives it.
  std::function<double(double draws, double margin)> chanceWithin{};

  [[nodiscard]] bool hasError() const { return formula || piloted.pilot; }
  [[nodiscard]] bool needsPilot(double draws) const { return piloted.pilot && draws < piloted.formulaFrom; }
  [[nodiscard]] MonteCarloError error(RunPlan plan) const;

  // Adds so many batches at most to the pilot's estimates so far, and says whether those are now enough.
  bool advancePilot(std::vector<double>& estimates, RunPlan plan, double batches = infinity) const;
  [[nodiscard]] MonteCarloError errorFromPilot(std::vector<double> estimates, RunPlan plan) const;

  // Without a sample, the exact value alone.
  [[nodiscard]] Comparison compare(const Sample* sample, double coverage, bool defersPilot = false) const;
};

}  // namespace lab
