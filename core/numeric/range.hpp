#pragma once

namespace lab {

struct Range {
  double lower;
  double upper;

  [[nodiscard]] double width() const { return upper - lower; }
};

}  // namespace lab
