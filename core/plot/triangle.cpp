#include "core/plot/triangle.hpp"

#include <array>

#include "core/numeric/solve.hpp"
#include "core/numeric/sorted.hpp"

// The density is a function of the first two shares' total times a function of the second's part of that total. Each
// factor has at most one turn, so the triangle falls into patches in which the density drops away from one corner.
namespace lab {
namespace {

// A stretch of log-odds over which a factor only falls.
struct Slope {
  Evaluation top;
  Evaluation bottom;
};

// A Beta kernel with its powers lowered, on the log-odds.
class Factor {
 public:
  Factor(BetaDistribution curve, double lowerA) : curve_(curve), lowerA_(lowerA) {
    const double powerP = curve.a() - lowerA;
    const double powerQ = curve.b() - 1;
    // An end can be infinitely high, so the picture stops just short of it and takes its scale from further in.
    const Position mean = curve.mean();
    const auto ends = [&](double margin) {
      return std::array{sample(mean.logP + std::log(margin)), sample(-mean.logQ - std::log(margin))};
    };
    const auto [left, right] = ends(1e-4);
    const auto [nearLeft, nearRight] = ends(0.05);
    const auto add = [&](Evaluation x, Evaluation y) { slopes_.push_back(x.y >= y.y ? Slope{x, y} : Slope{y, x}); };
    if (powerP * powerQ > 0) {
      const Evaluation turn = sample(std::clamp(std::log(powerP / powerQ), left.x, right.x));
      add(left, turn);
      add(turn, right);
      logScale_ = std::max({turn.y, nearLeft.y, nearRight.y});
    } else {
      add(left, right);
      logScale_ = std::max(powerP == 0 ? left.y : nearLeft.y, powerQ == 0 ? right.y : nearRight.y);
    }
  }

  [[nodiscard]] std::span<const Slope> slopes() const { return slopes_; }
  [[nodiscard]] double logScale() const { return logScale_; }

  // Where a slope has dropped so far, or its bottom if it never does.
  [[nodiscard]] Evaluation after(const Slope& slope, double drop) const {
    if (drop >= slope.top.y - slope.bottom.y - 1e-9) return slope.bottom;
    if (drop <= 0) return slope.top;
    // Round a peak the root of the drop is nearly straight, which saves the solver most of its steps.
    const auto miss = [&](double y) { return std::sqrt(std::max(0.0, slope.top.y - y)) - std::sqrt(drop); };
    Evaluation left{slope.top.x, miss(slope.top.y)};
    Evaluation right{slope.bottom.x, miss(slope.bottom.y)};
    if (left.x > right.x) std::swap(left, right);
    const auto missAt = [&](double t) {
      const double error = miss(sample(t).y);
      return std::abs(error) < 1e-4 ? 0 : error;
    };
    return sample(solveBetween(missAt, left, right, 1e-9));
  }

  // The drop at some part of the way down a slope.
  [[nodiscard]] double dropAlong(const Slope& slope, double way) const {
    const double p = std::lerp(logistic(slope.top.x).below, logistic(slope.bottom.x).below, way);
    return slope.top.y - sample(logit(keepInside(p))).y;
  }

 private:
  [[nodiscard]] Evaluation sample(double t) const {
    const Position at = Position::atLogOdds(t);
    return {t, curve_.quickLogKernel(at) - lowerA_ * at.logP - at.logQ};
  }

  BetaDistribution curve_;
  double lowerA_;
  std::vector<Slope> slopes_;
  double logScale_;
};

std::vector<double> patch(const Factor& total, Slope ofTotal, const Factor& part, Slope ofPart, double drop) {
  ofTotal.bottom = total.after(ofTotal, drop);
  ofPart.bottom = part.after(ofPart, drop);
  std::vector<double> polygon;
  // All patches wind one way, so that no seam shows where they are filled together.
  const bool reversed = (ofTotal.top.x < ofTotal.bottom.x) != (ofPart.top.x < ofPart.bottom.x);
  const auto add = [&](Evaluation onTotal, Evaluation onPart) {
    const double sum = logistic(onTotal.x).below;
    const double fraction = logistic(onPart.x).below;
    polygon.insert(reversed ? polygon.begin() : polygon.end(), {sum * (1 - fraction), sum * fraction});
  };
  add(ofTotal.top, ofPart.top);
  add(ofTotal.top, ofPart.bottom);
  // The contour shares the drop between the factors. Steps in that share, and along each factor, follow all its turns.
  std::vector<double> drops{0, drop};
  constexpr int steps = 16;
  for (int i = 1; i <= steps; ++i) {
    const double way = std::pow(static_cast<double>(i) / steps, 1.5);
    drops.push_back(drop * i / steps);
    drops.push_back(total.dropAlong(ofTotal, way));
    drops.push_back(drop - part.dropAlong(ofPart, way));
  }
  for (const double own : sortedDistinct(std::move(drops)))
    add(total.after(ofTotal, own), part.after(ofPart, drop - own));
  add(ofTotal.bottom, ofPart.top);
  return polygon;
}

}  // namespace

Result<std::vector<DensityBand>> densityBands(const Dirichlet& dirichlet) {
  if (dirichlet.size() != 3)
    return makeError(ErrorCode::invalid, "error.notATriangle", "field.categories", dirichlet.size());
  const std::span<const double> alpha = dirichlet.alpha();
  const Factor total({alpha[0] + alpha[1], alpha[2]}, 2);
  const Factor part({alpha[1], alpha[0]}, 1);
  const bool flat = std::ranges::count(alpha, 1.0) == 3;

  std::vector<DensityBand> bands;
  for (const double fraction : {0.02, 0.1, 0.3, 0.5, 0.7, 0.9}) {
    const double level = total.logScale() + part.logScale() + (flat ? 0 : std::log(fraction));
    DensityBand& band = bands.emplace_back(std::exp(level));
    for (const Slope& ofTotal : total.slopes()) {
      for (const Slope& ofPart : part.slopes()) {
        const double drop = flat ? 1 : ofTotal.top.y + ofPart.top.y - level;
        if (drop > 0) band.polygons.push_back(patch(total, ofTotal, part, ofPart, drop));
      }
    }
    if (flat) break;
  }
  return bands;
}

}  // namespace lab
