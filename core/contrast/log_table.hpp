#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/distribution/axis.hpp"
#include "core/support/solve.hpp"

namespace lab {

// A costly density, held as Chebyshev series of its logarithm on panels that halve until the series converge
// (Trefethen 2013, "Approximation Theory and Approximation Practice"). Logarithms keep the digits of the tails.
class LogTable {
 public:
  // Leaves out what is below `floor`, and keeps about nine digits of what is above `exactAbove`. Both are logarithms.
  LogTable(const Function& logDensity, double floor, double exactAbove);

  // Absent outside the table.
  [[nodiscard]] std::optional<double> logDensity(double x) const;
  [[nodiscard]] double mass(Range range) const;
  [[nodiscard]] Tails tails(double x) const;
  [[nodiscard]] const std::vector<double>& landmarks() const { return landmarks_; }

 private:
  static constexpr int degree = 16;

  struct Panel {
    Range range;
    std::array<double, degree + 1> series;

    [[nodiscard]] double at(double x) const;
    [[nodiscard]] double mass(Range part) const;
  };

  // A part of a panel, short enough for one quadrature rule.
  struct Cell {
    Range range;
    double mass;
    std::size_t panel;
  };

  void cover(const Function& logDensity, std::span<const Sampled> places);
  bool fit(const Function& logDensity, Sampled left, Sampled right, Sampled& middle);

  double exactAbove_;
  bool converged_ = true;
  std::vector<Panel> panels_;
  std::vector<Cell> cells_;
  std::vector<double> landmarks_;
};

}  // namespace lab
