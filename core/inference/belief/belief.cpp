#include "core/inference/belief/belief.hpp"

#include <cmath>
#include "core/numeric/limits.hpp"

namespace lab {

Result<Belief> Belief::make(std::vector<Component> components) {
  double total = 0;
  std::size_t curves = 0;
  for (const Component& component : components) {
    total += component.weight;
    // Thousands of points are common, and making a Result for each would cost more than drawing from them.
    const PointMass* point = component.point();
    if (point && limits::weight.holds(component.weight) && limits::proportion.holds(point->p())) continue;
    LAB_CHECK(limits::weight.check("weight", component.weight));
    LAB_CHECK(check(component.family));
    ++curves;
  }
  LAB_CHECK(limits::curves.check("field.curves", curves));
  LAB_CHECK(limits::points.check("field.points", components.size() - curves));
  if (total == 0) return makeError(ErrorCode::invalid, "error.noWeight", "field.totalWeight", 0);

  // Weights that already sum to 1 stay as typed.
  if (std::abs(total - 1) > 1e-15) {
    for (Component& component : components) component.weight /= total;
  }
  return Belief(std::move(components));
}

std::vector<WeightedDensity> Belief::densities() const {
  std::vector<WeightedDensity> found;
  for (const Component& component : components_) {
    if (component.point() || component.weight == 0) continue;
    if (const auto density = Density::of(component.family)) found.push_back({component.weight, *density});
  }
  return found;
}

}  // namespace lab
