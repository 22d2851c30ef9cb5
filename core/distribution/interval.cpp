#include "core/distribution/interval.hpp"

#include "core/support/limits.hpp"

namespace lab {

Result<Region> quantileInterval(const Distribution& distribution, double level, TailShare share) {
  LAB_CHECK(allowed::level.check("level", level));
  const Tails half = Tails::fromBelow((1 - level) / 2);
  const Tails inside = Tails::fromBelow(level);
  const Tails from = share == TailShare::equal ? half : share == TailShare::toHighest ? inside.mirrored() : Tails{0, 1};
  const Tails to = share == TailShare::equal ? half.mirrored() : share == TailShare::fromLowest ? inside : Tails{1, 0};
  const Range ends = distribution.axis().values();
  const Range values{share == TailShare::fromLowest ? ends.lower : distribution.quantile(from),
                     share == TailShare::toHighest ? ends.upper : distribution.quantile(to)};

  // An end that falls on an atom takes in all of that atom, and so more than the level.
  const Atoms& atoms = distribution.atoms();
  const auto onAtom = [&](double value) { return atoms.countBelow(value, true) > atoms.countBelow(value, false); };
  const double below =
      onAtom(values.lower) ? distribution.probability({-infinity, values.lower, true, false}) : from.below;
  const double above =
      onAtom(values.upper) ? distribution.probability({values.upper, infinity, false, true}) : to.above;
  const double probability = onAtom(values.lower) || onAtom(values.upper) ? 1 - below - above : level;
  const bool everything = distribution.probabilityInside({values.lower, values.upper}) == 1;
  return Region{{{values, {from.below, to.below}}}, everything ? 1 : keepInside(probability)};
}

}  // namespace lab
