#include "core/montecarlo/error/kept_share.hpp"

#include <array>

namespace lab {
namespace {

// Beside the likeliest count, one this unlikely cannot move the strictest range.
constexpr double negligible = 1e-9;
constexpr std::size_t maxKeptCounts = 96;

void normalise(std::vector<Atom>& counts) {
  double total = 0;
  for (const Atom& count : counts) total += count.probability;
  for (Atom& count : counts) count.probability /= total;
}

// Fills `counts` with a Binomial's likely counts in rising order, given that the count is at least `least`.
void fillLikelyCounts(double trials, Tails chance, double min, std::vector<Atom>& counts) {
  const double mode = std::clamp(std::floor((trials + 1) * chance.below), min, trials);
  const double odds = chance.below / chance.above;
  counts.clear();
  for (Atom at{mode, 1}; at.value >= min && at.probability > negligible; --at.value) {
    counts.push_back(at);
    at.probability *= at.value / (odds * (trials - at.value + 1));
  }
  std::ranges::reverse(counts);
  for (Atom at{mode, 1}; at.value < trials && at.probability > negligible;) {
    at = {at.value + 1, at.probability * odds * (trials - at.value) / (at.value + 1)};
    counts.push_back(at);
  }
  normalise(counts);
}

}  // namespace

KeptShares::KeptShares(Tails match, RunPlan plan) : plan_(plan) {
  std::vector<Atom> all;
  fillLikelyCounts(plan.draws, match, 1, all);
  for (const auto [kept, probability] : all) meanReciprocal_ += probability / kept;
  // Where many numbers are likely, neighbours give nearly the same shares. An odd stride mixes odd and even numbers.
  const std::size_t stride = all.size() / maxKeptCounts | 1;
  for (std::size_t i = 0; i < all.size(); i += stride) kept_.push_back(all[i]);
  normalise(kept_);
}

// The shares are gathered in bins, and the range takes in all of the bin in which each tail ends.
Range KeptShares::ordinaryShares(Tails posterior) const {
  struct Bin {
    double probability = 0;
    Range shares{1, 0};
  };
  std::array<Bin, 512> bins{};
  std::vector<Atom> hits;
  const double fewest = kept_.front().value;
  fillLikelyCounts(fewest, posterior, 0, hits);
  const Range likely{hits.front().value / fewest, (hits.back().value + 1) / fewest};
  const double last = bins.size() - 1;
  for (const auto [kept, weight] : kept_) {
    fillLikelyCounts(kept, posterior, 0, hits);
    for (const auto [count, probability] : hits) {
      const double share = count / kept;
      Bin& bin = bins[static_cast<std::size_t>(std::clamp((share - likely.lower) / likely.width() * last, 0.0, last))];
      bin = {bin.probability + weight * probability,
             {std::min(bin.shares.lower, share), std::max(bin.shares.upper, share)}};
    }
  }
  const auto pastTail = [&](auto bin) {
    double passed = bin->probability;
    while (passed <= plan_.tail()) passed += (++bin)->probability;
    return bin->shares;
  };
  return {pastTail(bins.begin()).lower, pastTail(bins.rbegin()).upper};
}

MonteCarloError KeptShares::error(Tails posterior) const {
  // Separate roots, lest a tiny probability underflow to an error of 0.
  const double error = std::sqrt(posterior.below) * std::sqrt(posterior.above) * std::sqrt(meanReciprocal_);
  // Most values of a fine grid are too unlikely to be kept at all.
  if (posterior.below * kept_.back().value < plan_.tail()) return {error, {0, 0}};
  return {error, ordinaryShares(posterior)};
}

}  // namespace lab
