#include "wasm/bindings/convert.hpp"

#include <array>
#include <cmath>

namespace lab::wasm {
namespace {

// A view of the module's memory.
val triplesOf(std::span<const Component> components) {
  static_assert(sizeof(Component) == 3 * sizeof(double));
  return val(emscripten::typed_memory_view(3 * components.size(), reinterpret_cast<const double*>(components.data())));
}

std::vector<Component> toComponents(const val& triples) {
  std::vector<Component> components(static_cast<std::size_t>(number(triples, "length")) / 3);
  triplesOf(components).call<void>("set", triples);
  return components;
}

}  // namespace

double number(const val& object, const char* key) { return object[key].as<double>(); }

std::optional<double> optionalNumber(const val& object, const char* key) {
  const val field = object[key];
  return field.isUndefined() ? std::nullopt : std::optional(field.as<double>());
}

std::vector<double> numbers(const val& typedArray) {
  return emscripten::convertJSArrayToNumberVector<double>(typedArray);
}

val copyOut(std::span<const double> values) {
  return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

val record(std::initializer_list<std::pair<const char*, val>> fields) {
  val object = val::object();
  for (const auto& [key, value] : fields) object.set(key, value);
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

val fromBelief(const Belief& belief) { return triplesOf(belief.components()).call<val>("slice"); }

Result<Data> toData(const val& data) { return Data::make(number(data, "successes"), number(data, "trials")); }

val reply(Result<val> result) {
  if (result && errno == EDOM) result = refuse(ErrorCode::numerical, "the calculation", {}, "did not converge");
  if (result) return *std::move(result);

  constexpr std::array codes{"invalid", "limit", "impossible", "numerical"};
  const Error& error = result.error();
  return record({{"error", record({{"code", val(codes[static_cast<std::size_t>(error.code)])},
                                   {"field", val(error.field)},
                                   {"value", error.value ? val(*error.value) : val::undefined()},
                                   {"rule", val(error.rule)},
                                   {"restOfRule", val(error.restOfRule)},
                                   {"count", val(error.count)}})}});
}

}  // namespace lab::wasm
