#include "core/random/alias_table.hpp"

#include <algorithm>

namespace lab {

AliasTable::AliasTable(std::span<const double> weights) : columns_(weights.size()) {
  const std::uint32_t size = weights.size();
  const std::uint32_t heaviest = std::ranges::max_element(weights) - weights.begin();
  // Two stacks in one array: the columns that are short of a full slot from the front, the others from the back.
  std::vector<std::uint32_t> waiting(size);
  std::uint32_t shortEnd = 0;
  std::uint32_t tallStart = size;
  for (std::uint32_t i = 0; i < size; ++i) {
    // Rounding leaves the last short columns without a donor; their slack must not go to a weightless index.
    columns_[i] = {static_cast<std::uint64_t>(weights[i] * size * Slot::width), {i, heaviest}};
    const bool isShort = columns_[i].split < Slot::width;
    waiting[isShort ? shortEnd : tallStart - 1] = i;
    shortEnd += isShort;
    tallStart -= !isShort;
  }
  while (shortEnd > 0 && tallStart < size) {
    Column& filled = columns_[waiting[--shortEnd]];
    const std::uint32_t donor = waiting[tallStart];
    filled.indices[1] = donor;
    columns_[donor].split -= Slot::width - filled.split;
    if (columns_[donor].split < Slot::width) waiting[shortEnd++] = waiting[tallStart++];
  }
}

}  // namespace lab
