#include "core/montecarlo/samplers/belief_draws.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numeric/limits.hpp"
#include "core/numeric/log_odds.hpp"

namespace lab {
namespace {

constexpr std::size_t blockSize = 512;
constexpr auto maxCurves = static_cast<std::size_t>(limits::curves.max);
static_assert(limits::curves.max + limits::points.max < Slot::max);

// Building costs in proportion to the strips, and drawing to the weight over the strips: the sum is least at a root.
int stripsFor(double weight) { return 16 + static_cast<int>(240 * std::sqrt(weight)); }

}  // namespace

BeliefTables::BeliefTables(const Belief& belief) {
  const std::size_t size = belief.components().size();
  // The points' weights come after those of the curves, which are put in front of them once they are counted.
  const auto weights = std::make_unique_for_overwrite<double[]>(maxCurves + size);
  std::array<double, maxCurves> curveWeights;
  points_.resize(size);
  double* const places = points_.data();
  std::size_t points = 0;
  for (const Component& component : belief.components()) {
    if (component.weight == 0) continue;
    if (const PointMass* point = component.point()) [[likely]] {
      weights[maxCurves + points] = component.weight;
      places[points++] = point->p();
    } else if (const auto density = Density::of(component.family)) {
      curveWeights[curves_.size()] = component.weight;
      curves_.emplace_back(density->forSampling(), stripsFor(component.weight));
    }
  }
  points_.resize(points);
  const std::span used(&weights[maxCurves - curves_.size()], curves_.size() + points);
  std::copy_n(curveWeights.begin(), curves_.size(), used.begin());
  components_ = AliasTable(used);
}

BeliefDraws::BeliefDraws(const BeliefTables& tables, Run run, DrawScale scale)
    : tables_(&tables), scale_(scale), componentStream_(run, Purpose::component) {
  curveStreams_.reserve(tables.curves_.size());
  for (std::size_t i = 0; i < tables.curves_.size(); ++i) curveStreams_.emplace_back(run, Purpose::curve, i);
}

void BeliefDraws::next(std::span<double> out) {
  for (std::size_t start = 0; start < out.size(); start += blockSize) {
    const auto block = out.subspan(start, std::min(blockSize, out.size() - start));
    if (tables_->curves_.empty()) {
      fillFromPoints(block);
    } else if (tables_->curves_.size() + tables_->points_.size() > 1) {
      fillFromMixture(block);
    } else {
      fillFromCurve(0, block);
    }
  }
}

void BeliefDraws::fillFromCurve(std::size_t curve, std::span<double> out) {
  tables_->curves_[curve].fill(curveStreams_[curve], scale_, out);
}

void BeliefDraws::fillFromPoints(std::span<double> out) {
  Stream stream = componentStream_;
  for (double& p : out) p = tables_->points_[tables_->components_.pick(stream)];
  componentStream_ = stream;
  if (scale_ == DrawScale::logOdds) std::ranges::transform(out, out.begin(), logit);
}

// Sorts the block's places by component first, so that each curve draws its share in one unbroken loop.
void BeliefDraws::fillFromMixture(std::span<double> block) {
  const std::uint32_t curves = tables_->curves_.size();
  std::array<std::uint16_t, blockSize> picked;
  // One row for each curve, then one for all the points.
  std::array<std::array<std::uint16_t, blockSize>, maxCurves + 1> places;
  std::array<std::uint32_t, maxCurves + 1> counts{};
  Stream stream = componentStream_;
  for (std::size_t place = 0; place < block.size(); ++place) {
    const std::uint32_t component = tables_->components_.pick(stream);
    const std::uint32_t row = std::min(component, curves);
    picked[place] = component;
    places[row][counts[row]++] = place;
  }
  componentStream_ = stream;

  std::array<double, blockSize> share;
  for (std::size_t curve = 0; curve < curves; ++curve) {
    fillFromCurve(curve, std::span(share).first(counts[curve]));
    for (std::size_t i = 0; i < counts[curve]; ++i) block[places[curve][i]] = share[i];
  }
  for (const std::size_t place : std::span(places[curves]).first(counts[curves])) {
    const double p = tables_->points_[picked[place] - curves];
    block[place] = scale_ == DrawScale::logOdds ? logit(p) : p;
  }
}

}  // namespace lab
