#include "core/support/sorted.hpp"

#include <algorithm>
#include <cmath>

namespace lab {

std::vector<double> sortedDistinct(std::vector<double> values) {
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

}  // namespace lab
