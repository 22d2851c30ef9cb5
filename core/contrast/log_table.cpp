#include "core/contrast/log_table.hpp"

#include <cerrno>
#include <numbers>
#include <utility>

#include "core/contrast/profile.hpp"
#include "core/support/integrate.hpp"

namespace lab {
namespace {

constexpr std::size_t mostPanels = 400;

}  // namespace

LogTable::LogTable(const Function& logDensity, double floor, double exactAbove) : exactAbove_(exactAbove) {
  const std::vector<Sampled> places = profile(logDensity, {floor, infinity});
  for (const Sampled& place : places) landmarks_.push_back(place.x);
  if (!places.empty()) cover(logDensity, places);
  if (errno == EDOM) converged_ = false;
}

void LogTable::cover(const Function& logDensity, std::span<const Sampled> places) {
  const Sampled left = places.front();
  const Sampled right = places.back();
  Sampled middle{};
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

bool LogTable::fit(const Function& logDensity, Sampled left, Sampled right, Sampled& middle) {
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
  panel.series.front() /= 2;
  panel.series.back() /= 2;

  // A sliver holds too little for its last digits to count, and halving it would only chase the error of one sample.
  const bool sliver = panel.range.width() < 0.01 && highest - lowest < 0.01;
  const double tolerance = sliver ? 1e-5 : 1e-8 * std::exp(std::clamp(exactAbove_ - highest, 0.0, 9.0));
  if (!(std::abs(panel.series[degree - 1]) + std::abs(panel.series[degree]) < tolerance)) {
    if (panels_.size() < mostPanels && panel.range.width() > 1e-9) return false;
    converged_ = false;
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

// Clenshaw's recurrence.
double LogTable::Panel::at(double x) const {
  const double s = ((x - range.lower) - (range.upper - x)) / range.width();
  double next = 0;
  double afterNext = 0;
  for (int k = degree; k > 0; --k) afterNext = std::exchange(next, series[k] - afterNext + 2 * s * next);
  return series[0] - afterNext + s * next;
}

double LogTable::Panel::mass(Range part) const {
  const double scale = std::max(at(part.lower), at(part.upper));
  const auto density = [&](double x) { return std::exp(at(x) - scale); };
  return std::exp(scale + std::log(integrate(density, {part.lower, part.upper}, 1e-9)));
}

std::optional<double> LogTable::logDensity(double x) const {
  const auto panel = std::ranges::partition_point(panels_, [x](const Panel& p) { return p.range.upper < x; });
  return panel == panels_.end() || x < panel->range.lower ? std::nullopt : std::optional(panel->at(x));
}

Tails LogTable::tails(double x) const {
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

double LogTable::mass(Range range) const {
  if (!converged_) errno = EDOM;
  double total = 0;
  for (const Cell& cell : cells_) {
    const Range part{std::max(range.lower, cell.range.lower), std::min(range.upper, cell.range.upper)};
    if (part.width() > 0) total += part.width() == cell.range.width() ? cell.mass : panels_[cell.panel].mass(part);
  }
  return total;
}

}  // namespace lab
