#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "core/numeric/simd.hpp"

namespace lab {

// The places in a block of draws that still need some step. Listing them, instead of branching on each draw, keeps
// both lanes full and leaves the processor nothing to mispredict.
class ActiveIndices {
 public:
  static constexpr std::uint32_t blockSize = 256;
  // One value for each place, and a spare on which padding does its idle work.
  using Column = std::array<double, blockSize + 1>;

  struct Pair {
    std::uint32_t first;
    std::uint32_t second;

    [[nodiscard]] simd::Batch read(const Column& column) const { return {column[first], column[second]}; }
    void write(Column& column, simd::Batch values) const {
      column[first] = values.first();
      column[second] = values.get(1);
    }
  };

  static constexpr std::uint32_t spare = blockSize;
  static constexpr std::size_t maxPairsAtOnce = 3;

  // Lists the places below `count` that pass the test.
  template <class Test>
  ActiveIndices(std::uint32_t count, Test test) {
    std::uint32_t size = 0;
    for (std::uint32_t place = 0; place < count; ++place) {
      places_[size] = place;
      size += test(place);
    }
    endAt(size);
  }

  [[nodiscard]] std::span<const std::uint32_t> places() const { return std::span(places_).first(size_); }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] std::size_t pairs() const { return (size_ + 1) / 2; }
  // May run up to maxPairsAtOnce past the end.
  [[nodiscard]] Pair pair(std::size_t index) const { return {places_[2 * index], places_[2 * index + 1]}; }

  // Takes out the places whose lanes the test sets, and keeps the order of the rest.
  template <class Test>
  void removeIf(Test test) {
    std::uint32_t kept = 0;
    for (std::size_t i = 0, end = pairs(); i < end; ++i) {
      const Pair both = pair(i);
      const auto stays = static_cast<std::uint32_t>(~test(both).mask());
      places_[kept] = both.first;
      kept += stays & 1;
      places_[kept] = both.second;
      kept += stays >> 1 & (both.second != spare);
    }
    endAt(kept);
  }

 private:
  void endAt(std::uint32_t size) {
    size_ = size;
    for (std::size_t i = 0; i < 2 * maxPairsAtOnce; ++i) places_[size + i] = spare;
  }

  std::uint32_t size_;
  std::array<std::uint32_t, blockSize + 2 * maxPairsAtOnce> places_;
};

}  // namespace lab
