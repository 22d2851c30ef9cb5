#include "core/inference/categories/dirichlet.hpp"

#include <numeric>

#include "core/numeric/limits.hpp"

namespace lab {
namespace {

Result<double> totalOf(const char* field, const char* each, const Limit& limit, std::span<const double> values,
                       std::size_t categories) {
  if (values.size() != categories)
    return makeError(ErrorCode::invalid, "error.oneForEachCategory", field, values.size());
  for (const double value : values) LAB_CHECK(limit.check(each, value));
  return std::accumulate(values.begin(), values.end(), 0.0);
}

}  // namespace

Result<Dirichlet> Dirichlet::make(std::vector<double> alpha) {
  LAB_CHECK(limits::categories.check("field.categories", alpha.size()));
  LAB_TRY(total, totalOf("", "alpha", limits::shape, alpha, alpha.size()));
  LAB_CHECK(limits::shape.check("field.alphaSum", total));
  return Dirichlet(std::move(alpha));
}

Result<std::size_t> Dirichlet::category(const char* field, double number) const {
  LAB_CHECK(limits::index(size(), "limit.category").check(field, number));
  return static_cast<std::size_t>(number);
}

double Dirichlet::sum(std::size_t first, std::size_t end) const {
  return std::accumulate(alpha_.begin() + first, alpha_.begin() + end, 0.0);
}

double Dirichlet::sumWithout(std::size_t one, std::size_t another) const {
  double total = 0;
  for (std::size_t i = 0; i < size(); ++i) total += i == one || i == another ? 0 : alpha_[i];
  return total;
}

Result<Dirichlet> Dirichlet::update(std::span<const double> counts) const {
  LAB_TRY(trials, totalOf("field.counts", "field.count", limits::count, counts, size()));
  LAB_CHECK(limits::count.check("field.countSum", trials));
  std::vector<double> updated = alpha_;
  for (std::size_t i = 0; i < size(); ++i) updated[i] += counts[i];
  return make(std::move(updated));
}

Result<Belief> Dirichlet::marginal(double category) const {
  LAB_TRY(i, this->category("category", category));
  return Belief::make({{1, Beta(alpha_[i], sumWithout(i, i))}});
}

Result<double> Dirichlet::logDensity(std::span<const double> shares) const {
  LAB_TRY(total, totalOf("field.shares", "field.share", limits::proportion, shares, size()));
  if (std::abs(total - 1) > 1e-9) return makeError(ErrorCode::invalid, "error.mustEqual", "field.shareSum", total, 1);

  // Each share in turn is a Beta part of the shares so far. Their kernels keep the digits that lgamma would lose.
  // A share of 0 is stood in for by a tiny one, which is right where its power is 0 and overruled otherwise.
  const auto positive = [&](std::size_t i) { return shares[i] == 0 ? 1e-300 : shares[i]; };
  double sofar = positive(0);
  double result = -std::log(sofar);
  for (std::size_t i = 1; i < size(); ++i) {
    const double logShare = std::log(positive(i));
    const double whole = sofar + positive(i);
    const Position part{positive(i) / whole, sofar / whole, logShare - std::log(whole), std::log(sofar / whole)};
    result += BetaDistribution(alpha_[i], sum(0, i)).logKernel(part) - logShare;
    sofar = whole;
  }
  for (std::size_t i = 0; i < size(); ++i) {
    if (shares[i] == 0 && alpha_[i] != 1) result += alpha_[i] < 1 ? infinity : -infinity;
  }
  if (std::isnan(result)) return makeError(ErrorCode::impossible, "error.densityUndefined", "field.density");
  return result;
}

}  // namespace lab
