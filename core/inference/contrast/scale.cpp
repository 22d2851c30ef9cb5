#include "core/inference/contrast/scale.hpp"

#include "core/inference/contrast/difference.hpp"

namespace lab {
namespace {

double coordinateOf(const Position& first, const Position& second, ContrastScale scale) {
  if (scale == ContrastScale::oddsRatio) return second.logOdds() - first.logOdds();
  if (scale == ContrastScale::ratio) return second.logP - first.logP;
  return differenceOf({first.p, first.q}, {second.p, second.q});
}

}  // namespace

Axis axisOf(ContrastScale scale) {
  return Axis(scale == ContrastScale::difference ? Axis::Kind::difference : Axis::Kind::positive);
}

double drawnContrast(const Position& first, const Position& second, ContrastScale scale) {
  const double value = axisOf(scale).value(coordinateOf(first, second, scale));
  const double lead = second.logOdds() - first.logOdds();
  const bool agrees = lead > 0 ? value > neutral(scale) : value < neutral(scale);
  return agrees || lead == 0 ? value : std::nextafter(neutral(scale), lead * infinity);
}

double typedContrast(double first, double second, ContrastScale scale, int digits) {
  const double raw = scale == ContrastScale::difference ? second - first
                     : scale == ContrastScale::ratio    ? second / first
                                                        : second * (1 - first) / (first * (1 - second));
  if (!std::isnormal(raw)) return raw;
  double places = digits - 1 - std::floor(std::log10(std::abs(raw)));
  // A difference has no more decimal places than the larger proportion holds.
  if (scale == ContrastScale::difference)
    places = std::min(places, 14 - std::floor(std::log10(std::max(first, second))));
  const double power = std::pow(10, std::abs(places));
  const double rounded = places < 0 ? std::round(raw / power) * power : std::round(raw * power) / power;
  return std::isfinite(rounded) && rounded != neutral(scale) ? rounded : raw;
}

Link Link::plain(ContrastScale scale, double stretch) {
  const double reference = scale == ContrastScale::difference ? 0 : scale == ContrastScale::ratio ? 1 : 0.5;
  return {scale, Position::atProportion(reference), stretch};
}

double Link::coordinate(double logOdds) const {
  return stretch * coordinateOf(reference, Position::atLogOdds(logOdds), scale);
}

double Link::logOdds(double coordinate) const {
  const double x = coordinate / stretch;
  if (scale == ContrastScale::oddsRatio) return x + reference.logOdds();
  double result = 0;
  if (scale == ContrastScale::ratio) {
    const double logP = std::min(0.0, reference.logP + x);
    result = logP - std::log(-std::expm1(logP));
  } else {
    result = std::log(std::max(0.0, reference.p + x) / std::max(0.0, reference.q - x));
  }
  if (std::abs(result) < 25) return result;
  const auto [min, max] = distinct();
  return result < min ? -infinity : result > max ? infinity : result;
}

double Link::logSlope(double logOdds) const {
  const double ofQ = scale == ContrastScale::oddsRatio ? 0 : softplus(logOdds);
  return (scale == ContrastScale::difference ? 2 * ofQ - logOdds : ofQ) - std::log(std::abs(stretch));
}

Range Link::distinct() const {
  constexpr double logRounding = -35.7;
  if (scale == ContrastScale::oddsRatio || reference.p == 0 || reference.q == 0) return {-infinity, infinity};
  if (scale == ContrastScale::ratio) return {-infinity, -logRounding - std::log1p(-reference.logP)};
  return {logRounding + reference.logP, -logRounding};
}

}  // namespace lab
