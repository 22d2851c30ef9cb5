#include "core/random/strip_sampler.hpp"

#include <algorithm>
#include <cmath>

#include "core/numeric/log_odds.hpp"

namespace lab {

StripSampler::StripSampler(LogConcave density, int roughStripCount) : density_(std::move(density)) {
  // Strips overhang the density, so a few more are needed than its area alone would fill.
  strips_.reserve(roughStripCount + 24);
  const double area = density_.roughArea / roughStripCount;
  addSide(area);
  if (density_.inLogOdds || density_.mode > 0) addSide(-area);
}

// Walks away from the mode. The density only falls, so its height at one edge tops the next strip.
void StripSampler::addSide(double firstWidth) {
  // Past a cliff the true height underflows; a higher top still covers the density and keeps the next width finite.
  constexpr double steepestDrop = 8;
  double start = density_.mode;
  double width = firstWidth;
  double logTop = 0;
  double minDrop = 0;
  while (true) {
    const double logBottom = density_.logHeight(start + width);
    const double drop = logTop - logBottom;
    const double coreShare = std::exp(-std::max(drop, 0.0));
    const auto coreEnd = static_cast<std::int64_t>(coreShare * Slot::width);
    strips_.push_back({coreEnd, start, coreEnd > 0 ? width / coreEnd : 0, width, logTop, drop, minDrop, false});
    if (logBottom == -infinity) return;

    const double widening = drop < steepestDrop ? 1 / coreShare : std::exp(steepestDrop);
    start += width;
    width *= widening;
    logTop -= std::clamp(drop, 0.0, steepestDrop);
    minDrop = drop * widening;
    // By concavity the log-density goes on falling at least as fast as it just did. Once that is by 1 in the next
    // width, an exponential with the area of one strip covers all the rest.
    if (minDrop >= 1) {
      strips_.push_back({0, start, 0, width, logTop, infinity, 0, true});
      return;
    }
  }
}

// The offset, which chose the part of the strip above its core, is also the height there.
std::optional<double> StripSampler::tryOutsideCore(const Strip& strip, std::int64_t offset, double along) const {
  const double height = (offset + 0.5) / Slot::width;
  const double x = strip.start + strip.width * (strip.isTail ? -std::log(along) : along);
  // A concave curve lies above its chord and below the previous chord's extension, which settles most tries.
  if (height <= 1 - strip.drop * along) return x;
  const double fall = strip.minDrop * along;
  if (height * (1 + fall + fall * fall / 2) > 1) return std::nullopt;
  const double logHeight = strip.logTop + std::log(strip.isTail ? height * along : height);
  return logHeight <= density_.logHeight(x) ? std::optional(x) : std::nullopt;
}

// Apart from `fill`, so that its loop has the registers to itself.
[[gnu::noinline]] void StripSampler::drawInto(Stream& stream, std::span<double> out) const {
  // Local copies stay in registers.
  Stream local = stream;
  const std::span strips = strips_;
  for (auto next = out.begin(); next != out.end();) {
    const Slot slot = local.slot(strips.size());
    const Strip& strip = strips[slot.index];
    if (slot.offset < strip.coreEnd) [[likely]] {
      *next++ = strip.start + strip.coreStep * slot.offset;
    } else if (const auto x = tryOutsideCore(strip, slot.offset, local.uniform())) {
      *next++ = *x;
    }
  }
  stream = local;
}

void StripSampler::fill(Stream& stream, DrawScale scale, std::span<double> out) const {
  drawInto(stream, out);
  toScale(density_, scale, out);
}

}  // namespace lab
