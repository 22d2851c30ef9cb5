#include "core/contrast/law.hpp"

#include "core/contrast/amount.hpp"
#include "core/contrast/bell.hpp"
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

// The log density of a sheet's first variable.
struct Marginal {
  Sheet sheet;
  Blend one;
  Blend another;

  // The two curves are then log-concave, and so is whatever is integrated from them.
  [[nodiscard]] bool hasOnePeak() const {
    return std::min({one.least().a(), one.least().b(), another.least().a(), another.least().b()}) >= 1;
  }

  [[nodiscard]] double at(const Position& kept, Bell& bell) const {
    const Function along = [&](double other) { return sheet(one, another, kept, other); };
    const std::optional<double> quick = hasOnePeak() ? logBellIntegral(along, bell) : std::nullopt;
    return quick ? *quick : logIntegral(along);
  }

  // Each integral starts from the peak of the one before, so a new function keeps an answer free of earlier questions.
  [[nodiscard]] Function function() const {
    return [this, bell = Bell{}](double logOdds) mutable { return at(Position::atLogOdds(logOdds), bell); };
  }

  // Stretches the range over the whole line, by the log-odds of the way from one of its ends to the other.
  [[nodiscard]] std::optional<double> logMass(Range logOdds) const {
    if (!hasOnePeak()) return {};
    const Position from = Position::atLogOdds(logOdds.lower);
    const Position to = Position::atLogOdds(logOdds.upper);
    const double part = -std::expm1(-logOdds.width());
    const Amount width = pOf(to) * qOf(from) * Amount{part, std::log(part)};
    Bell inner;
    const auto stretched = [&](double place) {
      const Position way = Position::atLogOdds(place);
      const Position kept = positionOf(pOf(from) + width * pOf(way), qOf(to) + width * qOf(way));
      return at(kept, inner) + width.log + way.logP + way.logQ - kept.logP - kept.logQ;
    };
    Bell outer;
    return logBellIntegral(stretched, outer);
  }
};

class MarginalLaw final : public Law {
 public:
  explicit MarginalLaw(Marginal marginal)
      : marginal_(std::move(marginal)), bulk_(marginal_.function(), bulkFloor, std::log(leastBulk)) {}

  [[nodiscard]] double mass(Range logOdds, Reach reach) const override {
    const double inBulk = bulk_.mass(logOdds);
    if (reach == Reach::bulk || logOdds.lower == logOdds.upper || inBulk > leastBulk) return inBulk;
    if (const auto logMass = reach == Reach::spot ? marginal_.logMass(logOdds) : std::nullopt)
      return std::exp(*logMass);
    if (!tails_) tails_.emplace(marginal_.function(), tailFloor, tailFloor);
    return tails_->mass(logOdds);
  }

  [[nodiscard]] Tails tails(double logOdds, Reach reach) const override {
    if (reach == Reach::bulk) return bulk_.tails(logOdds);
    return {mass({-infinity, logOdds}, reach), mass({logOdds, infinity}, reach)};
  }

  [[nodiscard]] double logDensity(double logOdds, Reach reach) const override {
    if (reach == Reach::tails) return marginal_.function()(logOdds);
    if (const auto tabled = bulk_.logDensity(logOdds)) return *tabled;
    // Far out, a change of variable can turn a vanishing density into one that shows.
    return std::abs(logOdds) > 30 ? marginal_.function()(logOdds) : -infinity;
  }

  [[nodiscard]] const std::vector<double>& landmarks() const override { return bulk_.landmarks(); }

 private:
  Marginal marginal_;
  LogTable bulk_;
  mutable std::optional<LogTable> tails_;
};

}  // namespace

AnyLaw betaLaw(const BetaCurve& curve) { return AnyLaw(new BetaLaw(curve)); }

// One report asks for the same laws several times, and so does each change of the draws or the level.
AnyLaw marginalLaw(Sheet sheet, const Blend& one, const Blend& another) {
  using Key = std::pair<Sheet, std::vector<double>>;
  static std::array<std::pair<Key, AnyLaw>, 64> recent;
  static std::size_t made = 0;
  Key key{sheet, {}};
  one.describe(key.second);
  another.describe(key.second);
  for (const auto& [known, law] : recent) {
    if (known == key) return law;
  }
  AnyLaw law(new MarginalLaw({sheet, one, another}));
  recent[made++ % recent.size()] = {key, law};
  return law;
}

}  // namespace lab
