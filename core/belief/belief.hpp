#pragma once

#include <cmath>
#include <span>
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

// A curve or a point in two numbers: a and b, or p and NaN. The bindings copy beliefs straight into that layout.
class Form {
 public:
  Form() = default;
  Form(Curve curve) : pair_{curve.a, std::isnan(curve.b) ? 0 : curve.b} {}
  Form(Point point) : pair_{point.p, NAN} {}

 private:
  friend struct Component;

  Curve pair_;
};

struct Component {
  double weight;
  Form form;

  [[nodiscard, gnu::always_inline]] const Curve* curve() const {
    return std::isnan(form.pair_.b) ? nullptr : &form.pair_;
  }
  // Of a point, which is any component that is no curve.
  [[nodiscard]] double p() const { return form.pair_.a; }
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
