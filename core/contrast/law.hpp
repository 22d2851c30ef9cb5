#pragma once

#include <memory>
#include <vector>

#include "core/contrast/blend.hpp"

namespace lab {

// The bulk of a law is cheap, and gives in full any probability above `leastBulk`. Beyond it, a table of the
// tails repays a search for a quantile, but not the probability of one `spot`.
enum class Reach : unsigned char { bulk, spot, tails };
inline constexpr double leastBulk = 1e-8;

// How some probability is spread over a line of log-odds.
class Law {
 public:
  Law() = default;
  Law(const Law&) = delete;
  Law& operator=(const Law&) = delete;
  virtual ~Law() = default;

  [[nodiscard]] virtual double mass(Range logOdds, Reach reach) const = 0;
  [[nodiscard]] virtual Tails tails(double logOdds, Reach reach) const = 0;
  [[nodiscard]] virtual double logDensity(double logOdds, Reach reach) const = 0;
  // The log-odds beyond which the bulk has nothing.
  [[nodiscard]] virtual Range bulk() const { return {-infinity, infinity}; }
  // In rising order.
  [[nodiscard]] virtual const std::vector<double>& landmarks() const = 0;
};

using AnyLaw = std::shared_ptr<const Law>;

AnyLaw betaLaw(const BetaCurve& curve);

// A joint log density made from two curves. Its first variable arrives as a position, worked out just once.
using Sheet = double (*)(const Blend&, const Blend&, const Position& kept, double other);

// The law of a sheet's first variable. It needs densities alone, so its cost hardly grows with the shapes.
AnyLaw marginalLaw(Sheet sheet, const Blend& one, const Blend& another);

}  // namespace lab
