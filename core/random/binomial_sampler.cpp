#include "core/random/binomial_sampler.hpp"

#include <algorithm>

#include "core/random/binomial_inversion.hpp"
#include "core/random/binomial_rejection.hpp"
#include "core/random/place_list.hpp"

namespace lab {
namespace {

using simd::Batch;
using Pair = PlaceList::Pair;

// Both methods count the rarer outcome.
double rarer(double p) { return std::min(p, 1 - p); }

double countByInversion(Stream& stream, double trials, double p) {
  const Batch none = inversion::probabilityOfNone(trials, p);
  while (true) {
    const double count = inversion::search<1>(trials, {p / (1 - p)}, {none}, {stream.uniform()})[0].first();
    if (count <= inversion::largestCount(trials)) return count;
  }
}

double countByRejection(Stream& stream, double trials, double p) {
  while (true) {
    const rejection::Proposal proposal(trials, p, stream.uniform());
    const Batch count = proposal.count();
    const Batch v = stream.uniform();
    if (xsimd::any(proposal.surelyAccepts(v)) || xsimd::any(proposal.accepts(count, v))) return count.first();
  }
}

Stream& streamOfPart(std::vector<Stream>& streams, Run run, Purpose purpose, std::size_t part) {
  if (part == streams.size()) streams.emplace_back(run, purpose, part);
  return streams[part];
}

[[gnu::noinline]] void fillUniforms(Stream& stream, const PlaceList& list, PlaceList::Column& column) {
  Stream local = stream;
  for (const std::uint32_t place : list.places()) column[place] = local.uniform();
  stream = local;
  column[PlaceList::spare] = 0.5;
}

}  // namespace

int drawBinomial(Stream& stream, int trials, double p) {
  const auto method = trials * rarer(p) < inversion::meanLimit ? countByInversion : countByRejection;
  const int count = static_cast<int>(method(stream, trials, rarer(p)));
  return p > 0.5 ? trials - count : count;
}

void drawCounts(Run run, int trials, std::span<const double> proportions, std::span<double> out) {
  CountDraws(run, trials).next(proportions, out);
}

struct CountDraws::Block {
  std::uint32_t size;
  PlaceList::Column p;
  PlaceList::Column count;
};

void CountDraws::next(std::span<const double> proportions, std::span<double> out) {
  const double trials = trials_;
  Block block;
  block.p[PlaceList::spare] = 0;
  for (std::size_t start = 0; start < proportions.size(); start += PlaceList::blockSize) {
    const std::uint32_t size = std::min<std::size_t>(PlaceList::blockSize, proportions.size() - start);
    block.size = size;
    for (std::size_t i = 0; i < size; ++i) block.p[i] = rarer(proportions[start + i]);
    drawByInversion(block);
    drawByRejection(block);
    for (std::size_t i = 0; i < size; ++i) {
      out[start + i] = proportions[start + i] > 0.5 ? trials - block.count[i] : block.count[i];
    }
  }
}

void CountDraws::drawByInversion(Block& block) {
  constexpr std::size_t batches = PlaceList::mostPairsAtOnce;
  const double trials = trials_;
  PlaceList pending(block.size, [&](std::uint32_t place) { return trials * block.p[place] < inversion::meanLimit; });
  PlaceList::Column uniforms;
  std::array<Batch, PlaceList::blockSize / 2> none;
  for (std::size_t attempt = 0; !pending.empty(); ++attempt) {
    fillUniforms(streamOfPart(inversionStreams_, run_, Purpose::countByInversion, attempt), pending, uniforms);
    const std::size_t pairs = (pending.pairs() + batches - 1) / batches * batches;
    for (std::size_t i = 0; i < pairs; ++i)
      none[i] = inversion::probabilityOfNone(trials, pending.pair(i).read(block.p));
    for (std::size_t first = 0; first < pairs; first += batches) {
      std::array<Batch, batches> odds;
      std::array<Batch, batches> term;
      std::array<Batch, batches> uniform;
      for (std::size_t i = 0; i < batches; ++i) {
        const Batch p = pending.pair(first + i).read(block.p);
        odds[i] = p / (1 - p);
        term[i] = none[first + i];
        uniform[i] = pending.pair(first + i).read(uniforms);
      }
      const auto counts = inversion::search(trials, odds, term, uniform);
      for (std::size_t i = 0; i < batches; ++i) pending.pair(first + i).write(block.count, counts[i]);
    }
    pending.removeIf([&](Pair pair) { return pair.read(block.count) <= inversion::largestCount(trials); });
  }
}

void CountDraws::drawByRejection(Block& block) {
  const double trials = trials_;
  PlaceList pending(block.size, [&](std::uint32_t place) { return trials * block.p[place] >= inversion::meanLimit; });
  PlaceList::Column u;
  PlaceList::Column v;
  const auto proposalAt = [&](Pair pair) { return rejection::Proposal(trials, pair.read(block.p), pair.read(u)); };
  for (std::size_t attempt = 0; !pending.empty(); ++attempt) {
    fillUniforms(streamOfPart(rejectionStreams_, run_, Purpose::countByRejection, 2 * attempt), pending, u);
    fillUniforms(streamOfPart(rejectionStreams_, run_, Purpose::countByRejection, 2 * attempt + 1), pending, v);
    pending.removeIf([&](Pair pair) {
      const rejection::Proposal proposal = proposalAt(pair);
      pair.write(block.count, proposal.count());
      return proposal.surelyAccepts(pair.read(v));
    });
    pending.removeIf([&](Pair pair) { return proposalAt(pair).accepts(pair.read(block.count), pair.read(v)); });
  }
}

}  // namespace lab
