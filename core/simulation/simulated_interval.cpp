#include "core/simulation/simulated_interval.hpp"

#include "core/simulation/order_statistics.hpp"
#include "core/simulation/rehearsal.hpp"
#include "core/simulation/rehearsed_draws.hpp"
#include "core/support/sorted.hpp"

namespace lab {
namespace {

bool hasLostDigits(const Axis& axis, double value) {
  if (axis.kind() == Axis::Kind::real) return false;
  return value - axis.values().lower < (axis.kind() == Axis::Kind::difference ? 1e-14 : 1e-320) ||
         value > std::min(axis.values().upper - 1e-14, 1e308);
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

std::vector<double> SimulatedInterval::measure(Feature feature, std::size_t runs, const EndsAt& simulatedEnds) const {
  const Atoms& atoms = distribution_->atoms();
  const auto endsAt = [&](double value, double cut) {
    return isSimulatedCut(cut) ? simulatedEnds(cut) : std::vector<End>(runs, {value, Tails::fromBelow(cut)});
  };
  const auto cumulativeAt = [&](End end, bool through) {
    const std::size_t index = atoms.countBelow(end.value, false);
    const bool onAtom = index < atoms.size() && atoms[index].value == end.value;
    return onAtom ? cumulativeAtAtom(*distribution_, index, through) : end.cumulative;
  };
  const auto contentOf = [&](End from, End to) {
    const Tails start = cumulativeAt(from, false);
    const Tails stop = cumulativeAt(to, true);
    const double content = std::isnan(start.below + stop.below) ? NAN : between(start, stop);
    if (!holdsEveryAtom_) return content;
    return content -
           between(atoms.cut(atoms.countBelow(from.value, false)), atoms.cut(atoms.countBelow(to.value, true)));
  };

  const bool isWidth = feature == Feature::width;
  std::vector<double> totals(runs, !isWidth && holdsEveryAtom_ ? atoms.mass() : 0);
  for (const Piece& piece : region_.pieces) {
    if (isPoint(piece)) continue;
    const std::vector<End> from = endsAt(piece.values.lower, piece.cuts.lower);
    const std::vector<End> to = endsAt(piece.values.upper, piece.cuts.upper);
    for (std::size_t run = 0; run < runs; ++run) {
      const double width = from[run].value < to[run].value ? to[run].value - from[run].value : 0;
      totals[run] += isWidth ? width : contentOf(from[run], to[run]);
    }
  }
  if (!isWidth) {
    for (double& content : totals) content = std::min(content, distribution_->curveMass() > 0 ? mostInside : 1);
  }
  return totals;
}

double SimulatedInterval::estimate(Feature feature, const Sample& sample) const {
  const auto sampleEnd = [&](double cut) {
    const double value = sample.at(quantileRank(*distribution_, cut, sample.size()));
    if (feature == Feature::width || hasLostDigits(distribution_->axis(), value)) return End{value, {NAN, NAN}};
    const Tails curve = distribution_->curveTailsAt(value, Precision::full);
    const Tails atoms = distribution_->atoms().cut(distribution_->atoms().countBelow(value, false));
    return End{value, {curve.below + atoms.below, curve.above + atoms.above}};
  };
  return measure(feature, 1, [&](double cut) { return std::vector<End>(1, sampleEnd(cut)); })[0];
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
  std::vector<double> cuts;
  for (const Piece& piece : region_.pieces) cuts.insert(cuts.end(), {piece.cuts.lower, piece.cuts.upper});
  std::erase_if(cuts, [](double cut) { return !isSimulatedCut(cut); });
  // With ten draws or more on each side, a point between two draws varies as a draw of that fractional rank would
  // (Stigler 1977), whose sd is at most 1.3% greater.
  double leastGap = cuts.empty() ? 0 : std::min(cuts.front(), 1 - cuts.back());
  for (std::size_t i = 1; i < cuts.size(); ++i) leastGap = std::min(leastGap, cuts[i] - cuts[i - 1]);
  const auto rankOf = [&](double cut) {
    const Rank place = quantileRank(*distribution_, cut, plan.draws);
    return leastGap * plan.draws < 10 ? place : Rank{place.rank + place.fraction};
  };
  std::vector<double> ranks;
  for (const double cut : cuts) ranks.insert(ranks.end(), {rankOf(cut).rank, rankOf(cut).last()});
  ranks = sortedDistinct(std::move(ranks));
  const std::size_t runs = rehearsalSize(plan, 50, static_cast<double>(ranks.size() + 1));
  const std::vector<RankedDraws> columns = rehearseRanks(*distribution_, ranks, plan.draws, runs);
  std::vector<double> estimates = measure(feature, runs, [&](double cut) {
    const Rank place = rankOf(cut);
    const RankedDraws* low = &columns[std::ranges::lower_bound(ranks, place.rank) - ranks.begin()];
    const RankedDraws* high = place.fraction > 0 ? low + 1 : low;
    std::vector<End> ends(runs);
    for (std::size_t run = 0; End& end : ends) {
      const double value = low->values[run];
      const double next = high->values[run];
      end = {value == next ? value : value + place.fraction * (next - value), Tails::fromBelow(low->uniforms[run])};
      ++run;
    }
    return ends;
  });

  const bool isWidth = feature == Feature::width;
  const Spread spread =
      rehearsedSpread(std::move(estimates), plan, {0, isWidth ? distribution_->support().width() : 1});
  const bool heavy = isWidth && !ranks.empty() && !hasVariance(*distribution_, ranks.back(), plan.draws);
  return heavy ? Spread{NAN, spread.ordinary, true, tailTooHeavy} : spread;
}

}  // namespace lab
