#pragma once

#include "core/montecarlo/estimators.hpp"
#include "core/plot/plot.hpp"

namespace lab {

struct SimulationOptions {
  // Absent for the exact results alone.
  std::optional<double> draws{};
  double seed = 0;
  double coverage = 0.95;
  // Leaves out the errors that need a pilot simulation, for `advancePilots` to work out in steps.
  bool deferPilots = false;
  bool plot = false;
  // Of the plot. By default it is chosen from the exact distribution.
  std::optional<Range> domain{};
  // Values that the chosen domain must hold, such as the one that a question is about.
  std::optional<Range> include{};
};

struct Simulation {
  // One for each quantity.
  std::vector<Comparison> results;
  // Up to eight.
  std::vector<double> firstDraws;
  std::optional<Plot> plot;
  // Not a number without a run.
  double lastDraw = NAN;
};

// Each quantity exact, simulated and with its Monte Carlo error.
Result<Simulation> simulate(const Subject& subject, std::span<const Quantity> quantities,
                            const SimulationOptions& options);

// The very draws that `simulate` summarises.
Result<std::vector<double>> sample(const Subject& subject, double draws, double seed);

// Exact pictures of several subjects on one domain.
Result<std::vector<Plot>> sketch(std::span<const Subject> subjects, std::optional<Range> domain);

struct PilotProgress {
  // For each quantity, its pilot's estimates so far.
  std::vector<std::vector<double>> estimates;
  // Empty until every pilot is finished.
  std::vector<Comparison> results;
};

// Adds so many batches at most to each pilot. The estimates go out and come in again, so that nothing is kept between
// two steps. `simulated` holds the run's own estimates, which the results judge.
Result<PilotProgress> advancePilots(const Subject& subject, std::span<const Quantity> quantities,
                                    std::span<const double> simulated, RunPlan plan,
                                    std::vector<std::vector<double>> estimates, double batches);

}  // namespace lab
