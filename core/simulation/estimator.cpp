#include "core/simulation/estimator.hpp"

#include "core/distribution/highest_density.hpp"
#include "core/simulation/order_statistics.hpp"
#include "core/support/limits.hpp"

namespace lab {

using enum Quantity::Kind;

Comparison Estimator::compare(const Sample* sample, double coverage) const {
  if (!sample) return {exact, NAN, {.reason = std::isnan(exact) ? reason : nullptr}};
  Comparison result{exact, estimate ? estimate(*sample) : NAN, spread ? spread({sample->size(), coverage}) : Spread{}};
  if (!result.spread.reason && (!spread || std::isnan(result.simulated))) result.spread.reason = reason;
  if (isShare) result.hits = std::round(result.simulated * sample->size());
  return result;
}

Result<Estimator> Estimators::make(const Quantity& quantity) {
  if (quantity.kind == mean || quantity.kind == sd) return ofMoment(quantity.kind == mean);
  if (quantity.kind == quantile) {
    LAB_CHECK(allowed::proportion.check("probability", quantity.level));
    return ofQuantile(distribution_->quantile(Tails::fromBelow(quantity.level)), quantity.level);
  }
  if (quantity.kind == probability) {
    const double exact = distribution_->probabilityInside(quantity.event);
    // Subtracting is free, and keeps enough digits until the event is all but certain.
    const double missed = exact < 0.9999 ? 1 - exact : distribution_->probabilityOutside(quantity.event);
    return Estimator{exact,
                     [event = quantity.event](const Sample& sample) { return sample.count(event) / sample.size(); },
                     [exact, missed](Plan plan) { return shareSpread(exact, missed, plan); }, nullptr, true};
  }
  LAB_CHECK(allowed::level.check("level", quantity.level));
  if (quantity.kind < setLower) return ofInterval(quantity);
  if (distribution_->curveMass() > 0)
    return refuse(ErrorCode::invalid, "kind", {}, "can name a set only for a subject with no curve");
  return ofSet(quantity.level, quantity.kind == setLower   ? SimulatedSet::lower
                               : quantity.kind == setUpper ? SimulatedSet::upper
                                                           : SimulatedSet::content);
}

Estimator Estimators::ofMoment(bool isMean) const {
  Estimator result{NAN, [isMean](const Sample& sample) { return isMean ? sample.mean() : sample.sd(); }};
  const std::optional<Moments> moments = distribution_->moments();
  if (!moments) {
    result.reason = "is not worked out on this scale";
  } else if (const double exact = isMean ? moments->mean : std::sqrt(moments->variance); !std::isfinite(exact)) {
    result.reason = "does not exist on this scale, so more draws do not settle it";
  } else {
    // Only what cannot vary has an sd of 0, though a variance may underflow.
    result.exact = !isMean && exact == 0 && distribution_->support().width() > 0 ? leastInside : exact;
    result.spread = [isMean, distribution = distribution_, moments = *moments](Plan plan) {
      return (isMean ? meanSpread : sdSpread)(*distribution, moments, plan);
    };
  }
  return result;
}

Estimator Estimators::ofQuantile(double exact, double probability) const {
  const Distribution* distribution = distribution_;
  return {exact,
          [=](const Sample& sample) { return sample.at(quantileRank(*distribution, probability, sample.size())); },
          [=](Plan plan) { return quantileSpread(*distribution, probability, plan); }};
}

Estimator Estimators::ofSet(double level, SimulatedSet::Feature feature) {
  const auto known = std::ranges::find(sets_, level, &SimulatedSet::level);
  const SimulatedSet* set =
      (known != sets_.end() ? *known : sets_.emplace_back(std::make_unique<SimulatedSet>(*distribution_, level))).get();
  return {set->exact(feature), [=](const Sample& sample) { return set->estimate(feature, sample); },
          [=](Plan plan) { return set->spread(feature, plan); }, "is undefined, because no draw fell on a point"};
}

Result<const SimulatedInterval*> Estimators::interval(const Quantity& quantity) {
  for (const auto& [level, share, interval] : intervals_) {
    if (level == quantity.level && share == quantity.share) return interval.get();
  }
  const auto* proportion = distribution_->asProportion();
  LAB_TRY(region, quantity.share ? quantileInterval(*distribution_, quantity.level, *quantity.share)
                  : proportion   ? highestRegion(*proportion, quantity.level)
                                 : highestAtoms(*distribution_, quantity.level));
  intervals_.push_back({quantity.level, quantity.share,
                        std::make_unique<SimulatedInterval>(*distribution_, std::move(region), !quantity.share)});
  return intervals_.back().interval.get();
}

Result<Estimator> Estimators::ofInterval(const Quantity& quantity) {
  LAB_TRY(found, interval(quantity));
  const std::vector<Piece>& pieces = found->region().pieces;
  const Quantity::Kind kind = quantity.kind;
  // A region of points alone is the set of the likeliest values.
  if (!quantity.piece && std::ranges::all_of(pieces, isPoint)) {
    return ofSet(quantity.level,
                 static_cast<SimulatedSet::Feature>(std::to_underlying(kind) - std::to_underlying(lower)));
  }
  if (kind == width || kind == content) {
    const auto feature = kind == width ? SimulatedInterval::Feature::width : SimulatedInterval::Feature::content;
    if (std::isinf(found->exact(feature)))
      return Estimator{.exact = infinity, .reason = "is infinite, so it is not simulated"};
    const char* lost = "is not simulated, because an end rounds to the end of this scale";
    if (kind == content && found->isLostToRounding()) return Estimator{.exact = found->exact(feature), .reason = lost};
    return Estimator{found->exact(feature), [=](const Sample& sample) { return found->estimate(feature, sample); },
                     [=](Plan plan) { return found->spread(feature, plan); }, lost};
  }

  const auto last = static_cast<double>(pieces.size() - 1);
  const Allowed pieceNumber{0, last, true, "the number of one of the pieces, from 0", ErrorCode::invalid};
  LAB_TRY(index, pieceNumber.check("piece", quantity.piece.value_or(kind == lower ? 0 : last)));
  const auto& [values, cuts] = pieces[static_cast<std::size_t>(index)];
  const double exact = kind == lower ? values.lower : values.upper;
  const double cut = kind == lower ? cuts.lower : cuts.upper;
  if (isSimulatedCut(cut)) return ofQuantile(exact, cut);
  return Estimator{.exact = exact, .reason = "is known beforehand, so it is not simulated"};
}

}  // namespace lab
