#include "core/inference/belief/bayes_table.hpp"
#include "core/inference/belief/predictive.hpp"
#include "core/inference/contrast/shared_proportion.hpp"
#include "wasm/bindings/declare.hpp"

namespace lab::wasm {

EMSCRIPTEN_BINDINGS(updating) {
  Output<Shrinkage>("Shrinkage")
      .field<&Shrinkage::priorSize>("priorSize")
      .field<&Shrinkage::priorWeight>("priorWeight")
      .field<&Shrinkage::dataWeight>("dataWeight")
      .field<&Shrinkage::sampleProportion>("sampleProportion");
  Output<BayesTable>("BayesTable")
      .field<&BayesTable::prior>("prior")
      .field<&BayesTable::logLikelihood>("logLikelihood")
      .field<&BayesTable::logProduct>("logProduct")
      .field<&BayesTable::posterior>("posterior")
      .field<&BayesTable::logPosterior>("logPosterior")
      .field<&BayesTable::logSum>("logSum");
  Output<ModelTable>("ModelTable")
      .field<&ModelTable::table>("table")
      .field<&ModelTable::logPriorOdds>("logPriorOdds")
      .field<&ModelTable::logBayesFactor>("logBayesFactor")
      .field<&ModelTable::logPosteriorOdds>("logPosteriorOdds");
  Output<JointTable>("JointTable")
      .field<&JointTable::cells>("cells")
      .field<&JointTable::rowSums>("rowSums")
      .field<&JointTable::columnSums>("columnSums");
  declareReply<Shrinkage>("Shrinkage");
  declareReply<BayesTable>("BayesTable");
  declareReply<ModelTable>("ModelTable");
  declareReply<JointTable>("JointTable");

  declareCall<update>("update");
  declareCall<bayesFactor>("bayesFactor");
  declareCall<sharedFactor>("sharedFactor");
  declareCall<shrinkage>("shrinkage");
  declareCall<bayesTable>("bayesTable");
  declareCall<modelTable>("modelTable");
  declareCall<jointTable>("jointTable");
  declareCall<predictive>("predictive");
  declareCall<Data::pool>("pool");
  declareCall<+[](const Data& data) -> Result<double> { return data.sampleProportion(); }>("sampleProportion");
  declareCall<+[](const Belief& prior, const Data& data) -> Result<double> {
    return weighComponents(prior, data).logEvidence();
  }>("logEvidence");
}

}  // namespace lab::wasm
