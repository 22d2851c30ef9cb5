#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "core/random/belief_sampler.hpp"
#include "core/random/binomial_sampler.hpp"
#include "core/support/limits.hpp"
#include "wasm/bindings/subject.hpp"

namespace lab::wasm {
namespace {

// Draws leave through a buffer that stays in the cache, so that a long run never grows the module's memory.
constexpr std::size_t pieceSize = 4096;

template <class Element, class Fill>
val inPieces(const char* arrayType, std::size_t size, Fill fill) {
  const val result = val::global(arrayType).new_(size);
  std::array<Element, pieceSize> buffer;
  for (std::size_t start = 0; start < size; start += pieceSize) {
    const auto piece = std::span(buffer).first(std::min(pieceSize, size - start));
    fill(piece);
    result.call<void>("set", emscripten::typed_memory_view(piece.size(), piece.data()), start);
  }
  return result;
}

Result<val> draw(const val& triples, double draws, double seed, double group, int scale) {
  LAB_TRY(belief, toBelief(triples));
  LAB_CHECK(allowed::draws.check("draws", draws));
  LAB_TRY(run, toRun(seed, group));
  const BeliefSampler sampler(belief);
  BeliefDraws values(sampler, run, static_cast<DrawScale>(scale));
  return inPieces<double>("Float64Array", draws, [&](std::span<double> piece) { values.next(piece); });
}

Result<val> drawPredictive(const val& triples, double trials, double draws, double seed, double group) {
  LAB_TRY(belief, toBelief(triples));
  LAB_CHECK(allowed::futureTrials.check("trials", trials));
  LAB_CHECK(allowed::draws.check("draws", draws));
  LAB_TRY(run, toRun(seed, group));
  const BeliefSampler sampler(belief);
  BeliefDraws proportions(sampler, run);
  CountDraws counts(run, static_cast<int>(trials));
  return inPieces<std::int32_t>("Int32Array", draws, [&](std::span<std::int32_t> piece) {
    std::array<double, pieceSize> buffer;
    const auto values = std::span(buffer).first(piece.size());
    proportions.next(values);
    counts.next(values, values);
    std::ranges::copy(values, piece.begin());
  });
}

}  // namespace

EMSCRIPTEN_BINDINGS(draws) {
  emscripten::function("draw", guarded<draw>);
  emscripten::function("drawPredictive", guarded<drawPredictive>);
}

}  // namespace lab::wasm
