#include "wasm/bindings/contrast.hpp"

#include <emscripten/bind.h>

#include "core/contrast/groups.hpp"
#include "core/contrast/shared_proportion.hpp"
#include "core/distribution/interval.hpp"

namespace lab::wasm {
namespace {

Result<val> compare(const val& subject, double level) {
  LAB_TRY(contrast, toDistribution(subject));
  LAB_TRY(interval, quantileInterval(*contrast, level, TailShare::equal));
  const Event greater{neutral(static_cast<ContrastScale>(number(subject, "scale"))), infinity, false, true};
  return record({{"probabilitySecondGreater", val(contrast->probability(greater))},
                 {"median", val(contrast->quantile({0.5, 0.5}))},
                 {"lower", val(interval.pieces[0].values.lower)},
                 {"upper", val(interval.pieces[0].values.upper)}});
}

Result<val> sharedFactor(const val& first, const val& second) {
  LAB_TRY(firstPrior, toBelief(first["prior"]));
  LAB_TRY(firstData, toData(first["data"]));
  LAB_TRY(secondPrior, toBelief(second["prior"]));
  LAB_TRY(secondData, toData(second["data"]));
  LAB_TRY(logFactor, logSharedFactor(firstPrior, firstData, secondPrior, secondData));
  return record({{"value", val(std::exp(logFactor))}, {"log", val(logFactor)}});
}

}  // namespace

AnyDistribution toContrast(const val& subject) {
  LAB_TRY(first, toBelief(subject["first"]));
  LAB_TRY(second, toBelief(subject["second"]));
  return contrastDistribution(first, second, static_cast<ContrastScale>(number(subject, "scale")));
}

EMSCRIPTEN_BINDINGS(contrast) {
  emscripten::function("compare", guarded<compare>);
  emscripten::function("sharedFactor", guarded<sharedFactor>);
}

}  // namespace lab::wasm
