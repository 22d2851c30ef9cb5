#pragma once

#include <cmath>
#include <expected>
#include <utility>

namespace lab {

enum class ErrorCode : unsigned char { invalid, limit, impossible, numerical };

// What went wrong, as the id of a message in messages/ and that message's arguments.
struct Error {
  ErrorCode code;
  const char* id;
  // The input at fault: an argument's own name, or the id of a message that describes it.
  const char* field;
  // The value at fault and the bounds that it had to keep, where there are any.
  double value = NAN;
  double min = NAN;
  double max = NAN;
};

template <class T>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> makeError(ErrorCode code, const char* id, const char* field, double value = NAN,
                                        double max = NAN) {
  return std::unexpected(Error{code, id, field, value, NAN, max});
}

inline std::unexpected<Error> notConverged(const char* field = "field.calculation") {
  return makeError(ErrorCode::numerical, "error.notConverged", field);
}

// Inner loops and callbacks pass plain doubles, in which a failure travels as NaN. This turns it back into an error.
inline Result<double> converged(double value) {
  if (std::isnan(value)) return notConverged();
  return value;
}

}  // namespace lab

// Returns the error of a failed Result from the enclosing function.
#define LAB_CHECK(result)                            \
  do {                                               \
    if (auto lab_checked = (result); !lab_checked) { \
      return std::unexpected(lab_checked.error());   \
    }                                                \
  } while (false)

// Declares `name` as the value of a Result, or returns its error from the enclosing function.
#define LAB_TRY(name, result)                                        \
  auto name##_result = (result);                                     \
  if (!name##_result) return std::unexpected(name##_result.error()); \
  auto& name = *name##_result /* NOLINT(bugprone-macro-parentheses) */
