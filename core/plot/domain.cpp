#include "core/plot/domain.hpp"

namespace lab {
namespace {

// A picture leaves out about this much of each tail, and shows a bounded scale whole if the rest spans this share.
constexpr double hiddenTail = 0.0005;
constexpr double wideShare = 0.4;
// So few atoms are all shown, however unlikely.
constexpr std::size_t fewAtoms = 41;

Range hull(Range a, Range b) { return {std::min(a.lower, b.lower), std::max(a.upper, b.upper)}; }

Range finiteAtoms(const Atoms& atoms) {
  const std::size_t first = atoms.countBelow(-infinity, true);
  const std::size_t end = atoms.countBelow(infinity, false);
  return first < end ? Range{atoms[first].value, atoms[end - 1].value} : Range{infinity, -infinity};
}

bool isCount(const Distribution& distribution) {
  const auto isWhole = [](const Atom& atom) { return atom.value >= 0 && std::fmod(atom.value, 1) == 0; };
  return distribution.continuousMass() == 0 && distribution.axis().kind() == Axis::Kind::real &&
         std::ranges::all_of(distribution.atoms().all(), isWhole);
}

// Empty if every value is infinite.
Range bulk(const Distribution& distribution) {
  const Atoms& atoms = distribution.atoms();
  const Range finite = finiteAtoms(atoms);
  const double lost = atoms.cut(atoms.countBelow(-infinity, true)).below;
  const double shown = 1 - lost - atoms.cut(atoms.countBelow(infinity, false)).above;
  const auto quantile = [&](double share) {
    return distribution.roughQuantile(Tails::fromBelow(lost + share * shown));
  };
  if (distribution.continuousMass() == 0 && atoms.size() <= fewAtoms) return finite;
  Range range{quantile(hiddenTail), quantile(1 - hiddenTail)};
  if (!std::isfinite(range.width())) return finite;

  if (distribution.axis().kind() == Axis::Kind::positive) {
    // A long tail would flatten the rest. The odds of a tiny shape spread over too many powers of ten to follow.
    const Range middle{quantile(0.25), quantile(0.75)};
    const double fence = std::max(middle.upper + 4 * middle.width(), quantile(0.85));
    range.upper = std::min(range.upper, middle.lower < 1e-3 * middle.upper ? std::max(fence, 1.0) : fence);
    if (range.upper > 1e15) range = {0, 100};
  }
  return atoms.size() <= fewAtoms && atoms.mass() > hiddenTail ? hull(range, finite) : range;
}

// With a margin, and out to round numbers so that a small change of scenario seldom moves the axis.
Range rounded(Range range) {
  const double width = std::max(range.width(), 1e-12 * std::abs(range.upper) + 1e-300);
  const double power = std::pow(10, std::floor(std::log10(width / 4)));
  const double step = power * (width > 20 * power ? 5 : width > 8 * power ? 2 : 1);
  return {std::floor((range.lower - width / 50) / step) * step, std::ceil((range.upper + width / 50) / step) * step};
}

}  // namespace

Range plotDomain(std::span<const Distribution* const> distributions, std::optional<Range> include) {
  Range mass{infinity, -infinity};
  Range scale = mass;
  bool counts = true;
  for (const Distribution* distribution : distributions) {
    const bool count = isCount(*distribution);
    counts = counts && count;
    mass = hull(mass, bulk(*distribution));
    scale = hull(scale, count ? Range{0, distribution->support().upper} : distribution->axis().values());
  }
  if (include) mass = hull(mass, *include);
  if (mass.lower > mass.upper) mass = {0, 0};
  if (mass.width() == 0 && !counts)
    mass = {mass.lower - 1 - std::abs(mass.lower), mass.upper + 1 + std::abs(mass.upper)};

  const bool whole = mass.width() > wideShare * scale.width() || (counts && scale.width() < fewAtoms);
  if (counts && mass.width() < 8) mass = {mass.lower - 4, mass.upper + 4};
  const Range zoomed = whole ? scale : rounded(mass);
  const Range domain{std::max(zoomed.lower, scale.lower), std::min(zoomed.upper, scale.upper)};
  // A count's bar needs room on both sides.
  return counts ? Range{std::floor(domain.lower) - 0.5, std::ceil(domain.upper) + 0.5} : domain;
}

}  // namespace lab
