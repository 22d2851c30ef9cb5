#pragma once

#include <vector>

namespace lab {

// The finite values in rising order, each once.
std::vector<double> sortedDistinct(std::vector<double> values);

}  // namespace lab
