#include "core/montecarlo/samplers/belief_samplers.hpp"

#include <array>
#include "core/inference/contrast/difference.hpp"
#include "core/inference/distribution/proportion.hpp"
#include "core/montecarlo/samplers/belief_draws.hpp"

namespace lab {

namespace {

class ProportionSampler final : public Sampler {
 public:
  ProportionSampler(Belief belief, Scale scale, std::uint32_t group)
      : tables_(std::move(belief)), scale_(scale), group_(group) {}

  void draw(Run run, std::span<double> out) const override {
    BeliefDraws(*tables_, run.inGroup(group_), scale_ == Scale::proportion ? DrawScale::proportion : DrawScale::logOdds)
        .next(out);
    if (scale_ != Scale::odds) return;
    const Axis axis = axisOf(scale_);
    for (double& value : out) value = axis.value(value);
  }

 private:
  DeferredTables tables_;
  Scale scale_;
  std::uint32_t group_;
};

class PredictiveSampler final : public Sampler {
 public:
  PredictiveSampler(Belief belief, int trials, std::uint32_t group)
      : tables_(std::move(belief)), trials_(trials), group_(group) {}

  void draw(Run run, std::span<double> out) const override {
    PredictiveDraws(*tables_, trials_, run.inGroup(group_)).next(out);
  }

 private:
  DeferredTables tables_;
  int trials_;
  std::uint32_t group_;
};

// Draws through a belief with a point at index / 2^14 for each alternative, a division that is exact.
class ChoiceSampler final : public Sampler {
 public:
  static constexpr double spacing = 0x1p-14;

  ChoiceSampler(Belief points, std::uint32_t group) : points_(std::move(points), Scale::proportion, group) {}

  void draw(Run run, std::span<double> out) const override {
    points_.draw(run, out);
    for (double& value : out) value /= spacing;
  }

 private:
  ProportionSampler points_;
};

// One side of a contrast, whose draws are log-odds.
struct Side {
  explicit Side(Belief belief) : points(pointsOf(belief, Scale::proportion)), tables(std::move(belief)) {
    for (const Atom& point : points.all()) pointLogOdds.push_back(logit(point.value));
  }

  // The p of the point that gave a draw, if one did.
  [[nodiscard]] std::optional<double> pointAt(double logOdds) const {
    const auto found = std::ranges::lower_bound(pointLogOdds, logOdds);
    if (found == pointLogOdds.end() || *found != logOdds) return {};
    return points[found - pointLogOdds.begin()].value;
  }

  Atoms points;
  DeferredTables tables;
  std::vector<double> pointLogOdds;
};

class ContrastSampler final : public Sampler {
 public:
  ContrastSampler(Belief first, Belief second, ContrastScale scale)
      : first_(std::move(first)), second_(std::move(second)), scale_(scale) {}

  void draw(Run run, std::span<double> out) const override {
    BeliefDraws(*first_.tables, run, DrawScale::logOdds).next(out);
    BeliefDraws secondDraws(*second_.tables, run.inGroup(1), DrawScale::logOdds);
    std::array<double, 512> block;
    for (std::size_t start = 0; start < out.size(); start += block.size()) {
      const auto seconds = std::span(block).first(std::min(block.size(), out.size() - start));
      secondDraws.next(seconds);
      for (std::size_t i = 0; i < seconds.size(); ++i) out[start + i] = contrastOf(out[start + i], seconds[i]);
    }
  }

 private:
  [[nodiscard]] double contrastOf(double firstLogOdds, double secondLogOdds) const {
    const auto first = first_.pointAt(firstLogOdds);
    const auto second = second_.pointAt(secondLogOdds);
    if (first && second) return typedContrast(*first, *second, scale_);
    if (!first && !second) {
      if (scale_ == ContrastScale::difference) {
        if (const auto gap = clearDifference(logistic(firstLogOdds), logistic(secondLogOdds))) return *gap;
      }
      return drawnContrast(Position::atLogOdds(firstLogOdds), Position::atLogOdds(secondLogOdds), scale_);
    }
    // A density has no mass at its ends, so its draw must stay apart from them in the contrast too.
    const Position point = Position::atProportion(first ? *first : *second);
    const auto [min, max] = Link{scale_, point}.distinct();
    const Position drawn = Position::atLogOdds(std::clamp(first ? secondLogOdds : firstLogOdds, min + 1, max - 1));
    return first ? drawnContrast(point, drawn, scale_) : drawnContrast(drawn, point, scale_);
  }

  Side first_;
  Side second_;
  ContrastScale scale_;
};

}  // namespace

std::unique_ptr<Sampler> proportionSampler(Belief belief, Scale scale, std::uint32_t group) {
  return std::make_unique<ProportionSampler>(std::move(belief), scale, group);
}

std::unique_ptr<Sampler> predictiveSampler(Belief belief, int trials, std::uint32_t group) {
  return std::make_unique<PredictiveSampler>(std::move(belief), trials, group);
}

Result<std::unique_ptr<Sampler>> choiceSampler(std::span<const double> weights, std::uint32_t group) {
  std::vector<Component> components;
  components.reserve(weights.size());
  for (const double weight : weights)
    components.push_back({weight, PointMass(components.size() * ChoiceSampler::spacing)});
  LAB_TRY(points, Belief::make(std::move(components)));
  return std::make_unique<ChoiceSampler>(std::move(points), group);
}

std::unique_ptr<Sampler> contrastSampler(Belief first, Belief second, ContrastScale scale) {
  return std::make_unique<ContrastSampler>(std::move(first), std::move(second), scale);
}

}  // namespace lab
