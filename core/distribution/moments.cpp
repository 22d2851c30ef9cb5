#include "core/distribution/moments.hpp"

#include <boost/math/special_functions/digamma.hpp>

#include "core/special/gamma.hpp"

namespace lab {

Moments mixMoments(std::span<const WeightedMoments> curves, std::span<const Atom> atoms) {
  const auto forEach = [&](auto visit) {
    for (const auto& [weight, moments] : curves) visit(weight, moments);
    for (const auto& [value, probability] : atoms) visit(probability, Moments{value});
  };
  Moments total{0};
  WeightedMoments heaviest{0, {0}};
  forEach([&](double weight, const Moments& part) {
    total.mean += weight * part.mean;
    if (weight > heaviest.weight) heaviest = {weight, part};
  });
  if (!std::isfinite(total.mean)) return {infinity, infinity, infinity, infinity};
  // Distances are taken from the heaviest part, since the rounding of the mean can be far more than a tiny spread.
  const double origin = heaviest.moments.mean;
  double shift = 0;
  forEach([&](double weight, const Moments& part) { shift += weight * (part.mean - origin); });
  if (std::abs(shift) < std::abs(origin) / 2) total.mean = origin + shift;

  forEach([&](double weight, const Moments& part) {
    // The least weight stands for one that has underflowed, and has no size to go by.
    if (weight <= leastInside && std::isfinite(part.fourth)) return;
    const double d = part.mean - origin - shift;
    total.variance += weight * (part.variance + d * d);
    total.third += weight * (part.third + d * (3 * part.variance + d * d));
    total.fourth += weight * (part.fourth + d * (4 * part.third + d * (6 * part.variance + d * d)));
  });
  return total;
}

// Both Beta forms belong to Pearson's system, whose central moments follow from the two before.
Moments proportionMoments(double a, double b) {
  const double size = a + b;
  const double product = a * b / (size * size);
  const double tilt = (b - a) / size;
  const double variance = product / (size + 1);
  const double third = 2 * tilt * variance / (size + 2);
  return {a / size, variance, third, 3 * (product * variance + tilt * third) / (size + 3)};
}

Moments oddsMoments(double a, double b) {
  const double mean = b > 1 ? a / (b - 1) : infinity;
  const double product = mean * (1 + mean);
  const double tilt = 1 + 2 * mean;
  const double variance = b > 2 ? product / (b - 2) : infinity;
  const double third = b > 3 ? 2 * tilt * variance / (b - 3) : infinity;
  return {mean, variance, third, b > 4 ? 3 * (product * variance + tilt * third) / (b - 4) : infinity};
}

Moments logOddsMoments(double a, double b) {
  const double variance = hurwitzZeta(2, a) + hurwitzZeta(2, b);
  return {boost::math::digamma(a) - boost::math::digamma(b), variance, 2 * (hurwitzZeta(3, b) - hurwitzZeta(3, a)),
          6 * (hurwitzZeta(4, a) + hurwitzZeta(4, b)) + 3 * variance * variance};
}

}  // namespace lab
