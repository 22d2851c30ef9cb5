#include "core/support/limits.hpp"

#include <cmath>

namespace lab {

bool Allowed::holds(double value) const {
  return value >= least && value <= most && (!whole || value == std::floor(value));
}

Result<double> Allowed::check(const char* field, double value) const {
  if (holds(value)) return value;
  return refuse(value > most ? above : ErrorCode::invalid, field, value, std::string("must be ") + wording);
}

}  // namespace lab
