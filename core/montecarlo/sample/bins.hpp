#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/numeric/error.hpp"
#include "core/numeric/range.hpp"

namespace lab {

// Adding 2^52 leaves a whole number in the low bits, which is quicker in wasm than a conversion.
inline std::uint32_t nearestInteger(double x) { return std::bit_cast<std::uint64_t>(x + 0x1p52); }

struct Histogram {
  std::vector<double> edges;
  std::vector<double> counts;
  std::vector<double> heights;
  // The exact probability of each bin, where it is known.
  std::vector<double> exact;
};

// Refuses a range that cannot be cut into bins.
Result<Range> checkDomain(Range domain);

// Equal bins that cover a range, both ends included. Their places count from 1: place 0 is below the range, and
// place size + 1 is above it.
class Bins {
 public:
  Bins(Range range, std::size_t size) : range_(range), size_(size) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] double width() const { return range_.width() / static_cast<double>(size_); }
  [[nodiscard]] std::vector<double> edges() const;

  // A greater value never gets a lesser place, whatever the range.
  void locate(std::span<const double> values, std::uint16_t* places) const;
  // How many values have each place.
  [[nodiscard]] std::vector<double> count(std::span<const double> values) const;

 private:
  Range range_;
  std::size_t size_;
};

}  // namespace lab
