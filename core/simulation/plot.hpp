#pragma once

#include "core/sample/sample.hpp"

namespace lab {

struct CurvePlot {
  std::vector<double> x;
  std::vector<double> y;
};

// The draws that fell on the curve, not on an atom.
struct BinPlot {
  std::vector<double> edges;
  std::vector<double> counts;
  std::vector<double> heights;
  std::vector<double> exact;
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
  BinPlot bins{};
  AtomPlot atoms{};
  // The draws below the domain and above it.
  std::vector<double> outside{};
};

Result<Range> checkDomain(Range domain);

// Without a sample, the exact parts alone.
Plot plot(const Distribution& distribution, Range domain, const Sample* sample);

}  // namespace lab
