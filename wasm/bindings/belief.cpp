#include <emscripten/bind.h>

#include "core/belief/construct.hpp"
#include "wasm/bindings/convert.hpp"

namespace lab::wasm {
namespace {

Result<val> normalise(const val& triples) { return toBelief(triples).transform(fromBelief); }

template <Result<Belief> (*make)(double, double)>
Result<val> fromPair(double first, double second) {
  return make(first, second).transform(fromBelief);
}

Result<val> fit(const val& first, const val& second, bool coarsely) {
  const auto toQuantile = [](const val& pair) { return Quantile{number(pair, "probability"), number(pair, "value")}; };
  return (coarsely ? fitQuantilesCoarsely : fitQuantiles)(toQuantile(first), toQuantile(second)).transform(fromBelief);
}

Result<val> grid(const val& triples, double points) {
  if (triples.isUndefined()) return evenGrid(points).transform(fromBelief);
  LAB_TRY(belief, toBelief(triples));
  return onGrid(belief, points).transform(fromBelief);
}

}  // namespace

EMSCRIPTEN_BINDINGS(belief) {
  emscripten::function("normalise", guarded<normalise>);
  emscripten::function("betaFromMean", guarded<fromPair<betaFromMean>>);
  emscripten::function("betaFromMode", guarded<fromPair<betaFromMode>>);
  emscripten::function("betaFromMoments", guarded<fromPair<betaFromMoments>>);
  emscripten::function("fitQuantiles", guarded<fit>);
  emscripten::function("grid", guarded<grid>);
}

}  // namespace lab::wasm
