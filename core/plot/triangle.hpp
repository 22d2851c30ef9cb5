#pragma once

#include "core/inference/categories/dirichlet.hpp"

namespace lab {

// The part of the triangle of three shares where the density is at least `density`.
struct DensityBand {
  double density;
  // Polygons that meet edge to edge, each as the first and second share of one corner after another.
  std::vector<std::vector<double>> polygons;
};

// Nested bands for a picture of the density, from the widest inwards. A flat density has one.
Result<std::vector<DensityBand>> densityBands(const Dirichlet& dirichlet);

}  // namespace lab
