#include "core/inference/distribution/count.hpp"

#include "core/inference/belief/predictive.hpp"

namespace lab {

namespace {

class IntegerDistribution final : public Distribution {
 public:
  explicit IntegerDistribution(std::span<const double> probabilities)
      : Distribution(Axis(Axis::Kind::real), Atoms::counting(probabilities), 0) {}
};

}  // namespace

std::unique_ptr<Distribution> integerDistribution(std::span<const double> probabilities) {
  return std::make_unique<IntegerDistribution>(probabilities);
}

AnyDistribution countDistribution(const Belief& belief, double trials) {
  return predictive(belief, trials, Rounding::inside).transform(integerDistribution);
}

}  // namespace lab
