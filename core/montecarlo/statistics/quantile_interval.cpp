#include "core/montecarlo/statistics/quantile_interval.hpp"

#include <array>

#include "core/montecarlo/error/order_statistics.hpp"
#include "core/montecarlo/statistics/content.hpp"
#include "core/montecarlo/statistics/ranked_draws.hpp"
#include "core/numeric/sorted.hpp"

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
  const std::array places{quantileRank(distribution(), exact_.cuts.lower, draws),
                          quantileRank(distribution(), exact_.cuts.upper, draws)};
  const RankedDraws ranked(distribution(),
                           sortedDistinct({places[0].rank, places[0].last(), places[1].rank, places[1].last()}), draws,
                           runs, key);
  const std::array columns{&ranked.at(places[0].rank), &ranked.at(places[0].last()), &ranked.at(places[1].rank),
                           &ranked.at(places[1].last())};
  out.reserve(runs * (feature::content + 1));
  for (std::size_t run = 0; run < runs; ++run) {
    const auto pilotEnd = [&](double /*cut*/, bool isUpper) {
      const Rank place = places[isUpper ? 1 : 0];
      const RankedDraws::Column& low = *columns[isUpper ? 2 : 0];
      const RankedDraws::Column& high = *columns[isUpper ? 3 : 1];
      const double value =
          place.fraction > 0 ? std::lerp(low.values[run], high.values[run], place.fraction) : low.values[run];
      if (distribution().atoms().contains(value)) return End{value, cumulativeAtDraw(distribution(), value, isUpper)};
      return End{value, Tails::fromBelow(std::lerp(low.uniforms[run], high.uniforms[run], place.fraction))};
    };
    describe(pilotEnd, out);
  }
}

// The draws cut any curve into draws + 1 gaps, and k of them hold a Beta(k, draws + 1 - k) probability (Wilks, 1941).
// An interpolated end takes part of a gap, so the range runs from the whole gaps inside to all the gaps touched.
MonteCarloError QuantileInterval::contentError(RunPlan plan) const {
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
