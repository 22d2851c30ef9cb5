#pragma once

#include <memory>
#include <optional>

#include "core/distribution/atoms.hpp"
#include "core/distribution/axis.hpp"
#include "core/distribution/moments.hpp"
#include "core/distribution/quantile_table.hpp"
#include "core/random/run.hpp"
#include "core/support/error.hpp"

namespace lab {

// An interval of values, with each end strict or inclusive.
struct Event {
  double lower = -infinity;
  double upper = infinity;
  bool includesLower = true;
  bool includesUpper = true;

  // Refuses bounds in the wrong order, whose probability of 0 would hide the slip.
  static Result<Event> make(double lower, double upper, bool includesLower, bool includesUpper);
};

// Rough answers, good to about five digits, serve pictures and Monte Carlo errors at a fraction of the cost.
enum class Precision : unsigned char { rough, full };

class ProportionDistribution;

// Anything that can be both computed and simulated: atoms, a curve, or both.
// A subclass describes its curve in the axis's coordinate; everything else follows here, once.
class Distribution {
 public:
  Distribution(const Distribution&) = delete;
  Distribution& operator=(const Distribution&) = delete;
  virtual ~Distribution() = default;

  [[nodiscard]] const Axis& axis() const { return axis_; }
  [[nodiscard]] const Atoms& atoms() const { return atoms_; }
  [[nodiscard]] double curveMass() const { return curveMass_; }
  [[nodiscard]] Range support() const;
  // Null for any other kind. The module is built without the type information that a cast would need.
  [[nodiscard]] virtual const ProportionDistribution* asProportion() const { return nullptr; }

  // Of the curve alone.
  [[nodiscard]] virtual double density(double value, Precision precision) const;
  [[nodiscard]] double probability(const Event& event) const;
  // The same, but 0 only for what is impossible and 1 only for what is certain.
  [[nodiscard]] double probabilityInside(const Event& event) const;
  // Of the two tails that the event leaves, and 0 only if it is certain.
  [[nodiscard]] double probabilityOutside(const Event& event) const;
  // The least value whose cumulative probability reaches target.below.
  [[nodiscard]] double quantile(Tails target, Precision precision = Precision::full) const;

  // Absent where they are not worked out.
  [[nodiscard]] virtual std::optional<Moments> moments() const;
  // Moments exist below this order.
  [[nodiscard]] virtual double upperTailIndex() const { return infinity; }
  // Coordinates, in rising order, between which the curve is smooth.
  [[nodiscard]] const std::vector<double>& landmarks() const;

  virtual void draw(Run run, std::span<double> out) const = 0;

  // The curve's share of the probability on either side of a coordinate, and its density there.
  [[nodiscard]] virtual Tails curveTails(double coordinate, Precision precision) const;
  [[nodiscard]] virtual double curveDensity(double coordinate, Precision precision) const;
  // The curve's tails at any value, the axis's ends and beyond included.
  [[nodiscard]] Tails curveTailsAt(double value, Precision precision) const;
  [[nodiscard]] Tails curveTailsAtAtom(std::size_t index) const;
  // The value at which the curve has these tails.
  [[nodiscard]] double curveQuantile(Tails target, Precision precision) const;

 protected:
  Distribution(Axis axis, Atoms atoms, double curveMass);

  [[nodiscard]] virtual Range curveSupport() const { return axis_.values(); }
  [[nodiscard]] virtual std::vector<double> findLandmarks() const { return {}; }
  [[nodiscard]] virtual double curveProbability(Range values) const;
  // Rises through 0 at the coordinate where the curve's tails are `target`.
  [[nodiscard]] virtual double curveMiss(double coordinate, Tails target) const;
  // Near that coordinate, where a cheap guess is known.
  [[nodiscard]] virtual std::optional<double> guessCoordinate(Tails /*target*/) const { return {}; }

 private:
  [[nodiscard]] QuantileTable::Node nodeAt(double coordinate, Precision precision) const;
  [[nodiscard]] double roughCoordinate(Tails target) const;
  [[nodiscard]] std::optional<double> coordinateByNewton(Tails target) const;
  [[nodiscard]] bool isCertain(const Event& event) const;

  Axis axis_;
  Atoms atoms_;
  double curveMass_;
  mutable std::vector<double> landmarks_;
  mutable std::optional<QuantileTable> table_;
  mutable std::vector<std::optional<Tails>> tailsAtAtoms_;
};

using AnyDistribution = Result<std::unique_ptr<Distribution>>;

}  // namespace lab
