#include "core/lab/simulation.hpp"
#include "core/montecarlo/accuracy.hpp"
#include "core/montecarlo/matches.hpp"
#include "wasm/bindings/declare.hpp"

namespace lab::wasm {

EMSCRIPTEN_BINDINGS(simulation) {
  using namespace emscripten;

  enum_<Quantity::Kind>("QuantityKind")
      .value("mean", Quantity::Kind::mean)
      .value("sd", Quantity::Kind::sd)
      .value("quantile", Quantity::Kind::quantile)
      .value("probability", Quantity::Kind::probability)
      .value("lower", Quantity::Kind::lower)
      .value("upper", Quantity::Kind::upper)
      .value("width", Quantity::Kind::width)
      .value("content", Quantity::Kind::content)
      .value("setLower", Quantity::Kind::setLower)
      .value("setUpper", Quantity::Kind::setUpper)
      .value("setProbability", Quantity::Kind::setProbability);
  value_object<Quantity>("Quantity")
      .field("kind", &Quantity::kind)
      .field("level", &Quantity::level)
      .field("event", &Quantity::event)
      .field("intervalKind", &Quantity::intervalKind)
      .field("piece", &Quantity::piece);
  declareList<Quantity>("Quantity");
  value_object<RunPlan>("RunPlan").field("draws", &RunPlan::draws).field("coverage", &RunPlan::coverage);
  value_object<SimulationOptions>("SimulationOptions")
      .field("draws", &SimulationOptions::draws)
      .field("seed", &SimulationOptions::seed)
      .field("coverage", &SimulationOptions::coverage)
      .field("deferPilots", &SimulationOptions::deferPilots)
      .field("plot", &SimulationOptions::plot)
      .field("domain", &SimulationOptions::domain)
      .field("include", &SimulationOptions::include);

  enum_<Method>("Method")
      .value("none", Method::none)
      .value("commonest", Method::commonest)
      .value("shortestRun", Method::shortestRun)
      .value("shortestInterval", Method::shortestInterval)
      .value("densest", Method::densest);
  Output<MonteCarloError>("MonteCarloError")
      .field<&MonteCarloError::standardError>("standardError")
      .field<&MonteCarloError::ordinary>("ordinary")
      .field<&MonteCarloError::approximate>("approximate")
      .field<&MonteCarloError::reason>("reason");
  Output<Comparison>("Comparison")
      .field<&Comparison::exact>("exact")
      .field<&Comparison::simulated>("simulated")
      .field<&Comparison::error>("error")
      .field<&Comparison::isOrdinary>("isOrdinary")
      .field<&Comparison::hits>("hits")
      .field<&Comparison::method>("method")
      .field<&Comparison::isPending>("isPending");
  declareList<Comparison>("Comparison");

  Output<CurvePlot>("CurvePlot").field<&CurvePlot::x>("x").field<&CurvePlot::y>("y");
  Output<Histogram>("Histogram")
      .field<&Histogram::edges>("edges")
      .field<&Histogram::counts>("counts")
      .field<&Histogram::heights>("heights")
      .field<&Histogram::exact>("exact");
  Output<AtomPlot>("AtomPlot")
      .field<&AtomPlot::lower>("lower")
      .field<&AtomPlot::upper>("upper")
      .field<&AtomPlot::exact>("exact")
      .field<&AtomPlot::simulated>("simulated");
  Output<Plot>("Plot")
      .field<&Plot::domain>("domain")
      .field<&Plot::densityTop>("densityTop")
      .field<&Plot::probabilityTop>("probabilityTop")
      .field<&Plot::curve>("curve")
      .field<&Plot::bins>("bins")
      .field<&Plot::atoms>("atoms")
      .field<&Plot::outside>("outside");
  register_optional<Plot>();
  declareList<Plot>("Plot");

  Output<Simulation>("Simulation")
      .field<&Simulation::results>("results")
      .field<&Simulation::firstDraws>("firstDraws")
      .field<&Simulation::plot>("plot")
      .field<&Simulation::lastDraw>("lastDraw");
  Output<PilotProgress>("PilotProgress")
      .field<&PilotProgress::estimates>("estimates")
      .field<&PilotProgress::results>("results");
  Output<Matches>("Matches")
      .field<&Matches::drawn>("drawn")
      .field<&Matches::kept>("kept")
      .field<&Matches::match>("match")
      .field<&Matches::posterior>("posterior")
      .field<&Matches::shares>("shares")
      .field<&Matches::comparisons>("comparisons");
  Output<RunSummary>("RunSummary")
      .field<&RunSummary::runs>("runs")
      .field<&RunSummary::mean>("mean")
      .field<&RunSummary::sd>("sd")
      .field<&RunSummary::rootMeanSquareError>("rootMeanSquareError")
      .field<&RunSummary::ordinaryShare>("ordinaryShare")
      .field<&RunSummary::bins>("bins");
  declareReply<Simulation>("Simulation");
  declareReply<PilotProgress>("PilotProgress");
  declareReply<Matches>("Matches");
  declareReply<RunSummary>("RunSummary");
  declareReply<Comparison>("Comparison");
  declareReply<List<Comparison>>("Comparisons");
  declareReply<List<Plot>>("Plots");

  declareCall<simulate>("simulate");
  declareCall<sample>("sample");
  declareCall<sketch>("sketch");
  declareCall<advancePilots>("advancePilots");
  declareCall<keepMatches>("keepMatches");
  declareCall<keptShare>("keptShare");
  declareCall<trace>("trace");
  declareCall<repeat>("repeat");
  declareCall<summariseRuns>("summariseRuns");
  declareCall<drawsNeeded>("drawsNeeded");
}

}  // namespace lab::wasm
