#include <algorithm>
#include <array>
#include "core/montecarlo/samplers/belief_draws.hpp"
#include "wasm/bindings/declare.hpp"

namespace lab::wasm {

namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Int32Array);

// Draws leave through a buffer that stays in the processor's cache, so that a long run never grows the module's memory.
template <class Element>
val inPieces(const char* arrayType, std::size_t size, auto draws) {
  constexpr std::size_t pieceSize = 4096;
  const val result = val::global(arrayType).new_(size);
  std::array<double, pieceSize> buffer;
  for (std::size_t start = 0; start < size; start += pieceSize) {
    const auto piece = std::span(buffer).first(std::min(pieceSize, size - start));
    draws.next(piece);
    if constexpr (std::same_as<Element, double>) {
      result.call<void>("set", emscripten::typed_memory_view(piece.size(), piece.data()), start);
    } else {
      // JavaScript would convert them several times more slowly.
      std::array<Element, pieceSize> converted;
      std::ranges::copy(piece, converted.begin());
      result.call<void>("set", emscripten::typed_memory_view(piece.size(), converted.data()), start);
    }
  }
  return result;
}

Result<Float64Array> draw(const Belief& belief, double draws, double seed, double group, DrawScale scale) {
  LAB_CHECK(limits::draws.check("draws", draws));
  LAB_TRY(run, Run::make(seed, group));
  const BeliefTables tables(belief);
  return Float64Array(inPieces<double>("Float64Array", draws, BeliefDraws(tables, run, scale)));
}

Result<Int32Array> drawPredictive(const Belief& belief, double trials, double draws, double seed, double group) {
  LAB_CHECK(limits::futureTrials.check("trials", trials));
  LAB_CHECK(limits::draws.check("draws", draws));
  LAB_TRY(run, Run::make(seed, group));
  const BeliefTables tables(belief);
  return Int32Array(inPieces<std::int32_t>("Int32Array", draws, PredictiveDraws(tables, trials, run)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(draws) {
  emscripten::enum_<DrawScale>("DrawScale")
      .value("proportion", DrawScale::proportion)
      .value("logOdds", DrawScale::logOdds);
  emscripten::register_type<Int32Array>("Int32Array");
  declareReply<Int32Array>("Integers");

  declareCall<draw>("draw");
  declareCall<drawPredictive>("drawPredictive");
}

}  // namespace lab::wasm
