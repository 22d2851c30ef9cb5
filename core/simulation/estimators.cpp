#include "core/simulation/estimators.hpp"

#include "core/distribution/highest_density.hpp"
#include "core/simulation/content.hpp"
#include "core/simulation/densest_draws.hpp"
#include "core/simulation/order_statistics.hpp"
#include "core/simulation/quantile_interval.hpp"
#include "core/simulation/sample_moments.hpp"
#include "core/simulation/shortest_interval.hpp"
#include "core/simulation/simulated_set.hpp"
#include "core/support/limits.hpp"

namespace lab {

using enum Quantity::Kind;

namespace {

// One feature of a statistic, with its error from the pilot.
Estimator ofFeature(double exact, Pilot& pilot, std::size_t feature, Range possible, Method method) {
  return {.exact = exact,
          .estimate = [&pilot, feature](const Sample& sample) { return pilot.statistic().of(sample)[feature]; },
          .piloted = {&pilot, feature, possible},
          .method = method};
}

// For an estimate that moves with the sample quantile at this probability, which may lie in a heavy tail.
void limitToFiniteVariance(Estimator& estimator, const Distribution& distribution, double probability) {
  estimator.piloted.standardError = [&distribution, probability](const Sample& estimates, double draws) {
    const double rank = quantileRank(distribution, probability, draws).last();
    return hasVariance(distribution, rank, draws) ? estimates.sd() : NAN;
  };
}

}  // namespace

Estimators::Estimators(const Distribution& distribution)
    : distribution_(&distribution), moments_(std::make_unique<SampleMoments>(distribution)) {}

Result<Estimator> Estimators::make(const Quantity& quantity) {
  if (quantity.kind == mean || quantity.kind == sd) return ofMoment(quantity.kind == mean);
  if (quantity.kind == quantile) {
    LAB_CHECK(allowed::proportion.check("probability", quantity.level));
    return ofQuantile(distribution_->quantile(Tails::fromBelow(quantity.level)), quantity.level);
  }
  if (quantity.kind == probability) return ofProbability(quantity.event);
  LAB_CHECK(allowed::level.check("level", quantity.level));
  if (quantity.kind < setLower) return ofInterval(quantity);
  if (distribution_->curveMass() > 0)
    return refuse(ErrorCode::invalid, "kind", {}, "can name a set only for a subject with no curve");
  return ofSet(quantity.level, quantity.kind == setLower   ? feature::lower
                               : quantity.kind == setUpper ? feature::upper
                                                           : feature::share);
}

Estimator Estimators::ofMoment(bool isMean) {
  Estimator result{NAN, [isMean](const Sample& sample) { return isMean ? sample.mean() : sample.sd(); }};
  const std::optional<Moments> moments = distribution_->moments();
  if (!moments) {
    result.reason = "is not worked out on this scale";
    return result;
  }
  const double exact = isMean ? moments->mean : std::sqrt(moments->variance);
  if (!std::isfinite(exact)) {
    result.reason = "does not exist on this scale, so more draws do not settle it";
    return result;
  }
  const Range support = distribution_->support();
  // Only what cannot vary has an sd of 0, though a variance may underflow.
  result.exact = !isMean && exact == 0 && support.width() > 0 ? leastInside : exact;
  result.reason = isMean ? nullptr : "needs at least two draws";
  result.formula = [isMean, distribution = distribution_, moments = *moments](Plan plan) {
    return (isMean ? meanSpread : sdSpread)(*distribution, moments, plan);
  };
  result.piloted = {
      .pilot = &moments_,
      .feature = isMean ? 0U : 1U,
      .possible = isMean ? support : Range{0, support.width()},
      .formulaFrom = leastLongRun(*distribution_, *moments, isMean),
      .standardError =
          [isMean, moments = *moments](const Sample& estimates, double draws) {
            return isMean ? std::sqrt(moments.variance / draws) : sdErrorFromPilot(moments, estimates);
          },
  };
  return result;
}

Estimator Estimators::ofProbability(const Event& event) const {
  const double exact = distribution_->probabilityInside(event);
  // Subtracting is free, and keeps enough digits until the event is all but certain.
  const double missed = exact < 0.9999 ? 1 - exact : distribution_->probabilityOutside(event);
  return {
      .exact = exact,
      .estimate = [event](const Sample& sample) { return sample.count(event) / sample.size(); },
      .formula = [=](Plan plan) { return shareSpread(exact, missed, plan); },
      .isShare = true,
      .chanceWithin = [=](double draws, double margin) { return shareChanceWithin(exact, missed, draws, margin); },
  };
}

Estimator Estimators::ofQuantile(double exact, double probability) const {
  const Distribution* distribution = distribution_;
  return {
      .exact = exact,
      .estimate =
          [=](const Sample& sample) { return sample.at(quantileRank(*distribution, probability, sample.size())); },
      .formula = [=](Plan plan) { return quantileSpread(*distribution, probability, plan); },
      .chanceWithin =
          [=](double draws, double margin) {
            return quantileChanceWithin(*distribution, probability, draws, {exact - margin, exact + margin});
          },
  };
}

Estimator Estimators::ofSet(double level, std::size_t feature) {
  const auto known = std::ranges::find(sets_, level, &KnownSet::level);
  Pilot& pilot = known != sets_.end()
                     ? known->pilot
                     : sets_.emplace_back(level, Pilot(std::make_unique<SimulatedSet>(*distribution_, level))).pilot;
  const auto& set = static_cast<const SimulatedSet&>(pilot.statistic());
  const Range support = distribution_->support();
  const Range possible = feature == feature::share     ? Range{level, 1}
                         : feature == feature::content ? Range{0, 1}
                         : feature == feature::width   ? Range{0, support.width()}
                                                       : support;
  Estimator result = ofFeature(set.exact(feature), pilot, feature, possible, set.method());
  result.reason = "is undefined, because no draw fell on a point";
  result.isShare = feature == feature::share;
  return result;
}

Result<Estimators::KnownInterval*> Estimators::interval(const Quantity& quantity) {
  const double level = quantity.level;
  for (KnownInterval& known : intervals_) {
    if (known.level == level && known.share == quantity.share) return &known;
  }
  const auto* proportion = distribution_->asProportion();
  LAB_TRY(region, quantity.share ? quantileInterval(*distribution_, level, *quantity.share)
                  : proportion   ? highestRegion(*proportion, level)
                                 : highestAtoms(*distribution_, level));
  Method method = Method::none;
  std::unique_ptr<Statistic> statistic;
  if (quantity.share) {
    statistic = std::make_unique<QuantileInterval>(*distribution_, region.pieces.front(), false);
  } else if (region.pieces.size() == 1 && distribution_->atoms().empty()) {
    method = Method::shortestInterval;
    statistic = std::make_unique<ShortestInterval>(*distribution_, level);
  } else if (proportion) {
    method = Method::densest;
    statistic = std::make_unique<DensestDraws>(*proportion, region, level);
  }
  return &intervals_.emplace_back(level, quantity.share, std::move(region), method, Pilot(std::move(statistic)));
}

Result<Estimator> Estimators::ofInterval(const Quantity& quantity) {
  LAB_TRY(found, interval(quantity));
  // A region of points alone is the set of the likeliest values.
  if (!quantity.piece && std::ranges::all_of(found->region.pieces, isPoint))
    return ofSet(quantity.level, std::to_underlying(quantity.kind) - std::to_underlying(lower));
  if (quantity.kind == width) return ofWidth(*found);
  return quantity.kind == content ? ofContent(*found) : ofEnd(*found, quantity);
}

Result<Estimator> Estimators::ofEnd(KnownInterval& interval, const Quantity& quantity) const {
  const bool isLower = quantity.kind == lower;
  const auto last = static_cast<double>(interval.region.pieces.size() - 1);
  const Allowed pieceNumber{0, last, true, "the number of one of the pieces, from 0", ErrorCode::invalid};
  LAB_TRY(number, pieceNumber.check("piece", quantity.piece.value_or(isLower ? 0 : last)));
  const auto index = static_cast<std::size_t>(number);
  const Piece& piece = interval.region.pieces[index];
  const double exact = isLower ? piece.values.lower : piece.values.upper;
  const double cut = isLower ? piece.cuts.lower : piece.cuts.upper;
  if (interval.share && isSimulatedCut(cut)) return ofQuantile(exact, cut);
  if (interval.share || isPoint(piece))
    return Estimator{.exact = exact, .reason = "is known beforehand, so it is not simulated"};

  const std::size_t stretch = index - std::ranges::count_if(std::span(interval.region.pieces).first(index), isPoint);
  const std::size_t first = quantity.piece && interval.method == Method::densest ? feature::pieces + 2 * stretch : 0;
  Estimator result = ofFeature(exact, interval.pilot, first + (isLower ? feature::lower : feature::upper),
                               distribution_->support(), interval.method);
  result.reason = "is undefined, because this run kept no draw in that piece";
  if (!isLower) limitToFiniteVariance(result, *distribution_, interval.level);
  return result;
}

Estimator Estimators::ofWidth(KnownInterval& interval) const {
  double exact = 0;
  for (const auto& [values, cuts] : interval.region.pieces) exact += values.lower < values.upper ? values.width() : 0;
  if (std::isinf(exact)) return {.exact = infinity, .reason = "is infinite, so it is not simulated"};
  Estimator result =
      ofFeature(exact, interval.pilot, feature::width, {0, distribution_->axis().values().width()}, interval.method);
  limitToFiniteVariance(result, *distribution_, interval.share ? interval.region.pieces[0].cuts.upper : interval.level);
  return result;
}

Estimator Estimators::ofContent(KnownInterval& interval) const {
  const double exact = interval.region.probability;
  const char* lost = "is not simulated, because an end rounds to the end of this scale";
  const auto isLost = [&](double value, double cut) {
    return isSimulatedCut(cut) && !isAtom(*distribution_, value) && hasLostDigits(distribution_->axis(), value);
  };
  for (const auto& [values, cuts] : interval.region.pieces) {
    if (isLost(values.lower, cuts.lower) || isLost(values.upper, cuts.upper)) return {.exact = exact, .reason = lost};
  }
  if (interval.share && !interval.contentPilot)
    interval.contentPilot.emplace(std::make_unique<QuantileInterval>(*distribution_, interval.region.pieces[0], true));
  Pilot& pilot = interval.contentPilot ? *interval.contentPilot : interval.pilot;
  Estimator result = ofFeature(exact, pilot, feature::content, {0, 1}, interval.method);
  result.reason = lost;
  if (interval.share && distribution_->atoms().empty()) {
    const auto* between = static_cast<const QuantileInterval*>(&pilot.statistic());
    result.formula = [between](Plan plan) { return between->contentSpread(plan); };
    // With ten draws inside and ten outside, the gaps that an end cuts through hardly matter.
    result.piloted.formulaFrom = 10 / std::min(interval.level, 1 - interval.level);
  }
  return result;
}

}  // namespace lab
