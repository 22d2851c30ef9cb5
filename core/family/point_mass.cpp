#include "core/family/point_mass.hpp"

#include "core/family/count_table.hpp"

namespace lab {

Result<void> PointMass::check() const {
  LAB_CHECK(limits::proportion.check("p", p_));
  return {};
}

double PointMass::logEvidence(const Likelihood& likelihood) const {
  return likelihood.logAt(Position::atProportion(p_));
}

DoubleDouble PointMass::preciseLogEvidence(const Likelihood& likelihood) const { return likelihood.preciseLogAt(p_); }

void PointMass::addPredictive(double weight, std::span<double> table) const {
  const auto trials = static_cast<double>(table.size() - 1);
  const int start = static_cast<int>(std::round(trials * p_));
  addOutwards(table, start, weight * std::exp(logEvidence(Likelihood(start, trials))),
              [&](int) { return std::pair(p_, 1 - p_); });
}

// A Binomial underflows within about 38 sd of its mean.
double PointMass::predictiveCost(double trials) { return std::min(trials, 38 * std::sqrt(trials)); }

}  // namespace lab
