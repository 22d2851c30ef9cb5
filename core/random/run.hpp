#pragma once

#include <cstdint>

namespace lab {

// Names one run of draws. Runs that differ in any field are independent.
struct Run {
  std::uint32_t seed;
  std::uint32_t group = 0;
  std::uint32_t repeat = 0;
};

}  // namespace lab
