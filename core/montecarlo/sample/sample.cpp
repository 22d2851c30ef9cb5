#include "core/montecarlo/sample/sample.hpp"

#include <array>

#include "core/montecarlo/sample/bins.hpp"

namespace lab {
namespace {

// A cut such as (1 - 0.9) / 2 stands for the decimal that it just misses.
constexpr double fuzz = 1e-12;

// Separate running sums let the loop use SIMD without leave to reorder additions.
template <class Term>
double sum(std::span<const double> values, Term term) {
  std::array<double, 8> lanes{};
  std::size_t i = 0;
  for (; i + lanes.size() <= values.size(); i += lanes.size()) {
    for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] += term(values[i + lane]);
  }
  double total = 0;
  for (const double value : values.subspan(i)) total += term(value);
  for (const double lane : lanes) total += lane;
  return total;
}

}  // namespace

Rank Rank::stepped(double probability, double size) {
  return {std::max(1.0, std::ceil(size * probability * (1 - fuzz)))};
}

Rank Rank::interpolated(double probability, double size) {
  const double place = (size - 1) * probability;
  const double whole = std::floor(place * (1 + fuzz));
  return {whole + 1, place - whole > place * fuzz ? place - whole : 0};
}

// Summing the distances from one draw keeps a needle's digits, and gives equal draws their own value.
double Sample::mean() const {
  const double origin = std::isfinite(draws_[0]) ? draws_[0] : 0;
  return origin + sum(draws_, [=](double x) { return x - origin; }) / size();
}

double Sample::sd() const { return rootMeanSquareFrom(mean()) * std::sqrt(size() / (size() - 1)); }

double Sample::rootMeanSquareFrom(double centre) const {
  return std::sqrt(sum(draws_, [=](double x) { return (x - centre) * (x - centre); }) / size());
}

double Sample::count(const Event& event) const {
  if (event.lower == event.upper && !(event.includesLower && event.includesUpper)) return 0;
  const double min = event.includesLower ? event.lower : std::nextafter(event.lower, infinity);
  const double max = event.includesUpper ? event.upper : std::nextafter(event.upper, -infinity);
  std::int64_t hits = 0;
  for (const double x : draws_) hits += static_cast<int>(x >= min) & static_cast<int>(x <= max);
  return static_cast<double>(hits);
}

double Sample::at(Rank place) const {
  const auto index = static_cast<std::size_t>(place.rank) - 1;
  const double low = orderStatistic(index);
  return place.fraction > 0 ? std::lerp(low, orderStatistic(index + 1), place.fraction) : low;
}

std::span<const double> Sample::sorted(std::size_t first, std::size_t count) const {
  if (bucketed_.empty()) fillBuckets();
  for (std::uint32_t start = 0; const std::uint32_t end : bucketEnds_) {
    if (end > first && start < first + count) std::sort(bucketed_.begin() + start, bucketed_.begin() + end);
    start = end;
  }
  return std::span(bucketed_).subspan(first, count);
}

std::vector<double>& Sample::memo(const void* owner) const {
  for (auto& [known, numbers] : memos_) {
    if (known == owner) return numbers;
  }
  return memos_.emplace_back(owner, std::vector<double>()).second;
}

const std::vector<double>& Sample::tally(const Atoms& atoms) const {
  if (!tally_.empty() || atoms.empty()) return tally_;
  const std::span<const Atom> all = atoms.all();
  // The last is for the draws that equal no atom.
  std::vector<std::uint32_t> counts(all.size() + 1);
  // Counts and grids are evenly spaced, so the first guess is nearly always right.
  const double first = all.front().value;
  const double perUnit = static_cast<double>(all.size() - 1) / (all.back().value - first);
  // Two short passes beat one long one, in which each count would wait for the search before it.
  std::array<std::uint32_t, 1024> indexes;
  for (std::size_t start = 0; start < draws_.size(); start += indexes.size()) {
    const auto piece = draws_.subspan(start, std::min(indexes.size(), draws_.size() - start));
    for (std::size_t i = 0; i < piece.size(); ++i) {
      std::uint32_t index = nearestInteger((piece[i] - first) * perUnit);
      if (index >= all.size() || all[index].value != piece[i]) [[unlikely]] {
        index = atoms.countBelow(piece[i], false);
        if (index < all.size() && all[index].value != piece[i]) index = all.size();
      }
      indexes[i] = index;
    }
    for (const std::uint32_t index : std::span(indexes).first(piece.size())) ++counts[index];
  }
  tally_.assign(counts.begin(), counts.end() - 1);
  return tally_;
}

double Sample::orderStatistic(std::size_t index) const {
  if (bucketed_.empty()) fillBuckets();
  const auto end = std::ranges::upper_bound(bucketEnds_, index);
  const auto first = bucketed_.begin() + (end == bucketEnds_.begin() ? 0 : *(end - 1));
  const auto wanted = bucketed_.begin() + static_cast<std::ptrdiff_t>(index);
  std::nth_element(first, wanted, bucketed_.begin() + *end);
  return *wanted;
}

// One pass of a counting sort leaves each quantile a search among a few draws. The first draws say where to put the
// buckets; a poor guess costs time, never accuracy.
void Sample::fillBuckets() const {
  Range usual{infinity, -infinity};
  for (const double x : draws_.first(std::min<std::size_t>(draws_.size(), 128))) {
    if (std::isfinite(x)) usual = {std::min(usual.lower, x), std::max(usual.upper, x)};
  }
  const Bins buckets(usual, std::min<std::size_t>(draws_.size() / 8 + 1, 512));
  std::vector<std::uint16_t> places(draws_.size());
  buckets.locate(draws_, places.data());

  bucketEnds_.assign(buckets.size() + 2, 0);
  for (const std::uint16_t place : places) ++bucketEnds_[place];
  for (std::uint32_t start = 0; std::uint32_t& slot : bucketEnds_) start += std::exchange(slot, start);
  bucketed_.resize(draws_.size());
  for (std::size_t i = 0; i < places.size(); ++i) bucketed_[bucketEnds_[places[i]]++] = draws_[i];
}

}  // namespace lab
