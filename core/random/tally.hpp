#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace lab {

struct Hits {
  std::uint32_t outcome;
  std::uint32_t count;
};

// The outcomes that turned up in a run, in rising order.
using Tally = std::vector<Hits>;

// The least count among the commonest outcomes that hold `goal` draws, ties together. 1 if all of them hold fewer.
std::uint32_t minCommonCount(const Tally& tally, double goal);

// The shortest run of outcomes that holds `goal` draws. Of equally short runs, the fullest, and then the first.
std::span<const Hits> shortestRun(const Tally& tally, double goal);

}  // namespace lab
