#include "core/simulation/quantile_interval.hpp"

#include "core/simulation/content.hpp"
#include "core/simulation/order_statistics.hpp"
#include "core/simulation/ranked_draws.hpp"
#include "core/support/sorted.hpp"

namespace lab {

template <class Simulated>
void QuantileInterval::describe(Simulated simulated, std::vector<double>& out) const {
  const auto endAt = [&](double value, double cut, bool isUpper) {
    return isSimulatedCut(cut) ? simulated(cut, isUpper) : End{value, Tails::fromBelow(cut)};
  };
  const End from = endAt(exact_.values.lower, exact_.cuts.lower, false);
  const End to = endAt(exact_.values.upper, exact_.cuts.upper, true);
  out.insert(out.end(), {from.value, to.value, from.value < to.value ? to.value - from.value : 0,
                         contentBetween(distribution(), from.cumulative, to.cumulative)});
}

void QuantileInterval::estimate(const Sample& sample, std::vector<double>& out) const {
  const auto sampleEnd = [&](double cut, bool isUpper) {
    const double value = sample.at(quantileRank(distribution(), cut, sample.size()));
    return End{value, cumulativeAtDraw(distribution(), value, isUpper)};
  };
  describe(sampleEnd, out);
}

void QuantileInterval::shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const {
  std::vector<double> ranks;
  for (const double cut : {exact_.cuts.lower, exact_.cuts.upper}) {
    const Rank place = quantileRank(distribution(), cut, draws);
    if (isSimulatedCut(cut)) ranks.insert(ranks.end(), {place.rank, place.last()});
  }
  const RankedDraws ranked(distribution(), sortedDistinct(std::move(ranks)), draws, runs, key);
  for (std::size_t run = 0; run < runs; ++run) {
    const auto pilotEnd = [&](double cut, bool isUpper) {
      const Rank place = quantileRank(distribution(), cut, draws);
      const RankedDraws::Column& low = ranked.at(place.rank);
      const RankedDraws::Column& high = ranked.at(place.last());
      const double value =
          place.fraction > 0 ? std::lerp(low.values[run], high.values[run], place.fraction) : low.values[run];
      if (isAtom(distribution(), value)) return End{value, cumulativeAtDraw(distribution(), value, isUpper)};
      return End{value, Tails::fromBelow(std::lerp(low.uniforms[run], high.uniforms[run], place.fraction))};
    };
    describe(pilotEnd, out);
  }
}

// The draws cut any curve into draws + 1 gaps, and k of them hold a Beta(k, draws + 1 - k) probability (Wilks, 1941).
// An interpolated end takes part of a gap, so the range runs from the whole gaps inside to all the gaps touched.
Spread QuantileInterval::contentSpread(Plan plan) const {
  const double all = plan.draws + 1;
  const auto rankAt = [&](double cut) {
    return isSimulatedCut(cut) ? Rank::interpolated(cut, plan.draws) : Rank{cut * all};
  };
  const Rank from = rankAt(exact_.cuts.lower);
  const Rank to = rankAt(exact_.cuts.upper);
  const auto bound = [&](double gaps, bool upper) {
    return gaps <= 0 ? 0 : gaps >= all ? 1 : uniformOrderBound(gaps, upper, plan).below;
  };
  const double share = (to.rank + to.fraction - from.rank - from.fraction) / all;
  return {std::sqrt(share * (1 - share) / (all + 1)),
          {bound(to.rank - from.last(), false), bound(to.last() - from.rank, true)}};
}

}  // namespace lab
