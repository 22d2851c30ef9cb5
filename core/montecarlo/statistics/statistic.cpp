#include "core/montecarlo/statistics/statistic.hpp"

namespace lab {

const std::vector<double>& Statistic::of(const Sample& sample) const {
  std::vector<double>& numbers = sample.memo(this);
  if (numbers.empty()) estimate(sample, numbers);
  return numbers;
}

double Statistic::pilotCost(double draws) const { return takesShortcut(draws) ? shortcutCost(draws) : 10 + draws / 2; }

std::vector<double> Statistic::pilotRuns(double draws, std::size_t runs, Run key) const {
  std::vector<double> out;
  if (takesShortcut(draws)) {
    shortcutRuns(draws, runs, key, out);
    return out;
  }
  const auto size = static_cast<std::size_t>(draws);
  std::vector<double> values(size * runs);
  subject_.sampler->draw(key, values);
  for (std::size_t run = 0; run < runs; ++run) estimate(Sample(std::span(values).subspan(run * size, size)), out);
  return out;
}

}  // namespace lab
