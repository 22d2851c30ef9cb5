#pragma once

#include <expected>
#include <optional>
#include <utility>

namespace lab {

enum class ErrorCode : unsigned char { invalid, limit, impossible, numerical };

// Reads as "<field> is <value>, but <rule>", or "<field> <rule>" where no one value is to blame. It owns no text,
// since passing on an error that did would take a tenth of the module's code.
struct Error {
  ErrorCode code;
  const char* field;
  std::optional<double> value;
  const char* rule;
  const char* restOfRule;
  // Takes the place of a # in the rule.
  int count;
};

template <class T>
using Result = std::expected<T, Error>;

inline std::unexpected<Error> refuse(ErrorCode code, const char* field, std::optional<double> value, const char* rule,
                                     const char* restOfRule = "", int count = 0) {
  return std::unexpected(Error{code, field, value, rule, restOfRule, count});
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
