#include "core/numeric/chebyshev_table.hpp"

#include <numbers>

#include <boost/math/special_functions/chebyshev.hpp>
#include "core/numeric/integrate.hpp"
#include "core/numeric/outline.hpp"

namespace lab {
namespace {

constexpr std::size_t maxPanels = 400;

}  // namespace

Result<ChebyshevTable> ChebyshevTable::make(const std::function<Result<double>(double)>& logDensity, double floor,
                                            double exactAbove) {
  ChebyshevTable table(exactAbove);
  const Function plain = [&](double x) {
    const Result<double> y = logDensity(x);
    if (!y) table.failure_ = y.error();
    return y.value_or(-infinity);
  };
  const std::vector<Evaluation> places = outline(plain, {floor, infinity});
  for (const Evaluation& place : places) table.breakpoints_.push_back(place.x);
  if (!places.empty()) table.cover(plain, places);
  if (table.failure_) return std::unexpected(*table.failure_);
  return table;
}

void ChebyshevTable::cover(const Function& logDensity, std::span<const Evaluation> places) {
  if (failure_) return;
  const Evaluation left = places.front();
  const Evaluation right = places.back();
  Evaluation middle{};
  if (places.size() == 2) {
    if (fit(logDensity, left, right, middle)) return;
    cover(logDensity, std::array{left, middle});
    cover(logDensity, std::array{middle, right});
    // No one series spans several bends, so on a long stretch trying would only waste its samples.
  } else if (right.x - left.x > 4 || !fit(logDensity, left, right, middle)) {
    cover(logDensity, places.first(places.size() / 2 + 1));
    cover(logDensity, places.subspan(places.size() / 2));
  }
}

bool ChebyshevTable::fit(const Function& logDensity, Evaluation left, Evaluation right, Evaluation& middle) {
  std::array<double, std::size_t{2} * degree> cosines;
  for (int i = 0; i < 2 * degree; ++i) cosines[i] = std::cos(std::numbers::pi * i / degree);
  Panel panel{{left.x, right.x}, {}};
  const double centre = (left.x + right.x) / 2;
  double highest = -infinity;
  double lowest = infinity;
  for (int i = 0; i <= degree; ++i) {
    const bool isEnd = i % degree == 0;
    const double x = 2 * i == degree ? centre : centre + cosines[i] * panel.range.width() / 2;
    const double y = isEnd ? (i == 0 ? right : left).y : logDensity(x);
    if (2 * i == degree) middle = {x, y};
    highest = std::max(highest, y);
    lowest = std::min(lowest, y);
    for (int k = 0; k <= degree; ++k) panel.series[k] += (isEnd ? 1 : 2) * y * cosines[i * k % (2 * degree)] / degree;
  }
  // Boost halves the first coefficient itself.
  panel.series.back() /= 2;

  // A sliver holds too little for its last digits to count, and halving it would only chase the error of one sample.
  const bool sliver = panel.range.width() < 0.01 && highest - lowest < 0.01;
  const double tolerance = sliver ? 1e-5 : 1e-8 * std::exp(std::clamp(exactAbove_ - highest, 0.0, 9.0));
  if (!(std::abs(panel.series[degree - 1]) + std::abs(panel.series[degree]) < tolerance)) {
    if (panels_.size() < maxPanels && panel.range.width() > 1e-9) return false;
    failure_ = notConverged().error();
    return true;
  }
  const int cells = static_cast<int>(std::min(16.0, 1 + (highest - lowest) / 6));
  const auto edge = [&](int i) { return std::lerp(left.x, right.x, static_cast<double>(i) / cells); };
  for (int i = 0; i < cells; ++i) {
    const Range range{edge(i), edge(i + 1)};
    cells_.push_back({range, panel.mass(range), panels_.size()});
  }
  panels_.push_back(panel);
  return true;
}

double ChebyshevTable::Panel::at(double x) const {
  const double s = ((x - range.lower) - (range.upper - x)) / range.width();
  return boost::math::chebyshev_clenshaw_recurrence(series.data(), series.size(), s);
}

double ChebyshevTable::Panel::mass(Range part) const {
  const double scale = std::max(at(part.lower), at(part.upper));
  const auto density = [&](double x) { return std::exp(at(x) - scale); };
  return std::exp(scale + std::log(integrate(density, {part.lower, part.upper}, 1e-9).value_or(NAN)));
}

std::optional<double> ChebyshevTable::logDensity(double x) const {
  const auto panel = std::ranges::partition_point(panels_, [x](const Panel& p) { return p.range.upper < x; });
  return panel == panels_.end() || x < panel->range.lower ? std::nullopt : std::optional(panel->at(x));
}

Tails ChebyshevTable::tails(double x) const {
  const auto cell = std::ranges::partition_point(cells_, [x](const Cell& c) { return c.range.upper <= x; });
  if (cell == cells_.end() || x <= cell->range.lower) return {mass({-infinity, x}), mass({x, infinity})};
  // Only the part of the cell on the side of the smaller tail is integrated. The other has digits to spare.
  const auto [lower, upper] = cell->range;
  const Tails outside{mass({-infinity, lower}), mass({upper, infinity})};
  const bool isLow = outside.below < outside.above;
  const double part = panels_[cell->panel].mass(isLow ? Range{lower, x} : Range{x, upper});
  const double other = std::max(0.0, cell->mass - part);
  return {outside.below + (isLow ? part : other), outside.above + (isLow ? other : part)};
}

double ChebyshevTable::mass(Range range) const {
  double total = 0;
  for (const Cell& cell : cells_) {
    const Range part{std::max(range.lower, cell.range.lower), std::min(range.upper, cell.range.upper)};
    if (part.width() > 0) total += part.width() == cell.range.width() ? cell.mass : panels_[cell.panel].mass(part);
  }
  return total;
}

}  // namespace lab
