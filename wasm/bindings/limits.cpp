#include "core/support/limits.hpp"

#include <emscripten/bind.h>

#include <array>

#include "wasm/bindings/convert.hpp"

namespace lab::wasm {
namespace {

// In the order of `limits` in wasm/api/limits.ts.
constexpr std::array limits{&allowed::shape,        &allowed::priorShape, &allowed::count,    &allowed::futureTrials,
                            &allowed::draws,        &allowed::pageDraws,  &allowed::curves,   &allowed::points,
                            &allowed::gridPoints,   &allowed::categories, &allowed::seed,     &allowed::proportion,
                            &allowed::level,        &allowed::weight,     &allowed::positive, &allowed::repeatedDraws,
                            &allowed::studiedCounts};

// The caller names the field.
Result<val> check(double limit, double value) {
  LAB_CHECK(limits.at(static_cast<std::size_t>(limit))->check("", value));
  return val(value);
}

}  // namespace

EMSCRIPTEN_BINDINGS(limits) { emscripten::function("check", guarded<check>); }

}  // namespace lab::wasm
