#include "wasm/bindings/convert.hpp"

#include <array>
#include <cmath>

#include "wasm/bindings/crossing.hpp"

namespace lab::wasm {
namespace {

constexpr std::size_t doublesInComponent = 3;
static_assert(sizeof(Component) == doublesInComponent * sizeof(double));

std::size_t lengthOf(const val& array) { return static_cast<std::size_t>(number(array, "length")); }

std::vector<Component> toComponents(const val& triples) {
  std::vector<Component> components(lengthOf(triples) / doublesInComponent);
  copyDoublesIn(triples.as_handle(), components.data());
  return components;
}

}  // namespace

double number(const val& object, const char* key) { return readNumber(object.as_handle(), key); }

std::optional<double> optionalNumber(const val& object, const char* key) {
  const double field = number(object, key);
  return std::isnan(field) ? std::nullopt : std::optional(field);
}

std::vector<double> numbers(const val& typedArray) {
  std::vector<double> values(lengthOf(typedArray));
  copyDoublesIn(typedArray.as_handle(), values.data());
  return values;
}

val copyOut(std::span<const double> values) {
  return val::take_ownership(copyDoublesOut(values.data(), values.size()));
}

val record(std::initializer_list<std::pair<const char*, val>> fields) {
  val object = val::object();
  for (const auto& [key, value] : fields) writeField(object.as_handle(), key, value.as_handle());
  return object;
}

val finiteOrNull(double value) { return std::isfinite(value) ? val(value) : val::null(); }

Result<Belief> toBelief(const val& triples) { return Belief::make(toComponents(triples)); }

Result<std::vector<Belief>> toBeliefs(const val& packed) {
  const std::vector<Component> all = toComponents(packed["triples"]);
  std::vector<Belief> beliefs;
  for (const Component* next = all.data(); const double size : numbers(packed["sizes"])) {
    LAB_TRY(belief, Belief::make({next, next + static_cast<std::size_t>(size)}));
    next += belief.components().size();
    beliefs.push_back(std::move(belief));
  }
  return beliefs;
}

val fromBelief(const Belief& belief) {
  const std::span components = belief.components();
  return val::take_ownership(copyDoublesOut(components.data(), doublesInComponent * components.size()));
}

Result<Data> toData(const val& data) { return Data::make(number(data, "successes"), number(data, "trials")); }

val reply(Result<val> result) {
  if (result && errno == EDOM) result = refuse(ErrorCode::numerical, "the calculation", {}, "did not converge");
  if (result) return *std::move(result);

  constexpr std::array codes{"invalid", "limit", "impossible", "numerical"};
  const Error& error = result.error();
  return record({{"error", record({{"code", val(codes[static_cast<std::size_t>(error.code)])},
                                   {"field", val::u8string(error.field)},
                                   {"value", error.value ? val(*error.value) : val::undefined()},
                                   {"rule", val::u8string(error.rule)},
                                   {"restOfRule", val::u8string(error.restOfRule)},
                                   {"count", val(error.count)}})}});
}

}  // namespace lab::wasm
