#pragma once

#include "core/simulation/estimators.hpp"
#include "core/simulation/plot.hpp"
#include "wasm/bindings/convert.hpp"

// The core's side of wasm/api/comparison.ts and wasm/api/plot.ts.
namespace lab::wasm {

Result<std::vector<Estimator>> toEstimators(Estimators& maker, const val& packed);
Result<Plan> toPlan(double draws, double coverage);
Result<Range> toDomain(const val& ends);

val fromComparisons(std::span<const Comparison> comparisons);
val fromBins(const BinPlot& bins);
val fromPlot(const Plot& plot);

}  // namespace lab::wasm
