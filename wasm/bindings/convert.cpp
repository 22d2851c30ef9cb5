#include "wasm/bindings/convert.hpp"

#include <array>
#include <cmath>

namespace lab::wasm {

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

Result<Belief> toBelief(const val& triples) {
  const std::vector<double> flat = numbers(triples);
  std::vector<Component> components(flat.size() / 3);
  for (const double* next = flat.data(); Component& component : components) {
    component = std::isnan(next[2]) ? Component{next[0], Point{next[1]}} : Component{next[0], Curve{next[1], next[2]}};
    next += 3;
  }
  return Belief::make(std::move(components));
}

Result<std::vector<Belief>> toBeliefs(const val& array) {
  std::vector<Belief> beliefs;
  for (const double size = number(array, "length"); beliefs.size() < size;) {
    LAB_TRY(belief, toBelief(array[beliefs.size()]));
    beliefs.push_back(std::move(belief));
  }
  return beliefs;
}

val fromBelief(const Belief& belief) {
  std::vector<double> flat;
  for (const Component& component : belief.components()) {
    const Curve* curve = component.curve();
    flat.insert(flat.end(), {component.weight, curve ? curve->a : component.point()->p, curve ? curve->b : NAN});
  }
  return copyOut(flat);
}

Result<Data> toData(const val& data) { return Data::make(number(data, "successes"), number(data, "trials")); }

val reply(Result<val> result) {
  if (result && errno == EDOM) result = refuse(ErrorCode::numerical, "the calculation", {}, "did not converge");
  if (result) return *std::move(result);

  constexpr std::array codes{"invalid", "limit", "impossible", "numerical"};
  const Error& error = result.error();
  val details = val::object();
  details.set("code", codes[static_cast<std::size_t>(error.code)]);
  details.set("field", error.field);
  details.set("rule", error.rule);
  if (error.value) details.set("value", *error.value);
  val wrapper = val::object();
  wrapper.set("error", details);
  return wrapper;
}

}  // namespace lab::wasm
