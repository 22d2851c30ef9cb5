#pragma once

#include <cstdint>
#include "core/numeric/limits.hpp"

namespace lab {

// Names one run of draws. Runs that differ in any field are independent.
struct Run {
  std::uint32_t seed;
  std::uint32_t group = 0;
  std::uint32_t repeat = 0;

  static Result<Run> make(double seed, double group = 0) {
    LAB_CHECK(limits::seed.check("seed", seed));
    LAB_CHECK(limits::seed.check("group", group));
    return Run{static_cast<std::uint32_t>(seed), static_cast<std::uint32_t>(group)};
  }

  // The run so many groups further on.
  [[nodiscard]] Run inGroup(std::uint32_t offset) const { return {seed, group + offset, repeat}; }
};

}  // namespace lab
