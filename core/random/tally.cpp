#include "core/random/tally.hpp"

#include <algorithm>

namespace lab {

std::uint32_t minCommonCount(const Tally& tally, double goal) {
  std::uint32_t enough = 1;
  std::uint32_t tooHigh = 1;
  for (const Hits hits : tally) tooHigh = std::max(tooHigh, hits.count + 1);
  while (tooHigh - enough > 1) {
    const std::uint32_t middle = (enough + tooHigh) / 2;
    std::uint32_t held = 0;
    for (const Hits hits : tally) held += hits.count >= middle ? hits.count : 0;
    (held >= goal ? enough : tooHigh) = middle;
  }
  return enough;
}

std::span<const Hits> shortestRun(const Tally& tally, double goal) {
  std::span<const Hits> best = tally;
  std::uint32_t bestLength = UINT32_MAX;
  std::uint32_t bestHeld = 0;
  std::uint32_t held = 0;
  for (auto first = tally.begin(), end = first; first != tally.end(); held -= first->count, ++first) {
    for (; end != tally.end() && held < goal; ++end) held += end->count;
    if (held < goal) break;
    const std::uint32_t length = (end - 1)->outcome - first->outcome;
    if (length < bestLength || (length == bestLength && held > bestHeld)) {
      best = {first, end};
      bestLength = length;
      bestHeld = held;
    }
  }
  return best;
}

}  // namespace lab
