#pragma once

#include "core/inference/belief/update.hpp"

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

// A row for each component. With `peak`, the likelihoods are scaled so that the largest is that number, which leaves
// the posterior as it is.
Result<BayesTable> bayesTable(const Belief& prior, const Data& data, std::optional<double> peak = {});

// A row for each model, with the logarithms of its odds against one of them. NaN where both sides are 0.
struct ModelTable {
  BayesTable table;
  std::vector<double> logPriorOdds;
  std::vector<double> logBayesFactor;
  std::vector<double> logPosteriorOdds;
};

Result<ModelTable> modelTable(std::span<const Belief> models, std::span<const double> weights, const Data& data,
                              double against);

}  // namespace lab
