#pragma once

#include "core/montecarlo/sample/sample.hpp"
#include "core/montecarlo/subject.hpp"

namespace lab {

// Where each number stands among those of an interval or a set. Two follow for each piece that is not a point.
namespace feature {
enum : unsigned char { lower, upper, width, content, share, pieces };
}

// Several numbers that are worked out together from one run. One that the run leaves undefined is NaN.
class Statistic {
 public:
  Statistic(const Statistic&) = delete;
  Statistic& operator=(const Statistic&) = delete;
  virtual ~Statistic() = default;

  // Worked out once for each sample.
  [[nodiscard]] const std::vector<double>& of(const Sample& sample) const;

  // The work of one pilot run of this size, in steps of about one Binomial draw.
  [[nodiscard]] double pilotCost(double draws) const;
  // The numbers of independent runs, one run after another.
  [[nodiscard]] std::vector<double> pilotRuns(double draws, std::size_t runs, Run key) const;

 protected:
  explicit Statistic(Subject subject) : subject_(std::move(subject)) {}

  [[nodiscard]] const Distribution& distribution() const { return *subject_.distribution; }

  // Adds the numbers of one run to `out`.
  virtual void estimate(const Sample& sample, std::vector<double>& out) const = 0;

  // A long pilot run takes a shortcut: it draws only the counts or the order statistics that decide the numbers.
  [[nodiscard]] virtual bool takesShortcut(double draws) const { return draws > 100; }
  [[nodiscard]] virtual double shortcutCost(double draws) const = 0;
  virtual void shortcutRuns(double draws, std::size_t runs, Run key, std::vector<double>& out) const = 0;

 private:
  Subject subject_;
};

// The fewest draws that make up this share of a run.
inline double drawsToHold(double level, double draws) { return std::ceil(level * draws * (1 - tieTolerance)); }

}  // namespace lab
