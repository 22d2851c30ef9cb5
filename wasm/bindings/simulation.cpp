#include <emscripten/bind.h>

#include "core/simulation/kept_share.hpp"
#include "core/simulation/matches.hpp"
#include "core/simulation/plot_domain.hpp"
#include "core/support/limits.hpp"
#include "wasm/bindings/quantity.hpp"
#include "wasm/bindings/subject.hpp"

namespace lab::wasm {
namespace {

constexpr std::size_t firstDrawsShown = 8;

Result<std::vector<double>> drawsOf(const Distribution& distribution, double size, double seed) {
  LAB_CHECK(allowed::draws.check("draws", size));
  LAB_TRY(run, toRun(seed));
  std::vector<double> draws(static_cast<std::size_t>(size));
  distribution.draw(run, draws);
  return draws;
}

Result<Range> domainOf(std::span<const Distribution* const> distributions, const val& ends) {
  return ends.isUndefined() ? plotDomain(distributions) : toDomain(ends);
}

Result<val> simulate(const val& subject, const val& quantities, const val& options) {
  const std::optional<double> size = optionalNumber(options, "draws");
  LAB_TRY(plan, toPlan(size.value_or(1), number(options, "coverage")));
  LAB_TRY(distribution, toDistribution(subject));
  Estimators maker(*distribution);
  LAB_TRY(estimators, toEstimators(maker, quantities));
  LAB_TRY(draws, size ? drawsOf(*distribution, *size, number(options, "seed")) : std::vector<double>());
  const Sample summaries(draws);
  const Sample* sample = size ? &summaries : nullptr;

  std::vector<Comparison> comparisons;
  comparisons.reserve(estimators.size());
  const bool defersPilots = options["deferPilots"].isTrue();
  for (const Estimator& estimator : estimators)
    comparisons.push_back(estimator.compare(sample, plan.coverage, defersPilots));
  val result = record({{"results", fromComparisons(comparisons)},
                       {"firstDraws", copyOut(std::span(draws).first(std::min(draws.size(), firstDrawsShown)))}});
  if (options["plot"].isTrue()) {
    const Distribution* shown = distribution.get();
    LAB_TRY(domain, domainOf({&shown, 1}, options["domain"]));
    result.set("plot", fromPlot(plot(*shown, domain, sample)));
  }
  return result;
}

Result<val> sketch(const val& subjects, const val& ends) {
  std::vector<std::unique_ptr<Distribution>> owned;
  std::vector<const Distribution*> shown;
  while (shown.size() < number(subjects, "length")) {
    LAB_TRY(distribution, toDistribution(subjects[shown.size()]));
    shown.push_back(owned.emplace_back(std::move(distribution)).get());
  }
  val plots = val::array();
  if (shown.empty()) return plots;
  LAB_TRY(domain, domainOf(shown, ends));
  for (std::size_t i = 0; i < shown.size(); ++i) plots.set(i, fromPlot(plot(*shown[i], domain, nullptr)));
  return plots;
}

Result<val> sample(const val& subject, double size, double seed) {
  LAB_TRY(distribution, toDistribution(subject));
  return drawsOf(*distribution, size, seed).transform(copyOut);
}

Result<val> matches(const val& beliefs, const val& weights, const val& counts, const val& options) {
  LAB_TRY(plan, toPlan(number(options, "draws"), number(options, "coverage")));
  LAB_TRY(run, toRun(number(options, "seed")));
  LAB_TRY(data, toData(counts));
  LAB_TRY(models, toBeliefs(beliefs));
  LAB_TRY(found, keepMatches(models, numbers(weights), data, plan, run, numbers(options["judged"])));
  return record({{"drawn", copyOut(found.drawn)},
                 {"kept", copyOut(found.kept)},
                 {"match", fromComparisons({&found.match, 1})},
                 {"shares", fromComparisons(found.shares)}});
}

Result<val> keptShare(double match, double posterior, double draws, double coverage) {
  LAB_CHECK(allowed::proportion.check("match", match));
  LAB_CHECK(allowed::positive.check("match", match));
  LAB_CHECK(allowed::proportion.check("posterior", posterior));
  LAB_TRY(plan, toPlan(draws, coverage));
  const Comparison share{posterior, NAN, KeptShares(Tails::fromBelow(match), plan).spread(Tails::fromBelow(posterior))};
  return fromComparisons({&share, 1});
}

}  // namespace

EMSCRIPTEN_BINDINGS(simulation) {
  emscripten::function("simulate", guarded<simulate>);
  emscripten::function("sketch", guarded<sketch>);
  emscripten::function("sample", guarded<sample>);
  emscripten::function("keepMatches", guarded<matches>);
  emscripten::function("keptShare", guarded<keptShare>);
}

}  // namespace lab::wasm
