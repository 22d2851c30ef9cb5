#include "wasm/bindings/quantity.hpp"

#include "core/support/limits.hpp"

namespace lab::wasm {

// Many small objects are slow to cross, so quantities and comparisons travel as rows of one typed array.
Result<std::vector<Estimator>> toEstimators(Estimators& maker, const val& packed) {
  const std::vector<double> flat = numbers(packed);
  std::vector<Estimator> estimators;
  for (std::size_t start = 0; start < flat.size(); start += 5) {
    const auto row = std::span(flat).subspan(start);
    Quantity quantity{static_cast<Quantity::Kind>(row[0]), row[1]};
    if (quantity.kind == Quantity::Kind::probability) {
      LAB_TRY(event, Event::make(row[1], row[2], row[3] != 0, row[4] != 0));
      quantity.event = event;
    } else {
      const auto share = static_cast<TailShare>(row[2]);
      quantity.share = share > TailShare::toHighest ? std::nullopt : std::optional(share);
      if (row[3] != 0) quantity.piece = row[4];
    }
    LAB_TRY(estimator, maker.make(quantity));
    estimators.push_back(std::move(estimator));
  }
  return estimators;
}

Result<Plan> toPlan(double draws, double coverage) {
  LAB_CHECK(allowed::draws.check("draws", draws));
  LAB_CHECK(allowed::coverage.check("coverage", coverage));
  return Plan{draws, coverage};
}

Result<Range> toDomain(const val& ends) {
  const std::vector<double> pair = numbers(ends);
  return checkDomain(pair.size() == 2 ? Range{pair[0], pair[1]} : Range{NAN, NAN});
}

val fromComparisons(std::span<const Comparison> comparisons) {
  std::vector<double> flat;
  val reasons = val::array();
  for (std::size_t i = 0; const auto& [exact, simulated, spread, hits, method, isPending] : comparisons) {
    flat.insert(flat.end(), {exact, simulated, spread.standardError, spread.ordinary.lower, spread.ordinary.upper,
                             spread.holds(simulated) ? 1.0 : 0.0, spread.approximate ? 1.0 : 0.0, hits,
                             static_cast<double>(method), isPending ? 1.0 : 0.0});
    if (spread.reason) reasons.set(i, spread.reason);
    ++i;
  }
  return record({{"rows", copyOut(flat)}, {"reasons", reasons}});
}

val fromBins(const BinPlot& bins) {
  val result =
      record({{"edges", copyOut(bins.edges)}, {"counts", copyOut(bins.counts)}, {"heights", copyOut(bins.heights)}});
  if (!bins.exact.empty()) result.set("exact", copyOut(bins.exact));
  return result;
}

val fromPlot(const Plot& plot) {
  const auto pair = [](double first, double second) { return val::global("Array").call<val>("of", first, second); };
  val result = record({{"domain", pair(plot.domain.lower, plot.domain.upper)},
                       {"densityTop", val(plot.densityTop)},
                       {"probabilityTop", val(plot.probabilityTop)}});
  if (!plot.curve.x.empty()) result.set("curve", record({{"x", copyOut(plot.curve.x)}, {"y", copyOut(plot.curve.y)}}));
  if (!plot.bins.edges.empty()) result.set("bins", fromBins(plot.bins));
  if (const auto& [lower, upper, exact, simulated] = plot.atoms; !exact.empty()) {
    val atoms = record({{"lower", copyOut(lower)}, {"upper", copyOut(upper)}, {"exact", copyOut(exact)}});
    if (!simulated.empty()) atoms.set("simulated", copyOut(simulated));
    result.set("atoms", atoms);
  }
  if (!plot.outside.empty()) result.set("outside", pair(plot.outside[0], plot.outside[1]));
  return result;
}

}  // namespace lab::wasm
