#include "core/belief/update.hpp"

#include "core/belief/construct.hpp"
#include "core/special/binomial.hpp"

namespace lab {
namespace {

double difference(Wide x, Wide y) { return std::isinf(x.high) || std::isinf(y.high) ? x.high - y.high : (x - y).high; }

// Among the alternatives that have any weight.
Wide largestOf(std::span<const double> weights, std::span<const Wide> logLikelihoods) {
  Wide largest{-infinity};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (weights[i] > 0 && logLikelihoods[i].high > largest.high) largest = logLikelihoods[i];
  }
  return largest;
}

Weighing weigh(std::span<const double> weights, std::span<const Wide> logLikelihoods) {
  // A huge log-likelihood would swallow the digits of a log weight, so the largest is taken out first.
  const Wide offset = largestOf(weights, logLikelihoods);
  const bool possible = offset.high > -infinity;
  Weighing result{{weights.begin(), weights.end()}, {}, {}, {}, -infinity};
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const double logWeight = std::log(weights[i]);
    result.logLikelihoods.push_back(logLikelihoods[i].high);
    result.logProducts.push_back(logWeight + logLikelihoods[i].high);
    result.logPosteriors.push_back(possible ? logWeight + difference(logLikelihoods[i], offset) : -infinity);
  }
  if (!possible) return result;

  const double largest = std::ranges::max(result.logPosteriors);
  double total = 0;
  for (const double logWeight : result.logPosteriors) total += std::exp(logWeight - largest);
  for (double& logWeight : result.logPosteriors) logWeight = logWeight - largest - std::log(total);
  const Wide logEvidence = offset + Wide{largest + std::log(total)};
  result.logEvidence = std::min(0.0, logEvidence.high);
  result.logEvidenceRest = logEvidence.low;
  return result;
}

std::unexpected<Error> ruledOut(const char* rule) {
  return refuse(ErrorCode::impossible, "data", {}, rule, ": every value of p with any weight rules it out");
}

Likelihood likelihoodOf(const Data& data) { return {data.successes(), data.trials()}; }

Weighing weighUnder(const Belief& prior, const Likelihood& likelihood) {
  std::vector<double> weights;
  std::vector<Wide> logLikelihoods;
  for (const Component& component : prior.components()) {
    const Curve* curve = component.curve();
    weights.push_back(component.weight);
    logLikelihoods.push_back({curve ? likelihood.logAverage({curve->a, curve->b})
                                    : likelihood.logAt(Position::atProportion(component.p()))});
  }

  // When the data is far from every component, the few still in the running differ only in their last digits.
  constexpr double farOff = -1000;
  constexpr double outOfTheRunning = 1500;
  const double best = largestOf(weights, logLikelihoods).high;
  for (std::size_t i = 0; i < weights.size(); ++i) {
    if (!(best < farOff && std::abs(logLikelihoods[i].high - best) < outOfTheRunning)) continue;
    const Component& component = prior.components()[i];
    const Curve* curve = component.curve();
    logLikelihoods[i] = curve ? likelihood.wideLogAverage(curve->a, curve->b) : likelihood.wideLogAt(component.p());
  }
  return weigh(weights, logLikelihoods);
}

Wide logEvidenceOf(const Belief& prior, const Likelihood& likelihood) {
  const Weighing weighing = weighUnder(prior, likelihood);
  return {weighing.logEvidence, weighing.logEvidenceRest};
}

}  // namespace

Weighing weighComponents(const Belief& prior, const Data& data) { return weighUnder(prior, likelihoodOf(data)); }

Result<Weighing> weighModels(std::span<const Belief> models, std::span<const double> weights, const Data& data) {
  LAB_TRY(shares, normalised(weights, models.size()));
  const Likelihood likelihood = likelihoodOf(data);
  std::vector<Wide> logEvidences;
  for (const Belief& model : models) logEvidences.push_back(logEvidenceOf(model, likelihood));
  return weigh(shares, logEvidences);
}

Result<std::vector<double>> posteriorWeights(const Weighing& weighing, Rounding rounding) {
  if (weighing.logEvidence == -infinity) return ruledOut("cannot happen under this prior");
  const auto possible = [](double logWeight) { return logWeight > -infinity; };
  const bool inside = rounding == Rounding::inside && std::ranges::count_if(weighing.logPosteriors, possible) > 1;
  std::vector<double> weights;
  weights.reserve(weighing.logPosteriors.size());
  for (const double logWeight : weighing.logPosteriors) {
    weights.push_back(inside && possible(logWeight) ? keepInside(std::exp(logWeight)) : std::exp(logWeight));
  }
  return weights;
}

Result<Belief> update(const Belief& prior, const Data& data, Rounding rounding) {
  if (data.trials() == 0) return prior;
  LAB_TRY(weights, posteriorWeights(weighComponents(prior, data), rounding));
  std::vector<Component> components(prior.components().begin(), prior.components().end());
  for (std::size_t i = 0; i < components.size(); ++i) {
    components[i].weight = weights[i];
    if (const Curve* curve = components[i].curve()) {
      components[i].form = Curve{curve->a + data.successes(), curve->b + data.failures()};
    }
  }
  return Belief::make(std::move(components));
}

Result<double> logBayesFactor(const Belief& first, const Belief& second, const Data& data) {
  const Likelihood likelihood = likelihoodOf(data);
  const double logFactor = difference(logEvidenceOf(first, likelihood), logEvidenceOf(second, likelihood));
  if (std::isnan(logFactor)) return ruledOut("cannot happen under either prior");
  return logFactor;
}

Result<Shrinkage> shrinkage(const Belief& prior, const Data& data) {
  const Curve* curve = prior.components().front().curve();
  if (!curve || prior.components().size() > 1) {
    return refuse(ErrorCode::invalid, "prior", {}, "must be one Beta curve to have a prior sample size");
  }
  const double size = curve->a + curve->b;
  const double total = size + data.trials();
  return Shrinkage{size, size / total, data.trials() / total, data.successes() / data.trials()};
}

}  // namespace lab
