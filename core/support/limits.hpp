#pragma once

#include <cmath>

#include "core/support/error.hpp"

namespace lab {

// The values that one kind of input may take. Every limit of the product's mathematics stands here.
struct Allowed {
  double least;
  double most;
  bool whole;
  const char* wording;
  ErrorCode above = ErrorCode::limit;

  [[nodiscard, gnu::always_inline]] bool holds(double value) const {
    return value >= least && value <= most && (!whole || value == std::floor(value));
  }
  [[nodiscard]] Result<double> check(const char* field, double value) const;
};

namespace allowed {

inline constexpr Allowed shape{0.001, 1e10, false, "from 0.001 to 10,000,000,000"};
// Leaves room for the largest sample to be added.
inline constexpr Allowed priorShape{0.001, 1e9, false, "from 0.001 to 1,000,000,000"};
inline constexpr Allowed count{0, 1e9, true, "a whole number from 0 to 1,000,000,000"};
inline constexpr Allowed futureTrials{0, 1e6, true, "a whole number from 0 to 1,000,000"};
inline constexpr Allowed draws{1, 1e7, true, "a whole number from 1 to 10,000,000"};
inline constexpr Allowed pageDraws{1, 1e6, true, "a whole number from 1 to 1,000,000"};
inline constexpr Allowed curves{0, 20, true, "at most 20"};
inline constexpr Allowed points{0, 10'001, true, "at most 10,001"};
inline constexpr Allowed gridPoints{2, points.most, true, "a whole number from 2 to 10,001"};
inline constexpr Allowed categories{2, 20, true, "from 2 to 20"};
inline constexpr Allowed seed{0, 4'294'967'295, true, "a whole number from 0 to 4,294,967,295", ErrorCode::invalid};
inline constexpr Allowed proportion{0, 1, false, "from 0 to 1", ErrorCode::invalid};
inline constexpr Allowed level{5e-324, 1 - 0x1p-53, false, "above 0 and below 1", ErrorCode::invalid};
inline constexpr Allowed coverage{0.5, 0.99999, false, "from 0.5 to 0.99999", ErrorCode::invalid};
inline constexpr Allowed runs{0, 1e6, true, "a whole number from 0 to 1,000,000"};
inline constexpr Allowed weight{0, 1e300, false, "a finite number, 0 or more", ErrorCode::invalid};
inline constexpr Allowed positive{5e-324, 1e300, false, "a finite number above 0", ErrorCode::invalid};

// Limits multiply, so each costly calculation has a budget of its own.
inline constexpr Allowed predictiveTerms{0, 6e7, false,
                                         "at most 60,000,000 terms: use fewer points or a smaller future sample"};
inline constexpr Allowed jointCells{0, 20'000, false, "at most 20,000: use fewer points or fewer trials"};
inline constexpr Allowed contrastPointPairs{0, 1'100'000, false, "at most 1,100,000: use fewer points"};
inline constexpr Allowed contrastTerms{0, 3'000, false,
                                       "at most 3,000 terms, counting 100 for a pair of curves and 1 for a point "
                                       "against a curve: use fewer of them"};
inline constexpr Allowed studiedCounts{0, 1e7, false, "at most 10,000,000: use a smaller future sample or fewer sizes"};
inline constexpr Allowed repeatedDraws{0, 2e8, false, "at most 200,000,000: use smaller sizes"};

}  // namespace allowed
}  // namespace lab
