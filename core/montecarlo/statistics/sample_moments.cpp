#include "core/montecarlo/statistics/sample_moments.hpp"

#include "core/montecarlo/statistics/cells.hpp"

namespace lab {

void SampleMoments::estimate(const Sample& sample, std::vector<double>& out) const {
  out.insert(out.end(), {sample.mean(), sample.sd()});
}

Atoms SampleMoments::outcomes(double draws) const {
  std::vector<Atom> all = quadratureCells(distribution(), draws);
  all.insert(all.end(), distribution().atoms().all().begin(), distribution().atoms().all().end());
  return Atoms(std::move(all));
}

double SampleMoments::shortcutCost(double draws) const {
  return 5 + TallySampler(outcomes(draws).probabilities()).likelyOutcomes(draws);
}

void SampleMoments::shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const {
  const Atoms values = outcomes(draws);
  const TallySampler sampler(values.probabilities());
  Stream stream(key, Purpose::pilot);
  Tally tally;
  for (std::size_t run = 0; run < runs; ++run) {
    sampler.draw(stream, draws, tally);
    // As in Sample::mean, equal draws give their own value.
    const double origin = values[tally.front().outcome].value;
    double total = 0;
    for (const auto [outcome, count] : tally) total += count * (values[outcome].value - origin);
    const double mean = origin + total / draws;
    double squares = 0;
    for (const auto [outcome, count] : tally) {
      const double distance = values[outcome].value - mean;
      squares += count * distance * distance;
    }
    out.insert(out.end(), {mean, std::sqrt(squares / (draws - 1))});
  }
}

}  // namespace lab
