#include "core/random/tally_sampler.hpp"

#include <algorithm>
#include <boost/random/binomial_distribution.hpp>
#include <cmath>

namespace lab {
namespace {

// A stream as one of Boost.Random's generators of real numbers.
struct Uniforms {
  using result_type = double;

  static constexpr double min() { return 0; }
  static constexpr double max() { return 1; }
  double operator()() const { return stream->uniform(); }

  Stream* stream;
};

}  // namespace

TallySampler::TallySampler(std::vector<double> probabilities)
    : rest_(probabilities.size() + 1), probabilities_(std::move(probabilities)) {
  for (std::size_t i = probabilities_.size(); i > 0; --i) rest_[i - 1] = rest_[i] + probabilities_[i - 1];
}

double TallySampler::likelyOutcomes(double draws) const {
  double outcomes = 0;
  for (const double probability : probabilities_) outcomes += std::min(1.0, probability / rest_[0] * draws);
  return outcomes;
}

void TallySampler::draw(Stream& stream, double draws, Tally& tally) const {
  Uniforms uniforms{&stream};
  tally.clear();
  auto left = static_cast<int>(draws);
  for (std::uint32_t outcome = 0; left > 0; ++outcome) {
    double chance = probabilities_[outcome] / rest_[outcome];
    int count = 0;
    if (left * chance < 1) {
      // Skips to the outcome of the least draw that is left. The others are uniform beyond that draw.
      const double beyond = rest_[outcome] * std::exp(std::log(stream.uniform()) / left);
      const auto passed = [=](double rest) { return rest >= beyond; };
      outcome = std::partition_point(rest_.begin() + outcome + 1, rest_.end() - 1, passed) - rest_.begin() - 1;
      chance = (beyond - rest_[outcome + 1]) / beyond;
      count = 1;
    }
    count += boost::random::binomial_distribution<>(left - count, chance)(uniforms);
    if (count > 0) tally.push_back({outcome, static_cast<std::uint32_t>(count)});
    left -= count;
  }
}

}  // namespace lab
