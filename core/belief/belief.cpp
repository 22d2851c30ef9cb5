#include "core/belief/belief.hpp"

#include <cmath>

#include "core/support/limits.hpp"

namespace lab {

Result<Belief> Belief::make(std::vector<Component> components) {
  // Thousands of points are common, and making a Result for each would cost more than drawing from them.
  std::size_t lastToCheck = 0;
  double total = 0;
  for (std::size_t place = 1; const Component& component : components) {
    total += component.weight;
    if (component.curve() || !allowed::weight.holds(component.weight) || !allowed::proportion.holds(component.p()))
      lastToCheck = place;
    ++place;
  }
  double curves = 0;
  for (const Component& component : std::span(components).first(lastToCheck)) {
    LAB_CHECK(allowed::weight.check("weight", component.weight));
    if (const Curve* curve = component.curve()) {
      LAB_CHECK(allowed::shape.check("shape a", curve->a));
      LAB_CHECK(allowed::shape.check("shape b", curve->b));
      ++curves;
    } else {
      LAB_CHECK(allowed::proportion.check("p", component.p()));
    }
  }
  LAB_CHECK(allowed::curves.check("the number of curves", curves));
  LAB_CHECK(allowed::points.check("the number of points", static_cast<double>(components.size()) - curves));
  if (total == 0) return refuse(ErrorCode::invalid, "the total weight", 0, "at least one weight must be above 0");
  // Weights that already sum to 1 stay as typed.
  if (std::abs(total - 1) > 1e-15) {
    for (Component& component : components) component.weight /= total;
  }
  return Belief(std::move(components));
}

}  // namespace lab
