#include "core/simulation/accuracy.hpp"

#include <emscripten/bind.h>

#include "core/support/limits.hpp"
#include "wasm/bindings/quantity.hpp"
#include "wasm/bindings/subject.hpp"

namespace lab::wasm {
namespace {

using Study = Result<val> (*)(const Distribution&, std::span<const Estimator>, const val& options);

Result<val> study(Study perform, const val& subject, const val& quantities, const val& options) {
  LAB_TRY(distribution, toDistribution(subject));
  Estimators maker(*distribution);
  LAB_TRY(estimators, toEstimators(maker, quantities));
  return perform(*distribution, estimators, options);
}

template <Study perform>
Result<val> studying(const val& subject, const val& quantities, const val& options) {
  return study(perform, subject, quantities, options);
}

Result<val> traceOf(const Distribution& distribution, std::span<const Estimator> estimators, const val& options) {
  const std::vector<double> sizes = numbers(options["sizes"]);
  const double coverage = number(options, "coverage");
  double total = 0;
  for (const double size : sizes) {
    LAB_CHECK(toPlan(size, coverage));
    total += size;
  }
  LAB_CHECK(allowed::repeatedDraws.check("the sum of the sizes", total));
  LAB_TRY(run, toRun(number(options, "seed")));
  return fromComparisons(trace(distribution, estimators[0], sizes, coverage, run));
}

Result<val> repeatsOf(const Distribution& distribution, std::span<const Estimator> estimators, const val& options) {
  LAB_TRY(draws, allowed::draws.check("draws", number(options, "draws")));
  LAB_TRY(runs, allowed::runs.check("runs", number(options, "runs")));
  LAB_TRY(skip, allowed::runs.check("skip", number(options, "skip")));
  LAB_CHECK(allowed::repeatedDraws.check("draws times runs", draws * runs));
  LAB_TRY(run, toRun(number(options, "seed")));
  run.repeat = static_cast<std::uint32_t>(skip);
  val columns = val::array();
  for (std::size_t i = 0; const std::vector<double>& column : repeat(distribution, estimators, draws, runs, run))
    columns.set(i++, copyOut(column));
  return columns;
}

// The pilots' estimates so far come in and go out again, so that nothing is kept here between two steps.
Result<val> pilotsOf(const Distribution& /*distribution*/, std::span<const Estimator> estimators, const val& options) {
  LAB_TRY(plan, toPlan(number(options, "draws"), number(options, "coverage")));
  const std::vector<double> simulated = numbers(options["simulated"]);
  val columns = val::array();
  std::vector<std::vector<double>> estimates;
  bool isFinished = true;
  for (std::size_t i = 0; i < estimators.size(); ++i) {
    estimates.push_back(numbers(options["estimates"][i]));
    if (estimators[i].needsPilot(plan.draws))
      isFinished = estimators[i].advancePilot(estimates[i], plan, number(options, "batches")) && isFinished;
    columns.set(i, copyOut(estimates[i]));
  }
  std::vector<Comparison> comparisons;
  for (std::size_t i = 0; i < estimators.size(); ++i) {
    comparisons.push_back({.exact = estimators[i].exact, .simulated = simulated[i], .isPending = !isFinished});
    if (isFinished && estimators[i].needsPilot(plan.draws))
      comparisons[i].spread = estimators[i].spreadOfPilot(std::move(estimates[i]), plan);
  }
  return record({{"results", fromComparisons(comparisons)}, {"estimates", columns}});
}

Result<val> summaryOf(const Distribution& /*distribution*/, std::span<const Estimator> estimators, const val& options) {
  LAB_TRY(plan, toPlan(number(options, "draws"), number(options, "coverage")));
  LAB_TRY(domain, toDomain(options["domain"]));
  const RunSummary summary = summariseRuns(estimators[0], numbers(options["estimates"]), plan, domain);
  return record({{"runs", val(summary.runs)},
                 {"mean", finiteOrNull(summary.mean)},
                 {"sd", finiteOrNull(summary.sd)},
                 {"rootMeanSquareError", finiteOrNull(summary.rootMeanSquareError)},
                 {"ordinaryShare", finiteOrNull(summary.ordinaryShare)},
                 {"bins", fromBins(summary.bins)}});
}

Result<val> sizeOf(const Distribution& /*distribution*/, std::span<const Estimator> estimators, const val& options) {
  LAB_TRY(margin, allowed::positive.check("margin", number(options, "margin")));
  LAB_TRY(coverage, allowed::coverage.check("coverage", number(options, "coverage")));
  return finiteOrNull(drawsNeeded(estimators[0], margin, coverage).value_or(NAN));
}

}  // namespace

EMSCRIPTEN_BINDINGS(accuracy) {
  emscripten::function("trace", guarded<studying<traceOf>>);
  emscripten::function("repeat", guarded<studying<repeatsOf>>);
  emscripten::function("advancePilots", guarded<studying<pilotsOf>>);
  emscripten::function("summariseRuns", guarded<studying<summaryOf>>);
  emscripten::function("drawsNeeded", guarded<studying<sizeOf>>);
}

}  // namespace lab::wasm
