#include "core/inference/distribution/mixture_moments.hpp"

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
    if (weight <= minInside && std::isfinite(part.fourth)) return;
    const double d = part.mean - origin - shift;
    total.variance += weight * (part.variance + d * d);
    total.third += weight * (part.third + d * (3 * part.variance + d * d));
    total.fourth += weight * (part.fourth + d * (4 * part.third + d * (6 * part.variance + d * d)));
  });
  return total;
}

}  // namespace lab
