#pragma once

#include "core/numeric/position.hpp"
#include "core/numeric/range.hpp"

namespace lab {

// How a distribution's values relate to the coordinate in which its curve is solved without rounding to an end.
class Axis {
 public:
  enum class Kind : unsigned char {
    proportion,  // 0 to 1; the coordinate is the log-odds
    positive,    // 0 to infinity; the coordinate is the logarithm
    real,        // its own coordinate
    difference,  // -1 to 1; its own coordinate
  };

  explicit Axis(Kind kind) : kind_(kind) {}

  [[nodiscard]] Kind kind() const { return kind_; }
  [[nodiscard]] Range values() const;
  [[nodiscard]] Range coordinates() const;
  // A finite coordinate gives a value strictly between the ends.
  [[nodiscard]] double value(double coordinate) const;
  [[nodiscard]] double coordinate(double value) const;
  // log(d value / d coordinate)
  [[nodiscard]] double logSlope(double coordinate) const;

 private:
  Kind kind_;
};

}  // namespace lab
