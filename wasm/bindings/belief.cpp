#include <emscripten/bind.h>

#include "wasm/bindings/convert.hpp"

namespace lab::wasm {
namespace {

Result<val> normalise(const val& triples) { return toBelief(triples).transform(fromBelief); }

}  // namespace

EMSCRIPTEN_BINDINGS(belief) { emscripten::function("normalise", guarded<normalise>); }

}  // namespace lab::wasm
