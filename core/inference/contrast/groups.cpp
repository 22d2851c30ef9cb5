#include "core/inference/contrast/groups.hpp"

#include "core/inference/contrast/density_pair.hpp"
#include "core/inference/contrast/pair_moments.hpp"
#include "core/inference/distribution/proportion.hpp"
#include "core/numeric/limits.hpp"

namespace lab {
namespace {

// One group's belief, sorted into its kinds.
struct Group {
  explicit Group(const Belief& belief) : densities(belief.densities()), points(pointsOf(belief, Scale::proportion)) {}

  // Of what the group puts into a ratio: p or its odds, or the inverse of that.
  [[nodiscard]] Moments moments(bool odds, bool inverse) const {
    std::vector<WeightedMoments> parts;
    parts.reserve(densities.size());
    for (const auto& [weight, density] : densities) {
      Moments part = inverse ? density.inverseOddsMoments() : density.moments(odds ? Scale::odds : Scale::proportion);
      if (inverse && !odds) part.mean += 1;
      parts.push_back({weight, part});
    }
    std::vector<Atom> atoms(points.all().begin(), points.all().end());
    for (Atom& atom : atoms) {
      if (odds) atom.value /= 1 - atom.value;
      if (inverse) atom.value = 1 / atom.value;
    }
    return mixMoments(parts, atoms);
  }

  std::vector<WeightedDensity> densities;
  Atoms points;
};

struct Parts {
  std::vector<Atom> atoms;
  std::vector<Term> terms;
  double continuousMass = 0;

  // `sign` is 1 where the curves are the second group's.
  void addPointsAgainstCurves(const Group& withPoints, const Group& withCurves, ContrastScale scale, double sign) {
    if (withPoints.points.empty()) return;
    for (const auto& [curveWeight, density] : withCurves.densities) {
      const SharedDistribution logOdds = logOddsDistribution(density);
      for (const auto [p, pointWeight] : withPoints.points.all()) {
        const Link link{scale, Position::atProportion(p), sign};
        const double weight = curveWeight * pointWeight;
        // A point at an end can make a ratio 0 or infinite, whatever the curve gives.
        if (const double coordinate = link.coordinate(0); std::isinf(coordinate)) {
          atoms.push_back({axisOf(scale).value(coordinate), weight});
        } else {
          terms.push_back({weight, logOdds, link});
          continuousMass += weight;
        }
      }
    }
  }
};

class GroupContrast final : public TermSum {
 public:
  GroupContrast(Group first, Group second, ContrastScale scale, Parts parts)
      : TermSum(scale, Atoms(std::move(parts.atoms)), std::move(parts.terms), parts.continuousMass),
        first_(std::move(first)),
        second_(std::move(second)) {}

  [[nodiscard]] std::optional<Moments> moments() const override {
    if (continuousMass() == 0) return Distribution::moments();
    if (scale() == ContrastScale::difference)
      return differenceMoments(first_.moments(false, false), second_.moments(false, false));
    const bool odds = scale() == ContrastScale::oddsRatio;
    return productMoments(first_.moments(odds, true), second_.moments(odds, false));
  }

  [[nodiscard]] double upperTailIndex() const override {
    double index = infinity;
    if (scale() == ContrastScale::difference || continuousMass() == 0) return index;
    for (const WeightedDensity& part : first_.densities) index = std::min(index, part.density.tailIndices().below);
    if (scale() == ContrastScale::ratio) return index;
    for (const WeightedDensity& part : second_.densities) index = std::min(index, part.density.tailIndices().above);
    return index;
  }

 private:
  // Against points alone, a curve reaches only as far as its two ends take it.
  [[nodiscard]] Range continuousSupport() const override {
    if (!first_.densities.empty() && !second_.densities.empty()) return axis().values();
    const bool firstIsCurve = second_.densities.empty();
    Range reach{infinity, -infinity};
    for (const Atom& point : (firstIsCurve ? second_ : first_).points.all()) {
      const auto at = [&](double end) {
        return firstIsCurve ? typedContrast(end, point.value, scale(), 15)
                            : typedContrast(point.value, end, scale(), 15);
      };
      const Range own = firstIsCurve ? Range{at(1), at(0)} : Range{at(0), at(1)};
      if (own.lower < own.upper) reach = {std::min(reach.lower, own.lower), std::max(reach.upper, own.upper)};
    }
    return reach;
  }

  Group first_;
  Group second_;
};

Result<void> checkWork(const Group& first, const Group& second) {
  const auto pairs = [](const auto& some, const auto& others) {
    return static_cast<double>(some.size()) * others.size();
  };
  LAB_CHECK(limits::contrastPointPairs.check("field.pointPairs", pairs(first.points, second.points)));
  LAB_CHECK(limits::contrastTerms.check("field.comparisonWork", 100 * pairs(first.densities, second.densities) +
                                                                    pairs(first.points, second.densities) +
                                                                    pairs(first.densities, second.points)));
  return {};
}

}  // namespace

AnyDistribution contrastDistribution(const Belief& firstBelief, const Belief& secondBelief, ContrastScale scale,
                                     MarginalCache& cache) {
  Group first(firstBelief);
  Group second(secondBelief);
  LAB_CHECK(checkWork(first, second));

  Parts parts;
  for (const Atom& x : first.points.all()) {
    for (const Atom& y : second.points.all()) {
      const double value = typedContrast(x.value, y.value, scale);
      if (std::isnan(value)) {
        return makeError(ErrorCode::impossible, "error.ratioUndefined",
                         scale == ContrastScale::ratio ? "field.ratio" : "field.oddsRatio", x.value);
      }
      parts.atoms.push_back({value, x.probability * y.probability});
    }
  }
  parts.addPointsAgainstCurves(first, second, scale, 1);
  parts.addPointsAgainstCurves(second, first, scale, -1);
  const std::vector<WeightedMixture> secondMixtures = logConcaveMixtures(second.densities);
  for (const WeightedMixture& x : logConcaveMixtures(first.densities)) {
    for (const WeightedMixture& y : secondMixtures) {
      LAB_TRY(terms, densityPairTerms(x.mixture, y.mixture, scale, cache));
      LAB_CHECK(addNormalised(parts.terms, x.weight * y.weight, std::move(terms)));
      parts.continuousMass += x.weight * y.weight;
    }
  }
  return std::make_unique<GroupContrast>(std::move(first), std::move(second), scale, std::move(parts));
}

}  // namespace lab
