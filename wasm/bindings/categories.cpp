#include "core/inference/categories/leader.hpp"
#include "core/numeric/value_with_log.hpp"
#include "core/plot/triangle.hpp"
#include "wasm/bindings/declare.hpp"

namespace lab::wasm {

EMSCRIPTEN_BINDINGS(categories) {
  Output<DensityBand>("DensityBand").field<&DensityBand::density>("density").field<&DensityBand::polygons>("polygons");
  declareList<DensityBand>("DensityBand");
  declareReply<List<DensityBand>>("DensityBands");

  declareCall<leadProbabilities>("leadProbabilities");
  declareCall<densityBands>("densityBands");
  declareCall<+[](const Dirichlet& dirichlet) { return Result<Dirichlet>(dirichlet); }>("checkAlpha");
  declareCall<+[](const Dirichlet& prior, std::span<const double> counts) { return prior.update(counts); }>(
      "updateCategories");
  declareCall<+[](const Dirichlet& dirichlet, double category) { return dirichlet.marginal(category); }>("marginal");
  declareCall<+[](const Dirichlet& dirichlet, std::span<const double> shares) {
    return dirichlet.logDensity(shares).transform(ValueWithLog::fromLog);
  }>("jointDensity");
}

}  // namespace lab::wasm
