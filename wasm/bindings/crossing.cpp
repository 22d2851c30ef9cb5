#include "wasm/bindings/crossing.hpp"

#include <emscripten/em_js.h>

EM_JS_DEPS(crossing, "$Emval,$UTF8ToString");

// clang-format off
EM_JS(void, keyAt, (const char* address), {
  return keyAt[address] ||= UTF8ToString(address);
});

EM_JS(double, readNumber, (EM_VAL object, const char* key), {
  return Emval.toValue(object)[keyAt(key)];
});

EM_JS(void, writeField, (EM_VAL object, const char* key, EM_VAL value), {
  Emval.toValue(object)[keyAt(key)] = Emval.toValue(value);
});

EM_JS(void, copyDoublesIn, (EM_VAL float64Array, void* to), {
  HEAPF64.set(Emval.toValue(float64Array), to >>> 3);
});

EM_JS(EM_VAL, copyDoublesOut, (const void* from, std::size_t size), {
  return Emval.toHandle(HEAPF64.slice(from >>> 3, (from >>> 3) + size));
});
// clang-format on
