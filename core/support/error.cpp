#include "core/support/error.hpp"

namespace lab {

std::unexpected<Error> refuse(ErrorCode code, std::string field, std::optional<double> value, std::string rule) {
  return std::unexpected(Error{code, std::move(field), value, std::move(rule)});
}

}  // namespace lab
