#pragma once

#include <emscripten/val.h>

#include <cerrno>
#include <span>
#include <vector>

#include "core/belief/belief.hpp"
#include "core/belief/data.hpp"

namespace lab::wasm {

using emscripten::val;

// A field of a JavaScript object. The API has already checked its type.
double number(const val& object, const char* key);
std::optional<double> optionalNumber(const val& object, const char* key);
std::vector<double> numbers(const val& typedArray);

// Copies, because a view of the module's memory dies when the memory grows.
val copyOut(std::span<const double> values);

val record(std::initializer_list<std::pair<const char*, val>> fields);
val finiteOrNull(double value);

// A belief crosses as one typed array of triples: weight, a, b for a curve and weight, p, NaN for a point.
Result<Belief> toBelief(const val& triples);
// Several cross as all their triples, and the number of components in each.
Result<std::vector<Belief>> toBeliefs(const val& packed);
val fromBelief(const Belief& belief);

Result<Data> toData(const val& data);

// The value of a call, or { error } for the API to throw.
val reply(Result<val> result);

// Binds a function that returns Result<val>. Boost reports a failure to converge only through errno.
template <auto function>
struct Guarded;

template <class... Arguments, Result<val> (*function)(Arguments...)>
struct Guarded<function> {
  static val call(Arguments... arguments) {
    errno = 0;
    return reply(function(arguments...));
  }
};

template <auto function>
inline constexpr auto guarded = &Guarded<function>::call;

}  // namespace lab::wasm
