#include "core/simulation/simulated_interval.hpp"

#include "core/random/belief_sampler.hpp"
#include "core/simulation/order_statistics.hpp"
#include "core/simulation/rehearsal.hpp"
#include "core/support/sorted.hpp"

namespace lab {
namespace {

bool hasLostDigits(const Axis& axis, double value) {
  if (axis.kind() == Axis::Kind::real) return false;
  return value - axis.values().lower < (axis.kind() == Axis::Kind::difference ? 1e-14 : 1e-320) ||
         value > std::min(axis.values().upper - 1e-14, 1e308);
}

// The uniform order statistics of rising ranks, for many runs. Each takes a Beta share of what the last one left.
std::vector<std::vector<double>> uniformOrderStatistics(const std::vector<double>& ranks, double draws,
                                                        std::size_t runs) {
  std::vector<std::vector<double>> columns(ranks.size(), std::vector<double>(runs));
  Run run = rehearsalRun;
  for (std::size_t i = 0; i < ranks.size(); ++i, ++run.repeat) {
    const Curve share{ranks[i] - (i > 0 ? ranks[i - 1] : 0), draws + 1 - ranks[i]};
    BeliefSampler(*Belief::make({{1, share}})).proportions(run, columns[i]);
    for (std::size_t k = 0; i > 0 && k < runs; ++k)
      columns[i][k] = std::lerp(columns[i - 1][k], mostInside, columns[i][k]);
  }
  return columns;
}

}  // namespace

double SimulatedInterval::exact(Feature feature) const {
  if (feature == Feature::content) return region_.probability;
  double total = 0;
  for (const auto& [values, cuts] : region_.pieces) total += values.lower < values.upper ? values.width() : 0;
  return total;
}

bool SimulatedInterval::isLostToRounding() const {
  const Atoms& atoms = distribution_->atoms();
  const auto isLost = [&](double value, double cut) {
    const bool onAtom = atoms.countBelow(value, true) > atoms.countBelow(value, false);
    return isSimulatedCut(cut) && !onAtom && hasLostDigits(distribution_->axis(), value);
  };
  return std::ranges::any_of(region_.pieces, [&](const Piece& piece) {
    return isLost(piece.values.lower, piece.cuts.lower) || isLost(piece.values.upper, piece.cuts.upper);
  });
}

double SimulatedInterval::measure(Feature feature, const EndAt& simulatedEnd) const {
  const Atoms& atoms = distribution_->atoms();
  const auto endAt = [&](double value, double cut, bool through) {
    End end = isSimulatedCut(cut) ? simulatedEnd(cut) : End{value, Tails::fromBelow(cut)};
    const std::size_t index = atoms.countBelow(end.value, false);
    if (index < atoms.size() && atoms[index].value == end.value)
      end.cumulative = cumulativeAtAtom(*distribution_, index, through);
    return end;
  };
  double width = 0;
  double content = holdsEveryAtom_ ? atoms.mass() : 0;
  for (const Piece& piece : region_.pieces) {
    if (isPoint(piece)) continue;
    const End from = endAt(piece.values.lower, piece.cuts.lower, false);
    const End to = endAt(piece.values.upper, piece.cuts.upper, true);
    if (std::isnan(from.cumulative.below + to.cumulative.below)) content = NAN;
    width += from.value < to.value ? to.value - from.value : 0;
    content += between(from.cumulative, to.cumulative);
    if (holdsEveryAtom_)
      content -= between(atoms.cut(atoms.countBelow(from.value, false)), atoms.cut(atoms.countBelow(to.value, true)));
  }
  return feature == Feature::width ? width : std::min(content, distribution_->curveMass() > 0 ? mostInside : 1);
}

double SimulatedInterval::estimate(Feature feature, const Sample& sample) const {
  return measure(feature, [&](double cut) {
    const double value = sample.at(quantileRank(*distribution_, cut, sample.size()));
    if (feature == Feature::width || hasLostDigits(distribution_->axis(), value)) return End{value, {NAN, NAN}};
    const Tails curve = distribution_->curveTailsAt(value, Precision::full);
    const Tails atoms = distribution_->atoms().cut(distribution_->atoms().countBelow(value, false));
    return End{value, {curve.below + atoms.below, curve.above + atoms.above}};
  });
}

Spread SimulatedInterval::spread(Feature feature, Plan plan) const {
  const bool hasFormula = feature == Feature::content && distribution_->atoms().empty();
  return hasFormula ? curveContentSpread(plan) : rehearse(feature, plan);
}

// The draws cut any curve into draws + 1 gaps, and k of them hold a Beta(k, draws + 1 - k) probability (Wilks, 1941).
// An interpolated end takes part of a gap, so the range runs from the whole gaps inside to all the gaps touched.
Spread SimulatedInterval::curveContentSpread(Plan plan) const {
  const double all = plan.draws + 1;
  const auto rankAt = [&](double cut) {
    return isSimulatedCut(cut) ? Rank::interpolated(cut, plan.draws) : Rank{cut * all};
  };
  double inside = 0;
  double touched = 0;
  double spanned = 0;
  for (const Piece& piece : region_.pieces) {
    const Rank from = rankAt(piece.cuts.lower);
    const Rank to = rankAt(piece.cuts.upper);
    inside += std::max(0.0, to.rank - from.last());
    touched += to.last() - from.rank;
    spanned += to.rank + to.fraction - from.rank - from.fraction;
  }
  const auto bound = [&](double gaps, bool upper) {
    return gaps <= 0 ? 0 : gaps >= all ? 1 : uniformOrderBound(gaps, upper, plan).below;
  };
  const double share = spanned / all;
  return {std::sqrt(share * (1 - share) / (all + 1)), {bound(inside, false), bound(touched, true)}};
}

Spread SimulatedInterval::rehearse(Feature feature, Plan plan) const {
  std::vector<double> ranks;
  for (const Piece& piece : region_.pieces) {
    for (const double cut : {piece.cuts.lower, piece.cuts.upper}) {
      if (!isSimulatedCut(cut)) continue;
      const Rank place = quantileRank(*distribution_, cut, plan.draws);
      ranks.insert(ranks.end(), {place.rank, place.last()});
    }
  }
  ranks = sortedDistinct(std::move(ranks));
  std::vector<double> estimates(rehearsalSize(plan, 50, static_cast<double>(ranks.size() + 1)));
  const auto uniforms = uniformOrderStatistics(ranks, plan.draws, estimates.size());

  std::size_t run = 0;
  const auto drawOfRank = [&](double rank) {
    const Tails cumulative = Tails::fromBelow(uniforms[std::ranges::lower_bound(ranks, rank) - ranks.begin()][run]);
    return End{distribution_->quantile(cumulative, Precision::rough), cumulative};
  };
  const EndAt rehearsedEnd = [&](double cut) {
    const Rank place = quantileRank(*distribution_, cut, plan.draws);
    End end = drawOfRank(place.rank);
    if (place.fraction > 0) end.value = std::lerp(end.value, drawOfRank(place.last()).value, place.fraction);
    return end;
  };
  for (; run < estimates.size(); ++run) estimates[run] = measure(feature, rehearsedEnd);

  const bool isWidth = feature == Feature::width;
  const Spread spread =
      rehearsedSpread(std::move(estimates), plan, {0, isWidth ? distribution_->support().width() : 1});
  const bool heavy = isWidth && !ranks.empty() && !hasVariance(*distribution_, ranks.back(), plan.draws);
  return heavy ? Spread{NAN, spread.ordinary, true, tailTooHeavy} : spread;
}

}  // namespace lab
