#include "core/numeric/limits.hpp"

namespace lab {

Result<double> Limit::check(const char* field, double value) const {
  if (holds(value)) return value;
  return std::unexpected(Error{value > max ? above : ErrorCode::invalid, id, field, value, min, max});
}

}  // namespace lab
