#pragma once

#include "core/montecarlo/sample/bins.hpp"
#include "core/montecarlo/sample/sample.hpp"

namespace lab {

struct CurvePlot {
  std::vector<double> x;
  std::vector<double> y;
};

// Atoms one by one, or in groups from lower[i] to upper[i].
struct AtomPlot {
  std::vector<double> lower;
  std::vector<double> upper;
  std::vector<double> exact;
  std::vector<double> simulated;
};

// What a picture needs. A part that does not apply is empty. The tops never depend on the draws.
struct Plot {
  Range domain;
  double densityTop = 0;
  double probabilityTop = 0;
  CurvePlot curve{};
  // The draws that fell on the continuous part, not on an atom.
  Histogram bins{};
  AtomPlot atoms{};
  // The draws below the domain and above it.
  std::vector<double> outside{};
};

// Without a sample, the exact parts alone.
Plot plot(const Distribution& distribution, Range domain, const Sample* sample);

}  // namespace lab
