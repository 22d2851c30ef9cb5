#pragma once

#include "core/distribution/distribution.hpp"
#include "wasm/bindings/convert.hpp"

// The core's side of `toSubject` in wasm/api/subject.ts and of `toEvent` in wasm/api/quantity.ts.
namespace lab::wasm {

AnyDistribution toDistribution(const val& subject);
Result<Event> toEvent(const val& event);
Result<Run> toRun(double seed, double group = 0);

}  // namespace lab::wasm
