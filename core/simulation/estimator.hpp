#pragma once

#include <functional>
#include <memory>

#include "core/simulation/simulated_interval.hpp"
#include "core/simulation/simulated_set.hpp"

namespace lab {

// One number about a distribution.
struct Quantity {
  enum class Kind : unsigned char {
    mean,
    sd,
    quantile,
    probability,
    lower,
    upper,
    width,
    content,
    setLower,
    setUpper,
    setProbability,
  };

  Kind kind;
  // A quantile's probability, or the level of an interval or a set.
  double level = 0;
  Event event{};
  // Absent for the highest-density region.
  std::optional<TailShare> share = TailShare::equal;
  // Which piece an end belongs to. Absent for the outermost end.
  std::optional<double> piece{};
};

// A quantity, exact beside simulated. What is undefined is NaN.
struct Comparison {
  double exact;
  double simulated = NAN;
  Spread spread{};
  double hits = NAN;
};

// A quantity made ready for any number of runs.
struct Estimator {
  double exact;
  // Empty for what is not simulated.
  std::function<double(const Sample&)> estimate{};
  // Empty for what has no Monte Carlo error, and then `reason` says why.
  std::function<Spread(Plan)> spread{};
  const char* reason = nullptr;
  bool isShare = false;

  // Without a sample, the exact value alone.
  [[nodiscard]] Comparison compare(const Sample* sample, double coverage) const;
};

// Makes the estimators of one distribution, sharing the work that they have in common. It must outlive them.
class Estimators {
 public:
  explicit Estimators(const Distribution& distribution) : distribution_(&distribution) {}

  Result<Estimator> make(const Quantity& quantity);

 private:
  struct KnownInterval {
    double level;
    std::optional<TailShare> share;
    std::unique_ptr<SimulatedInterval> interval;
  };

  [[nodiscard]] Estimator ofMoment(bool isMean) const;
  [[nodiscard]] Estimator ofQuantile(double exact, double probability) const;
  Estimator ofSet(double level, SimulatedSet::Feature feature);
  Result<Estimator> ofInterval(const Quantity& quantity);
  Result<const SimulatedInterval*> interval(const Quantity& quantity);

  const Distribution* distribution_;
  std::vector<KnownInterval> intervals_;
  std::vector<std::unique_ptr<SimulatedSet>> sets_;
};

}  // namespace lab
