#pragma once

#include <functional>

#include "core/simulation/method.hpp"
#include "core/simulation/pilot.hpp"

namespace lab {

// A quantity, exact beside simulated. What is undefined is NaN.
struct Comparison {
  double exact;
  double simulated = NAN;
  Spread spread{};
  double hits = NAN;
  Method method = Method::none;
  // Its error awaits a pilot simulation.
  bool isPending = false;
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
  std::function<Spread(Plan)> formula{};
  PilotUse piloted{};
  // Why the estimate or its error may be missing.
  const char* reason = nullptr;
  Method method = Method::none;
  bool isShare = false;
  // The probability that a run's estimate is within a margin of the exact value, where a formula gives it.
  std::function<double(double draws, double margin)> chanceWithin{};

  [[nodiscard]] bool hasError() const { return formula || piloted.pilot; }
  [[nodiscard]] bool needsPilot(double draws) const { return piloted.pilot && draws < piloted.formulaFrom; }
  [[nodiscard]] Spread spread(Plan plan) const;

  // Adds so many batches at most to the pilot's estimates so far, and says whether those are now enough.
  bool advancePilot(std::vector<double>& estimates, Plan plan, double batches = infinity) const;
  [[nodiscard]] Spread spreadOfPilot(std::vector<double> estimates, Plan plan) const;

  // Without a sample, the exact value alone.
  [[nodiscard]] Comparison compare(const Sample* sample, double coverage, bool defersPilot = false) const;
};

}  // namespace lab
