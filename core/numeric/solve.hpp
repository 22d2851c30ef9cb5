#pragma once

#include <functional>
#include <optional>

namespace lab {

using Function = std::function<double(double)>;

struct Evaluation {
  double x;
  double y;
};

// A zero of f between two places where its signs differ, by Alefeld, Potra and Shi (1995), Algorithm 748.
// It is good to a few units in the last place, or to `tolerance` if that is more.
// Each round at least halves the bracket, so it always converges. NaN if f gives NaN.
double solveBetween(const Function& f, Evaluation left, Evaluation right, double tolerance);

// The zero of a rising f within [min, max], if it has one. The search starts with steps of `step` from `guess`.
std::optional<double> bracketAndSolve(const Function& f, double guess, double step, double min, double max,
                                      double tolerance);

// The least whole number in [min, max] that passes a test which stays true once true; `max` if none does.
double firstInteger(const std::function<bool(double)>& passes, double guess, double min, double max);

}  // namespace lab
