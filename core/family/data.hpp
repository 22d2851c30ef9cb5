#pragma once

#include <span>

#include "core/numeric/error.hpp"

namespace lab {

// Successes out of trials, within limits.
class Data {
 public:
  static Result<Data> make(double successes, double trials);
  static Result<Data> pool(std::span<const Data> batches);

  [[nodiscard]] double successes() const { return successes_; }
  [[nodiscard]] double failures() const { return trials_ - successes_; }
  [[nodiscard]] double trials() const { return trials_; }
  // NaN without data.
  [[nodiscard]] double sampleProportion() const { return successes_ / trials_; }

 private:
  Data(double successes, double trials) : successes_(successes), trials_(trials) {}

  double successes_;
  double trials_;
};

}  // namespace lab
