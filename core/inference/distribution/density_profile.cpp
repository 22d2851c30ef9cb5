#include "core/inference/distribution/density_profile.hpp"

#include "core/numeric/log_sum.hpp"
#include "core/numeric/sorted.hpp"

namespace lab {
namespace {

// Log-odds close enough together that the slope changes sign at most once between neighbours.
std::vector<double> probesAround(const std::vector<double>& points, int steps) {
  // A shape just above 1 puts the mode of p far from the bulk of the log-odds.
  std::vector<double> probes{-farLogOdds, -700, -40, 40, 700, farLogOdds};
  for (std::size_t i = 1; i < points.size(); ++i) {
    for (int step = 0; step <= steps; ++step) probes.push_back(std::lerp(points[i - 1], points[i], 1.0 * step / steps));
  }
  return sortedDistinct(std::move(probes));
}

}  // namespace

DensityProfile::DensityProfile(const ProportionDistribution& distribution) : scale_(distribution.scale()) {
  std::vector<double> points;
  for (const WeightedDensity& part : distribution.densities()) {
    // A constant part ranks nothing, and would drown the far tails of the rest.
    if (!part.density.isFlat(scale_)) parts_.push_back(part);
    for (const double point : part.density.breakpoints()) points.push_back(point);
  }
  if (parts_.empty()) return;
  const std::vector<double> probes = probesAround(sortedDistinct(std::move(points)), parts_.size() > 1 ? 24 : 1);
  for (const double t : probes) heights_.push_back(height(t));
  if (partsCancel()) return;
  findTurns(probes);
  for (const Evaluation& turn : turns_) heights_.push_back(turn.y);
  heights_ = sortedDistinct(std::move(heights_));
}

// As Beta(1, 2) and Beta(2, 1) do, whose sum varies only by rounding.
bool DensityProfile::partsCancel() const {
  const auto [lowest, highest] = std::ranges::minmax(heights_);
  return parts_.size() > 1 && highest - lowest < 1e-12;
}

std::vector<double> DensityProfile::maxima() const {
  std::vector<double> found;
  for (std::size_t i = risesFirst_ ? 1 : 0; i < turns_.size(); i += 2) {
    const double t = turns_[i].x;
    found.push_back(std::abs(t) >= farLogOdds ? t * infinity : t);
  }
  return found;
}

std::vector<Range> DensityProfile::above(double cut) const {
  std::vector<Range> stretches;
  if (turns_.front().y >= cut) stretches.push_back({-infinity, infinity});
  for (std::size_t i = 1; i < turns_.size(); ++i) {
    const Evaluation left{turns_[i - 1].x, turns_[i - 1].y - cut};
    const Evaluation right{turns_[i].x, turns_[i].y - cut};
    if ((left.y >= 0) == (right.y >= 0)) continue;
    const double crossing = solveBetween([&](double t) { return height(t) - cut; }, left, right, 1e-15);
    if (right.y >= 0) {
      stretches.push_back({crossing, infinity});
    } else {
      stretches.back().upper = crossing;
    }
  }
  return stretches;
}

double DensityProfile::logPart(const WeightedDensity& part, const Position& at) const {
  return parts_.size() == 1 ? part.density.relativeLogDensity(at, scale_)
                            : std::log(part.weight) + part.density.logDensity(at, scale_);
}

double DensityProfile::height(double t) const {
  const Position at = Position::atLogOdds(t);
  double total = -infinity;
  for (const WeightedDensity& part : parts_) total = logAdd(total, logPart(part, at));
  return total;
}

double DensityProfile::slope(double t) const {
  const Position at = Position::atLogOdds(t);
  const double logTotal = height(t);
  double total = 0;
  double size = 0;
  for (const WeightedDensity& part : parts_) {
    const double term = std::exp(logPart(part, at) - logTotal) * part.density.logDensitySlope(at, scale_);
    total += term;
    size += std::abs(term);
  }
  // The sign of what rounding leaves of opposite slopes would invent turns.
  return std::abs(total) > 1e-13 * size ? total : 0;
}

void DensityProfile::findTurns(const std::vector<double>& probes) {
  std::vector<double> places{-farLogOdds};
  std::optional<Evaluation> last;
  for (const double t : probes) {
    const Evaluation next{t, slope(t)};
    if (next.y == 0) continue;
    if (!last) {
      risesFirst_ = next.y > 0;
    } else if ((last->y > 0) != (next.y > 0)) {
      places.push_back(solveBetween([this](double x) { return slope(x); }, *last, next, 1e-16));
    }
    last = next;
  }
  places.push_back(farLogOdds);
  for (const double t : places) turns_.push_back({t, height(t)});
}

}  // namespace lab
