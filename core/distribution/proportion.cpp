#include "core/distribution/proportion.hpp"

#include "core/special/gamma.hpp"
#include "core/support/sorted.hpp"

namespace lab {
namespace {

Axis axisOf(Scale scale) {
  using enum Axis::Kind;
  return Axis(scale == Scale::proportion ? proportion : scale == Scale::odds ? positive : real);
}

double curveMassOf(const Belief& belief) {
  double mass = 0;
  for (const Component& component : belief.components()) mass += component.curve() ? component.weight : 0;
  return mass;
}

}  // namespace

// Draws reach the odds through their log-odds, so points must take the same road to equal them.
double rescale(double p, Scale scale) { return scale == Scale::proportion ? p : axisOf(scale).value(logit(p)); }

std::vector<WeightedCurve> curvesOf(const Belief& belief) {
  std::vector<WeightedCurve> curves;
  for (const Component& component : belief.components()) {
    const Curve* curve = component.curve();
    if (curve && component.weight > 0) curves.push_back({component.weight, {curve->a, curve->b}});
  }
  return curves;
}

Atoms pointsOf(const Belief& belief, Scale scale) {
  std::vector<Atom> atoms;
  for (const Component& component : belief.components()) {
    if (!component.curve()) atoms.push_back({rescale(component.p(), scale), component.weight});
  }
  return Atoms(std::move(atoms));
}

ProportionDistribution::ProportionDistribution(Belief belief, Scale scale, std::uint32_t group)
    : Distribution(axisOf(scale), pointsOf(belief, scale), curveMassOf(belief)),
      belief_(std::move(belief)),
      curves_(curvesOf(belief_)),
      scale_(scale),
      group_(group) {}

std::pair<double, double> ProportionDistribution::lowering() const {
  if (scale_ == Scale::logOdds) return {0, 0};
  return {1, scale_ == Scale::odds ? -1 : 1};
}

Position ProportionDistribution::position(double value) const {
  return scale_ == Scale::proportion ? Position::atProportion(std::clamp(value, 0.0, 1.0))
                                     : Position::atLogOdds(axis().coordinate(value));
}

double ProportionDistribution::density(double value, Precision /*precision*/) const {
  if (value < axis().values().lower || value > axis().values().upper) return 0;
  const Position at = position(value);
  const auto [lowerA, lowerB] = lowering();
  double total = 0;
  for (const auto& [weight, curve] : curves_) total += weight * std::exp(curve.logKernel(at, lowerA, lowerB));
  return total;
}

Tails ProportionDistribution::curveTails(double coordinate, Precision precision) const {
  const Position at = Position::atLogOdds(coordinate);
  Tails total{0, 0};
  for (const auto& [weight, curve] : curves_) {
    const Tails tails = precision == Precision::rough ? curve.quickTails(at) : curve.tails(at);
    total.below += weight * tails.below;
    total.above += weight * tails.above;
  }
  return total;
}

double ProportionDistribution::curveDensity(double coordinate, Precision /*precision*/) const {
  const Position at = Position::atLogOdds(coordinate);
  double total = 0;
  for (const auto& [weight, curve] : curves_) total += weight * std::exp(curve.logKernel(at));
  return total;
}

double ProportionDistribution::curveProbability(Range values) const {
  const Position from = position(values.lower);
  const Position to = position(values.upper);
  double total = 0;
  for (const auto& [weight, curve] : curves_) total += weight * curve.probabilityBetween(from, to);
  return total;
}

// Between two distant humps the cumulative probability is flat to the last digit. Setting whole weights apart from
// the small tails, and comparing those in logs, still finds the place where they balance.
double ProportionDistribution::curveMiss(double coordinate, Tails target) const {
  if (curves_.size() == 1) return Distribution::curveMiss(coordinate, target);
  const Position at = Position::atLogOdds(coordinate);
  Tails whole{0, 0};
  double logSurplus = -infinity;
  double logShortfall = -infinity;
  for (const auto& [weight, curve] : curves_) {
    const Tails tails = curve.tails(at);
    const bool passed = tails.below > 0.5;
    (passed ? whole.below : whole.above) += weight;
    double& side = passed ? logShortfall : logSurplus;
    const double smaller = passed ? tails.above : tails.below;
    side = logAdd(side, std::log(weight) + (smaller > 1e-100 ? std::log(smaller) : curve.logSmallerTail(at)));
  }
  const double excess = target.below < target.above ? whole.below - target.below : target.above - whole.above;
  if (std::abs(excess) > 2e-15 * std::min(target.below, target.above)) {
    double& side = excess > 0 ? logSurplus : logShortfall;
    side = logAdd(side, std::log(std::abs(excess)));
  }
  return logSurplus - logShortfall;
}

// As if the log-odds were normal.
std::optional<double> ProportionDistribution::guessCoordinate(Tails target) const {
  double mean = 0;
  double square = 0;
  for (const auto& [weight, curve] : curves_) {
    const double mode = curve.mean().logOdds();
    mean += weight / curveMass() * mode;
    square += weight / curveMass() * (mode * mode + 1 / curve.a() + 1 / curve.b());
  }
  return mean + std::sqrt(square - mean * mean) * normalUpperQuantile(target.above / (target.below + target.above));
}

std::vector<double> ProportionDistribution::findLandmarks() const {
  std::vector<double> marks;
  for (const WeightedCurve& part : curves_) mergeLandmarks(marks, sortedDistinct(part.curve.landmarks()));
  return marks;
}

std::optional<Moments> ProportionDistribution::moments() const {
  const auto momentsOf = scale_ == Scale::proportion ? proportionMoments
                         : scale_ == Scale::odds     ? oddsMoments
                                                     : logOddsMoments;
  std::vector<WeightedMoments> parts;
  parts.reserve(curves_.size());
  for (const auto& [weight, curve] : curves_) parts.push_back({weight, momentsOf(curve.a(), curve.b())});
  const Moments direct = mixMoments(parts, atoms().all());
  if (scale_ != Scale::proportion || direct.mean < 0.9) return direct;

  // Means close to 1 have lost the digits of their differences, which p - 1 keeps.
  for (std::size_t i = 0; i < parts.size(); ++i) parts[i].moments.mean = -curves_[i].curve.mean().q;
  std::vector<Atom> shiftedAtoms(atoms().all().begin(), atoms().all().end());
  for (Atom& atom : shiftedAtoms) atom.value -= 1;
  Moments shifted = mixMoments(parts, shiftedAtoms);
  shifted.mean = direct.mean;
  return shifted;
}

double ProportionDistribution::upperTailIndex() const {
  double index = infinity;
  if (scale_ == Scale::odds) {
    for (const WeightedCurve& part : curves_) index = std::min(index, part.curve.b());
  }
  return index;
}

void ProportionDistribution::draw(Run run, std::span<double> out) const {
  if (!sampler_) sampler_.emplace(belief_);
  run.group += group_;
  if (scale_ == Scale::proportion) return sampler_->proportions(run, out);
  sampler_->logOdds(run, out);
  if (scale_ == Scale::odds) {
    for (double& value : out) value = axis().value(value);
  }
}

}  // namespace lab
