#include "core/distribution/highest_density.hpp"

#include "core/support/limits.hpp"
#include "core/support/solve.hpp"
#include "core/support/sorted.hpp"

namespace lab {
namespace {

// The log density against the log-odds, cut into stretches on which it only rises or only falls.
class Profile {
 public:
  explicit Profile(const ProportionDistribution& distribution) {
    std::tie(lowerA_, lowerB_) = distribution.lowering();
    // A constant part ranks nothing, and would drown the far tails of the rest.
    for (const WeightedCurve& part : distribution.curves()) {
      if (part.curve.a() != lowerA_ || part.curve.b() != lowerB_) curves_.push_back(part);
    }
    const auto heightAt = [this](double t) { return height(t); };
    const auto [lowest, highest] = std::minmax({heightAt(-30), heightAt(-1), heightAt(0.3), heightAt(2), heightAt(30)});
    if (curves_.empty()) return;

    std::vector<double> probes{-farLogOdds, farLogOdds};
    const std::vector<double>& marks = distribution.landmarks();
    const int steps = curves_.size() > 1 ? 24 : 1;
    for (std::size_t i = 1; i < marks.size(); ++i) {
      for (int step = 0; step <= steps; ++step) probes.push_back(std::lerp(marks[i - 1], marks[i], 1.0 * step / steps));
    }
    // A shape just above 1 puts the mode of p far from the bulk of the log-odds.
    for (const double t : {-700.0, -40.0, 40.0, 700.0}) probes.push_back(t);
    probes = sortedDistinct(std::move(probes));
    for (const double t : probes) heights_.push_back(height(t));
    const auto isLevel = [&](double y) { return std::abs(y - lowest) < 1e-13; };
    if (isLevel(highest) && std::ranges::count_if(heights_, isLevel) * 2 > std::ssize(heights_) &&
        std::ranges::max(heights_) - lowest < 1e-8) {
      return;
    }
    findTurns(probes);
    for (const Sampled& turn : turns_) heights_.push_back(turn.y);
    heights_ = sortedDistinct(std::move(heights_));
  }

  [[nodiscard]] bool flat() const { return turns_.empty(); }
  // Heights that the curve takes, in rising order, from its least to its greatest.
  [[nodiscard]] const std::vector<double>& heights() const { return heights_; }

  [[nodiscard]] std::vector<double> maxima() const {
    std::vector<double> found;
    for (std::size_t i = risesFirst_ ? 1 : 0; i < turns_.size(); i += 2) found.push_back(openEnded(turns_[i].x));
    return found;
  }

  // The stretches of log-odds on which the height is at least `cut`.
  [[nodiscard]] std::vector<Range> above(double cut) const {
    std::vector<Range> stretches;
    if (turns_.front().y >= cut) stretches.push_back({-infinity, infinity});
    for (std::size_t i = 1; i < turns_.size(); ++i) {
      const Sampled left{turns_[i - 1].x, turns_[i - 1].y - cut};
      const Sampled right{turns_[i].x, turns_[i].y - cut};
      if ((left.y >= 0) == (right.y >= 0)) continue;
      const double crossing = solveBetween([&](double t) { return height(t) - cut; }, left, right, 1e-15);
      if (right.y >= 0) {
        stretches.push_back({crossing, infinity});
      } else {
        stretches.back().upper = crossing;
      }
    }
    return stretches;
  }

 private:
  static double openEnded(double t) { return std::abs(t) >= farLogOdds ? t * infinity : t; }

  [[nodiscard]] double logPart(const WeightedCurve& part, const Position& at) const {
    return std::log(part.weight) + part.curve.logKernel(at, lowerA_, lowerB_);
  }

  [[nodiscard]] double height(double t) const {
    const Position at = Position::atLogOdds(t);
    double total = -infinity;
    for (const WeightedCurve& part : curves_) total = logAdd(total, logPart(part, at));
    return total;
  }

  [[nodiscard]] double slope(double t) const {
    const Position at = Position::atLogOdds(t);
    const double logTotal = height(t);
    double total = 0;
    for (const WeightedCurve& part : curves_) {
      total += std::exp(logPart(part, at) - logTotal) *
               ((part.curve.a() - lowerA_) * at.q - (part.curve.b() - lowerB_) * at.p);
    }
    return total;
  }

