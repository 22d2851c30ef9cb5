#include "core/montecarlo/statistics/shortest_interval.hpp"

#include "core/montecarlo/statistics/content.hpp"
#include "core/montecarlo/statistics/ranked_draws.hpp"
#include "core/numeric/sorted.hpp"

namespace lab {

// R rounds a half to the even number. A single draw is its own interval.
double ShortestInterval::gap(double draws) const {
  return std::min(draws - 1, std::max(1.0, std::nearbyint(draws * level_)));
}

void ShortestInterval::estimate(const Sample& sample, std::vector<double>& out) const {
  const auto apart = static_cast<std::size_t>(gap(sample.size()));
  const std::size_t starts = sample.draws().size() - apart;
  const std::span<const double> lower = sample.sorted(0, starts);
  const std::span<const double> upper = sample.sorted(apart, starts);
  Range best{lower[0], upper[0]};
  for (std::size_t i = 1; i < starts; ++i) {
    if (upper[i] - lower[i] < best.width()) best = {lower[i], upper[i]};
  }
  const double content = contentBetween(distribution(), cumulativeAtDraw(distribution(), best.lower, false),
                                        cumulativeAtDraw(distribution(), best.upper, true));
  out.insert(out.end(), {best.lower, best.upper, best.width(), content});
}

// The ranks at which a pilot run tries the lower end. The best one varies by about draws^(2/3), so a small part of
// that is a fine enough stride. Towards the least and the greatest draw every rank counts.
std::vector<double> ShortestInterval::pilotStarts(double draws) const {
  const double starts = draws - gap(draws);
  const double stride = std::min(starts / (6 * std::cbrt(draws)), gap(draws) / 32);
  std::vector<double> ranks;
  for (double rank = 1; rank <= starts;) {
    ranks.push_back(rank);
    rank += std::max(1.0, std::floor(std::min({stride, rank / 6, (starts - rank) / 6})));
  }
  return ranks;
}

// A very narrow interval may start almost anywhere, and then whole runs are quicker.
bool ShortestInterval::takesShortcut(double draws) const {
  return Statistic::takesShortcut(draws) && pilotStarts(draws).size() < 2'000;
}

double ShortestInterval::shortcutCost(double draws) const { return 10 + 1.5 * pilotStarts(draws).size(); }

void ShortestInterval::shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const {
  const std::vector<double> starts = pilotStarts(draws);
  std::vector<double> ranks = starts;
  for (const double start : starts) ranks.push_back(start + gap(draws));
  const RankedDraws ranked(distribution(), sortedDistinct(std::move(ranks)), draws, runs, key);
  constexpr std::size_t features = feature::content + 1;
  out.assign(runs * features, infinity);
  for (const double start : starts) {
    const RankedDraws::Column& from = ranked.at(start);
    const RankedDraws::Column& to = ranked.at(start + gap(draws));
    double* best = out.data();
    for (std::size_t run = 0; run < runs; ++run, best += features) {
      const double width = to.values[run] - from.values[run];
      if (width >= best[feature::width]) continue;
      best[feature::lower] = from.values[run];
      best[feature::upper] = to.values[run];
      best[feature::width] = width;
      best[feature::content] = to.uniforms[run] - from.uniforms[run];
    }
  }
}

}  // namespace lab
