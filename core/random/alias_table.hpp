#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "core/random/stream.hpp"

namespace lab {

// Picks an index by its weight in constant time: Walker's alias method, built as in Vose 1991, "A linear algorithm
// for generating random numbers with a given distribution".
class AliasTable {
 public:
  AliasTable() = default;
  // Fewer than Slot::max weights, summing to 1.
  explicit AliasTable(std::span<const double> weights);

  std::uint32_t pick(Stream& stream) const {
    const Slot slot = stream.slot(size_);
    const Column& column = columns_[slot.index];
    return column.indices[static_cast<std::uint64_t>(slot.offset) >= column.split];
  }

 private:
  struct Column {
    std::uint64_t split;                   // until the table is built, up to the width of all the slots
    std::array<std::uint32_t, 2> indices;  // below the split, and from it on
  };

  std::uint32_t size_ = 0;
  std::unique_ptr<Column[]> columns_;
};

}  // namespace lab
