#pragma once

#include <tuple>
#include "wasm/bindings/interop.hpp"

namespace lab::wasm {

// Shorthands for Embind's declarations, which put the conversions of interop.hpp round each value.

// A struct that the core gives back.
template <class T>
class Output {
 public:
  explicit Output(const char* name) : object_(name) {}

  // `member` is a field, or a function of the struct.
  template <auto member>
  Output& field(const char* name) {
    using Js = decltype(toJs(std::invoke(member, std::declval<const T&>())));
    object_.field(name, +[](const T& self) { return toJs(std::invoke(member, self)); }, +[](T&, const Js&) {});
    return *this;
  }

 private:
  emscripten::value_object<T> object_;
};

template <class Item>
void declareList(const char* item) {
  emscripten::register_type<List<Item>>(("readonly " + std::string(item) + "[]").c_str());
}

// The value of a call, or its error for the API to throw.
template <class T>
struct Reply {
  std::optional<T> value;
  std::optional<Error> error;
};

template <class T>
void declareReply(const std::string& name) {
  emscripten::register_optional<T>();
  emscripten::value_object<Reply<T>>((name + "Reply").c_str())
      .field("value", &Reply<T>::value)
      .field("error", &Reply<T>::error);
}

template <class T>
Reply<decltype(toJs(std::declval<T>()))> reply(const Result<T>& result) {
  if (result) return {toJs(*result), {}};
  return {{}, result.error()};
}

template <auto function>
struct Call;

template <class T, class... Arguments, Result<T> (*function)(Arguments...)>
struct Call<function> {
  static auto run(Input<Arguments>::Js... arguments) {
    const auto withRead = [](auto... inputs) -> Result<T> {
      for (const Error* error : {(inputs ? nullptr : &inputs.error())...}) {
        if (error) return std::unexpected(*error);
      }
      return function(*std::move(inputs)...);
    };
    return reply(withRead(Input<Arguments>::read(arguments)...));
  }
};

// Binds a function that returns a Result.
template <auto function>
void declareCall(const char* name) {
  emscripten::function(name, &Call<function>::run);
}

}  // namespace lab::wasm
