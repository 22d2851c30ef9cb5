#pragma once

#include <expected>
#include <optional>
#include <string>
#include <utility>

namespace lab {

enum class ErrorCode : unsigned char { invalid, limit, impossible, numerical };

// Reads as "<field> is <value>, but <rule>", or "<field> <rule>" where no one value is to blame.
struct Error {
  ErrorCode code;
  std::string field;
  std::optional<double> value;
  std::string rule;
};

template <class T>
using Result = std::expected<T, Error>;

std::unexpected<Error> refuse(ErrorCode code, std::string field, std::optional<double> value, std::string rule);

}  // namespace lab

// Returns the error of a failed Result from the enclosing function.
#define LAB_CHECK(result)                                     \
  do {                                                        \
    if (auto lab_checked = (result); !lab_checked) {          \
      return std::unexpected(std::move(lab_checked).error()); \
    }                                                         \
  } while (false)

// Declares `name` as the value of a Result, or returns its error from the enclosing function.
#define LAB_TRY(name, result)                                                   \
  auto name##_result = (result);                                                \
  if (!name##_result) return std::unexpected(std::move(name##_result).error()); \
  auto& name = *name##_result /* NOLINT(bugprone-macro-parentheses) */
