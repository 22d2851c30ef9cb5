#include <emscripten/bind.h>

#include "core/categories/leader.hpp"
#include "core/categories/shares.hpp"
#include "core/categories/triangle.hpp"
#include "wasm/bindings/contrast.hpp"

namespace lab::wasm {
namespace {

Result<Dirichlet> toDirichlet(const val& alpha) { return Dirichlet::make(numbers(alpha)); }

Result<val> update(const val& alpha, const val& counts) {
  LAB_TRY(prior, toDirichlet(alpha));
  LAB_TRY(posterior, prior.update(numbers(counts)));
  return copyOut(posterior.alpha());
}

Result<val> marginal(const val& alpha, double category) {
  LAB_TRY(dirichlet, toDirichlet(alpha));
  LAB_TRY(index, dirichlet.category("category", category));
  return dirichlet.marginal(index).transform(fromBelief);
}

Result<val> density(const val& alpha, const val& shares) {
  LAB_TRY(dirichlet, toDirichlet(alpha));
  LAB_TRY(logDensity, dirichlet.logDensity(numbers(shares)));
  return record({{"value", val(std::exp(logDensity))}, {"log", val(logDensity)}});
}

Result<val> lead(const val& alpha) {
  LAB_TRY(dirichlet, toDirichlet(alpha));
  LAB_TRY(probabilities, leadProbabilities(dirichlet));
  return copyOut(probabilities);
}

Result<val> triangle(const val& alpha) {
  LAB_TRY(dirichlet, toDirichlet(alpha));
  LAB_TRY(bands, densityBands(dirichlet));
  val list = val::array();
  for (const DensityBand& band : bands) {
    const val polygons = val::array();
    for (const std::vector<double>& polygon : band.polygons) polygons.call<void>("push", copyOut(polygon));
    list.call<void>("push", record({{"density", val(band.density)}, {"polygons", polygons}}));
  }
  return list;
}

}  // namespace

AnyDistribution toShare(const val& subject) {
  LAB_TRY(dirichlet, toDirichlet(subject["alpha"]));
  return shareDistribution(dirichlet, number(subject, "category"));
}

AnyDistribution toCategoryContrast(const val& subject) {
  LAB_TRY(dirichlet, toDirichlet(subject["alpha"]));
  return shareContrastDistribution(dirichlet, number(subject, "first"), number(subject, "second"),
                                   static_cast<ContrastScale>(number(subject, "scale")));
}

AnyDistribution toLeader(const val& subject) {
  LAB_TRY(dirichlet, toDirichlet(subject["alpha"]));
  return leaderDistribution(dirichlet);
}

EMSCRIPTEN_BINDINGS(categories) {
  emscripten::function("updateCategories", guarded<update>);
  emscripten::function("marginal", guarded<marginal>);
  emscripten::function("jointDensity", guarded<density>);
  emscripten::function("leadProbabilities", guarded<lead>);
  emscripten::function("densityBands", guarded<triangle>);
}

}  // namespace lab::wasm
