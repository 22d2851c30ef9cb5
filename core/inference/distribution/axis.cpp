#include "core/inference/distribution/axis.hpp"

namespace lab {

Range Axis::values() const {
  if (kind_ == Kind::proportion) return {0, 1};
  if (kind_ == Kind::difference) return {-1, 1};
  return {kind_ == Kind::positive ? 0 : -infinity, infinity};
}

Range Axis::coordinates() const { return kind_ == Kind::difference ? Range{-1, 1} : Range{-farLogOdds, farLogOdds}; }

double Axis::value(double coordinate) const {
  if (std::isinf(coordinate)) return coordinate < 0 ? values().lower : values().upper;
  if (kind_ == Kind::proportion) return keepInside(logistic(coordinate).below);
  if (kind_ == Kind::positive) return std::clamp(std::exp(coordinate), minInside, std::numeric_limits<double>::max());
  return kind_ == Kind::difference ? std::clamp(coordinate, -maxInside, maxInside) : coordinate;
}

double Axis::coordinate(double value) const {
  if (value <= values().lower) return -infinity;
  if (value >= values().upper) return infinity;
  if (kind_ == Kind::proportion) return logit(value);
  return kind_ == Kind::positive ? std::log(value) : value;
}

double Axis::logSlope(double coordinate) const {
  if (kind_ == Kind::proportion) return -softplus(coordinate) - softplus(-coordinate);
  return kind_ == Kind::positive ? coordinate : 0;
}

}  // namespace lab
