#pragma once

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/special_functions/beta.hpp>
#include <cmath>
#include <vector>

#include "core/inference/belief/belief.hpp"
#include "tests/core/random/fit.hpp"

// Distribution functions straight from Boost.Math, which share no code with the samplers.
namespace lab::fit {

struct Shapes {
  double a;
  double b;

  operator Family() const { return Beta{a, b}; }
};

inline Shapes shapesOf(const Component& component) {
  const auto [a, b] = std::get<Beta>(component.family).parameters();
  return {a, b};
}

// Dense in the middle, and out to 16 standard deviations for tails that are only exponential.
inline void addCutsAround(std::vector<double>& cuts, double centre, double sd) {
  for (int step = -28; step <= 28; ++step) cuts.push_back(centre + sd * std::sinh(step / 8.0));
}

inline double logOddsAtMost(Shapes curve, double t) {
  if (t > 0) return 1 - logOddsAtMost({curve.b, curve.a}, -t);
  // Below this p nears underflow, and the tail is a multiple of p^a to 200 digits.
  constexpr double far = -600;
  if (t < far) return logOddsAtMost(curve, far) * std::exp(curve.a * (t - far));
  return boost::math::ibeta(curve.a, curve.b, 1 / (1 + std::exp(-t)));
}

inline Reference ofLogOdds(Shapes curve) {
  const auto [a, b] = curve;
  const double mode = std::log(a / b);
  std::vector<double> cuts;
  addCutsAround(cuts, mode, std::sqrt(1 / a + 1 / (a * a) + 1 / b + 1 / (b * b)));
  // A tiny shape gives a curve thousands wide with a shoulder a few units wide.
  if (std::min(a, b) < 1) addCutsAround(cuts, mode, 1);
  return {cuts, [=](double t) { return logOddsAtMost(curve, t); }};
}

inline Reference ofProportions(const std::vector<Component>& components) {
  std::vector<double> cuts;
  double total = 0;
  for (const Component& component : components) {
    total += component.weight;
    if (const PointMass* point = component.point()) {
      cuts.insert(cuts.end(), {std::nextafter(point->p(), -1), point->p()});
      continue;
    }
    const std::vector<double> logOdds = ofLogOdds(shapesOf(component)).cuts;
    for (std::size_t i = 0; i < logOdds.size(); i += components.size()) {
      const double p = 1 / (1 + std::exp(-logOdds[i]));
      // Nearer the ends, rounding to a double moves a visible share of the draws across a cut.
      if (p > 1e-300 && p < 1 - 1e-12) cuts.push_back(p);
    }
  }
  return {cuts, [=](double p) {
            double sum = 0;
            for (const Component& component : components) {
              if (const PointMass* point = component.point()) {
                sum += component.weight * (point->p() <= p);
              } else {
                const auto [a, b] = shapesOf(component);
                sum += component.weight * boost::math::ibeta(a, b, std::max(p, 0.0));
              }
            }
            return sum / total;
          }};
}

inline Reference ofCounts(int trials, double p) {
  std::vector<double> cuts{-1, 0, trials - 1.0, trials * 1.0};
  addCutsAround(cuts, trials * p, std::sqrt(trials * p * (1 - p) + 1));
  for (double& cut : cuts) cut = std::floor(cut);
  return {cuts, [=](double count) -> double {
            return count < 0 || count >= trials ? count >= 0 : cdf(boost::math::binomial(trials, p), count);
          }};
}

}  // namespace lab::fit
