#pragma once

#include "wasm/bindings/subject.hpp"

// The kinds of subject that have several proportions.
namespace lab::wasm {

AnyDistribution toContrast(const val& subject);
AnyDistribution toShare(const val& subject);
AnyDistribution toCategoryContrast(const val& subject);
AnyDistribution toLeader(const val& subject);

}  // namespace lab::wasm
