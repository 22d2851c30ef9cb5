#pragma once

#include "core/belief/belief.hpp"
#include "core/belief/data.hpp"

namespace lab {

// Bayes' rule over a list of alternatives: weight times likelihood, normalised in logs.
struct Weighing {
  std::vector<double> priors;
  std::vector<double> logLikelihoods;
  std::vector<double> logProducts;
  std::vector<double> logPosteriors;
  double logEvidence;
  // What rounding left off logEvidence, which counts once two huge ones are subtracted.
  double logEvidenceRest = 0;
};

// The alternatives are a prior's components.
Weighing weighComponents(const Belief& prior, const Data& data);

// The alternatives are whole priors, with weights that need not sum to 1.
Result<Weighing> weighModels(std::span<const Belief> models, std::span<const double> weights, const Data& data);

// What becomes of a weight too small for a double, or too near 1.
enum class Rounding : unsigned char {
  nearest,
  // Only what is ruled out gets 0, and only what is certain gets 1. For display, not for updating again.
  inside,
};

Result<std::vector<double>> posteriorWeights(const Weighing& weighing, Rounding rounding);

Result<Belief> update(const Belief& prior, const Data& data, Rounding rounding = Rounding::nearest);

Result<double> logBayesFactor(const Belief& first, const Belief& second, const Data& data);

// A Beta posterior's mean is priorWeight * (prior mean) + dataWeight * (sample proportion).
struct Shrinkage {
  double priorSize;
  double priorWeight;
  double dataWeight;
  double sampleProportion;  // NaN without data
};

Result<Shrinkage> shrinkage(const Belief& prior, const Data& data);

}  // namespace lab
