#include "core/inference/contrast/log_concave_mixture.hpp"

#include <array>
#include "core/numeric/limits.hpp"
#include "core/numeric/log_sum.hpp"

namespace lab {

LogConcaveMixture::LogConcaveMixture(std::span<const WeightedDensity> densities) {
  for (const auto& [weight, density] : densities) parts_.push_back({std::log(weight), density});
}

double LogConcaveMixture::logDensity(const Position& at) const {
  if (parts_.size() == 1) return typical().quickLogDensity(at);
  std::array<double, static_cast<std::size_t>(limits::curves.max)> logs;
  for (std::size_t i = 0; const Part& part : parts_) logs[i++] = part.logWeight + part.density.quickLogDensity(at);
  return logSumExp(std::span(logs).first(parts_.size()));
}

std::vector<WeightedMixture> logConcaveMixtures(std::vector<WeightedDensity> densities) {
  std::vector<WeightedMixture> mixtures;
  while (!densities.empty()) {
    std::vector<WeightedDensity> alike;
    double weight = 0;
    for (const WeightedDensity& part : std::exchange(densities, {})) {
      const bool joins =
          std::ranges::all_of(alike, [&](const auto& other) { return part.density.resembles(other.density); });
      (joins ? alike : densities).push_back(part);
      if (joins) weight += part.weight;
    }
    for (WeightedDensity& part : alike) part.weight /= weight;
    mixtures.push_back({weight, LogConcaveMixture(alike)});
  }
  return mixtures;
}

}  // namespace lab
