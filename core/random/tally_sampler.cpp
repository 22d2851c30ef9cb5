#include "core/random/tally_sampler.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

#include "core/sample/bins.hpp"
#include "core/special/gamma.hpp"

// Independent Poisson counts are multinomial given their total. So each run starts from Poisson counts that fall a
// little short, and single draws make up the rest.
namespace lab {
namespace {

constexpr std::uint32_t mostInBatch = 4096;
// So many runs take their single draws from overlapping stretches of one list, which begin within its first few.
constexpr std::size_t runsPerList = 128;
constexpr std::size_t listStarts = 512;

// A vector would clear its room first.
using Words = std::unique_ptr<std::uint32_t[]>;

double poissonProbability(double count, double mean) {
  if (count == 0) return std::exp(-mean);
  return std::exp(count - mean + count * std::log(mean / count) - stirlingError(count)) /
         std::sqrt(2 * std::numbers::pi * count);
}

std::uint32_t primeFrom(std::uint32_t number) {
  for (std::uint32_t factor = 2; factor * factor <= number; ++factor) {
    if (number % factor == 0) return primeFrom(number + 1);
  }
  return number;
}

// The tallies of a prime number of runs, each in a row of two tables.
struct Batch {
  Batch(std::uint32_t runs, std::uint32_t room)
      : runs(runs),
        outcomes(new std::uint32_t[std::size_t{runs} * room]),
        counts(new std::uint32_t[std::size_t{runs} * room]),
        ends(runs),
        rises(runs) {
    for (std::uint32_t run = 0; run < runs; ++run) ends[run] = run * room;
  }

  // One walk up the Poisson's probabilities passes an evenly spaced quantile for every run. They go round the runs
  // from a random start in random strides: a shifted lattice, as in Cranley and Patterson (1976).
  void deal(std::uint32_t outcome, double mean, Stream& stream) {
    double passed = stream.uniform();
    if (runs * mean < passed) return;
    const double least = std::max(0.0, std::floor(mean - 7 * std::sqrt(mean)));
    double term = runs * poissonProbability(least, mean);
    passed += term;
    const std::uint32_t zeros = least == 0 ? std::min(runs, nearestWhole(std::floor(passed))) : 0;
    double reached = least;
    while (passed < runs && term > 0) {
      ++rises[nearestWhole(std::floor(passed))];
      term *= mean / ++reached;
      passed += term;
    }

    const std::uint32_t size = runs;
    const std::uint32_t stride = 1 + stream.slot(size - 1).index;
    auto count = static_cast<std::uint32_t>(least);
    for (std::uint32_t run = stream.slot(size).index; std::uint32_t& rise : std::span(rises).subspan(zeros)) {
      run = std::min(run + stride, run + stride - size);
      const std::uint32_t end = ends[run]++;
      outcomes[end] = outcome;
      counts[end] = count += std::exchange(rise, 0);
    }
  }

  std::uint32_t runs;
  Words outcomes;
  Words counts;
  // Where each row's next outcome goes.
  std::vector<std::uint32_t> ends;
  // How much greater each quantile is than the one before.
  std::vector<std::uint32_t> rises;
};

}  // namespace

double likelyOutcomes(std::span<const double> probabilities, double draws) {
  double outcomes = 1;
  for (const double probability : probabilities) outcomes += std::min(1.0, probability * draws);
  return outcomes;
}

void drawTallies(std::span<const double> probabilities, double rest, std::uint32_t draws, std::size_t runs,
                 Stream stream, const std::function<void(Tally)>& read) {
  const std::uint32_t size = probabilities.size();
  std::vector<double> cumulative(size);
  std::partial_sum(probabilities.begin(), probabilities.end(), cumulative.begin());
  // About one run in forty overshoots, and is left out.
  const double poissonTotal = std::max(0.0, draws - 2 * std::sqrt(draws));
  // Where each outcome stands in a run's row. An entry left by another run points at the wrong outcome.
  std::vector<std::uint32_t> places(size);
  std::vector<std::uint32_t> singles;
  std::size_t start = 0;
  // By Bernstein's inequality, a run needs more room with a probability below 1e-30.
  const double likely = likelyOutcomes(probabilities, draws);
  const auto room = static_cast<std::uint32_t>(likely + 12 * std::sqrt(likely) + 50);

  for (std::size_t done = 0; done < runs;) {
    Batch batch(primeFrom(std::min<std::uint32_t>((runs - done) * 21 / 20 + 1, mostInBatch)), room);
    for (std::uint32_t outcome = 0; outcome <= size; ++outcome)
      batch.deal(outcome, poissonTotal * (outcome < size ? probabilities[outcome] : rest), stream);

    for (const std::uint32_t end : batch.ends) {
      std::uint32_t hit = end % room;
      const std::span outcomes(&batch.outcomes[end - hit], room);
      const std::span counts(&batch.counts[end - hit], room);
      const std::uint32_t dealt = Tally{{}, counts.first(hit)}.drawsAbove(0);
      if (dealt > draws) continue;
      if (hit > 0 && outcomes[hit - 1] == size) --hit;

      const std::size_t stop = start + (draws - dealt);
      while (singles.size() < stop) {
        const double place = stream.uniform() * (cumulative.back() + rest);
        singles.push_back(std::ranges::lower_bound(cumulative, place) - cumulative.begin());
      }
      for (std::uint32_t place = 0; place < hit; ++place) places[outcomes[place]] = place;
      for (const std::uint32_t outcome : std::span(singles).first(stop).subspan(start)) {
        if (outcome == size) continue;
        std::uint32_t& place = places[outcome];
        if (place >= hit || outcomes[place] != outcome) {
          place = hit++;
          outcomes[place] = outcome;
          counts[place] = 0;
        }
        ++counts[place];
      }
      read({outcomes.first(hit), counts.first(hit)});
      start = stop % listStarts;
      if (++done % runsPerList == 0) singles.clear();
    }
  }
}

}  // namespace lab
