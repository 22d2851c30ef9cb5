#pragma once

#include "core/belief/update.hpp"

namespace lab {

// The working of Bayes' rule, a row for each alternative. Likelihoods and products are logarithms, since a large
// sample takes them far below what a double holds.
struct BayesTable {
  std::vector<double> prior;
  std::vector<double> logLikelihood;
  std::vector<double> logProduct;
  // Rounded inside.
  std::vector<double> posterior;
  std::vector<double> logPosterior;
  double logSum;
};

// With `peak`, the likelihoods are scaled so that the largest is that number, which leaves the posterior as it is.
Result<BayesTable> bayesTable(const Weighing& weighing, std::optional<double> peak = {});

// The logarithms of the odds of every alternative against one of them. NaN where both sides are 0.
struct OddsTable {
  std::vector<double> logPriorOdds;
  std::vector<double> logBayesFactor;
  std::vector<double> logPosteriorOdds;
};

Result<OddsTable> oddsAgainst(const Weighing& weighing, double reference);

}  // namespace lab
