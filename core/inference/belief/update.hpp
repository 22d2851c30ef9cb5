#pragma once

#include "core/family/data.hpp"
#include "core/inference/belief/belief.hpp"
#include "core/numeric/value_with_log.hpp"

namespace lab {

// Bayes' rule over a list of alternatives: weight times likelihood, normalised in logs.
struct ModelProbabilities {
  std::vector<double> priors;
  std::vector<double> logLikelihoods;
  std::vector<double> logProducts;
  std::vector<double> logPosteriors;
  // Its low part counts once two huge ones are subtracted.
  DoubleDouble preciseLogEvidence;

  [[nodiscard]] double logEvidence() const { return std::min(0.0, preciseLogEvidence.high); }
};

// The alternatives are a prior's components.
ModelProbabilities weighComponents(const Belief& prior, const Data& data);

// The alternatives are whole priors, with weights that need not sum to 1.
Result<ModelProbabilities> weighModels(std::span<const Belief> models, std::span<const double> weights,
                                       const Data& data);

// What becomes of a weight too small for a double, or too near 1.
enum class Rounding : unsigned char {
  nearest,
  // Only what is ruled out gets 0, and only what is certain gets 1. For display, not for updating again.
  inside,
};

Result<std::vector<double>> posteriorWeights(const ModelProbabilities& probabilities, Rounding rounding);

Result<Belief> update(const Belief& prior, const Data& data, Rounding rounding = Rounding::nearest);

Result<ValueWithLog> bayesFactor(const Belief& first, const Belief& second, const Data& data);

// A Beta posterior's mean is priorWeight * (prior mean) + dataWeight * (sample proportion).
struct Shrinkage {
  double priorSize;
  double priorWeight;
  double dataWeight;
  double sampleProportion;  // NaN without data
};

Result<Shrinkage> shrinkage(const Belief& prior, const Data& data);

}  // namespace lab
