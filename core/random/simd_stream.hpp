#pragma once

#include <array>
#include <cstdint>

#include "core/numeric/simd.hpp"
#include "core/random/stream.hpp"

namespace lab {

// Two streams that step together, one in each lane. It takes up parts 2 * part and 2 * part + 1 of its purpose.
class SimdStream {
 public:
  SimdStream(Run run, Purpose purpose, std::uint32_t part) {
    const Stream low(run, purpose, 2 * part);
    const Stream high(run, purpose, 2 * part + 1);
    for (std::size_t i = 0; i < state_.size(); ++i) state_[i] = {low.state_[i], high.state_[i]};
  }

  simd::Bits words() { return nextXoshiro(state_); }
  simd::Batch uniforms() { return simd::fromBits(Stream::bitsOfOne | words() >> 12) - Stream::nearlyOne; }

 private:
  std::array<simd::Bits, 4> state_;
};

}  // namespace lab
