#include "core/montecarlo/statistics/ranked_draws.hpp"

#include <array>

#include "core/family/beta.hpp"
#include "core/montecarlo/sample/bins.hpp"
#include "core/random/strip_sampler.hpp"

namespace lab {
namespace {

// One rank's draws lie close together, so straight lines through a few quantiles serve wherever those hardly bend.
// This shortcut stays for the pilots of highest-density intervals, which need a million quantiles.
void fillQuantiles(const Distribution& distribution, std::span<const double> uniforms, std::span<double> out) {
  constexpr int cells = 32;
  const auto quantile = [&](double uniform) { return distribution.roughQuantile(Tails::fromBelow(uniform)); };
  double min = 1;
  double max = 0;
  for (const double uniform : uniforms) {
    if (uniform < min) min = uniform;
    if (uniform > max) max = uniform;
  }
  // With one more node before the first cell, and two after the last.
  std::array<double, cells + 4> nodes;
  const double step = (max - min) / cells;
  for (std::size_t i = 0; i < nodes.size(); ++i) nodes[i] = quantile(min - step + step * i);
  std::array<bool, cells + 1> isStraight;
  for (std::size_t i = 0; i < isStraight.size(); ++i) {
    const double rise = nodes[i + 2] - nodes[i + 1];
    const double bend = std::abs(nodes[i + 1] - nodes[i] - rise) + std::abs(nodes[i + 3] - nodes[i + 2] - rise);
    isStraight[i] = rise == 0 || (bend < rise && distribution.atoms().empty());
  }
  for (double* value = out.data(); const double uniform : uniforms) {
    const double place = (uniform - min) / (step + minInside);
    const double whole = std::floor(place);
    const std::uint32_t cell = nearestInteger(whole);
    const double* ends = nodes.data() + cell + 1;
    *value++ = isStraight[cell] ? ends[0] + (place - whole) * (ends[1] - ends[0]) : quantile(uniform);
  }
}

}  // namespace

// Each uniform order statistic takes a Beta share of what the one before it left.
RankedDraws::RankedDraws(const Distribution& distribution, std::vector<double> ranks, double draws, std::size_t runs,
                         Run key)
    : ranks_(std::move(ranks)), columns_(ranks_.size()) {
  constexpr int strips = 32;
  Stream stream(key, Purpose::pilot);
  for (std::size_t i = 0; i < ranks_.size(); ++i) {
    auto& [uniforms, values] = columns_[i];
    uniforms.resize(runs);
    values.resize(runs);
    const Beta share(ranks_[i] - (i > 0 ? ranks_[i - 1] : 0), draws + 1 - ranks_[i]);
    StripSampler(share.forSampling(), strips).fill(stream, DrawScale::proportion, uniforms);
    if (i > 0) {
      for (const double* before = columns_[i - 1].uniforms.data(); double& uniform : uniforms) {
        uniform = *before + uniform * (maxInside - *before);
        ++before;
      }
    }
    fillQuantiles(distribution, uniforms, values);
  }
}

const RankedDraws::Column& RankedDraws::at(double rank) const {
  return columns_[std::ranges::lower_bound(ranks_, rank) - ranks_.begin()];
}

}  // namespace lab
