#pragma once

#include <cstdint>
#include <span>

namespace lab {

// The outcomes that turned up in a run, in any order, and how often each did.
struct Tally {
  std::span<const std::uint32_t> outcomes;
  std::span<const std::uint32_t> counts;

  // The draws that fell on outcomes with a greater count than this.
  [[nodiscard]] std::uint32_t drawsAbove(std::uint32_t count) const;

  struct Choice {
    std::uint32_t size;
    std::uint32_t first;
    std::uint32_t last;
    double probability;
  };
  // The outcomes with at least this count.
  [[nodiscard]] Choice choose(std::uint32_t count, std::span<const double> probabilities) const;
};

}  // namespace lab
