#include "core/sample/tally.hpp"

#include <algorithm>
#include <array>

namespace lab {

std::uint32_t Tally::drawsAbove(std::uint32_t count) const {
  std::uint32_t draws = 0;
  for (const std::uint32_t own : counts) draws += own > count ? own : 0;
  return draws;
}

Tally::Choice Tally::choose(std::uint32_t count, std::span<const double> probabilities) const {
  Choice choice{0, UINT32_MAX, 0, 0};
  // Listing the chosen first spares a branch on each count, which random counts would mispredict.
  std::array<std::uint32_t, 256> chosen;
  for (std::size_t i = 0; i < counts.size();) {
    std::uint32_t size = 0;
    for (const std::size_t end = std::min(counts.size(), i + chosen.size()); i < end; ++i) {
      chosen[size] = outcomes[i];
      size += counts[i] >= count;
    }
    for (const std::uint32_t outcome : std::span(chosen).first(size)) {
      choice = {choice.size + 1, std::min(choice.first, outcome), std::max(choice.last, outcome),
                choice.probability + probabilities[outcome]};
    }
  }
  return choice;
}

}  // namespace lab
