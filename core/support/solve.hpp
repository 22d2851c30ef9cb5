#pragma once

#include <functional>
#include <optional>

namespace lab {

using Function = std::function<double(double)>;

struct Sampled {
  double x;
  double y;
};

// A zero of f between two places where its signs differ, by Alefeld, Potra and Shi (1995), Algorithm 748.
// It is good to a few units in the last place, or to `tolerance` if that is more.
double solveBetween(const Function& f, Sampled left, Sampled right, double tolerance);

// The zero of a rising f within [least, most], if it has one. The search starts with steps of `step` from `guess`.
std::optional<double> solveRising(const Function& f, double guess, double step, double least, double most,
                                  double tolerance);

// The least whole number in [least, most] that passes a test which stays true once true; `most` if none does.
double firstWhole(const std::function<bool(double)>& passes, double guess, double least, double most);

}  // namespace lab
