#pragma once

#include <span>
#include <variant>
#include <vector>

#include "core/support/error.hpp"

namespace lab {

struct Curve {
  double a;
  double b;
};

struct Point {
  double p;
};

struct Component {
  double weight;
  std::variant<Curve, Point> form;

  [[nodiscard]] const Curve* curve() const { return std::get_if<Curve>(&form); }
  [[nodiscard]] const Point* point() const { return std::get_if<Point>(&form); }
};

// Any prior or posterior for one proportion: Beta curves and point masses, within limits, whose weights sum to 1.
class Belief {
 public:
  // Keeps the order of the components, weightless ones included.
  static Result<Belief> make(std::vector<Component> components);

  [[nodiscard]] std::span<const Component> components() const { return components_; }

 private:
  explicit Belief(std::vector<Component> components) : components_(std::move(components)) {}

  std::vector<Component> components_;
};

}  // namespace lab
