#include "core/random/stream.hpp"

#include <utility>

namespace lab {
namespace {

// One step of SplitMix64 (Steele, Lea and Flood 2014, "Fast splittable pseudorandom number generators").
std::uint64_t scramble(std::uint64_t word) {
  word += 0x9e3779b97f4a7c15;
  word = (word ^ word >> 30) * 0xbf58476d1ce4e5b9;
  word = (word ^ word >> 27) * 0x94d049bb133111eb;
  return word ^ word >> 31;
}

}  // namespace

// Feistel rounds can be undone, so no two keys share a state; and scramble(0) is not 0, so no state is all zeros.
Stream::Stream(Run run, Purpose purpose, std::uint32_t part) {
  std::uint64_t left = std::uint64_t{run.group} << 32 | run.seed;
  std::uint64_t right = std::uint64_t{part << 8 | std::to_underlying(purpose)} << 32 | run.repeat;
  const auto round = [&] {
    left = std::exchange(right, left + scramble(right));
    return right;
  };
  // After these, every bit of the key reaches every word of the state.
  round();
  round();
  for (std::uint64_t& word : state_) word = round();
}

}  // namespace lab
