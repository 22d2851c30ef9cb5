#pragma once

#include "core/belief/belief.hpp"

namespace lab {

// A Beta curve in a variable x in which its log-density is concave: p when both shapes are at least 1, else the
// log-odds. The smaller shape is put first, because doubles are dense near p = 0 and sparse near 1.
class ConcaveCurve {
 public:
  explicit ConcaveCurve(Curve curve);

  [[nodiscard]] bool inLogOdds() const { return inLogOdds_; }
  // Whether x describes 1 - p.
  [[nodiscard]] bool mirrored() const { return mirrored_; }
  [[nodiscard]] double mode() const { return mode_; }
  // The log of the density over its peak; -infinity outside the support.
  [[nodiscard]] double logHeight(double x) const;
  // The area under the density over its peak, to within a few percent.
  [[nodiscard]] double roughArea() const;

 private:
  bool inLogOdds_;
  bool mirrored_;
  // On either scale the density is p^lowPower (1 - p)^highPower.
  double lowPower_;
  double highPower_;
  double mode_;
  double softplusOfMode_ = 0;
};

}  // namespace lab
