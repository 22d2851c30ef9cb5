#include "core/random/binomial_sampler.hpp"

#include <algorithm>
#include <cmath>

#include "core/random/active_indices.hpp"
#include "core/random/binomial_rejection.hpp"

namespace lab {
namespace {

using simd::Batch;
using Pair = ActiveIndices::Pair;
using Uniforms = std::array<Batch, ActiveIndices::blockSize + 1>;

// Inversion and rejection both count the rarer outcome.
Batch rarer(Batch p) { return xsimd::min(p, 1 - p); }

SimdStream& streamOfAttempt(std::vector<SimdStream>& streams, Run run, Purpose purpose, std::size_t attempt) {
  if (attempt == streams.size()) streams.emplace_back(run, purpose, attempt);
  return streams[attempt];
}

Batch firstUniforms(Pair pair, const Uniforms& column) {
  return xsimd::zip_lo(column[pair.first], column[pair.second]);
}
Batch secondUniforms(Pair pair, const Uniforms& column) {
  return xsimd::zip_hi(column[pair.first], column[pair.second]);
}

// Two uniforms for each place.
void fillUniforms(SimdStream& stream, const ActiveIndices& list, Uniforms& column) {
  SimdStream local = stream;
  for (const std::uint32_t place : list.places()) column[place] = local.uniforms();
  stream = local;
  column[ActiveIndices::spare] = 0.5;
}

}  // namespace

CountDraws::CountDraws(Run run, int trials) : run_(run), trials_(trials), smallSample_(run, trials) {
  for (std::size_t count = 0; count < factors_.size(); ++count) factors_[count] = inversion::factor(trials, count);
}

struct CountDraws::Block {
  std::uint32_t size;
  ActiveIndices::Column p;
  ActiveIndices::Column count;
};

void CountDraws::next(std::span<const double> proportions, std::span<double> out) {
  for (std::size_t start = 0; start < proportions.size(); start += ActiveIndices::blockSize) {
    const std::size_t size = std::min<std::size_t>(ActiveIndices::blockSize, proportions.size() - start);
    if (trials_ <= TrialDraws::maxTrials) {
      smallSample_.next(proportions.subspan(start, size), out.subspan(start, size));
    } else {
      drawLargeSample(proportions.subspan(start, size), out.subspan(start, size));
    }
  }
}

void CountDraws::drawLargeSample(std::span<const double> proportions, std::span<double> out) {
  const double trials = trials_;
  Block block{};
  block.size = proportions.size();
  std::ranges::copy(proportions, block.p.begin());
  simd::transform(std::span(block.p).first(block.size), [](Batch p) { return rarer(p); });
  drawByInversion(block);
  drawByRejection(block);
  // A branch on p would be a coin toss.
  const std::array origin{0.0, trials};
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = std::abs(origin[proportions[i] > 0.5] - block.count[i]);
}

void CountDraws::drawByInversion(Block& block) {
  constexpr std::size_t batches = ActiveIndices::maxPairsAtOnce;
  const double trials = trials_;
  ActiveIndices pending(block.size,
                        [&](std::uint32_t place) { return trials * block.p[place] < inversion::meanLimit; });
  Uniforms uniforms;
  std::array<Batch, ActiveIndices::blockSize / 2 + batches> none;
  for (std::size_t attempt = 0; !pending.empty(); ++attempt) {
    fillUniforms(streamOfAttempt(inversionStreams_, run_, Purpose::countByInversion, attempt), pending, uniforms);
    // P(0) is at least 1 - trials * p, which settles nearly every draw of a tiny p.
    pending.removeIf([&](Pair pair) {
      pair.write(block.count, 0);
      return firstUniforms(pair, uniforms) < 1 - trials * pair.read(block.p);
    });
    const std::size_t pairs = (pending.pairs() + batches - 1) / batches * batches;
    for (std::size_t i = 0; i < pairs; ++i)
      none[i] = inversion::logProbabilityOfNone(trials, pending.pair(i).read(block.p));
    for (std::size_t i = 0; i < pairs; ++i) none[i] = simd::expOfNegative(none[i]);
    for (std::size_t first = 0; first < pairs; first += batches) {
      std::array<Batch, batches> odds;
      std::array<Batch, batches> term;
      std::array<Batch, batches> uniform;
      for (std::size_t i = 0; i < batches; ++i) {
        const Batch p = pending.pair(first + i).read(block.p);
        odds[i] = p / (1 - p);
        term[i] = none[first + i];
        uniform[i] = firstUniforms(pending.pair(first + i), uniforms);
      }
      const auto counts = inversion::search(factors_, odds, term, uniform);
      for (std::size_t i = 0; i < batches; ++i) pending.pair(first + i).write(block.count, counts[i]);
    }
    pending.removeIf([&](Pair pair) { return pair.read(block.count) < inversion::countLimit; });
  }
}

void CountDraws::drawByRejection(Block& block) {
  const double trials = trials_;
  ActiveIndices pending(block.size,
                        [&](std::uint32_t place) { return trials * block.p[place] >= inversion::meanLimit; });
  Uniforms uniforms;
  if (pending.empty()) return;
  ActiveIndices::Column sd = block.p;
  simd::transform(sd, [=](Batch p) { return rejection::sdOf(trials, p); });
  const auto proposalAt = [&](Pair pair) {
    return rejection::Proposal(trials, pair.read(block.p), pair.read(sd), firstUniforms(pair, uniforms));
  };
  for (std::size_t attempt = 0; !pending.empty(); ++attempt) {
    fillUniforms(streamOfAttempt(rejectionStreams_, run_, Purpose::countByRejection, attempt), pending, uniforms);
    pending.removeIf([&](Pair pair) {
      const rejection::Proposal proposal = proposalAt(pair);
      pair.write(block.count, proposal.count());
      return proposal.surelyAccepts(secondUniforms(pair, uniforms));
    });
    pending.removeIf(
        [&](Pair pair) { return proposalAt(pair).accepts(pair.read(block.count), secondUniforms(pair, uniforms)); });
  }
}

}  // namespace lab
