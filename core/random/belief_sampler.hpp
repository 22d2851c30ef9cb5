#pragma once

#include <span>
#include <vector>

#include "core/belief/belief.hpp"
#include "core/random/alias_table.hpp"
#include "core/random/draw_scale.hpp"
#include "core/random/run.hpp"
#include "core/random/stream.hpp"
#include "core/random/strip_sampler.hpp"

namespace lab {

// The tables for drawing from one belief, good for any number of runs.
class BeliefSampler {
 public:
  explicit BeliefSampler(const Belief& belief);

  // The same draws on two scales. A point gives its own p; a curve never gives 0, 1 or infinite log-odds.
  void proportions(Run run, std::span<double> out) const;
  void logOdds(Run run, std::span<double> out) const;

 private:
  friend class BeliefDraws;

  std::vector<StripSampler> curves_;
  std::vector<double> points_;
  // Numbers the curves first, then the points.
  AliasTable components_;
};

// One run, handed out in pieces whose sizes do not affect the draws. The sampler must outlive it.
class BeliefDraws {
 public:
  BeliefDraws(const BeliefSampler& sampler, Run run, DrawScale scale = DrawScale::proportion);

  void next(std::span<double> out);

 private:
  void fillFromCurve(std::size_t curve, std::span<double> out);
  void fillFromPoints(std::span<double> out);
  void fillFromMixture(std::span<double> block);

  const BeliefSampler* sampler_;
  DrawScale scale_;
  Stream componentStream_;
  std::vector<Stream> curveStreams_;
};

}  // namespace lab
