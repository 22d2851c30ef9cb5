#pragma once

namespace lab {

// How a run finds a set or a highest-density region.
enum class Method : unsigned char { none, commonest, shortestRun, shortestInterval, densest };

}  // namespace lab
