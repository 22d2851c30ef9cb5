#pragma once

#include "core/belief/belief.hpp"
#include "core/distribution/distribution.hpp"
#include "core/random/belief_sampler.hpp"
#include "core/special/beta_curve.hpp"

namespace lab {

enum class Scale : unsigned char { proportion, odds, logOdds };

double rescale(double p, Scale scale);

struct WeightedCurve {
  double weight;
  BetaCurve curve;
};

// The components that have any weight.
std::vector<WeightedCurve> curvesOf(const Belief& belief);
Atoms pointsOf(const Belief& belief, Scale scale);

// A belief's p, odds or log-odds. The coordinate is the log-odds on every scale.
class ProportionDistribution : public Distribution {
 public:
  // Beliefs in different groups draw independently from one seed.
  ProportionDistribution(Belief belief, Scale scale, std::uint32_t group = 0);

  [[nodiscard]] std::span<const WeightedCurve> curves() const { return curves_; }
  // The density on this scale is a Beta kernel with its two powers lowered by these.
  [[nodiscard]] std::pair<double, double> lowering() const;

  [[nodiscard]] const ProportionDistribution* asProportion() const override { return this; }
  [[nodiscard]] double density(double value, Precision precision) const override;
  [[nodiscard]] std::optional<Moments> moments() const override;
  [[nodiscard]] double upperTailIndex() const override;
  void draw(Run run, std::span<double> out) const override;
  [[nodiscard]] Tails curveTails(double coordinate, Precision precision) const override;
  [[nodiscard]] double curveDensity(double coordinate, Precision precision) const override;

 private:
  [[nodiscard]] std::vector<double> findLandmarks() const override;
  [[nodiscard]] double curveProbability(Range values) const override;
  [[nodiscard]] double curveMiss(double coordinate, Tails target) const override;
  [[nodiscard]] std::optional<double> guessCoordinate(Tails target) const override;
  [[nodiscard]] Position position(double value) const;

  Belief belief_;
  std::vector<WeightedCurve> curves_;
  Scale scale_;
  std::uint32_t group_;
  mutable std::optional<BeliefSampler> sampler_;
};

}  // namespace lab
