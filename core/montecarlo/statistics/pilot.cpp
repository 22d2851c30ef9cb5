#include "core/montecarlo/statistics/pilot.hpp"

namespace lab {
namespace {

// Apart from the groups whose draws are shown.
constexpr std::uint32_t pilotGroup = 0xffff;

// Work is counted in the steps of Statistic::pilotCost.
constexpr double batchWork = 40'000;
constexpr double maxWorkOfOneRun = 60'000;

// Enough runs for some to fall outside the ordinary range. A strict coverage serves marking, which can wait longer.
double runsForRange(RunPlan plan, double cost) {
  const double wanted = std::clamp(50 / (1 - plan.coverage), 1'000.0, 100'000.0);
  const double affordable = std::min(400 * wanted, 2e7) / cost;
  return std::min(wanted, std::max(affordable, cost < 10'000 ? 400.0 : 200.0));
}

// An estimate that seldom changes, as a set's end does, needs many runs before its sd is known.
double maxRunsForError(double cost) { return std::min(20'000.0, 1e6 / cost); }

// Whether the sd of the estimates is good to 5%. Its relative variance is (kurtosis - 1) / 4n.
bool isSdPrecise(std::span<const double> estimates) {
  std::vector<double> defined(estimates.begin(), estimates.end());
  std::erase_if(defined, [](double estimate) { return !std::isfinite(estimate); });
  if (defined.empty()) return true;
  const Sample runs(defined);
  const double mean = runs.mean();
  const double sd = runs.sd();
  if (sd == 0) return false;
  double kurtosis = 0;
  for (const double estimate : defined) {
    const double z = (estimate - mean) / sd;
    kurtosis += z * z * z * z / runs.size();
  }
  return (kurtosis - 1) / (4 * runs.size()) < 0.05 * 0.05;
}

}  // namespace

void Pilot::resize(double draws) const {
  if (draws == draws_) return;
  draws_ = draws;
  cost_ = statistic_->pilotCost(draws);
  batches_.clear();
}

bool Pilot::needsMore(std::span<const double> estimates, RunPlan plan) const {
  resize(plan.draws);
  if (cost_ > maxWorkOfOneRun) return false;
  const auto runs = static_cast<double>(estimates.size());
  return runs < runsForRange(plan, cost_) || (runs < maxRunsForError(cost_) && !isSdPrecise(estimates));
}

void Pilot::extend(std::vector<double>& estimates, std::size_t feature, double draws) {
  resize(draws);
  const auto runs = static_cast<std::size_t>(std::clamp(batchWork / cost_, 2.0, 1'000.0));
  const auto index = static_cast<std::uint32_t>(estimates.size() / runs);
  if (batches_.size() <= index) batches_.resize(index + 1);
  std::vector<double>& batch = batches_[index];
  if (batch.empty()) batch = statistic_->pilotRuns(draws, runs, {0, pilotGroup, index});
  for (std::size_t i = feature; i < batch.size(); i += batch.size() / runs) estimates.push_back(batch[i]);
}

MonteCarloError pilotError(const Sample& estimates, RunPlan plan, Range possible) {
  // Further out than the tail asks, since the pilot has an error of its own.
  const double beyond = estimates.size() * plan.tail();
  const double rank = std::max(1.0, std::floor(beyond - 1.5 * std::sqrt(beyond)));
  Range ordinary{estimates.at({rank}), estimates.at({estimates.size() + 1 - rank})};

  const double error = estimates.sd();
  if (!std::isfinite(error)) return {NAN, ordinary, true, tailTooHeavy};
  // Too few runs do not reach the tail, which is then taken to fall no faster than an exponential.
  if (const double tailSeen = 4 / estimates.size(); tailSeen > plan.tail()) {
    const double stretch = std::log(plan.tail()) / std::log(tailSeen) - 1;
    const double median = estimates.at(Rank::stepped(0.5, estimates.size()));
    ordinary = {std::max(ordinary.lower - stretch * (median - ordinary.lower), possible.lower),
                std::min(ordinary.upper + stretch * (ordinary.upper - median), possible.upper)};
  }
  return {error, ordinary, true};
}

}  // namespace lab
