#include <emscripten/bind.h>

#include "core/belief/predictive.hpp"
#include "core/distribution/highest_density.hpp"
#include "core/support/limits.hpp"
#include "wasm/bindings/subject.hpp"

namespace lab::wasm {
namespace {

Result<val> density(const val& subject, double value) {
  LAB_TRY(distribution, toDistribution(subject));
  return val(distribution->density(value, Precision::full));
}

Result<val> probability(const val& subject, const val& bounds, double rounding) {
  LAB_TRY(distribution, toDistribution(subject));
  LAB_TRY(event, toEvent(bounds));
  const bool inside = static_cast<Rounding>(rounding) == Rounding::inside;
  return val(inside ? distribution->probabilityInside(event) : distribution->probability(event));
}

Result<val> quantile(const val& subject, double probability) {
  LAB_TRY(distribution, toDistribution(subject));
  LAB_CHECK(allowed::proportion.check("probability", probability));
  return val(distribution->quantile(Tails::fromBelow(probability)));
}

Result<val> summary(const val& triples, double scale) {
  LAB_TRY(belief, toBelief(triples));
  const ProportionDistribution distribution(std::move(belief), static_cast<Scale>(scale));
  const Moments moments = distribution.moments().value_or(Moments{infinity, infinity});
  return record({{"mean", finiteOrNull(moments.mean)},
                 {"sd", finiteOrNull(std::sqrt(moments.variance))},
                 {"median", val(distribution.quantile({0.5, 0.5}))},
                 {"modes", copyOut(modes(distribution))}});
}

// Kinds are numbered as TailShare is, and the highest-density region follows them.
Result<val> interval(const val& triples, const val& options, double scale) {
  LAB_TRY(belief, toBelief(triples));
  const ProportionDistribution distribution(std::move(belief), static_cast<Scale>(scale));
  const double level = number(options, "level");
  const auto share = static_cast<TailShare>(number(options, "kind"));
  LAB_TRY(region, share > TailShare::toHighest ? highestRegion(distribution, level)
                                               : quantileInterval(distribution, level, share));
  std::vector<double> ends;
  for (const Piece& piece : region.pieces) ends.insert(ends.end(), {piece.values.lower, piece.values.upper});
  return record({{"ends", copyOut(ends)}, {"probability", val(region.probability)}, {"flat", val(region.flat)}});
}

Result<val> predictiveTable(const val& triples, double trials, double rounding) {
  LAB_TRY(belief, toBelief(triples));
  return predictive(belief, trials, static_cast<Rounding>(rounding)).transform(copyOut);
}

Result<val> valueSet(const val& subject, double level) {
  LAB_CHECK(allowed::level.check("level", level));
  LAB_TRY(distribution, toDistribution(subject));
  const ValueSet set = likeliestSet(distribution->atoms(), level);
  return record({{"values", copyOut(set.values)}, {"probability", val(set.probability)}});
}

Result<val> rankPoints(const val& triples) {
  LAB_TRY(belief, toBelief(triples));
  const Ranking ranking = rank(pointsOf(belief, Scale::proportion));
  return record({{"values", copyOut(ranking.values)},
                 {"probabilities", copyOut(ranking.probabilities)},
                 {"cumulative", copyOut(ranking.cumulative)}});
}

Result<val> onScale(double p, double scale) {
  LAB_CHECK(allowed::proportion.check("p", p));
  return val(rescale(p, static_cast<Scale>(scale)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(inference) {
  emscripten::function("density", guarded<density>);
  emscripten::function("probability", guarded<probability>);
  emscripten::function("quantile", guarded<quantile>);
  emscripten::function("summary", guarded<summary>);
  emscripten::function("interval", guarded<interval>);
  emscripten::function("predictive", guarded<predictiveTable>);
  emscripten::function("likeliestSet", guarded<valueSet>);
  emscripten::function("rank", guarded<rankPoints>);
  emscripten::function("rescale", guarded<onScale>);
}

}  // namespace lab::wasm
