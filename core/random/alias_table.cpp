#include "core/random/alias_table.hpp"

namespace lab {

AliasTable::AliasTable(std::span<const double> weights)
    : size_(weights.size()), columns_(std::make_unique_for_overwrite<Column[]>(size_)) {
  const std::uint32_t size = size_;
  const std::span columns(columns_.get(), size);
  // Two stacks in one array: the columns that are short of a full slot from the front, the others from the back.
  const auto waiting = std::make_unique_for_overwrite<std::uint16_t[]>(size);
  std::uint32_t shortEnd = 0;
  std::uint32_t tallStart = size;
  std::uint32_t heaviest = 0;
  double max = 0;
  for (std::uint32_t i = 0; i < size; ++i) {
    if (weights[i] > max) [[unlikely]] {
      heaviest = i;
      max = weights[i];
    }
    columns[i] = {static_cast<std::uint64_t>(weights[i] * size * Slot::width), {i, i}};
  }
  // Two short passes beat one long one, in which each column would wait for the one before.
  for (std::uint32_t i = 0; i < size; ++i) {
    const bool isShort = columns[i].split < Slot::width;
    waiting[shortEnd] = waiting[tallStart - 1] = i;
    shortEnd += isShort;
    tallStart -= !isShort;
  }
  // A donor fills short columns until it is short itself, and the next donor then starts by filling it.
  std::uint64_t owed = 0;
  for (; tallStart < size; ++tallStart) {
    const std::uint32_t donor = waiting[tallStart];
    if (owed > 0) columns[waiting[--shortEnd]].indices[1] = donor;
    std::uint64_t left = columns[donor].split - owed;
    while (left >= Slot::width && shortEnd > 0) {
      Column& filled = columns[waiting[--shortEnd]];
      filled.indices[1] = donor;
      left -= Slot::width - filled.split;
    }
    if (left >= Slot::width) break;
    columns[donor].split = left;
    waiting[shortEnd++] = donor;
    owed = Slot::width - left;
  }
  // Rounding leaves the last short columns without a donor; their slack must not go to a weightless index.
  for (const std::uint32_t i : std::span(waiting.get(), shortEnd)) columns[i].indices[1] = heaviest;
}

}  // namespace lab
