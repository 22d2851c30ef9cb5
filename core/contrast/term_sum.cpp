#include "core/contrast/term_sum.hpp"

#include "core/support/sorted.hpp"

namespace lab {
namespace {

bool counts(const Term& term, Reach reach) { return reach != Reach::bulk || term.weight > 1e-12 * leastBulk; }

bool misses(const Term& term, double coordinate, Reach reach) {
  return reach == Reach::bulk && (coordinate < term.bulk.lower || coordinate > term.bulk.upper);
}

Reach reachFor(double probability) { return probability < leastBulk ? Reach::tails : Reach::bulk; }

}  // namespace

Result<void> addWhole(std::vector<Term>& terms, double weight, std::vector<Term> parts) {
  double total = 0;
  for (const Term& part : parts) total += part.law->mass({-infinity, infinity}, Reach::bulk);
  if (!(std::abs(total - 1) < 1e-7)) return refuse(ErrorCode::numerical, "the contrast", {}, "did not converge");
  for (Term& part : parts) terms.push_back({weight / total, std::move(part.law), part.link});
  return {};
}

TermSum::TermSum(ContrastScale scale, Atoms atoms, std::vector<Term> terms, double curveMass)
    : Distribution(axisOf(scale), std::move(atoms), curveMass), scale_(scale), terms_(std::move(terms)) {
  for (Term& term : terms_) {
    const auto [least, most] = term.law->bulk();
    if (std::isinf(least)) continue;
    const double from = term.link.coordinate(least);
    const double to = term.link.coordinate(most);
    // The margin is for rounding.
    term.bulk = {std::min(from, to) - 1e-12, std::max(from, to) + 1e-12};
  }
}

Tails TermSum::tails(double coordinate, Reach reach) const {
  Tails total{0, 0};
  for (const Term& term : terms_) {
    if (!counts(term, reach)) continue;
    if (misses(term, coordinate, reach)) {
      (coordinate > term.bulk.upper ? total.below : total.above) += term.weight;
      continue;
    }
    const Tails own = term.law->tails(term.link.logOdds(coordinate), reach);
    const auto [below, above] = term.link.stretch > 0 ? own : own.mirrored();
    total.below += term.weight * below;
    total.above += term.weight * above;
  }
  return total;
}

double TermSum::mass(Range coordinates, Reach reach) const {
  double total = 0;
  for (const Term& term : terms_) {
    if (!counts(term, reach)) continue;
    const double from = term.link.logOdds(coordinates.lower);
    const double to = term.link.logOdds(coordinates.upper);
    if (from != to) total += term.weight * term.law->mass({std::min(from, to), std::max(from, to)}, reach);
  }
  return total;
}

Tails TermSum::curveTails(double coordinate, Precision precision) const {
  Tails result = tails(coordinate, Reach::bulk);
  if (precision == Precision::rough) return result;
  if (result.below < leastBulk) result.below = mass({-infinity, coordinate}, Reach::tails);
  if (result.above < leastBulk) result.above = mass({coordinate, infinity}, Reach::tails);
  return result;
}

double TermSum::curveProbability(Range values) const {
  const Range coordinates{axis().coordinate(values.lower), axis().coordinate(values.upper)};
  const double inBulk = mass(coordinates, Reach::bulk);
  return inBulk < leastBulk ? mass(coordinates, Reach::spot) : inBulk;
}

double TermSum::curveMiss(double coordinate, Tails target) const {
  return tails(coordinate, reachFor(std::min(target.below, target.above))).logOdds() - target.logOdds();
}

double TermSum::curveDensity(double coordinate, Precision precision) const {
  const Reach reach = precision == Precision::rough ? Reach::bulk : Reach::tails;
  // Two halves of a contrast meet at 0, where each has only its limit.
  if (coordinate == 0) coordinate = 1e-300;
  double total = 0;
  for (const Term& term : terms_) {
    if (!counts(term, reach) || misses(term, coordinate, reach)) continue;
    const double logOdds = term.link.logOdds(coordinate);
    if (std::isfinite(logOdds))
      total += term.weight * std::exp(term.law->logDensity(logOdds, reach) + term.link.logSlope(logOdds));
  }
  return total;
}

std::vector<double> TermSum::findLandmarks() const {
  std::vector<double> marks;
  for (const Term& term : terms_) {
    if (term.weight <= 1e-15 * curveMass()) continue;
    std::vector<double> own = term.law->landmarks();
    for (double& mark : own) mark = term.link.coordinate(mark);
    mergeLandmarks(marks, own);
  }
  // Each landmark costs a pass over the terms, and no picture can show more needles than these mark.
  constexpr std::size_t most = 750;
  if (marks.size() <= most) return marks;
  std::vector<double> some(most);
  for (std::size_t i = 0; i < most; ++i) some[i] = marks[i * (marks.size() - 1) / (most - 1)];
  return some;
}

}  // namespace lab
