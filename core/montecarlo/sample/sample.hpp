#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/inference/distribution/distribution.hpp"

namespace lab {

// Where a sample quantile lies: `fraction` of the way from the draw of this rank, counted from 1, to the next.
struct Rank {
  double rank;
  double fraction = 0;

  // Types 1 and 7 of Hyndman and Fan (1996), "Sample quantiles in statistical packages".
  static Rank stepped(double probability, double size);
  static Rank interpolated(double probability, double size);

  [[nodiscard]] double last() const { return fraction > 0 ? rank + 1 : rank; }
};

// Summaries of one or more draws, which must outlive it and stay as they are.
class Sample {
 public:
  explicit Sample(std::span<const double> draws) : draws_(draws) {}

  [[nodiscard]] std::span<const double> draws() const { return draws_; }
  [[nodiscard]] double size() const { return static_cast<double>(draws_.size()); }

  [[nodiscard]] double mean() const;
  // Divides by size - 1, as R does, so one draw gives NaN.
  [[nodiscard]] double sd() const;
  [[nodiscard]] double rootMeanSquareFrom(double centre) const;
  [[nodiscard]] double count(const Event& event) const;
  [[nodiscard]] double at(Rank place) const;
  // So many draws in rising order, from the place `first`, counted from 0. Good until `at` is next called.
  [[nodiscard]] std::span<const double> sorted(std::size_t first, std::size_t count) const;
  // Room in which `owner` may keep what it has worked out from these draws. Empty at first.
  [[nodiscard]] std::vector<double>& memo(const void* owner) const;
  // How many draws equal each atom, worked out once. Every call must name the same atoms.
  [[nodiscard]] const std::vector<double>& tally(const Atoms& atoms) const;

 private:
  [[nodiscard]] double orderStatistic(std::size_t index) const;
  void fillBuckets() const;

  std::span<const double> draws_;
  // The draws bucket by bucket in rising order, but unsorted within a bucket.
  mutable std::vector<double> bucketed_;
  mutable std::vector<std::uint32_t> bucketEnds_;
  mutable std::vector<double> tally_;
  mutable std::vector<std::pair<const void*, std::vector<double>>> memos_;
};

}  // namespace lab
