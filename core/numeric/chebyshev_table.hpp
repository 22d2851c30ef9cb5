#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/numeric/error.hpp"
#include "core/numeric/position.hpp"
#include "core/numeric/range.hpp"
#include "core/numeric/solve.hpp"

namespace lab {

// A costly density, held as Chebyshev series of its logarithm on panels that halve until the series converge
// (Trefethen 2013, "Approximation Theory and Approximation Practice"). Logarithms keep the digits of the tails.
class ChebyshevTable {
 public:
  // Leaves out what is below `floor`, and keeps about nine digits of what is above `exactAbove`. Both are logarithms.
  static Result<ChebyshevTable> make(const std::function<Result<double>(double)>& logDensity, double floor,
                                     double exactAbove);

  // Absent outside the table.
  [[nodiscard]] std::optional<double> logDensity(double x) const;
  [[nodiscard]] double mass(Range range) const;
  [[nodiscard]] Tails tails(double x) const;
  [[nodiscard]] const std::vector<double>& breakpoints() const { return breakpoints_; }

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

  explicit ChebyshevTable(double exactAbove) : exactAbove_(exactAbove) {}

  void cover(const Function& logDensity, std::span<const Evaluation> places);
  bool fit(const Function& logDensity, Evaluation left, Evaluation right, Evaluation& middle);

  double exactAbove_;
  std::optional<Error> failure_;
  std::vector<Panel> panels_;
  std::vector<Cell> cells_;
  std::vector<double> breakpoints_;
};

}  // namespace lab
