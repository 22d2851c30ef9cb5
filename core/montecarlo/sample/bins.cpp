#include "core/montecarlo/sample/bins.hpp"

#include <algorithm>
#include <array>

namespace lab {

Result<Range> checkDomain(Range domain) {
  if (domain.width() > 0 && std::isfinite(domain.width())) return domain;
  return makeError(ErrorCode::invalid, "error.domain", "domain");
}

std::vector<double> Bins::edges() const {
  std::vector<double> edges(size_ + 1, range_.upper);
  for (std::size_t i = 0; i < size_; ++i) edges[i] = range_.lower + range_.width() * i / size_;
  return edges;
}

void Bins::locate(std::span<const double> values, std::uint16_t* places) const {
  const auto [lower, upper] = range_;
  const double last = static_cast<double>(size_);
  const double perUnit = last / range_.width();
  for (std::size_t i = 0; i < values.size(); ++i) {
    const double x = values[i];
    // In this order a NaN, from an empty or unbounded range, comes out as the first bin.
    const double inside = std::min(last, std::max(1.0, std::floor((x - lower) * perUnit) + 1));
    const double place = x < lower ? 0 : x > upper ? last + 1 : inside;
    places[i] = static_cast<std::uint16_t>(nearestInteger(place));
  }
}

std::vector<double> Bins::count(std::span<const double> values) const {
  std::vector<std::uint32_t> counts(size_ + 2);
  std::array<std::uint16_t, 1024> places;
  for (std::size_t start = 0; start < values.size(); start += places.size()) {
    const auto piece = values.subspan(start, std::min(places.size(), values.size() - start));
    locate(piece, places.data());
    for (std::size_t i = 0; i < piece.size(); ++i) ++counts[places[i]];
  }
  return {counts.begin(), counts.end()};
}

}  // namespace lab
