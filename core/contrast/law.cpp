#include "core/contrast/law.hpp"

#include "core/contrast/log_table.hpp"
#include "core/contrast/profile.hpp"
#include "core/support/sorted.hpp"

namespace lab {
namespace {

// Log densities below which nothing is left of `leastBulk`'s digits, and nothing of a double.
constexpr double bulkFloor = -46;
constexpr double tailFloor = -750;

class BetaLaw final : public Law {
 public:
  explicit BetaLaw(const BetaCurve& curve)
      : curve_(curve),
        bulk_{curve.logOddsAtDrop(-bulkFloor, false), curve.logOddsAtDrop(-bulkFloor, true)},
        landmarks_(sortedDistinct(curve.landmarks())) {}

  [[nodiscard]] double mass(Range logOdds, Reach reach) const override {
    if (reach == Reach::bulk) return between(tails(logOdds.lower, reach), tails(logOdds.upper, reach));
    return curve_.probabilityBetween(Position::atLogOdds(logOdds.lower), Position::atLogOdds(logOdds.upper));
  }

  [[nodiscard]] Tails tails(double logOdds, Reach /*reach*/) const override {
    return std::isinf(logOdds) ? Tails::fromBelow(logOdds > 0 ? 1 : 0) : curve_.tails(Position::atLogOdds(logOdds));
  }

  [[nodiscard]] double logDensity(double logOdds, Reach /*reach*/) const override {
    return curve_.logKernel(Position::atLogOdds(logOdds));
  }

  [[nodiscard]] Range bulk() const override { return bulk_; }
  [[nodiscard]] const std::vector<double>& landmarks() const override { return landmarks_; }

 private:
  BetaCurve curve_;
  Range bulk_;
  std::vector<double> landmarks_;
};

class MarginalLaw final : public Law {
 public:
  MarginalLaw(Sheet sheet, const BetaCurve& one, const BetaCurve& another)
      : logDensity_([=](double logOdds) {
          const Position kept = Position::atLogOdds(logOdds);
          return logIntegral([&](double other) { return sheet(one, another, kept, other); });
        }),
        bulk_(logDensity_, bulkFloor, std::log(leastBulk)) {}

  [[nodiscard]] double mass(Range logOdds, Reach reach) const override {
    if (reach == Reach::bulk || logOdds.lower == logOdds.upper) return bulk_.mass(logOdds);
    if (!tails_) tails_.emplace(logDensity_, tailFloor, tailFloor);
    return tails_->mass(logOdds);
  }

  [[nodiscard]] double logDensity(double logOdds, Reach reach) const override {
    if (reach == Reach::tails) return logDensity_(logOdds);
    if (const auto tabled = bulk_.logDensity(logOdds)) return *tabled;
    // Far out, a change of variable can turn a vanishing density into one that shows.
    return std::abs(logOdds) > 30 ? logDensity_(logOdds) : -infinity;
  }

  [[nodiscard]] const std::vector<double>& landmarks() const override { return bulk_.landmarks(); }

 private:
  Function logDensity_;
  LogTable bulk_;
  mutable std::optional<LogTable> tails_;
};

}  // namespace

Tails Law::tails(double logOdds, Reach reach) const {
  return {mass({-infinity, logOdds}, reach), mass({logOdds, infinity}, reach)};
}

AnyLaw betaLaw(const BetaCurve& curve) { return AnyLaw(new BetaLaw(curve)); }

// One report asks for the same laws several times, and so does each change of the draws or the level.
AnyLaw marginalLaw(Sheet sheet, const BetaCurve& one, const BetaCurve& another) {
  using Key = std::pair<Sheet, std::array<double, 4>>;
  static std::array<std::pair<Key, AnyLaw>, 64> recent;
  static std::size_t made = 0;
  const Key key{sheet, {one.a(), one.b(), another.a(), another.b()}};
  for (const auto& [known, law] : recent) {
    if (known == key) return law;
  }
  AnyLaw law(new MarginalLaw(sheet, one, another));
  recent[made++ % recent.size()] = {key, law};
  return law;
}

}  // namespace lab
