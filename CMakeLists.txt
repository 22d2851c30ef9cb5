cmake_minimum_required(VERSION 3.28)
project(ProportionLab VERSION 0.1.0 LANGUAGES CXX)

option(PROPORTION_LAB_DEVELOP "Build the tests, with warnings as errors, sanitizers and coverage" OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()
if(PROPORTION_LAB_DEVELOP)
  add_subdirectory(tests)
endif()
