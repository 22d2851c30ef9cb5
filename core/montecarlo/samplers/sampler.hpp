#pragma once

#include <span>
#include "core/random/run.hpp"

namespace lab {

// What is known of how a sampler's draws vary from run to run. It decides how Monte Carlo errors are worked out.
enum class ErrorModel : unsigned char {
  // Independent, equally weighted draws from the exact distribution.
  independent,
};

// One way to simulate a distribution. The first draws of a longer run are the shorter run.
class Sampler {
 public:
  Sampler() = default;
  Sampler(const Sampler&) = delete;
  Sampler& operator=(const Sampler&) = delete;
  virtual ~Sampler() = default;

  virtual void draw(Run run, std::span<double> out) const = 0;
  [[nodiscard]] virtual ErrorModel errorModel() const { return ErrorModel::independent; }
};

}  // namespace lab
