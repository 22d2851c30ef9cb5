#include "core/contrast/blend.hpp"

namespace lab {
namespace {

struct Shapes {
  Range a{infinity, 0};
  Range b{infinity, 0};

  [[nodiscard]] Shapes with(const BetaCurve& curve) const {
    return {{std::min(a.lower, curve.a()), std::max(a.upper, curve.a())},
            {std::min(b.lower, curve.b()), std::max(b.upper, curve.b())}};
  }

  // The log of a mixture bends as its curves do on average, less the variance of their slopes. Shapes this close keep
  // that variance below half of the bend, at every p and for any weights.
  [[nodiscard]] bool areAlike() const {
    return a.width() * a.width() <= a.lower - 1 && b.width() * b.width() <= b.lower - 1;
  }
};

BetaCurve leastOf(std::span<const WeightedCurve> curves) {
  Shapes shapes;
  for (const WeightedCurve& part : curves) shapes = shapes.with(part.curve);
  return {shapes.a.lower, shapes.b.lower};
}

}  // namespace

Blend::Blend(std::span<const WeightedCurve> curves) : least_(leastOf(curves)) {
  if (curves.size() == 1) return;
  const Position at = least_.mean();
  for (const auto& [weight, curve] : curves) {
    const double moreA = curve.a() - least_.a();
    const double moreB = curve.b() - least_.b();
    const double logRatio = std::log(weight) + curve.logKernel(at) - least_.logKernel(at);
    parts_.push_back({logRatio - moreA * at.logP - moreB * at.logQ, moreA, moreB});
  }
}

double Blend::logKernel(const Position& at) const {
  const double own = least_.quickLogKernel(at);
  if (parts_.empty()) return own;
  const auto logOf = [&](const Part& part) { return part.logFactor + part.moreA * at.logP + part.moreB * at.logQ; };
  double largest = -infinity;
  for (const Part& part : parts_) largest = std::max(largest, logOf(part));
  double sum = 0;
  for (const Part& part : parts_) sum += std::exp(logOf(part) - largest);
  return own + largest + std::log(sum);
}

void Blend::describe(std::vector<double>& key) const {
  key.insert(key.end(), {least_.a(), least_.b(), static_cast<double>(parts_.size())});
  for (const Part& part : parts_) key.insert(key.end(), {part.logFactor, part.moreA, part.moreB});
}

std::vector<WeightedBlend> blendsOf(std::span<const WeightedCurve> curves) {
  std::vector<WeightedBlend> blends;
  std::vector<WeightedCurve> left(curves.begin(), curves.end());
  while (!left.empty()) {
    std::vector<WeightedCurve> alike;
    Shapes shapes;
    double weight = 0;
    for (const WeightedCurve& part : std::exchange(left, {})) {
      const bool joins = alike.empty() || shapes.with(part.curve).areAlike();
      (joins ? alike : left).push_back(part);
      if (!joins) continue;
      shapes = shapes.with(part.curve);
      weight += part.weight;
    }
    for (WeightedCurve& part : alike) part.weight /= weight;
    blends.push_back({weight, Blend(alike)});
  }
  return blends;
}

}  // namespace lab
