#include "core/montecarlo/statistics/content.hpp"

#include "core/montecarlo/error/order_statistics.hpp"

namespace lab {

bool hasLostDigits(const Axis& axis, double value) {
  if (axis.kind() == Axis::Kind::real) return false;
  return value - axis.values().lower < (axis.kind() == Axis::Kind::difference ? 1e-14 : 1e-320) ||
         value > std::min(axis.values().upper - 1e-14, 1e308);
}

Tails cumulativeAtDraw(const Distribution& distribution, double value, bool through) {
  const std::size_t atomsBelow = distribution.atoms().countBelow(value, false);
  if (distribution.atoms().contains(value)) return cumulativeAtAtom(distribution, atomsBelow, through);
  if (hasLostDigits(distribution.axis(), value)) return {NAN, NAN};
  const Tails curve = distribution.continuousTailsAt(value, Precision::full);
  const Tails atoms = distribution.atoms().cut(atomsBelow);
  return {curve.below + atoms.below, curve.above + atoms.above};
}

double contentBetween(const Distribution& distribution, Tails from, Tails to) {
  if (std::isnan(from.below + to.below)) return NAN;
  return std::min(between(from, to), distribution.continuousMass() > 0 ? maxInside : 1);
}

}  // namespace lab
