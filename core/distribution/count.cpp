#include "core/distribution/count.hpp"

#include "core/belief/predictive.hpp"
#include "core/distribution/proportion.hpp"
#include "core/random/binomial_sampler.hpp"

namespace lab {
namespace {

class CountDistribution final : public Distribution {
 public:
  CountDistribution(const Belief& belief, std::span<const double> table, std::uint32_t group)
      : Distribution(Axis(Axis::Kind::real), Atoms::counting(table), 0),
        belief_(belief),
        trials_(static_cast<int>(table.size()) - 1),
        group_(group) {}

  void draw(Run run, std::span<double> out) const override {
    run.group += group_;
    if (!sampler_) sampler_.emplace(belief_);
    sampler_->proportions(run, out);
    drawCounts(run, trials_, out, out);
  }

 private:
  Belief belief_;
  mutable std::optional<BeliefSampler> sampler_;
  int trials_;
  std::uint32_t group_;
};

// Draws through a belief with a point at index / 2^14 for each alternative, a division that is exact.
class ChoiceDistribution final : public Distribution {
 public:
  static constexpr double spacing = 0x1p-14;

  ChoiceDistribution(const Belief& points, std::span<const double> shares, std::uint32_t group)
      : Distribution(Axis(Axis::Kind::real), Atoms::counting(shares), 0), points_(points, Scale::proportion, group) {}

  void draw(Run run, std::span<double> out) const override {
    points_.draw(run, out);
    for (double& value : out) value /= spacing;
  }

 private:
  ProportionDistribution points_;
};

}  // namespace

AnyDistribution countDistribution(const Belief& belief, double trials, std::uint32_t group) {
  LAB_TRY(table, predictive(belief, trials, Rounding::inside));
  return std::make_unique<CountDistribution>(belief, table, group);
}

AnyDistribution choiceDistribution(std::span<const double> weights, std::uint32_t group) {
  std::vector<Component> components;
  for (const double weight : weights)
    components.push_back({weight, Point{components.size() * ChoiceDistribution::spacing}});
  LAB_TRY(points, Belief::make(std::move(components)));
  std::vector<double> shares;
  for (const Component& component : points.components()) shares.push_back(component.weight);
  return std::make_unique<ChoiceDistribution>(points, shares, group);
}

}  // namespace lab
