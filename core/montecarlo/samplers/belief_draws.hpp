#pragma once

#include <span>
#include <vector>

#include <optional>
#include "core/inference/belief/belief.hpp"
#include "core/random/alias_table.hpp"
#include "core/random/binomial_sampler.hpp"
#include "core/random/draw_scale.hpp"
#include "core/random/run.hpp"
#include "core/random/stream.hpp"
#include "core/random/strip_sampler.hpp"

namespace lab {

// The tables for drawing from one belief, good for any number of runs.
class BeliefTables {
 public:
  explicit BeliefTables(const Belief& belief);

 private:
  friend class BeliefDraws;

  std::vector<StripSampler> curves_;
  std::vector<double> points_;
  // Numbers the curves first, then the points.
  AliasTable components_;
};

// One run, handed out in pieces whose sizes do not affect the draws. The tables must outlive it.
// Both scales give the same draws. A point gives its own p; a density never gives 0, 1 or infinite log-odds.
class BeliefDraws {
 public:
  BeliefDraws(const BeliefTables& tables, Run run, DrawScale scale = DrawScale::proportion);

  void next(std::span<double> out);

 private:
  void fillFromCurve(std::size_t curve, std::span<double> out);
  void fillFromPoints(std::span<double> out);
  void fillFromMixture(std::span<double> block);

  const BeliefTables* tables_;
  DrawScale scale_;
  Stream componentStream_;
  std::vector<Stream> curveStreams_;
};

// Successes in future samples: for each p that BeliefDraws gives in the same run, a count from its Binomial.
class PredictiveDraws {
 public:
  PredictiveDraws(const BeliefTables& tables, int trials, Run run) : proportions_(tables, run), counts_(run, trials) {}

  void next(std::span<double> out) {
    proportions_.next(out);
    counts_.next(out, out);
  }

 private:
  BeliefDraws proportions_;
  CountDraws counts_;
};

// A belief whose tables are built on first use, since many subjects are only computed.
class DeferredTables {
 public:
  explicit DeferredTables(Belief belief) : belief_(std::move(belief)) {}

  const BeliefTables& operator*() const { return tables_ ? *tables_ : tables_.emplace(belief_); }

 private:
  Belief belief_;
  mutable std::optional<BeliefTables> tables_;
};

}  // namespace lab
