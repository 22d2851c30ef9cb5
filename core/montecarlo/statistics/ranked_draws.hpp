#pragma once

#include "core/inference/distribution/distribution.hpp"
#include "core/random/run.hpp"

namespace lab {

// A few order statistics of many pilot runs, drawn without the rest of each run.
class RankedDraws {
 public:
  // The draw of one rank in each run.
  struct Column {
    // The cumulative probability at which it fell.
    std::vector<double> uniforms;
    std::vector<double> values;
  };

  // The ranks rise, and count from 1.
  RankedDraws(const Distribution& distribution, std::vector<double> ranks, double draws, std::size_t runs, Run key);

  [[nodiscard]] const Column& at(double rank) const;

 private:
  std::vector<double> ranks_;
  std::vector<Column> columns_;
};

}  // namespace lab
