#include "core/distribution/distribution.hpp"

#include <ranges>

#include "core/support/solve.hpp"
#include "core/support/sorted.hpp"

namespace lab {

Result<Event> Event::make(double lower, double upper, bool includesLower, bool includesUpper) {
  if (lower <= upper) return Event{lower, upper, includesLower, includesUpper};
  return refuse(ErrorCode::impossible, "the lower bound", lower, "must not be above the upper bound");
}

Distribution::Distribution(Axis axis, Atoms atoms, double curveMass)
    : axis_(axis), atoms_(std::move(atoms)), curveMass_(curveMass) {}

Range Distribution::support() const {
  if (atoms_.empty()) return curveSupport();
  const Range ofAtoms{atoms_.all().front().value, atoms_.all().back().value};
  const Range ofCurve = curveMass_ > 0 ? curveSupport() : ofAtoms;
  return {std::min(ofAtoms.lower, ofCurve.lower), std::max(ofAtoms.upper, ofCurve.upper)};
}

std::optional<Moments> Distribution::moments() const {
  return curveMass_ > 0 ? std::nullopt : std::optional(mixMoments({}, atoms_.all()));
}

Tails Distribution::curveTails(double /*coordinate*/, Precision /*precision*/) const { return {0, 0}; }

double Distribution::curveDensity(double /*coordinate*/, Precision /*precision*/) const { return 0; }

const std::vector<double>& Distribution::landmarks() const {
  if (landmarks_.empty()) landmarks_ = sortedDistinct(findLandmarks());
  return landmarks_;
}

double Distribution::density(double value, Precision precision) const {
  const double coordinate = axis_.coordinate(value);
  if (std::isinf(coordinate)) return 0;
  return std::exp(std::log(curveDensity(coordinate, precision)) - axis_.logSlope(coordinate));
}

Tails Distribution::curveTailsAt(double value, Precision precision) const {
  const double coordinate = axis_.coordinate(value);
  if (std::isinf(coordinate)) return coordinate < 0 ? Tails{0, curveMass_} : Tails{curveMass_, 0};
  return curveTails(coordinate, precision);
}

double Distribution::curveProbability(Range values) const {
  return between(curveTailsAt(values.lower, Precision::full), curveTailsAt(values.upper, Precision::full));
}

bool Distribution::isCertain(const Event& event) const {
  const auto [least, most] = curveSupport();
  return atoms_.countBelow(event.lower, !event.includesLower) == 0 &&
         atoms_.countBelow(event.upper, event.includesUpper) == atoms_.size() &&
         (curveMass_ == 0 || (event.lower <= least && event.upper >= most));
}

double Distribution::probability(const Event& event) const {
  if (isCertain(event)) return 1;
  double total = curveMass_ > 0 && event.lower < event.upper ? curveProbability({event.lower, event.upper}) : 0;
  const std::size_t end = atoms_.countBelow(event.upper, event.includesUpper);
  for (std::size_t i = atoms_.countBelow(event.lower, !event.includesLower); i < end; ++i)
    total += atoms_[i].probability;
  return std::min(total, 1.0);
}

double Distribution::probabilityInside(const Event& event) const {
  const std::size_t first = atoms_.countBelow(event.lower, !event.includesLower);
  const std::size_t end = atoms_.countBelow(event.upper, event.includesUpper);
  const auto [least, most] = curveSupport();
  const bool someCurve = curveMass_ > 0 && std::max(event.lower, least) < std::min(event.upper, most);
  if (first >= end && !someCurve) return 0;
  return isCertain(event) ? 1 : keepInside(probability(event));
}

double Distribution::probabilityOutside(const Event& event) const {
  return probabilityInside({-infinity, event.lower, true, !event.includesLower}) +
         probabilityInside({event.upper, infinity, !event.includesUpper, true});
}

Tails Distribution::curveTailsAtAtom(std::size_t index) const {
  if (curveMass_ == 0) return {0, 0};
  tailsAtAtoms_.resize(atoms_.size());
  std::optional<Tails>& tails = tailsAtAtoms_[index];
  if (!tails) tails = curveTailsAt(atoms_[index].value, Precision::full);
  return *tails;
}

double Distribution::quantile(Tails target, Precision precision) const {
  if (target.below <= 0) return support().lower;
  if (target.above <= 0) return support().upper;
  if (atoms_.empty()) return curveQuantile(target, precision);

  // Whether the curve up to atom `index`, with the first `count` atoms, reaches the target.
  const auto reaches = [&](std::size_t index, std::size_t count, double slack) {
    const Tails curve = curveTailsAtAtom(index);
    const Tails cut = atoms_.cut(count);
    return target.below <= target.above ? curve.below + cut.below >= target.below * (1 - slack)
                                        : curve.above + cut.above <= target.above * (1 + slack);
  };
  const auto indexes = std::views::iota(std::size_t{0}, atoms_.size());
  const std::size_t passed =
      std::ranges::partition_point(indexes, [&](std::size_t i) { return !reaches(i, i + 1, tieTolerance); }) -
      indexes.begin();
  if (curveMass_ == 0) return atoms_[std::min(passed, atoms_.size() - 1)].value;
  if (passed < atoms_.size() && !reaches(passed, passed, -1e-15)) return atoms_[passed].value;

  const Tails cut = atoms_.cut(passed);
  const double onCurve = curveQuantile({target.below - cut.below, target.above - cut.above}, precision);
  return std::clamp(onCurve, passed > 0 ? atoms_[passed - 1].value : -infinity,
                    passed < atoms_.size() ? atoms_[passed].value : infinity);
}

double Distribution::curveMiss(double coordinate, Tails target) const {
  return curveTails(coordinate, Precision::full).logOdds() - target.logOdds();
}

QuantileTable::Node Distribution::nodeAt(double coordinate, Precision precision) const {
  const Tails tails = curveTails(coordinate, precision);
  const double density = curveDensity(coordinate, Precision::rough);
  return {coordinate, tails.logOdds(), density / tails.below + density / tails.above};
}

double Distribution::roughCoordinate(Tails target) const {
  if (!table_) table_.emplace([this](double coordinate) { return nodeAt(coordinate, Precision::rough); }, landmarks());
  return table_->coordinate(std::log(target.below / target.above));
}

// Newton's method takes a third of the steps of a bracketing one, but is trusted only on a plain slope.
std::optional<double> Distribution::coordinateByNewton(Tails target) const {
  const auto guess = std::min(target.below, target.above) < 1e-6 ? std::nullopt : guessCoordinate(target);
  if (!guess) return {};
  double coordinate = *guess;
  double lastMiss = infinity;
  double lastSlope = 0;
  for (int step = 0; step < 8; ++step) {
    const QuantileTable::Node node = nodeAt(coordinate, Precision::full);
    const double miss = node.score - target.logOdds();
    if (!(node.slope > 0.01 && node.slope < 1e9 && std::abs(miss) <= lastMiss)) break;
    coordinate -= miss / node.slope;
    if (std::abs(miss) < 1e-9 && std::abs(lastSlope / node.slope - 1) < 1e-3) return coordinate;
    lastMiss = std::max(std::abs(miss), 1e-9);
    lastSlope = node.slope;
  }
  return {};
}

double Distribution::curveQuantile(Tails target, Precision precision) const {
  if (target.below <= 0) return axis_.values().lower;
  if (target.above <= 0) return axis_.values().upper;
  if (precision == Precision::rough) return axis_.value(roughCoordinate(target));
  if (const auto coordinate = coordinateByNewton(target)) return axis_.value(*coordinate);

  const std::vector<double>& marks = landmarks();
  const auto miss = [&](double coordinate) { return curveMiss(coordinate, target); };
  Sampled left{axis_.coordinates().lower, -infinity};
  Sampled right{axis_.coordinates().upper, infinity};
  for (std::size_t first = 0, end = marks.size(); first < end;) {
    const std::size_t middle = (first + end) / 2;
    const Sampled probe{marks[middle], miss(marks[middle])};
    (probe.y < 0 ? left : right) = probe;
    if (probe.y < 0) {
      first = middle + 1;
    } else {
      end = middle;
    }
  }
  const double tolerance = axis_.kind() == Axis::Kind::difference ? 1e-22 : 1e-16;
  return axis_.value(solveBetween(miss, left, right, tolerance));
}

}  // namespace lab
