#pragma once

#include <span>
#include <vector>

#include "core/inference/belief/belief.hpp"
#include "core/numeric/beta_distribution.hpp"

namespace lab {

// A belief about the shares of several categories, within limits.
class Dirichlet {
 public:
  static Result<Dirichlet> make(std::vector<double> alpha);

  [[nodiscard]] std::span<const double> alpha() const { return alpha_; }
  [[nodiscard]] std::size_t size() const { return alpha_.size(); }
  // A category's number, if there is such a category.
  [[nodiscard]] Result<std::size_t> category(const char* field, double number) const;
  // The sum of the alphas from `first` to just before `end`.
  [[nodiscard]] double sum(std::size_t first, std::size_t end) const;
  // The sum of all alphas but one or two.
  [[nodiscard]] double sumWithout(std::size_t one, std::size_t another) const;

  [[nodiscard]] Result<Dirichlet> update(std::span<const double> counts) const;
  [[nodiscard]] Result<Belief> marginal(double category) const;
  // Of all shares but one. The shares must sum to 1.
  [[nodiscard]] Result<double> logDensity(std::span<const double> shares) const;

 private:
  explicit Dirichlet(std::vector<double> alpha) : alpha_(std::move(alpha)) {}

  std::vector<double> alpha_;
};

}  // namespace lab
