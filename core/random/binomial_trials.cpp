#include "core/random/binomial_trials.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/random/active_indices.hpp"

namespace lab {
namespace {

// Signed, because processors compare signed bytes in one step.
using Bytes = xsimd::make_sized_batch_t<std::int8_t, 16>;
constexpr std::size_t lanes = Bytes::size;

int firstByte(double p) { return std::min(static_cast<int>(p * 256), 255); }

}  // namespace

TrialDraws::TrialDraws(Run run, int trials)
    : trials_(trials), firstBytes_(run, Purpose::countByTrials, 0), ties_(run, Purpose::countByTrials, 2) {}

void TrialDraws::next(std::span<const double> proportions, std::span<double> out) {
  constexpr std::size_t room = ActiveIndices::blockSize + lanes;
  const std::size_t start = used_;
  const std::size_t end = start + proportions.size();
  std::array<std::int8_t, room> thresholds{};
  for (std::size_t i = 0; i < proportions.size(); ++i) thresholds[start + i] = firstByte(proportions[i]) - 128;

  std::array<std::uint8_t, room> below;
  std::array<std::uint8_t, room> tied;
  for (std::size_t group = 0; group < end; group += lanes) {
    SimdStream stream = firstBytes_;
    const Bytes threshold = Bytes::load_unaligned(&thresholds[group]);
    Bytes belowCount = 0;
    Bytes tiedCount = 0;
    for (int left = trials_; left > 0; --left) {
      const Bytes bytes = xsimd::bitwise_cast<std::int8_t>(stream.words());
      // A true lane is -1.
      belowCount -= xsimd::bitwise_cast(bytes < threshold);
      tiedCount -= xsimd::bitwise_cast(bytes == threshold);
    }
    xsimd::bitwise_cast<std::uint8_t>(belowCount).store_unaligned(&below[group]);
    xsimd::bitwise_cast<std::uint8_t>(tiedCount).store_unaligned(&tied[group]);
    if (group + lanes <= end) firstBytes_ = stream;
  }
  used_ = end % lanes;

  const ActiveIndices unsettled(proportions.size(), [&](std::uint32_t place) { return tied[start + place] > 0; });
  Stream ties = ties_;
  for (const std::uint32_t place : unsettled.places()) {
    const double rest = proportions[place] * 256 - firstByte(proportions[place]);
    for (int left = tied[start + place]; left > 0; --left) below[start + place] += ties.uniform() < rest;
  }
  ties_ = ties;
  std::copy_n(&below[start], out.size(), out.begin());
}

}  // namespace lab
