#pragma once

#include <span>
#include <vector>
#include "core/family/density.hpp"

namespace lab {

struct Component {
  double weight;
  Family family;

  // Null for a continuous family.
  [[nodiscard, gnu::always_inline]] const PointMass* point() const { return std::get_if<PointMass>(&family); }
};

// Any prior or posterior for one proportion: densities and point masses, within limits, whose weights sum to 1.
class Belief {
 public:
  // Keeps the order of the components, weightless ones included.
  static Result<Belief> make(std::vector<Component> components);

  [[nodiscard]] std::span<const Component> components() const { return components_; }
  // The continuous components that have any weight.
  [[nodiscard]] std::vector<WeightedDensity> densities() const;

 private:
  explicit Belief(std::vector<Component> components) : components_(std::move(components)) {}

  std::vector<Component> components_;
};

}  // namespace lab