  void findTurns(const std::vector<double>& probes) {
    std::vector<double> places{-farLogOdds};
    std::optional<Sampled> last;
    for (const double t : probes) {
      const Sampled next{t, slope(t)};
      if (next.y == 0) continue;
      if (!last) {
        risesFirst_ = next.y > 0;
      } else if ((last->y > 0) != (next.y > 0)) {
        places.push_back(solveBetween([this](double x) { return slope(x); }, *last, next, 1e-16));
      }
      last = next;
    }
    places.push_back(farLogOdds);
    for (const double t : places) turns_.push_back({t, height(t)});
  }

  std::vector<WeightedCurve> curves_;
  double lowerA_ = 0;
  double lowerB_ = 0;
  std::vector<Sampled> turns_;
  std::vector<double> heights_;
  bool risesFirst_ = false;
};

Piece pieceOf(const Distribution& distribution, Range coordinates) {
  const Range values{distribution.axis().value(coordinates.lower), distribution.axis().value(coordinates.upper)};
  const Atoms& atoms = distribution.atoms();
  const auto cut = [&](double coordinate, std::size_t atomsBelow) {
    if (std::isinf(coordinate)) return coordinate < 0 ? 0.0 : 1.0;
    return std::min(1.0, distribution.curveTails(coordinate, Precision::full).below + atoms.cut(atomsBelow).below);
  };
  return {values,
          {cut(coordinates.lower, atoms.countBelow(values.lower, false)),
           cut(coordinates.upper, atoms.countBelow(values.upper, true))}};
}

// The stretches of highest density that together hold `goal` of the probability.
std::vector<Range> densestStretches(const Distribution& distribution, const Profile& profile, double goal) {
  const auto surplus = [&](double cut) {
    double total = -goal;
    for (const auto& [from, to] : profile.above(cut)) {
      total += between(distribution.curveTails(from, Precision::full), distribution.curveTails(to, Precision::full));
    }
    return total;
  };
  const std::vector<double>& heights = profile.heights();
  const auto upper =
      std::partition_point(heights.begin() + 1, heights.end() - 1, [&](double y) { return surplus(y) > 0; });
  const Sampled low{*(upper - 1), surplus(*(upper - 1))};
  const Sampled high{*upper, surplus(*upper)};
  if (low.y <= 0 || high.y >= 0) return profile.above(high.y >= 0 ? high.x : low.x);
  return profile.above(solveBetween(surplus, low, high, 1e-16));
}

}  // namespace

std::vector<double> heaviestAtoms(const Atoms& atoms) { return likeliestSet(atoms, atoms.heaviest()).values; }

std::vector<double> modes(const ProportionDistribution& distribution) {
  if (!distribution.atoms().empty()) return heaviestAtoms(distribution.atoms());
  std::vector<double> found = Profile(distribution).maxima();
  for (double& place : found) place = distribution.axis().value(place);
  return found;
}

Result<Region> highestAtoms(const Distribution& distribution, double level) {
  LAB_CHECK(allowed::level.check("level", level));
  const Atoms& atoms = distribution.atoms();
  if (distribution.curveMass() > 0 && atoms.mass() < level * (1 - tieTolerance)) {
    return refuse(ErrorCode::invalid, "kind", {}, "can be highest only for one proportion or a count");
  }
  const ValueSet set = likeliestSet(atoms, level);
  Region region{{}, set.probability};
  for (const double value : set.values) region.pieces.push_back({{value, value}, {NAN, NAN}});
  return region;
}

Result<Region> highestRegion(const ProportionDistribution& distribution, double level) {
  LAB_CHECK(allowed::level.check("level", level));
  const Atoms& atoms = distribution.atoms();
  if (atoms.mass() >= level * (1 - tieTolerance)) return highestAtoms(distribution, level);

  const double goal = level - atoms.mass();
  const Profile profile(distribution);
  const double flatEdge = logit((1 - goal / distribution.curveMass()) / 2);
  const std::vector<Range> stretches =
      profile.flat() ? std::vector<Range>{{flatEdge, -flatEdge}} : densestStretches(distribution, profile, goal);

  Region region{{}, level, profile.flat()};
  std::size_t nextAtom = 0;
  const auto addAtomsBefore = [&](std::size_t end) {
    for (; nextAtom < end; ++nextAtom)
      region.pieces.push_back({{atoms[nextAtom].value, atoms[nextAtom].value}, {NAN, NAN}});
  };
  for (const Range& stretch : stretches) {
    const Piece piece = pieceOf(distribution, stretch);
    addAtomsBefore(atoms.countBelow(piece.values.lower, false));
    region.pieces.push_back(piece);
    nextAtom = atoms.countBelow(piece.values.upper, true);
  }
  addAtomsBefore(atoms.size());
  return region;
}

}  // namespace lab
