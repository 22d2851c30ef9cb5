#include "core/contrast/groups.hpp"

#include <array>

#include "core/contrast/curve_pair.hpp"
#include "core/contrast/difference.hpp"
#include "core/contrast/pair_moments.hpp"
#include "core/distribution/proportion.hpp"
#include "core/support/limits.hpp"

namespace lab {
namespace {

// One group's belief, sorted into its kinds.
struct Group {
  explicit Group(const Belief& whole)
      : belief(whole), curves(curvesOf(whole)), points(pointsOf(whole, Scale::proportion)) {
    for (const Atom& point : points.all()) pointLogOdds.push_back(logit(point.value));
  }

  // The p of the point that gave a draw, if one did.
  [[nodiscard]] std::optional<double> pointAt(double logOdds) const {
    const auto found = std::ranges::lower_bound(pointLogOdds, logOdds);
    if (found == pointLogOdds.end() || *found != logOdds) return {};
    return points[found - pointLogOdds.begin()].value;
  }

  // Of what the group puts into a ratio: p or its odds, or the inverse of that.
  [[nodiscard]] Moments moments(bool odds, bool inverse) const {
    std::vector<WeightedMoments> parts;
    parts.reserve(curves.size());
    for (const auto& [weight, curve] : curves) {
      Moments part =
          inverse ? oddsMoments(curve.b(), curve.a()) : (odds ? oddsMoments : proportionMoments)(curve.a(), curve.b());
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

  Belief belief;
  std::vector<WeightedCurve> curves;
  Atoms points;
  std::vector<double> pointLogOdds;
};

struct Parts {
  std::vector<Atom> atoms;
  std::vector<Term> terms;
  double curveMass = 0;

  // `sign` is 1 where the curves are the second group's.
  void addPointsAgainstCurves(const Group& withPoints, const Group& withCurves, ContrastScale scale, double sign) {
    if (withPoints.points.empty()) return;
    for (const auto& [curveWeight, curve] : withCurves.curves) {
      const AnyLaw law = betaLaw(curve);
      for (const auto [p, pointWeight] : withPoints.points.all()) {
        const Link link{scale, Position::atProportion(p), sign};
        const double weight = curveWeight * pointWeight;
        // A point at an end can make a ratio 0 or infinite, whatever the curve gives.
        if (const double coordinate = link.coordinate(0); std::isinf(coordinate)) {
          atoms.push_back({axisOf(scale).value(coordinate), weight});
        } else {
          terms.push_back({weight, law, link});
          curveMass += weight;
        }
      }
    }
  }
};

class GroupContrast final : public TermSum {
 public:
  GroupContrast(Group first, Group second, ContrastScale scale, Parts parts)
      : TermSum(scale, Atoms(std::move(parts.atoms)), std::move(parts.terms), parts.curveMass),
        first_(std::move(first)),
        second_(std::move(second)) {}

  [[nodiscard]] std::optional<Moments> moments() const override {
    if (curveMass() == 0) return Distribution::moments();
    if (scale() == ContrastScale::difference)
      return differenceMoments(first_.moments(false, false), second_.moments(false, false));
    const bool odds = scale() == ContrastScale::oddsRatio;
    return productMoments(first_.moments(odds, true), second_.moments(odds, false));
  }

  [[nodiscard]] double upperTailIndex() const override {
    double index = infinity;
    if (scale() == ContrastScale::difference || curveMass() == 0) return index;
    for (const WeightedCurve& part : first_.curves) index = std::min(index, part.curve.a());
    if (scale() == ContrastScale::ratio) return index;
    for (const WeightedCurve& part : second_.curves) index = std::min(index, part.curve.b());
    return index;
  }

  void draw(Run run, std::span<double> out) const override {
    if (!firstSampler_) firstSampler_.emplace(first_.belief);
    if (!secondSampler_) secondSampler_.emplace(second_.belief);
    firstSampler_->logOdds(run, out);
    ++run.group;
    BeliefDraws secondDraws(*secondSampler_, run, DrawScale::logOdds);
    std::array<double, 512> block;
    for (std::size_t start = 0; start < out.size(); start += block.size()) {
      const auto seconds = std::span(block).first(std::min(block.size(), out.size() - start));
      secondDraws.next(seconds);
      for (std::size_t i = 0; i < seconds.size(); ++i) out[start + i] = contrastOf(out[start + i], seconds[i]);
    }
  }

 private:
  // Against points alone, a curve reaches only as far as its two ends take it.
  [[nodiscard]] Range curveSupport() const override {
    if (!first_.curves.empty() && !second_.curves.empty()) return axis().values();
    const bool firstIsCurve = second_.curves.empty();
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

  [[nodiscard]] double contrastOf(double firstLogOdds, double secondLogOdds) const {
    const auto first = first_.pointAt(firstLogOdds);
    const auto second = second_.pointAt(secondLogOdds);
    if (first && second) return typedContrast(*first, *second, scale());
    if (!first && !second) {
      if (scale() == ContrastScale::difference) {
        if (const auto gap = clearDifference(partsAt(firstLogOdds), partsAt(secondLogOdds))) return *gap;
      }
      return drawnContrast(Position::atLogOdds(firstLogOdds), Position::atLogOdds(secondLogOdds), scale());
    }

    // The curve has no mass at its ends, so its draw must stay apart from them in the contrast too.
    const Position point = Position::atProportion(first ? *first : *second);
    const auto [least, most] = Link{scale(), point}.distinct();
    const Position curve = Position::atLogOdds(std::clamp(first ? secondLogOdds : firstLogOdds, least + 1, most - 1));
    return first ? drawnContrast(point, curve, scale()) : drawnContrast(curve, point, scale());
  }

  Group first_;
  Group second_;
  mutable std::optional<BeliefSampler> firstSampler_;
  mutable std::optional<BeliefSampler> secondSampler_;
};

Result<void> checkWork(const Group& first, const Group& second) {
  const auto pairs = [](const auto& some, const auto& others) {
    return static_cast<double>(some.size()) * others.size();
  };
  LAB_CHECK(allowed::contrastPointPairs.check("the number of pairs of points", pairs(first.points, second.points)));
  LAB_CHECK(allowed::contrastTerms.check("the work of comparing", 100 * pairs(first.curves, second.curves) +
                                                                      pairs(first.points, second.curves) +
                                                                      pairs(first.curves, second.points)));
  return {};
}

}  // namespace

AnyDistribution contrastDistribution(const Belief& firstBelief, const Belief& secondBelief, ContrastScale scale) {
  Group first(firstBelief);
  Group second(secondBelief);
  LAB_CHECK(checkWork(first, second));

  Parts parts;
  for (const Atom& x : first.points.all()) {
    for (const Atom& y : second.points.all()) {
      const double value = typedContrast(x.value, y.value, scale);
      if (std::isnan(value)) {
        return refuse(ErrorCode::impossible, scale == ContrastScale::ratio ? "the ratio" : "the odds ratio", {},
                      "does not exist, because both proportions may be exactly ",
                      x.value == 0 ? "0: use the difference" : "1: use the difference");
      }
      parts.atoms.push_back({value, x.probability * y.probability});
    }
  }
  parts.addPointsAgainstCurves(first, second, scale, 1);
  parts.addPointsAgainstCurves(second, first, scale, -1);
  const std::vector<WeightedBlend> secondBlends = blendsOf(second.curves);
  for (const WeightedBlend& x : blendsOf(first.curves)) {
    for (const WeightedBlend& y : secondBlends) {
      LAB_CHECK(addWhole(parts.terms, x.weight * y.weight, curvePairTerms(x.blend, y.blend, scale)));
      parts.curveMass += x.weight * y.weight;
    }
  }
  return std::make_unique<GroupContrast>(std::move(first), std::move(second), scale, std::move(parts));
}

}  // namespace lab
