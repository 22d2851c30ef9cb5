#include <emscripten/bind.h>

#include <cmath>

#include "core/belief/bayes_table.hpp"
#include "core/belief/predictive.hpp"
#include "wasm/bindings/convert.hpp"

namespace lab::wasm {
namespace {

Result<val> updateBelief(const val& triples, const val& counts, double rounding) {
  LAB_TRY(prior, toBelief(triples));
  LAB_TRY(data, toData(counts));
  return update(prior, data, static_cast<Rounding>(rounding)).transform(fromBelief);
}

Result<val> pool(const val& list) {
  std::vector<Data> batches;
  for (int i = 0; i < number(list, "length"); ++i) {
    LAB_TRY(batch, toData(list[i]));
    batches.push_back(batch);
  }
  LAB_TRY(data, Data::pool(batches));
  return record({{"successes", val(data.successes())}, {"trials", val(data.trials())}});
}

Result<Weighing> toWeighing(const val& triples, const val& counts) {
  LAB_TRY(prior, toBelief(triples));
  LAB_TRY(data, toData(counts));
  return weighComponents(prior, data);
}

Result<val> logEvidence(const val& triples, const val& counts) {
  LAB_TRY(weighing, toWeighing(triples, counts));
  return val(weighing.logEvidence);
}

Result<val> bayesFactor(const val& firstTriples, const val& secondTriples, const val& counts) {
  LAB_TRY(first, toBelief(firstTriples));
  LAB_TRY(second, toBelief(secondTriples));
  LAB_TRY(data, toData(counts));
  LAB_TRY(log, logBayesFactor(first, second, data));
  return record({{"value", val(std::exp(log))}, {"log", val(log)}});
}

Result<val> shrinkageOf(const val& triples, const val& counts) {
  LAB_TRY(prior, toBelief(triples));
  LAB_TRY(data, toData(counts));
  LAB_TRY(weights, shrinkage(prior, data));
  return record({{"priorSize", val(weights.priorSize)},
                 {"priorWeight", val(weights.priorWeight)},
                 {"dataWeight", val(weights.dataWeight)},
                 {"sampleProportion", finiteOrNull(weights.sampleProportion)}});
}

val fromTable(const BayesTable& table) {
  return record({{"prior", copyOut(table.prior)},
                 {"logLikelihood", copyOut(table.logLikelihood)},
                 {"logProduct", copyOut(table.logProduct)},
                 {"posterior", copyOut(table.posterior)},
                 {"logPosterior", copyOut(table.logPosterior)},
                 {"logSum", val(table.logSum)}});
}

Result<val> componentTable(const val& triples, const val& counts, const val& options) {
  LAB_TRY(weighing, toWeighing(triples, counts));
  return bayesTable(weighing, optionalNumber(options, "peak")).transform(fromTable);
}

Result<val> modelTable(const val& list, const val& counts, const val& options) {
  LAB_TRY(models, toBeliefs(list));
  LAB_TRY(data, toData(counts));
  LAB_TRY(weighing, weighModels(models, numbers(options["weights"]), data));
  LAB_TRY(table, bayesTable(weighing).transform(fromTable));
  LAB_TRY(odds, oddsAgainst(weighing, number(options, "against")));
  table.set("logPriorOdds", copyOut(odds.logPriorOdds));
  table.set("logBayesFactor", copyOut(odds.logBayesFactor));
  table.set("logPosteriorOdds", copyOut(odds.logPosteriorOdds));
  return table;
}

Result<val> box(const val& triples, double trials, double cases) {
  LAB_TRY(prior, toBelief(triples));
  LAB_TRY(table, jointTable(prior, trials, cases));
  return record({{"cells", copyOut(table.cells)},
                 {"rowSums", copyOut(table.rowSums)},
                 {"columnSums", copyOut(table.columnSums)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(updating) {
  emscripten::function("update", guarded<updateBelief>);
  emscripten::function("pool", guarded<pool>);
  emscripten::function("logEvidence", guarded<logEvidence>);
  emscripten::function("bayesFactor", guarded<bayesFactor>);
  emscripten::function("shrinkage", guarded<shrinkageOf>);
  emscripten::function("bayesTable", guarded<componentTable>);
  emscripten::function("weighModels", guarded<modelTable>);
  emscripten::function("jointTable", guarded<box>);
}

}  // namespace lab::wasm
