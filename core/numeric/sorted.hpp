#pragma once

#include <vector>

namespace lab {

// The finite values in rising order, each once.
std::vector<double> sortedDistinct(std::vector<double> values);

// Adds the places in `own`, which rise or fall, to the rising `marks`, but for any that has a near enough stand-in.
void mergeBreakpoints(std::vector<double>& points, const std::vector<double>& own);

}  // namespace lab
