#pragma once

#include <list>

#include "core/distribution/interval.hpp"
#include "core/simulation/estimator.hpp"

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

// Makes the estimators of one distribution, sharing the work that they have in common. It must outlive them.
class Estimators {
 public:
  explicit Estimators(const Distribution& distribution);

  Result<Estimator> make(const Quantity& quantity);

 private:
  struct KnownInterval {
    double level;
    std::optional<TailShare> share;
    Region region;
    Method method;
    Pilot pilot;
    // Only for an interval between quantiles.
    std::optional<Pilot> contentPilot{};
  };
  struct KnownSet {
    double level;
    Pilot pilot;
  };

  Estimator ofMoment(bool isMean);
  [[nodiscard]] Estimator ofProbability(const Event& event) const;
  [[nodiscard]] Estimator ofQuantile(double exact, double probability) const;
  Estimator ofSet(double level, std::size_t feature);
  Result<Estimator> ofInterval(const Quantity& quantity);
  Result<Estimator> ofEnd(KnownInterval& interval, const Quantity& quantity) const;
  Estimator ofWidth(KnownInterval& interval) const;
  Estimator ofContent(KnownInterval& interval) const;
  Result<KnownInterval*> interval(const Quantity& quantity);

  const Distribution* distribution_;
  Pilot moments_;
  std::list<KnownInterval> intervals_;
  std::list<KnownSet> sets_;
};

}  // namespace lab
