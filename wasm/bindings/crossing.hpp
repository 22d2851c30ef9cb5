#pragma once

#include <emscripten/em_macros.h>
#include <emscripten/val.h>

#include <cstddef>

// The few steps between C++ and JavaScript that a report takes thousands of times. `val` makes several calls for each.
// A key must be a literal, since its text is remembered by its address.
extern "C" {

using emscripten::EM_VAL;

double readNumber(EM_VAL object, const char* key) EM_IMPORT(readNumber);
void writeField(EM_VAL object, const char* key, EM_VAL value) EM_IMPORT(writeField);
void copyDoublesIn(EM_VAL float64Array, void* to) EM_IMPORT(copyDoublesIn);
EM_VAL copyDoublesOut(const void* from, std::size_t size) EM_IMPORT(copyDoublesOut);
}
