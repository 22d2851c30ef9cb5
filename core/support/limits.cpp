#include "core/support/limits.hpp"

namespace lab {

Result<double> Allowed::check(const char* field, double value) const {
  if (holds(value)) return value;
  return refuse(value > most ? above : ErrorCode::invalid, field, value, "must be ", wording);
}

}  // namespace lab
