#pragma once

#include <vector>

#include "core/numeric/position.hpp"

namespace lab {

// The Beta distribution's functions, accurate from the tiniest shapes to the largest.
class BetaDistribution {
 public:
  BetaDistribution(double a, double b);

  [[nodiscard]] double a() const { return a_; }
  [[nodiscard]] double b() const { return b_; }
  [[nodiscard]] Position mean() const;

  // log(p^a q^b / B(a, b)), which is the log density of the log-odds.
  [[nodiscard]] double logKernel(const Position& at) const;
  // The same to within 1e-10, which plain powers give unless the shapes are large.
  [[nodiscard]] double quickLogKernel(const Position& at) const {
    return a_ + b_ < 1e5 ? logPeak_ + a_ * (at.logP - logMeanP_) + b_ * (at.logQ - logMeanQ_) : logKernel(at);
  }
  // The same with smaller powers of p and q. Lowering both by 1 gives the log density of p, ends included.
  [[nodiscard]] double logKernel(const Position& at, double lowerA, double lowerB) const;

  [[nodiscard]] Tails tails(const Position& at) const;
  // The same to about ten digits, but without the exact halves and quarters that Boost gives for whole shapes.
  [[nodiscard]] Tails quickTails(const Position& at) const;
  // The logarithm of the smaller tail, which goes on where that tail underflows.
  [[nodiscard]] double logSmallerTail(const Position& at) const;
  [[nodiscard]] double probabilityBetween(const Position& from, const Position& to) const;

  // The log-odds on one side of the mode where logKernel has fallen by about `drop`.
  [[nodiscard]] double logOddsAtDrop(double drop, bool rightwards) const;
  // Log-odds between which the curve is smooth, out to where its tails underflow.
  [[nodiscard]] std::vector<double> breakpoints() const;

 private:
  [[nodiscard]] bool isBelowMean(const Position& at) const { return b_ * at.p < a_ * at.q; }
  // The tail that leads away from the mean.
  [[nodiscard]] double logOuterTail(const Position& at, double tolerance) const;
  [[nodiscard]] Tails tailsByFraction(const Position& at, double tolerance) const;

  double a_;
  double b_;
  double logPeak_;
  double logMeanP_;
  double logMeanQ_;
};

}  // namespace lab
