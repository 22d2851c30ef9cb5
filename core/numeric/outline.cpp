#include "core/numeric/outline.hpp"

#include "core/numeric/integrate.hpp"
#include "core/numeric/log_odds.hpp"

namespace lab {
namespace {

// Log densities on log-odds are straight but for bends about 1 wide. A quadrature rule can miss one on a long stretch,
// and most easily the slight bend of a nearly level stretch.
bool isLong(Evaluation left, Evaluation right) {
  return right.x - left.x > std::min(40.0, 8 + 2 * std::abs(right.y - left.y));
}

class Outline {
 public:
  Outline(const Function& logDensity, Extent extent) : logDensity_(logDensity), extent_(extent) {
    places_.reserve(48);
    for (const double x : {-2.0, 0.0, 2.0}) places_.push_back(sample(x));
    while (goesOn(places_[0], places_[1])) places_.insert(places_.begin(), sample(2 * places_[0].x - 2));
    while (goesOn(places_.back(), *(places_.end() - 2))) places_.push_back(sample(2 * places_.back().x + 2));
  }

  // One pass, which halves each stretch that is not yet plain.
  bool refine() {
    const std::size_t before = places_.size();
    for (std::size_t i = 0; i + 1 < places_.size(); ++i) {
      if (const auto middle = split(i)) places_.insert(places_.begin() + ++i, *middle);
    }
    return places_.size() > before && places_.size() < 2000;
  }

  std::vector<Evaluation> trimmed() && {
    std::size_t first = 0;
    std::size_t end = places_.size() - 1;
    while (first < end && !mayMatter(first)) ++first;
    while (first < end && !mayMatter(end - 1)) --end;
    if (first == end) return {};
    places_.resize(end + 1);
    places_.erase(places_.begin(), places_.begin() + first);
    return std::move(places_);
  }

 private:
  Evaluation sample(double x) {
    const double y = logDensity_(x);
    top_ = std::max(top_, y);
    return {x, y};
  }

  [[nodiscard]] bool matters(double y) const { return y > extent_.floor && y >= top_ - extent_.depth; }

  // Rounding far down a slope blurs the ceiling, so it gets a wide margin.
  [[nodiscard]] bool mayMatter(std::size_t i) const {
    return matters(4 * ceiling(i) - 3 * std::max(places_[i].y, places_[i + 1].y));
  }

  [[nodiscard]] bool goesOn(Evaluation outer, Evaluation inner) const {
    return std::abs(outer.x) < farLogOdds && (outer.y >= inner.y || matters(outer.y));
  }

  // How high the function could rise between place i and the next. Only where both neighbours slope up towards the
  // stretch can it hide a peak, and at least one side of a narrow peak is concave.
  [[nodiscard]] double ceiling(std::size_t i) const {
    const double ends = std::max(places_[i].y, places_[i + 1].y);
    const auto rise = [&](Evaluation from, Evaluation pivot) {
      return (pivot.y - from.y) / std::abs(pivot.x - from.x);
    };
    const double fromLeft = i > 0 ? rise(places_[i - 1], places_[i]) : 0;
    const double fromRight = i + 2 < places_.size() ? rise(places_[i + 2], places_[i + 1]) : 0;
    if (fromLeft < 0 || fromRight < 0) return ends;
    const double width = places_[i + 1].x - places_[i].x;
    return std::max(places_[i].y + fromLeft * width, places_[i + 1].y + fromRight * width);
  }

  std::optional<Evaluation> split(std::size_t i) {
    const Evaluation left = places_[i];
    const Evaluation right = places_[i + 1];
    if (!mayMatter(i) || right.x - left.x < 1e-9) return {};
    const double highest = ceiling(i);
    const double fall = std::max(0.0, top_ - highest);
    const bool steep = highest - std::min(left.y, right.y) > 16 + 3 * fall - 0.005 * std::min(top_, 0.0);
    if (!steep && (!extent_.withBends || !isLong(left, right) || top_ < negligibleLogDensity)) return {};
    const Evaluation middle = sample((left.x + right.x) / 2);
    const bool bends = std::abs(middle.y - (left.y + right.y) / 2) > 1e-8 * std::exp(std::min(fall, 20.0));
    return steep || bends ? std::optional(middle) : std::nullopt;
  }

  const Function& logDensity_;
  Extent extent_;
  std::vector<Evaluation> places_;
  double top_ = -infinity;
};

}  // namespace

std::vector<Evaluation> outline(const Function& logDensity, Extent extent) {
  Outline places(logDensity, extent);
  while (places.refine()) {
  }
  return std::move(places).trimmed();
}

Result<double> logIntegral(const Function& logDensity) {
  double top = -infinity;
  std::vector<double> breaks;
  for (const auto [x, y] : outline(logDensity, {-infinity, 30, true})) {
    top = std::max(top, y);
    breaks.push_back(x);
  }
  if (top < negligibleLogDensity) return top;
  LAB_TRY(area, integrate([&](double x) { return std::exp(logDensity(x) - top); }, std::move(breaks), 1e-8));
  return top + std::log(area);
}

}  // namespace lab
